//! What an expression stands for while it is being lowered.

mod collection;
mod scalar;

use std::rc::Rc;

pub use collection::{Board, Keys, List, ListItem, ListKind, Range};
pub use scalar::{Denominator, Scalar, Sort, has_numbers};

use crate::amount::{Measure, Unit};
use crate::model::{DomainId, ExprId, GridId, Member, Model};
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
    /// `_`, or a cell that is written so.
    Wildcard,
    /// A cell that is blank in some worlds, and has no value there.
    Blankable {
        value: Scalar,
        is_blank: ExprId,
    },
    /// `prime` or `blank`, which means something only after `is`.
    Adjective(Adjective),
    List(Rc<List>),
    Range(Range),
    Domain(DomainId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adjective {
    Prime,
    Square,
    Even,
    Odd,
    Blank,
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
            Shape::Scalar(scalar) | Shape::Blankable { value: scalar, .. } => Some(scalar),
            _ => None,
        }
    }

    /// Whether it is a cell that is blank in every world. A `_` that is written here is no cell.
    pub fn is_blank_cell(&self) -> bool {
        matches!(self.shape, Shape::Wildcard) && !self.literal
    }

    /// Where it is blank.
    pub fn is_blank(&self) -> ExprId {
        match self.shape {
            Shape::Wildcard => ExprId::TRUE,
            Shape::Blankable { is_blank, .. } => is_blank,
            _ => ExprId::FALSE,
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
            && let ListKind::Array(dimensions) | ListKind::Board(Board { dimensions, .. }) =
                &list.kind
        {
            return Some((list, dimensions));
        }
        None
    }

    /// Where it has a value, whether or not its items do.
    pub fn defined(&self) -> ExprId {
        match &self.shape {
            Shape::Scalar(scalar) | Shape::Blankable { value: scalar, .. } => scalar.defined,
            Shape::Wildcard => ExprId::FALSE,
            Shape::Range(range) => range.defined,
            Shape::List(list) => list.defined,
            Shape::Ambiguous(_) | Shape::Adjective(_) | Shape::Domain(_) => ExprId::TRUE,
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
        self.as_array().is_some()
    }

    /// Whether it is a list that a function gives.
    pub fn is_computed_list(&self) -> bool {
        matches!(
            self.list_kind(),
            Some(ListKind::Sequence | ListKind::Runs(_))
        )
    }

    /// Whether it is a collection whose order is part of its value.
    pub fn is_sequence(&self) -> bool {
        self.is_tuple() || self.is_array() || self.is_generator() || self.is_computed_list()
    }

    /// Whether it can serve as a number.
    pub fn is_numeric(&self, model: &Model) -> bool {
        match self.domain() {
            Some(domain) => has_numbers(model, domain),
            None => self.is_plain_amount() || self.is_blank_cell(),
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
