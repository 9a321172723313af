//! Facts in the forms that people state them in.

use crate::model::{BinaryOp, DomainId, Member, Relation, VarId};

/// Something that is true or false of a world.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Statement {
    /// Two members are related, or three for `Between`. The relation is not `Distance`.
    Placed {
        relation: Relation,
        members: Vec<Member>,
        holds: bool,
    },
    /// How many of the choices the subject goes with.
    Choice {
        subject: Member,
        pick: Pick,
        choices: Vec<Member>,
    },
    /// Of the two on the left, each goes with a different one on the right.
    PairOff {
        left: [Member; 2],
        right: [Member; 2],
    },
    /// No two of these go together.
    Apart(Vec<Member>),
    /// An unknown's variable has one of these values.
    Among {
        var: VarId,
        values: Vec<i64>,
        holds: bool,
    },
    /// No two of these are equal.
    Distinct(Vec<Amount>),
    Compare {
        left: Amount,
        sign: Sign,
        right: Amount,
    },
    Has {
        amount: Amount,
        property: Property,
        holds: bool,
    },
    All(Vec<Statement>),
    Any(Vec<Statement>),
    /// If the first is true, so is the second.
    If(Box<[Statement; 2]>),
    /// Both are true or both are false.
    Iff {
        sides: Box<[Statement; 2]>,
        holds: bool,
    },
    Not(Box<Statement>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    ExactlyOne,
    AtLeastOne,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Property {
    Even,
    Prime,
    Square,
}

/// `factor * quantity + … + constant`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Amount {
    pub terms: Vec<(i64, Quantity)>,
    pub constant: i64,
}

/// A number; or a member with no number, which counts as its place in its domain and is only compared with another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Quantity {
    Of { domain: DomainId, member: Member },
    Unknown(VarId),
    Distance(Member, Member),
    Count(Vec<Statement>),
    Abs(Amount),
    Operation(BinaryOp, Amount, Amount),
}

impl Statement {
    /// `a is b`, or `a is not b`.
    pub fn same(a: Member, b: Member, holds: bool) -> Self {
        Self::Placed {
            relation: Relation::Same,
            members: vec![a, b],
            holds,
        }
    }

    /// The opposite statement.
    pub fn negated(self) -> Self {
        match self {
            Self::Placed {
                relation,
                members,
                holds,
            } => Self::Placed {
                relation,
                members,
                holds: !holds,
            },
            Self::Choice {
                subject,
                pick: Pick::None,
                choices,
            } => Self::Choice {
                subject,
                pick: Pick::AtLeastOne,
                choices,
            },
            Self::Choice {
                subject,
                pick: Pick::AtLeastOne,
                choices,
            } => Self::Choice {
                subject,
                pick: Pick::None,
                choices,
            },
            Self::Among { var, values, holds } => Self::Among {
                var,
                values,
                holds: !holds,
            },
            Self::Compare { left, sign, right } => Self::Compare {
                left,
                sign: sign.negated(),
                right,
            },
            Self::Has {
                amount,
                property,
                holds,
            } => Self::Has {
                amount,
                property,
                holds: !holds,
            },
            Self::All(parts) => Self::Any(parts.into_iter().map(Self::negated).collect()),
            Self::Any(parts) => Self::All(parts.into_iter().map(Self::negated).collect()),
            Self::Iff { sides, holds } => Self::Iff {
                sides,
                holds: !holds,
            },
            Self::If(sides) => {
                let [condition, result] = *sides;
                Self::All(vec![condition, result.negated()])
            }
            Self::Not(inner) => *inner,
            Self::Choice { .. } | Self::PairOff { .. } | Self::Apart(_) | Self::Distinct(_) => {
                Self::Not(self.into())
            }
        }
    }

    /// Whether it needs brackets inside another.
    pub(super) fn is_compound(&self) -> bool {
        matches!(
            self,
            Self::All(_)
                | Self::Any(_)
                | Self::If(_)
                | Self::Iff { .. }
                | Self::Not(_)
                | Self::PairOff { .. }
        )
    }
}

impl Sign {
    fn negated(self) -> Self {
        match self {
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Greater => Self::AtMost,
            Self::AtLeast => Self::Less,
        }
    }

    /// The sign that says the same with the sides swapped.
    pub(super) fn reversed(self) -> Self {
        match self {
            Self::Equal | Self::Unequal => self,
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::Greater => Self::Less,
            Self::AtLeast => Self::AtMost,
        }
    }

    pub(super) fn symbol(self) -> &'static str {
        match self {
            Self::Equal => "=",
            Self::Unequal => "!=",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Greater => ">",
            Self::AtLeast => ">=",
        }
    }
}

impl Amount {
    pub fn number(constant: i64) -> Self {
        Self {
            terms: Vec::new(),
            constant,
        }
    }

    /// `quantity + constant`.
    pub fn shifted(quantity: Quantity, constant: i64) -> Self {
        Self {
            terms: vec![(1, quantity)],
            constant,
        }
    }

    /// Its quantity, if it is just that and a constant.
    pub(super) fn single(&self) -> Option<&Quantity> {
        match &self.terms[..] {
            [(1, only)] => Some(only),
            _ => None,
        }
    }

    pub(super) fn as_number(&self) -> Option<i64> {
        self.terms.is_empty().then_some(self.constant)
    }
}

impl From<Quantity> for Amount {
    fn from(quantity: Quantity) -> Self {
        Self::shifted(quantity, 0)
    }
}
