//! The kinds of expression in the core.

use num_integer::Integer;

use super::{AgentId, CounterId, ExprId, GridId, MemoryId, Pattern, VarId};

/// One expression. Its operands always have smaller ids than it has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    Const(i64),
    Var(VarId),
    Not(ExprId),
    And(Box<[ExprId]>),
    Or(Box<[ExprId]>),
    /// Between truth values, `Equal` is "if and only if".
    Compare(Comparison, ExprId, ExprId),
    If {
        condition: ExprId,
        then: ExprId,
        otherwise: ExprId,
    },
    /// `constant + factor * expr + …`. The total fits in 64 bits but a part may not, so add with
    /// wrapping. A sum of truth values counts them.
    Sum {
        terms: Box<[(i64, ExprId)]>,
        constant: i64,
    },
    Unary(UnaryOp, ExprId),
    Binary(BinaryOp, ExprId, ExprId),
    /// `items[index]`, from 0; the first item if the index is out of range.
    Element {
        index: ExprId,
        items: Box<[ExprId]>,
    },
    /// The index of the first item that equals `value`; 0 if none does.
    /// Over the places of a domain's members, it is the member at a place.
    IndexOf {
        value: ExprId,
        items: Box<[ExprId]>,
    },
    Distinct(Box<[ExprId]>),
    /// These truth values match the pattern.
    Pattern(Box<Pattern>, Box<[ExprId]>),
    /// Has the value of `meaning`, and remembers how that was put, for explanations.
    Placed {
        relation: Relation,
        grid: GridId,
        /// The places related. A constant is the place of a member of the axis.
        places: Box<[ExprId]>,
        meaning: ExprId,
    },
    /// Distributed knowledge: the agents, pooling what they have seen, know the claim.
    Knows {
        agents: Box<[AgentId]>,
        claim: Claim,
    },
    /// Common knowledge: the fact holds in every world that a chain of the agents' doubts, of any
    /// length, leads to.
    Common {
        agents: Box<[AgentId]>,
        fact: ExprId,
    },
    /// The value just before the first announcement; with none yet, the value now.
    Initially(ExprId),
    Remembered(MemoryId),
    Passes(CounterId),
}

impl Node {
    /// Visits the operands that the value depends on.
    pub fn for_each_operand(&self, mut visit: impl FnMut(ExprId)) {
        match self {
            Self::Const(_) | Self::Var(_) | Self::Remembered(_) | Self::Passes(_) => {}
            Self::Not(only) | Self::Unary(_, only) | Self::Initially(only) => visit(*only),
            Self::Placed { meaning, .. } => visit(*meaning),
            Self::Common { fact, .. } => visit(*fact),
            Self::Compare(_, left, right) | Self::Binary(_, left, right) => {
                visit(*left);
                visit(*right);
            }
            Self::If {
                condition,
                then,
                otherwise,
            } => {
                visit(*condition);
                visit(*then);
                visit(*otherwise);
            }
            Self::And(items)
            | Self::Or(items)
            | Self::Distinct(items)
            | Self::Pattern(_, items) => {
                items.iter().copied().for_each(visit);
            }
            Self::Sum { terms, .. } => terms.iter().for_each(|&(_, term)| visit(term)),
            Self::Element { index, items } => {
                visit(*index);
                items.iter().copied().for_each(visit);
            }
            Self::IndexOf { value, items } => {
                visit(*value);
                items.iter().copied().for_each(visit);
            }
            Self::Knows { claim, .. } => {
                let (supposed, claim) = claim.parts();
                let hint = supposed.map_or(&[][..], Hypothesis::operands);
                hint.iter().chain(claim.operands()).copied().for_each(visit);
            }
        }
    }

    /// A sum that only adds a constant to one expression, as the two of those.
    pub fn as_shift(&self) -> Option<(ExprId, i64)> {
        match self {
            Self::Sum { terms, constant } if let [(1, only)] = terms[..] => Some((only, *constant)),
            _ => None,
        }
    }

    /// Whether it asks about the story itself, so that one world alone cannot give its value.
    pub fn needs_story(&self) -> bool {
        matches!(
            self,
            Self::Knows { .. }
                | Self::Common { .. }
                | Self::Initially(_)
                | Self::Remembered(_)
                | Self::Passes(_)
        )
    }
}

/// What is known, in all the standing worlds that the agents cannot tell from this one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Claim {
    /// There is no other such world.
    World,
    /// Each of these is the same in all of them.
    Values(Box<[ExprId]>),
    /// This is true in all of them.
    That(ExprId),
    /// A claim of one of the other kinds, among just those worlds that a hint would leave.
    IfTold(Box<(Hypothesis, Claim)>),
}

/// A hint that nobody is really given.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Hypothesis {
    /// It leaves the worlds in which these are as they are here.
    Seen(Box<[ExprId]>),
    /// It leaves those in which this is true. They need not include this one, and may be none.
    That(ExprId),
}

impl Hypothesis {
    pub fn operands(&self) -> &[ExprId] {
        match self {
            Self::Seen(values) => values,
            Self::That(fact) => std::slice::from_ref(fact),
        }
    }
}

impl Claim {
    /// Its hint, if it has one, and the claim without that.
    pub fn parts(&self) -> (Option<&Hypothesis>, &Self) {
        match self {
            Self::IfTold(parts) => (Some(&parts.0), &parts.1),
            _ => (None, self),
        }
    }

    /// What is claimed, apart from any hint.
    pub fn operands(&self) -> &[ExprId] {
        match self {
            Self::World => &[],
            Self::IfTold(parts) => parts.1.operands(),
            Self::Values(values) => values,
            Self::That(fact) => std::slice::from_ref(fact),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Equal,
    Less,
    AtMost,
}

impl Comparison {
    pub fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::Equal => left == right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
        }
    }
}

/// How places in a grid are related.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    /// `a is b`, or `a at b`.
    Same,
    LeftOf,
    RightOf,
    Before,
    After,
    NextTo,
    Opposite,
    /// The first place lies between the other two.
    Between,
    /// A number, where all the others are truth values.
    Distance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UnaryOp {
    Abs,
    IsPrime,
    IsSquare,
}

impl UnaryOp {
    #[inline]
    pub fn apply(self, value: i64) -> i64 {
        match self {
            Self::Abs => value.wrapping_abs(),
            Self::IsPrime => (value > 1 && primal_check::miller_rabin(value as u64)).into(),
            Self::IsSquare => (value >= 0 && value.isqrt().pow(2) == value).into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BinaryOp {
    Multiply,
    /// Rounds down. Dividing by zero gives 0.
    Divide,
    /// Takes the divisor's sign. Dividing by zero gives 0.
    Modulo,
    /// A negative power gives 0.
    Power,
    Gcd,
    Min,
    Max,
}

impl BinaryOp {
    /// The result for operands within their bounds, which is known to fit.
    #[inline]
    pub fn apply(self, left: i64, right: i64) -> i64 {
        self.exact(left.into(), right.into()) as i64
    }

    /// The result for 64-bit operands. Only a power can pass 128 bits, and it then saturates.
    #[inline]
    pub(super) fn exact(self, left: i128, right: i128) -> i128 {
        match self {
            Self::Multiply => left * right,
            Self::Divide | Self::Modulo if right == 0 => 0,
            Self::Divide => Integer::div_floor(&left, &right),
            Self::Modulo => left.mod_floor(&right),
            Self::Power if right < 0 => 0,
            // Past 128, only whether the exponent is odd still matters.
            Self::Power => left.saturating_pow(right.min(128 + right % 2) as u32),
            Self::Gcd => left.gcd(&right),
            Self::Min => left.min(right),
            Self::Max => left.max(right),
        }
    }
}
