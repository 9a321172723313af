//! What an expression stands for while it is being lowered.

use std::rc::Rc;

use crate::amount::{Denomination, Measure, Unit};
use crate::model::{DomainId, ExprId, GridId, Kind, Member, Model, Numbers};
use crate::source::Span;

#[derive(Clone, Debug)]
pub struct Operand {
    pub shape: Shape,
    pub span: Span,
    /// It is written out here, not named or worked out. A literal that has no value is an error.
    pub literal: bool,
}

#[derive(Clone, Debug)]
pub enum Shape {
    Scalar(Scalar),
    /// A name that several domains have, until its surroundings choose one.
    Ambiguous(Rc<[Member]>),
    Wildcard,
    List(Rc<List>),
    Range(Range),
    Domain(DomainId),
}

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

#[derive(Clone, Debug)]
pub struct List {
    pub kind: ListKind,
    pub items: Vec<ListItem>,
    /// False where it is not known which items there are: it was made from a range with an end that
    /// has no value. An item may also lack a value of its own, which does not count here.
    pub defined: ExprId,
}

#[derive(Clone, Debug)]
pub enum ListKind {
    Tuple,
    Set,
    /// The shared values that a holder has: a set that can be compared with `=`.
    Holdings,
    Generator,
    /// The keys of each dimension. The last varies fastest.
    Array(Vec<Keys>),
}

#[derive(Clone, Debug)]
pub struct ListItem {
    /// When it is in the list: a generator's `where` may depend on unknowns.
    pub present: ExprId,
    pub value: Operand,
}

/// `low..high step n`, which is not listed until it must be.
#[derive(Clone, Copy, Debug)]
pub struct Range {
    /// It holds only members of this domain. Its ends are then their numbers, or their indexes if
    /// they have none.
    pub domain: Option<DomainId>,
    /// The sort of number that its ends and its step are held as. Its denominator is fixed.
    pub sort: Sort,
    pub low: ExprId,
    pub high: ExprId,
    pub step: i64,
    pub defined: ExprId,
}

/// A set that is the same in every world: what an unknown ranges over, or an array's indexes.
#[derive(Clone, Debug)]
pub struct Keys {
    pub sort: Sort,
    /// What a scalar of that sort holds for each.
    pub raws: Numbers,
}

impl Operand {
    pub fn new(shape: impl Into<Shape>, span: Span) -> Self {
        Self {
            shape: shape.into(),
            span,
            literal: false,
        }
    }

    pub fn literal(shape: impl Into<Shape>, span: Span) -> Self {
        Self {
            shape: shape.into(),
            span,
            literal: true,
        }
    }

    /// The same piece of text, read as something more definite.
    pub fn read_as(&self, shape: impl Into<Shape>) -> Self {
        Self {
            shape: shape.into(),
            ..*self
        }
    }

    pub fn scalar(&self) -> Option<Scalar> {
        match self.shape {
            Shape::Scalar(scalar) => Some(scalar),
            _ => None,
        }
    }

    pub fn sort(&self) -> Option<Sort> {
        self.scalar().map(|scalar| scalar.sort)
    }

    /// The domain that it is a member of.
    pub fn domain(&self) -> Option<DomainId> {
        self.sort()?.domain()
    }

    /// The domain that it stands for as a whole.
    pub fn as_domain(&self) -> Option<DomainId> {
        match self.shape {
            Shape::Domain(domain) => Some(domain),
            _ => None,
        }
    }

    pub fn list_kind(&self) -> Option<&ListKind> {
        match &self.shape {
            Shape::List(list) => Some(&list.kind),
            _ => None,
        }
    }

    /// The array that it is, and the keys of each dimension.
    pub fn as_array(&self) -> Option<(&List, &[Keys])> {
        if let Shape::List(list) = &self.shape
            && let ListKind::Array(dimensions) = &list.kind
        {
            return Some((list, dimensions));
        }
        None
    }

    /// Where it has a value, whether or not its items do.
    pub fn defined(&self) -> ExprId {
        match &self.shape {
            Shape::Scalar(scalar) => scalar.defined,
            Shape::Range(range) => range.defined,
            Shape::List(list) => list.defined,
            Shape::Ambiguous(_) | Shape::Wildcard | Shape::Domain(_) => ExprId::TRUE,
        }
    }

    pub fn is_truth(&self) -> bool {
        self.sort() == Some(Sort::Truth)
    }

    /// Whether it is a member, and not just the [amount](Sort::Amount) that one stands for.
    pub fn is_member(&self) -> bool {
        matches!(self.sort(), Some(Sort::Member(_)))
    }

    pub fn is_collection(&self) -> bool {
        matches!(
            self.shape,
            Shape::List(_) | Shape::Range(_) | Shape::Domain(_)
        )
    }

    pub fn is_set(&self) -> bool {
        matches!(self.list_kind(), Some(ListKind::Set | ListKind::Holdings))
    }

    pub fn is_holdings(&self) -> bool {
        matches!(self.list_kind(), Some(ListKind::Holdings))
    }

    pub fn is_tuple(&self) -> bool {
        matches!(self.list_kind(), Some(ListKind::Tuple))
    }

    pub fn is_generator(&self) -> bool {
        matches!(self.list_kind(), Some(ListKind::Generator))
    }

    pub fn is_array(&self) -> bool {
        matches!(self.list_kind(), Some(ListKind::Array(_)))
    }

    /// Whether it is a collection whose order is part of its value.
    pub fn is_sequence(&self) -> bool {
        self.is_tuple() || self.is_array() || self.is_generator()
    }

    /// Whether it can serve as a number.
    pub fn is_numeric(&self, model: &Model) -> bool {
        match self.domain() {
            Some(domain) => has_numbers(model, domain),
            None => self.is_plain_amount(),
        }
    }

    /// Whether it is a number or an amount, and of no domain.
    pub fn is_plain_amount(&self) -> bool {
        matches!(self.sort(), Some(Sort::Number | Sort::Measure { .. }))
    }

    /// Its unit, if it can serve as a number.
    pub fn unit(&self, model: &Model) -> Option<Unit> {
        match self.domain() {
            Some(domain) => model.domains[domain].unit(),
            None => self.is_plain_amount().then_some(self.sort()?.unit()),
        }
    }

    /// Its domain, if that is a cycle.
    pub fn cycle(&self, model: &Model) -> Option<DomainId> {
        self.domain()
            .filter(|&domain| model.domains[domain].is_cycle)
    }

    /// Its domain, if arithmetic on it counts members.
    pub fn counted_domain(&self, model: &Model) -> Option<DomainId> {
        self.named_domain(model).or(self.cycle(model))
    }

    /// Its domain, if it is a member that has a name and no number.
    pub fn named_domain(&self, model: &Model) -> Option<DomainId> {
        self.domain().filter(|&domain| !has_numbers(model, domain))
    }

    /// The grid that its domain is in.
    pub fn grid(&self, model: &Model) -> Option<GridId> {
        model.domains[self.domain()?].grid
    }

    /// The amount, if it is one that is written out.
    pub fn literal_number(&self, model: &Model) -> Option<Measure> {
        self.scalar().filter(|_| self.literal)?.measure(model)
    }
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

impl List {
    /// A list that has these items in every world.
    pub fn of(kind: ListKind, values: impl IntoIterator<Item = Operand>) -> Self {
        Self {
            kind,
            items: values.into_iter().map(ListItem::always).collect(),
            defined: ExprId::TRUE,
        }
    }
}

impl ListItem {
    pub fn always(value: Operand) -> Self {
        Self {
            present: ExprId::TRUE,
            value,
        }
    }
}

impl Keys {
    pub fn members_of(model: &Model, domain: DomainId) -> Self {
        Self {
            sort: Sort::Member(domain),
            raws: Numbers::indexes(model.domains[domain].size()),
        }
    }

    /// False and true.
    pub fn truths() -> Self {
        Self {
            sort: Sort::Truth,
            raws: Numbers::indexes(2),
        }
    }

    /// The numbers from 1 to `count`.
    pub fn from_one(count: usize) -> Self {
        let raws = Numbers::Steps {
            first: 1,
            step: 1,
            count: count as u64,
        };
        Self {
            sort: Sort::Number,
            raws,
        }
    }

    pub fn size(&self) -> usize {
        self.raws.size() as usize
    }
}

impl From<Scalar> for Shape {
    fn from(scalar: Scalar) -> Self {
        Self::Scalar(scalar)
    }
}

impl From<List> for Shape {
    fn from(list: List) -> Self {
        Self::List(Rc::new(list))
    }
}
