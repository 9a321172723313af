//! Choices among numbers: `if`, the element constraint, and its inverse.

use super::linear_expr::LinearExpr;
use super::{EQUATION_COST, Encoder};
use crate::control::Stop;
use crate::model::{Bounds, ExprId, Node, Role};
use crate::search::engine::Lit;
use crate::search::propagators::{ElementItem, ElementPropagator, IntView};

/// A number, and the literal that it is the one chosen.
type GuardedView = (Lit, IntView);

impl Encoder<'_, '_> {
    pub(super) fn define_if(
        &mut self,
        condition: ExprId,
        [then, otherwise]: [ExprId; 2],
        bounds: Bounds,
    ) -> Result<IntView, Stop> {
        let result = self.new_number(bounds);
        let condition = self.reify(condition)?;
        let then = self.number(then)?;
        let otherwise = self.number(otherwise)?;
        self.equate_to_chosen(result, &[(condition, then), (!condition, otherwise)])?;
        Ok(result)
    }

    pub(super) fn define_element(
        &mut self,
        index: ExprId,
        items: &[ExprId],
        bounds: Bounds,
    ) -> Result<IntView, Stop> {
        let result = self.new_number(bounds);
        let index = self.number(index)?;
        if !self.try_small_element(result, index, items)? {
            let options = self.element_options(index, items)?;
            self.equate_to_chosen(result, &options)?;
        }
        Ok(result)
    }

    /// Adds the propagator for an element, and tells whether its variables are all bitsets.
    fn try_small_element(
        &mut self,
        result: IntView,
        index: IntView,
        items: &[ExprId],
    ) -> Result<bool, Stop> {
        if !index.var.is_bitset() || !result.var.is_bitset() {
            return Ok(false);
        }
        let mut chosen = Vec::new();
        for value in 0..=self.initial_max(index.var) {
            let position = usize::try_from(index.value_at(value)).ok();
            let item = position.and_then(|it| items.get(it)).unwrap_or(&items[0]);
            let IntView { var, offset } = self.number(*item)?;
            let shift = offset - result.offset;
            chosen.push(ElementItem { var, shift });
        }
        self.engine.add_propagator(ElementPropagator {
            index: index.var,
            items: chosen,
            result: result.var,
        });
        Ok(true)
    }

    fn element_options(
        &mut self,
        index: IntView,
        items: &[ExprId],
    ) -> Result<Vec<GuardedView>, Stop> {
        let Bounds { low, high } = self.initial_bounds(index);
        let last = items.len() as i64 - 1;
        let mut options = Vec::new();
        for position in low.max(1)..=high.min(last) {
            let item = self.number(items[position as usize])?;
            let is_chosen = self.equals(index.var, position.abs_diff(index.offset));
            options.push((is_chosen, item));
        }
        // The first item also stands for every index that is out of range.
        if low <= 0 {
            options.push((index.at_most(0), self.number(items[0])?));
        }
        if high > last {
            options.push((!index.at_most(last), self.number(items[0])?));
        }
        Ok(options)
    }

    pub(super) fn define_index_of(
        &mut self,
        wanted: ExprId,
        items: &[ExprId],
    ) -> Result<IntView, Stop> {
        let result = self.new_number(Bounds::indexes(items.len()));
        let values = self.graph.bounds(items[0]).union(self.graph.bounds(wanted));
        let occurs_once = self.is_permutation(items) && values == Bounds::indexes(items.len());
        let wanted = self.number(wanted)?;
        let mut options = Vec::new();
        for (position, item) in (0..).zip(self.numbers(items)?) {
            options.push((self.equals(result.var, position), item));
        }
        if !occurs_once {
            self.choose_first_match(result, wanted, &options)?;
            return Ok(result);
        }

        for &(is_chosen, item) in &options {
            if item.var.is_bitset() {
                self.enforce_not_zero(!is_chosen, LinearExpr::difference(wanted, item));
            }
        }
        self.equate_to_chosen(wanted, &options)?;
        Ok(result)
    }

    /// Makes a number equal to whichever option is chosen, as one must be.
    fn equate_to_chosen(&mut self, number: IntView, options: &[GuardedView]) -> Result<(), Stop> {
        for &(is_chosen, option) in options {
            self.enforce_zero(is_chosen, LinearExpr::difference(number, option));
            self.engine.spend(EQUATION_COST)?;
        }
        Ok(())
    }

    /// Makes `index`, which chooses among the options, that of the first that equals `wanted`; or 0
    /// if none does.
    fn choose_first_match(
        &mut self,
        index: IntView,
        wanted: IntView,
        options: &[GuardedView],
    ) -> Result<(), Stop> {
        let (index_is_zero, _) = options[0];
        let mut first_flag = None;
        for (position, &(is_chosen, item)) in (0..).zip(options) {
            let matches = self.engine.add_flag();
            let first_matches = *first_flag.get_or_insert(matches);
            self.enforce_zero(matches, LinearExpr::difference(wanted, item));
            self.enforce_not_zero(!matches, LinearExpr::difference(wanted, item));

            self.imply(matches, index.at_most(position));
            let engine = &mut *self.engine;
            engine.add_clause([!matches, !index_is_zero, first_matches]);
            engine.add_clause([!is_chosen, matches, index_is_zero]);
            engine.spend(EQUATION_COST)?;
        }
        Ok(())
    }

    /// Whether these are the places of all the members of one domain.
    fn is_permutation(&self, items: &[ExprId]) -> bool {
        let vars = &self.model.vars;
        let Node::Var(first) = self.graph[items[0]] else {
            return false;
        };
        let Role::Place(member) = vars[first].role else {
            return false;
        };
        let places = &self.model.domains[member.domain].places;
        places.iter().map(|&place| &vars[place].expr).eq(items)
    }
}
