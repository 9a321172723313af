//! The simplest facts: a tick or a cross in a grid, or something known of one unknown.

use super::{Amount, Proposition, Quantity, Sign, Wording, is_position, place_expr};
use crate::model::{Comparison, ExprId, Graph, Member, Model, Value, VarId};

/// What one step of a deduction can conclude. Its values are raw: [`Wording::value`] gives what
/// they stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Finding {
    /// Members of two domains of a grid go together, or do not. If one is a place in a row or a
    /// circle, it is `other`.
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
    /// The same finding whichever member comes first: names go before numbers, and places last.
    pub fn pair(model: &Model, a: Member, b: Member, holds: bool) -> Self {
        let rank = |member: Member| {
            let has_numbers = model.domains[member.domain].numbers.is_some();
            (is_position(model, member), has_numbers, member)
        };
        let (member, other) = if rank(a) < rank(b) { (a, b) } else { (b, a) };
        Self::Pair {
            member,
            other,
            holds,
        }
    }

    /// Whether it is a tick, which settles something, rather than a cross.
    pub fn settles(self) -> bool {
        match self {
            Self::Pair { holds, .. } | Self::Value { holds, .. } => holds,
            Self::AtLeast { .. } | Self::AtMost { .. } => false,
        }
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
    pub fn negated(mut self) -> Self {
        match self {
            Self::Pair { ref mut holds, .. } | Self::Value { ref mut holds, .. } => {
                *holds = !*holds;
                self
            }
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

    /// As a truth value, in a graph that extends the model's.
    pub fn expr(self, model: &Model, graph: &mut Graph) -> ExprId {
        match self {
            Self::Pair {
                member,
                other,
                holds,
            } => {
                let [here, there] = [member, other].map(|each| place_expr(model, graph, each));
                let same = graph.equal(here, there);
                graph.iff(Graph::truth(holds), same)
            }
            Self::Value { var, value, holds } => {
                let value = graph.number(value);
                let equal = graph.equal(model.vars[var].expr, value);
                graph.iff(Graph::truth(holds), equal)
            }
            Self::AtLeast { var, value } => {
                let least = graph.number(value);
                graph.compare(Comparison::AtMost, least, model.vars[var].expr)
            }
            Self::AtMost { var, value } => {
                let most = graph.number(value);
                graph.compare(Comparison::AtMost, model.vars[var].expr, most)
            }
        }
    }
}

impl Wording<'_> {
    /// What a finding says.
    pub fn proposition(&self, finding: Finding) -> Proposition {
        match finding {
            Finding::Pair {
                member,
                other,
                holds,
            } => Proposition::same(member, other, holds),
            Finding::Value { var, value, holds } => Proposition::has_value(var, value, holds),
            Finding::AtLeast { var, value } => self.bound(var, Sign::AtLeast, value),
            Finding::AtMost { var, value } => self.bound(var, Sign::AtMost, value),
        }
    }

    /// A bound on a variable is one on its unknown only if the unknown's numbers are evenly
    /// spaced. If they fall as the variable rises, it is the opposite bound.
    fn bound(&self, var: VarId, sign: Sign, raw: i64) -> Proposition {
        let quantity = Quantity::Unknown(var);
        if let Value::Number(_) | Value::Amount(_) = self.value(var, raw)
            && let Some(spacing) = self.spacing(var)
            && !self.comes_round(&quantity)
        {
            let rises = spacing.step > 0;
            let number = spacing.first.wrapping_add(spacing.step.wrapping_mul(raw));
            return Proposition::Compare {
                right: Amount::number(number).held_in(self.denomination(&quantity)),
                sign: if rises { sign } else { sign.reversed() },
                left: quantity.into(),
            };
        }

        let bounds = self.model.vars[var].bounds;
        let ruled_out = match sign {
            Sign::AtLeast => bounds.low..raw,
            _ => raw + 1..bounds.high + 1,
        };
        Proposition::Among {
            var,
            values: ruled_out.collect(),
            holds: false,
        }
    }
}
