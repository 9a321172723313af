//! What an expression stands for while it is being lowered.

use std::rc::Rc;

use crate::model::{DomainId, ExprId, Kind, Member, Numbers};
use crate::source::Span;

#[derive(Clone, Debug)]
pub struct Value {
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
    /// Where this is false there is no value, and `expr` means nothing. A truth value always has one.
    pub defined: ExprId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Truth,
    Number,
    /// Held as its index. If its domain has numbers, it also serves as its number.
    Member(DomainId),
    /// A number such as `age of Ann`, held as its index in its domain. Unlike a member, `is` compares it as a number.
    Amount(DomainId),
}

#[derive(Clone, Debug)]
pub struct List {
    pub form: Form,
    pub items: Vec<Item>,
    /// False where a range that it runs over has an end with no value.
    pub defined: ExprId,
}

#[derive(Clone, Debug)]
pub enum Form {
    Tuple,
    Set,
    Generator,
    /// The keys of each dimension. The last varies fastest.
    Array(Vec<Keys>),
}

#[derive(Clone, Debug)]
pub struct Item {
    /// When it is in the list: a generator's `where` may depend on unknowns.
    pub present: ExprId,
    pub value: Value,
}

/// `low..high step n`, which is not listed until it must be.
#[derive(Clone, Copy, Debug)]
pub struct Range {
    /// It holds only members of this domain. Its ends are then their numbers, or their indexes if they have none.
    pub domain: Option<DomainId>,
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

impl Value {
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
        if let Shape::Scalar(scalar) = self.shape {
            Some(scalar)
        } else {
            None
        }
    }

    pub fn sort(&self) -> Option<Sort> {
        self.scalar().map(|scalar| scalar.sort)
    }

    pub fn domain(&self) -> Option<DomainId> {
        self.sort()?.domain()
    }

    pub fn form(&self) -> Option<&Form> {
        if let Shape::List(list) = &self.shape {
            Some(&list.form)
        } else {
            None
        }
    }

    /// Where it has a value, whether or not its items do.
    pub fn defined(&self) -> ExprId {
        match &self.shape {
            Shape::Scalar(Scalar { defined, .. }) | Shape::Range(Range { defined, .. }) => *defined,
            Shape::List(list) => list.defined,
            Shape::Ambiguous(_) | Shape::Wildcard | Shape::Domain(_) => ExprId::TRUE,
        }
    }

    pub fn is_collection(&self) -> bool {
        matches!(
            self.shape,
            Shape::List(_) | Shape::Range(_) | Shape::Domain(_)
        )
    }

    /// Whether it is a collection whose order is part of its value.
    pub fn is_sequence(&self) -> bool {
        matches!(
            self.form(),
            Some(Form::Tuple | Form::Array(_) | Form::Generator)
        )
    }
}

impl Scalar {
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
}

impl Sort {
    pub fn domain(self) -> Option<DomainId> {
        match self {
            Self::Member(domain) | Self::Amount(domain) => Some(domain),
            Self::Truth | Self::Number => None,
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Truth => Kind::Truth,
            Self::Number => Kind::Number,
            Self::Member(domain) | Self::Amount(domain) => Kind::Member(domain),
        }
    }
}

impl List {
    /// A list in which every item is always present.
    pub fn of(form: Form, values: impl IntoIterator<Item = Value>) -> Self {
        Self::new(form, values.into_iter().map(Item::always).collect())
    }

    pub fn new(form: Form, items: Vec<Item>) -> Self {
        Self {
            form,
            items,
            defined: ExprId::TRUE,
        }
    }
}

impl Item {
    pub fn always(value: Value) -> Self {
        Self {
            present: ExprId::TRUE,
            value,
        }
    }
}

impl Keys {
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
