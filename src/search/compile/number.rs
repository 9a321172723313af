//! Numbers. Each is a variable, which propagation fixes once the unknowns are fixed.

use super::Compiler;
use super::linear::Form;
use super::table::set_of;
use crate::control::Stop;
use crate::model::{Bounds, ExprId, Node, Role};
use crate::search::engine::{Lit, Var};
use crate::search::propagators::{Int, Operation};

impl Compiler<'_, '_> {
    /// The value of any expression.
    pub fn number(&mut self, expr: ExprId) -> Result<Int, Stop> {
        match self.graph[expr] {
            Node::Const(value) => Ok(Int::constant(value)),
            Node::Var(var) => Ok(self.unknowns[var]),
            _ if let Some(&int) = self.cache.numbers.get(&expr) => Ok(int),
            _ => {
                self.engine.spend(16)?;
                let int = self.define(expr)?;
                self.cache.numbers.insert(expr, int);
                Ok(int)
            }
        }
    }

    pub fn numbers(&mut self, exprs: &[ExprId]) -> Result<Vec<Int>, Stop> {
        exprs.iter().map(|&expr| self.number(expr)).collect()
    }

    fn define(&mut self, expr: ExprId) -> Result<Int, Stop> {
        let graph = self.graph;
        let (node, bounds) = (&graph[expr], graph.bounds(expr));
        if self.is_logical(expr) {
            let lit = self.equivalent(expr)?;
            return Ok(self.indicator(lit));
        }
        if let Node::Sum { terms, constant } = node
            && let [(1, term)] = terms[..]
        {
            return self.number(term).map(|int| Int {
                offset: int.offset.wrapping_add(*constant),
                ..int
            });
        }
        if let Some(scope) = self
            .table_scope(expr)
            .filter(|scope| scope.leaves().len() == 1)
        {
            let (var, values) = self.tabulate(expr, scope)?;
            let values: Vec<i64> = values.collect();
            return Ok(self.function_of(var, &values, bounds));
        }
        if let &Node::Placed { meaning, .. } = node {
            return self.number(meaning);
        }
        let result = self.fresh(bounds);
        match node {
            Node::Sum { terms, constant } => self.define_sum(result, terms, *constant)?,
            &Node::Unary(op, operand) => {
                self.define_operation(result, Operation::Unary(op), [operand; 2])?
            }
            &Node::Binary(op, left, right) => {
                self.define_operation(result, Operation::Binary(op), [left, right])?
            }
            &Node::If {
                condition,
                then,
                otherwise,
            } => {
                let condition = self.equivalent(condition)?;
                let options = vec![
                    (condition, self.number(then)?),
                    (!condition, self.number(otherwise)?),
                ];
                self.define_choice(result, options)?;
            }
            Node::Element { index, items } => self.define_element(result, *index, items)?,
            Node::IndexOf { value, items } => self.define_index(result, *value, items)?,
            _ => unreachable!("{node:?} needs the story"),
        }
        Ok(result)
    }

    /// 1 where a statement holds, and 0 elsewhere.
    fn indicator(&mut self, lit: Lit) -> Int {
        if self.greatest(lit.var()) == 1 && lit.bits & 0b11 == 0b10 {
            return Int {
                var: lit.var(),
                offset: 0,
            };
        }
        let flag = self.fresh_flag();
        self.engine.add_clause([!flag, lit]);
        self.engine.add_clause([flag, !lit]);
        Int {
            var: flag.var(),
            offset: 0,
        }
    }

    /// `values[var]`, for a narrow variable.
    pub(super) fn function_of(&mut self, var: Var, values: &[i64], bounds: Bounds) -> Int {
        if bounds.size() == values.len() as u128
            && values.iter().copied().eq(bounds.low..=bounds.high)
        {
            return Int {
                var,
                offset: bounds.low,
            };
        }
        let result = self.fresh(bounds);
        if result.var.is_narrow() {
            let allowed =
                |[index, value]: [u64; 2]| values[index as usize] == bounds.low + value as i64;
            self.relate(Lit::TRUE, [var, result.var], false, allowed);
            return result;
        }
        for &value in values {
            let among = |test: fn(&i64, &i64) -> bool| {
                var.among(set_of(values.iter().map(|other| test(other, &value))))
            };
            for (cases, bound) in [
                (among(i64::ge), result.at_least(value)),
                (among(i64::le), result.at_most(value)),
            ] {
                self.engine.add_clause([!cases, bound]);
            }
        }
        result
    }

    /// The result is the number beside whichever statement holds, as one must.
    fn define_choice(&mut self, result: Int, options: Vec<(Lit, Int)>) -> Result<(), Stop> {
        for &(chosen, int) in &options {
            self.zero(chosen, Form::difference(result, int));
            self.engine.spend(64)?;
        }
        Ok(())
    }

    fn define_element(&mut self, result: Int, index: ExprId, items: &[ExprId]) -> Result<(), Stop> {
        let (index, last) = (self.number(index)?, items.len() as i64 - 1);
        let bounds = self.first_bounds(index);
        let mut options = Vec::new();
        for position in bounds.low.max(1)..=bounds.high.min(last) {
            let item = self.number(items[position as usize])?;
            options.push((
                self.equals(index.var, position.abs_diff(index.offset)),
                item,
            ));
        }
        for (possible, lit) in [
            (bounds.low <= 0, index.at_most(0)),
            (bounds.high > last, !index.at_most(last)),
        ] {
            if possible {
                options.push((lit, self.number(items[0])?));
            }
        }
        self.define_choice(result, options)
    }

    fn define_index(&mut self, result: Int, wanted: ExprId, items: &[ExprId]) -> Result<(), Stop> {
        let always_once = self.is_permutation(items)
            && self.graph.bounds(items[0]).union(self.graph.bounds(wanted))
                == Bounds::indexes(items.len());
        let (wanted, items) = (self.number(wanted)?, self.numbers(items)?);
        let options: Vec<_> = (0..)
            .zip(items)
            .map(|(position, item)| (self.equals(result.var, position), item))
            .collect();
        if always_once {
            for &(chosen, item) in options.iter().filter(|(_, item)| item.var.is_narrow()) {
                self.not_zero(!chosen, Form::difference(wanted, item));
            }
            return self.define_choice(wanted, options);
        }
        let mut matches = Vec::new();
        for (position, &(chosen, item)) in options.iter().enumerate() {
            let found = self.fresh_flag();
            matches.push(found);
            self.zero(found, Form::difference(wanted, item));
            self.not_zero(!found, Form::difference(wanted, item));
            self.engine
                .add_clause([!found, result.at_most(position as i64)]);
            // The result is also 0 when nothing matches.
            self.engine.add_clause([!found, !options[0].0, matches[0]]);
            self.engine.add_clause([!chosen, found, options[0].0]);
            self.engine.spend(64)?;
        }
        Ok(())
    }

    /// Whether these are the places of all the members of one domain.
    fn is_permutation(&self, items: &[ExprId]) -> bool {
        let model = self.model;
        let Node::Var(first) = self.graph[items[0]] else {
            return false;
        };
        let Role::Place(member) = model.vars[first].role else {
            return false;
        };
        model.domains[member.domain]
            .places
            .iter()
            .map(|&place| &model.vars[place].expr)
            .eq(items)
    }
}
