//! A single value, and its type.

use crate::amount::{Denomination, Measure, Unit};
use crate::model::{DomainId, ExprId, Kind, Model};

#[derive(Clone, Copy, Debug)]
pub struct Scalar {
    pub sort: Sort,
    pub expr: ExprId,
    /// Where this is false there is no value, and `expr` means nothing. A truth value always has
    /// one.
    pub defined: ExprId,
}

/// The type of a scalar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Truth,
    /// A plain whole number.
    Number,
    /// A number that has a unit or may not be whole, held as its numerator.
    Measure {
        unit: Unit,
        per: Denominator,
    },
    /// Held as its index. If its domain has numbers, it also serves as its number.
    Member(DomainId),
    /// A number such as `age of Ann`, held as its index in its domain. Unlike a member, `is`
    /// compares it as a number.
    Amount(DomainId),
}

/// `factor * varying`, both of which are positive in every world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Denominator {
    pub factor: i64,
    /// It is 1 unless there has been a division by an unknown.
    pub varying: ExprId,
}

pub fn has_numbers(model: &Model, domain: DomainId) -> bool {
    model.domains[domain].numbers.is_some()
}

impl Scalar {
    /// One that has a value in every world.
    pub fn new(sort: Sort, expr: ExprId) -> Self {
        Self {
            sort,
            expr,
            defined: ExprId::TRUE,
        }
    }

    pub fn truth(expr: ExprId) -> Self {
        Self::new(Sort::Truth, expr)
    }

    /// A number that has a value only where `defined`.
    pub fn number(expr: ExprId, defined: ExprId) -> Self {
        Self {
            sort: Sort::Number,
            expr,
            defined,
        }
    }

    /// The amount, if it is a number of no domain, and the same wherever it has a value.
    pub fn measure(self, model: &Model) -> Option<Measure> {
        let raw = model.graph.constant(self.expr)?;
        Some(self.sort.denomination()?.measure(raw))
    }
}

impl Denominator {
    pub const ONE: Self = Self::fixed(1);

    pub const fn fixed(factor: i64) -> Self {
        Self {
            factor,
            varying: ExprId::ONE,
        }
    }

    pub fn is_fixed(self) -> bool {
        self.varying == ExprId::ONE
    }
}

impl Sort {
    /// The sort of the numbers that are held so. With no denomination they are plain and whole.
    pub fn held_in(denomination: Option<Denomination>) -> Self {
        denomination.map_or(Self::Number, |Denomination { unit, per }| {
            let per = Denominator::fixed(per);
            Self::Measure { unit, per }
        })
    }

    /// How it is held, if it is a number whose denominator is fixed.
    pub fn denomination(self) -> Option<Denomination> {
        match self {
            Self::Number => Some(Denomination::WHOLE),
            Self::Measure { unit, per } if per.is_fixed() => {
                let per = per.factor;
                Some(Denomination { unit, per })
            }
            _ => None,
        }
    }

    /// The unit of a number.
    pub fn unit(self) -> Unit {
        match self {
            Self::Measure { unit, .. } => unit,
            _ => Unit::Plain,
        }
    }

    /// The denominator of a number.
    pub fn per(self) -> Denominator {
        match self {
            Self::Measure { per, .. } => per,
            _ => Denominator::ONE,
        }
    }

    /// The sort of something that is looked up in a domain, as `age of Ann` is.
    pub fn looked_up_in(model: &Model, domain: DomainId) -> Self {
        if has_numbers(model, domain) {
            Self::Amount(domain)
        } else {
            Self::Member(domain)
        }
    }

    pub fn domain(self) -> Option<DomainId> {
        match self {
            Self::Member(domain) | Self::Amount(domain) => Some(domain),
            Self::Truth | Self::Number | Self::Measure { .. } => None,
        }
    }

    /// What the number that holds it stands for. A denominator must be fixed.
    pub fn kind(self) -> Kind {
        match self {
            Self::Truth => Kind::Truth,
            Self::Number => Kind::Number,
            Self::Measure { unit, per } => match (unit, per.factor) {
                (Unit::Plain | Unit::Ordinal, 1) => Kind::Number,
                (unit, per) => Kind::Measure(Denomination { unit, per }),
            },
            Self::Member(domain) | Self::Amount(domain) => Kind::Member(domain),
        }
    }
}
