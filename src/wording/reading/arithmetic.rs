//! Arithmetic in words, with brackets wherever one operation is done before another.

use super::TreeReader;
use super::guess::Guess;
use super::phrase::{Looseness, Phrase};
use crate::model::{DomainId, Layout, Sense};
use crate::prose::plural;
use crate::syntax::tree::{Expr, ExprKind, Link};
use crate::syntax::{Level, Operator};

impl TreeReader<'_> {
    pub(super) fn negative(&self, inner: &Expr) -> Phrase {
        match inner.kind {
            ExprKind::Number(_) | ExprKind::Amount(_) => {
                Phrase::tight(format!("-{}", self.written(inner)))
            }
            _ => joined(self.noun(inner).operand().after("minus")),
        }
    }

    pub(super) fn arithmetic(&self, first: &Expr, links: &[Link]) -> Phrase {
        match links[0].operator.level() {
            Level::Sum => self.sum(first, links),
            Level::Power => self.power(first, links),
            _ => self.product(first, links),
        }
    }

    fn sum(&self, first: &Expr, links: &[Link]) -> Phrase {
        let guesses = &self.glossary.guesses;
        let mut sum = self.noun(first).operand();
        let mut left = guesses.of(first);
        for link in links {
            let right = guesses.of(&link.right);
            let term = self.noun(&link.right).operand();
            let is_plus = link.operator == Operator::Plus;
            sum = match [left, right].map(|side| guesses.stepped_domain(side)) {
                [Some(domain), Some(_)] => self.steps_between(domain, term, sum),
                [Some(domain), None] => self.shifted(domain, sum, is_plus, term),
                [None, Some(domain)] => self.shifted(domain, term, is_plus, sum),
                [None, None] => {
                    self.caution_in_circle(left);
                    let word = if is_plus { "plus" } else { "minus" };
                    joined(sum.followed_by(format!(" {word} {term}")))
                }
            };
            left = guesses.of_sum(left, link.operator, right);
        }
        sum
    }

    /// "the day 2 places after start"
    fn shifted(&self, domain: DomainId, start: Phrase, is_forward: bool, steps: Phrase) -> Phrase {
        let name = self.member_word(domain);
        self.caution_of_ends(domain);
        let direction = if is_forward { "after" } else { "before" };
        let steps = steps.operand().to_string();
        let places = if steps == "1" { "place" } else { "places" };
        joined(format!("the {name} {steps} {places} {direction} {start}"))
    }

    fn steps_between(&self, domain: DomainId, from: Phrase, to: Phrase) -> Phrase {
        let names = plural(self.member_word(domain));
        if self.model.domains[domain].is_cycle {
            self.caution_of_ends(domain);
        }
        let to = to.operand();
        joined(format!("the number of {names} forward from {from} to {to}"))
    }

    /// Tells what becomes of a step past the last member.
    pub(super) fn caution_of_ends(&self, id: DomainId) {
        let names = plural(self.member_word(id));
        let domain = &self.model.domains[id];
        let [first, last] = [0, domain.size().saturating_sub(1)].map(|index| domain.member(index));
        self.caution(if domain.is_cycle {
            format!("the {names} wrap round: after {last} comes {first}")
        } else {
            format!("the {names} do not wrap round: there is none before {first} or after {last}")
        });
    }

    /// What one member of a domain is called: "day".
    pub(super) fn member_word(&self, domain: DomainId) -> &str {
        match self.model.domains[domain].name.as_str() {
            "" => "value",
            name => name,
        }
    }

    fn caution_in_circle(&self, number: Guess) {
        if let Some(domain) = number.domain()
            && let Some(grid) = self.model.domains[domain].grid
            && let grid = &self.model.grids[grid]
            && grid.layout == Layout::Circle
            && grid.axis() == domain
        {
            self.caution("this arithmetic does not wrap round the circle");
        }
    }

    fn product(&self, first: &Expr, links: &[Link]) -> Phrase {
        let mut product = self.noun(first).operand();
        let mut is_plain_product = true;
        for link in links {
            let right = self.noun(&link.right).operand();
            is_plain_product &= link.operator == Operator::Times;
            if !is_plain_product {
                product = product.operand();
            }
            product = match link.operator {
                Operator::Times => joined(product.followed_by(format!(" times {right}"))),
                Operator::Modulo => Phrase::new(
                    Looseness::Listed,
                    format!("the remainder of {product} divided by {right}"),
                ),
                Operator::Over => joined(format!("{product} over {right}")),
                _ => self.quotient(link, format!("{product} divided by {right}")),
            };
        }
        product
    }

    fn quotient(&self, link: &Link, division: String) -> Phrase {
        match (link.operator, self.glossary.sense(link)) {
            (Operator::Div, _) | (_, Some(Sense::Rounded)) => {
                Phrase::open(format!("{division}, rounded down"))
            }
            (_, Some(Sense::Varies)) => Phrase::open(format!(
                "{division}, rounded down if both are whole numbers"
            )),
            _ => joined(division),
        }
    }

    /// Powers group to the right.
    fn power(&self, base: &Expr, links: &[Link]) -> Phrase {
        let mut operands = vec![base];
        operands.extend(links.iter().map(|link| &link.right));
        let raised = |exponent: Phrase, base: Phrase| {
            let base = base.operand();
            joined(match exponent.operand().to_string().as_str() {
                "2" => format!("{base} squared"),
                "3" => format!("{base} cubed"),
                exponent => format!("{base} to the power of {exponent}"),
            })
        };
        let nouns = operands.into_iter().rev().map(|expr| self.noun(expr));
        nouns.reduce(raised).expect("a chain has operands")
    }
}

fn joined(text: impl std::fmt::Display) -> Phrase {
    Phrase::new(Looseness::Joined, text)
}
