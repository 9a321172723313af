//! Reading a core number back into the quantities that it is made of.

use super::Decompiler;
use crate::model::{BinaryOp, ExprId, Kind, Node, Relation, UnaryOp};
use crate::wording::places::{as_members_of, as_partner};
use crate::wording::unknowns::Spacing;
use crate::wording::{Amount, Quantity, Sign};

impl Decompiler<'_> {
    /// A number, or a member.
    pub(super) fn value(&self, expr: ExprId) -> Option<Amount> {
        match self.as_index(expr) {
            Some((quantity, _)) => Some(quantity.into()),
            None => self.number(expr),
        }
    }

    /// An amount with nothing but numbers in it.
    pub(super) fn number(&self, expr: ExprId) -> Option<Amount> {
        let amount = self.amount(expr)?;
        let is_number = |quantity| self.wording.named_domain(quantity).is_none();
        let is_numeric = amount.terms.iter().all(|(_, quantity)| is_number(quantity));
        is_numeric.then_some(amount)
    }

    /// Amounts that the language can compare: all numbers, or all members of one domain.
    pub(super) fn comparable(&self, exprs: &[ExprId], sign: Sign) -> Option<Vec<Amount>> {
        let mut amounts = Vec::new();
        for &expr in exprs {
            amounts.push(self.amount(expr)?);
        }

        let named_domain = |quantity| self.wording.named_domain(quantity);
        let mut terms = amounts.iter().flat_map(|amount| &amount.terms);
        let Some(domain) = terms.find_map(|(_, quantity)| named_domain(quantity)) else {
            return Some(amounts);
        };
        let mut singles = amounts.iter().map(Amount::single);
        let are_members = singles.all(|single| single.and_then(named_domain) == Some(domain));

        // A member that is shifted off the end has no value. Only in an equation with one that is
        // not shifted does that make no difference.
        let most_shifted = usize::from(sign == Sign::Equal);
        let shifted = amounts.iter().filter(|amount| amount.constant != 0).count();
        (are_members && shifted <= most_shifted).then_some(amounts)
    }

    fn amount(&self, expr: ExprId) -> Option<Amount> {
        let mut amount = Amount::default();
        self.add(&mut amount, 1, expr)?;

        // The core's arithmetic on these is not the language's: it is scaled, or does not wrap.
        let wording = self.wording;
        let is_plain = |it| wording.denomination(it).is_none() && !wording.comes_round(it);
        let are_plain = amount.terms.iter().all(|(_, quantity)| is_plain(quantity));
        are_plain.then_some(amount)
    }

    /// Adds `factor * expr` to an amount.
    fn add(&self, amount: &mut Amount, factor: i64, expr: ExprId) -> Option<()> {
        let is_counted = |&(factor, term): &(i64, ExprId)| factor == 1 && self.is_truth(term);
        match self.visit(expr)? {
            Node::Const(value) => add_constant(amount, factor, *value),
            _ if let Some((quantity, spacing)) = self.as_index(expr) => {
                add_index(amount, factor, quantity, spacing?)
            }
            Node::Sum { terms, constant: 0 } if terms.iter().all(is_counted) => {
                let parts: Vec<ExprId> = terms.iter().map(|&(_, term)| term).collect();
                let count = Quantity::Count(self.propositions(&parts)?);
                add_index(amount, factor, count, Spacing::IDENTITY)
            }
            Node::Sum { terms, constant } if !self.is_truth(expr) => {
                for &(inner, term) in terms {
                    self.add(amount, factor.checked_mul(inner)?, term)?;
                }
                add_constant(amount, factor, *constant)
            }
            _ => add_index(amount, factor, self.quantity(expr)?, Spacing::IDENTITY),
        }
    }

    /// The quantity whose index or raw value an expression is, and its spacing if that is even.
    fn as_index(&self, expr: ExprId) -> Option<(Quantity, Option<Spacing>)> {
        if let Some((domain, member)) = as_partner(self.model, expr) {
            let quantity = Quantity::Of { domain, member };
            return Some((quantity, self.wording.domain_spacing(domain)));
        }
        match self.model.graph[expr] {
            Node::Var(var) if !self.wording.is_truth(var) => {
                Some((Quantity::Unknown(var), self.wording.spacing(var)))
            }
            _ => None,
        }
    }

    fn quantity(&self, expr: ExprId) -> Option<Quantity> {
        match self.model.graph[expr] {
            Node::Placed {
                relation: Relation::Distance,
                grid,
                ref places,
                ..
            } => {
                let members = as_members_of(self.model, grid, places)?;
                Some(Quantity::Distance(members[0], members[1]))
            }
            Node::Unary(UnaryOp::Abs, operand) => self.number(operand).map(Quantity::Abs),
            Node::Binary(op, left, right) if self.always_has_value(op, right) => {
                let left = self.number(left)?;
                let right = self.number(right)?;
                Some(Quantity::Operation(op, left, right))
            }
            Node::Element { index, ref items } => {
                let (quantity, _) = self.as_index(index)?;
                self.looks_up(&quantity, expr, items).then_some(quantity)
            }
            _ if self.is_truth(expr) => Some(Quantity::Count(vec![self.proposition(expr)?])),
            _ => None,
        }
    }

    /// Where the language has no value the core has 0, so the same text would mean something else.
    fn always_has_value(&self, op: BinaryOp, right: ExprId) -> bool {
        let bounds = self.model.graph.bounds(right);
        match op {
            BinaryOp::Divide | BinaryOp::Modulo => !bounds.contains(0),
            BinaryOp::Power => bounds.low >= 0,
            BinaryOp::Multiply | BinaryOp::Gcd | BinaryOp::Min | BinaryOp::Max => true,
        }
    }

    /// Whether an element of `items` is just the number of a quantity that is unevenly spaced.
    fn looks_up(&self, quantity: &Quantity, element: ExprId, items: &[ExprId]) -> bool {
        let domain = match *quantity {
            Quantity::Of { domain, .. } => domain,
            Quantity::Unknown(var) => {
                let value = self.wording.value_expr(var);
                match self.wording.kind(var) {
                    Kind::Member(domain) if value == self.model.vars[var].expr => domain,
                    // The variable is not the member's index, so it cannot look up its number.
                    Kind::Member(_) | Kind::Measure(_) => return false,
                    Kind::Number | Kind::Truth => return value == element,
                }
            }
            _ => return false,
        };

        let domain = &self.model.domains[domain];
        let (Some(numbers), None) = (&domain.numbers, domain.denomination) else {
            return false;
        };
        let listed = items.iter().map(|&item| self.model.graph.constant(item));
        listed.eq(numbers.iter().map(Some))
    }
}

/// Adds `factor` times the index of a quantity, which is `(quantity - first) / step`.
fn add_index(amount: &mut Amount, factor: i64, quantity: Quantity, spacing: Spacing) -> Option<()> {
    if factor.checked_rem(spacing.step)? != 0 {
        return None;
    }
    let factor = factor / spacing.step;
    amount.terms.push((factor, quantity));
    add_constant(amount, factor.checked_neg()?, spacing.first)
}

fn add_constant(amount: &mut Amount, factor: i64, value: i64) -> Option<()> {
    let product = factor.checked_mul(value)?;
    amount.constant = amount.constant.checked_add(product)?;
    Some(())
}
