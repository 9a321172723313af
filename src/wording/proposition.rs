//! Facts in the forms that people state them in.

use crate::amount::{Denomination, Measure};
use crate::model::{BinaryOp, DomainId, Member, Relation, VarId};

/// Something that is true or false of a world.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Proposition {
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
    /// An unknown's variable has one of these raw values.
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
    All(Vec<Proposition>),
    Any(Vec<Proposition>),
    /// If the first is true, so is the second.
    If(Box<[Proposition; 2]>),
    /// Both are true or both are false.
    Iff {
        sides: Box<[Proposition; 2]>,
        holds: bool,
    },
    Not(Box<Proposition>),
}

/// How many of some choices are right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    ExactlyOne,
    AtLeastOne,
    None,
}

/// How two amounts compare. The core has only half of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

/// Something that a number may be.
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
    /// What the constant counts, unless it is a plain number.
    pub denomination: Option<Denomination>,
}

/// A number; or a member with no number, which counts as its index in its domain and is only
/// compared with another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Quantity {
    /// `age of Ann`.
    Of {
        domain: DomainId,
        member: Member,
    },
    Unknown(VarId),
    Distance(Member, Member),
    /// How many of these are true.
    Count(Vec<Proposition>),
    Abs(Amount),
    Operation(BinaryOp, Amount, Amount),
}

impl Proposition {
    /// `a is b`, or `a is not b`.
    pub fn same(a: Member, b: Member, holds: bool) -> Self {
        Self::Placed {
            relation: Relation::Same,
            members: vec![a, b],
            holds,
        }
    }

    /// An unknown's variable has this raw value, or does not.
    pub fn has_value(var: VarId, raw: i64, holds: bool) -> Self {
        let values = vec![raw];
        Self::Among { var, values, holds }
    }

    /// The opposite, with the negation pushed inwards wherever there is a form for that.
    pub fn negated(mut self) -> Self {
        let negate_each = |parts: Vec<Self>| parts.into_iter().map(Self::negated).collect();
        match self {
            Self::Placed { ref mut holds, .. }
            | Self::Among { ref mut holds, .. }
            | Self::Has { ref mut holds, .. }
            | Self::Iff { ref mut holds, .. } => {
                *holds = !*holds;
                self
            }
            Self::Compare { ref mut sign, .. } => {
                *sign = sign.negated();
                self
            }
            Self::Choice { ref mut pick, .. } if *pick != Pick::ExactlyOne => {
                *pick = Pick::any(*pick == Pick::None);
                self
            }
            Self::All(parts) => Self::Any(negate_each(parts)),
            Self::Any(parts) => Self::All(negate_each(parts)),
            Self::If(sides) => {
                let [condition, result] = *sides;
                Self::All(vec![condition, result.negated()])
            }
            Self::Not(inner) => *inner,
            Self::Choice { .. } | Self::PairOff { .. } | Self::Apart(_) | Self::Distinct(_) => {
                Self::Not(Box::new(self))
            }
        }
    }
}

impl Pick {
    /// At least one if `holds`, and else none.
    pub(super) fn any(holds: bool) -> Self {
        if holds { Self::AtLeastOne } else { Self::None }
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
            constant,
            ..Self::default()
        }
    }

    /// `quantity + constant`.
    pub fn shifted(quantity: Quantity, constant: i64) -> Self {
        Self {
            terms: vec![(1, quantity)],
            ..Self::number(constant)
        }
    }

    /// The same, with its constant as the core holds amounts of some unit.
    pub fn held_in(mut self, denomination: Option<Denomination>) -> Self {
        self.denomination = denomination;
        self
    }

    /// What a constant of this size stands for: beside a quantity, a difference.
    pub(super) fn measure(&self, constant: i64) -> Measure {
        let denomination = self.denomination.unwrap_or(Denomination::WHOLE);
        if self.terms.is_empty() {
            denomination.measure(constant)
        } else {
            denomination.difference(constant)
        }
    }

    /// Its quantity, if it is just that and a constant.
    pub(super) fn single(&self) -> Option<&Quantity> {
        match &self.terms[..] {
            [(1, only)] => Some(only),
            _ => None,
        }
    }

    /// Its quantity, if it is just that.
    pub(super) fn as_quantity(&self) -> Option<&Quantity> {
        self.single().filter(|_| self.constant == 0)
    }

    /// The variable, if it is just an unknown.
    pub fn as_unknown(&self) -> Option<VarId> {
        match self.as_quantity()? {
            &Quantity::Unknown(var) => Some(var),
            _ => None,
        }
    }

    pub(super) fn as_number(&self) -> Option<i64> {
        (self.terms.is_empty() && self.denomination.is_none()).then_some(self.constant)
    }
}

impl From<Quantity> for Amount {
    fn from(quantity: Quantity) -> Self {
        Self::shifted(quantity, 0)
    }
}
