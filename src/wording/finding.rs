//! The simplest facts: a tick or a cross in a grid, or something known of one unknown.

use std::cmp::Reverse;

use super::{Amount, Pick, Quantity, Sign, Statement, Wording, is_position};
use crate::model::{Bounds, Comparison, ExprId, Graph, Member, Model, Value, VarId};

/// One mark on a solver's sheet. Values are those of the variable: [`Wording::value`] gives what they stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Finding {
    /// Members of two domains of a grid go together, or do not. If one is a place in a row or a circle, it is `other`.
    Pair {
        member: Member,
        other: Member,
        holds: bool,
    },
    Value {
        var: VarId,
        value: i64,
        holds: bool,
    },
    AtLeast {
        var: VarId,
        value: i64,
    },
    AtMost {
        var: VarId,
        value: i64,
    },
}

impl Finding {
    pub fn pair(model: &Model, a: Member, b: Member, holds: bool) -> Self {
        let order = |member: Member| {
            (
                is_position(model, member),
                model.domains[member.domain].numbers.is_some(),
                member,
            )
        };
        let (member, other) = if order(a) < order(b) { (a, b) } else { (b, a) };
        Self::Pair {
            member,
            other,
            holds,
        }
    }

    /// Whether it is a tick, which settles something, rather than a cross.
    pub fn settles(self) -> bool {
        matches!(
            self,
            Self::Pair { holds: true, .. } | Self::Value { holds: true, .. }
        )
    }

    /// The variable of the unknown that it is about, if it is about one.
    pub fn unknown(self) -> Option<VarId> {
        match self {
            Self::Pair { .. } => None,
            Self::Value { var, .. } | Self::AtLeast { var, .. } | Self::AtMost { var, .. } => {
                Some(var)
            }
        }
    }

    /// The opposite finding. A bound must not be at the end of all numbers.
    pub fn negated(self) -> Self {
        match self {
            Self::Pair {
                member,
                other,
                holds,
            } => Self::Pair {
                member,
                other,
                holds: !holds,
            },
            Self::Value { var, value, holds } => Self::Value {
                var,
                value,
                holds: !holds,
            },
            Self::AtLeast { var, value } => Self::AtMost {
                var,
                value: value - 1,
            },
            Self::AtMost { var, value } => Self::AtLeast {
                var,
                value: value + 1,
            },
        }
    }

    /// Adds it to a copy of the model's graph.
    pub fn expr(self, model: &Model, graph: &mut Graph) -> ExprId {
        let mut place = |member: Member| match model.domains[member.domain].places.get(member.index)
        {
            Some(&var) => model.vars[var].expr,
            None => graph.number(member.index as i64),
        };
        let (left, comparison, right, holds) = match self {
            Self::Pair {
                member,
                other,
                holds,
            } => (place(member), Comparison::Equal, place(other), holds),
            Self::Value { var, value, holds } => (
                model.vars[var].expr,
                Comparison::Equal,
                graph.number(value),
                holds,
            ),
            Self::AtLeast { var, value } => (
                graph.number(value),
                Comparison::AtMost,
                model.vars[var].expr,
                true,
            ),
            Self::AtMost { var, value } => (
                model.vars[var].expr,
                Comparison::AtMost,
                graph.number(value),
                true,
            ),
        };
        let test = graph.compare(comparison, left, right);
        graph.iff(Graph::truth(holds), test)
    }
}

impl Wording<'_> {
    pub fn statement(&self, finding: Finding) -> Statement {
        match finding {
            Finding::Pair {
                member,
                other,
                holds,
            } => Statement::same(member, other, holds),
            Finding::Value { var, value, holds } => Statement::Among {
                var,
                values: vec![value],
                holds,
            },
            Finding::AtLeast { var, value } => self.bound(var, Sign::AtLeast, value),
            Finding::AtMost { var, value } => self.bound(var, Sign::AtMost, value),
        }
    }

    /// Findings as few statements, with those about one line of a grid, one unknown or one value put together.
    /// The first of the `subjects` that is in a statement is what it speaks of.
    pub fn summarise(&self, findings: &[Finding], subjects: &[Member]) -> Vec<Statement> {
        let rank = |member: Member| {
            subjects
                .iter()
                .position(|&subject| subject == member)
                .unwrap_or(usize::MAX)
        };
        let (mut rest, mut statements) = (findings.to_vec(), Vec::new());
        while let Some(&first) = rest.first() {
            let (statement, told) = match first {
                Finding::Pair {
                    member,
                    other,
                    holds,
                } => {
                    let (a, b) = if rank(other) < rank(member) {
                        (other, member)
                    } else {
                        (member, other)
                    };
                    let lines = [(a, b), (b, a)]
                        .into_iter()
                        .filter(|_| !holds)
                        .map(|line| self.crosses(&rest, line));
                    let longest = lines.min_by_key(|(_, told)| Reverse(told.len()));
                    longest.unwrap_or_else(|| (Statement::same(a, b, true), vec![first]))
                }
                Finding::Value {
                    var, holds: false, ..
                } => self.values_ruled_out(&rest, var),
                Finding::Value { var, value, .. } if self.is_truth(var) => {
                    let truth = self.value(var, value);
                    let is_alike = |other: &Finding| match *other {
                        Finding::Value { var, value, holds } => {
                            holds && self.value(var, value) == truth
                        }
                        _ => false,
                    };
                    let told: Vec<Finding> = rest.iter().copied().filter(is_alike).collect();
                    (
                        Statement::All(
                            told.iter()
                                .map(|&finding| self.statement(finding))
                                .collect(),
                        ),
                        told,
                    )
                }
                _ => (self.statement(first), vec![first]),
            };
            rest.retain(|finding| !told.contains(finding));
            statements.push(statement);
        }
        statements
    }

    /// The crosses between `subject` and the domain of `sample`.
    fn crosses(
        &self,
        findings: &[Finding],
        (subject, sample): (Member, Member),
    ) -> (Statement, Vec<Finding>) {
        let cross = |choice| Finding::pair(self.model, subject, choice, false);
        let line =
            (0..self.model.domains[sample.domain].size()).map(|index| Member { index, ..sample });
        let (crossed, left): (Vec<Member>, Vec<Member>) =
            line.partition(|&choice| findings.contains(&cross(choice)));
        let told = crossed.iter().copied().map(cross).collect();
        let (pick, choices) = if is_shorter(left.len(), crossed.len()) {
            (Pick::AtLeastOne, left)
        } else {
            (Pick::None, crossed)
        };
        (
            Statement::Choice {
                subject,
                pick,
                choices,
            },
            told,
        )
    }

    fn values_ruled_out(&self, findings: &[Finding], var: VarId) -> (Statement, Vec<Finding>) {
        let cross = |value| Finding::Value {
            var,
            value,
            holds: false,
        };
        let Bounds { low, high } = self.model.vars[var].bounds;
        let (crossed, left): (Vec<i64>, Vec<i64>) =
            (low..=high).partition(|&value| findings.contains(&cross(value)));
        let told = crossed.iter().copied().map(cross).collect();
        let is_long_run = left.len() > 3
            && crossed.len() > 2
            && left.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        let statement = match left[..] {
            [first, .., last] if is_long_run && first == low => self.bound(var, Sign::AtMost, last),
            [first, .., last] if is_long_run && last == high => {
                self.bound(var, Sign::AtLeast, first)
            }
            _ if is_shorter(left.len(), crossed.len()) => Statement::Among {
                var,
                values: left,
                holds: true,
            },
            _ => Statement::Among {
                var,
                values: crossed,
                holds: false,
            },
        };
        (statement, told)
    }

    /// A bound on a variable is one on its unknown only if the unknown's numbers are evenly
    /// spaced. If they fall as the variable rises, it is the opposite bound.
    fn bound(&self, var: VarId, sign: Sign, raw: i64) -> Statement {
        if let Value::Number(number) = self.value(var, raw)
            && let Some((_, step)) = self.scale(var)
        {
            return Statement::Compare {
                left: Quantity::Unknown(var).into(),
                sign: if step > 0 { sign } else { sign.reversed() },
                right: Amount::number(number),
            };
        }
        let bounds = self.model.vars[var].bounds;
        let values = if sign == Sign::AtLeast {
            bounds.low..raw
        } else {
            raw + 1..bounds.high + 1
        };
        Statement::Among {
            var,
            values: values.collect(),
            holds: false,
        }
    }
}

/// Whether to name the options that are left, rather than those crossed out. One alone would pass for a tick.
fn is_shorter(left: usize, crossed: usize) -> bool {
    left > 1 && crossed > left + 1
}
