//! Lists, arrays and ranges of values.

use super::{Operand, Sort};
use crate::model::{DomainId, ExprId, Model, Numbers};
use crate::source::Span;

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
    /// An array that is written on several lines.
    Board(Board),
    /// A list that a function gives, such as `digits`. Its length may depend on unknowns.
    Sequence,
    /// The same, from `runs`, with the cells of the line.
    Runs(Vec<ExprId>),
}

#[derive(Clone, Debug)]
pub struct Board {
    /// Its rows and columns; or, if it is ragged, all its cells in one dimension.
    pub dimensions: Vec<Keys>,
    /// The first line, and the first that has another length, each with its length.
    pub ragged: Option<[(Span, usize); 2]>,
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
