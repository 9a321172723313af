//! Domains, and the grids that match them with each other.

use std::collections::BTreeMap;

use num_integer::Integer;

use super::{Bounds, DomainId, DomainPhrases, GridId, Value, VarId};
use crate::amount::{Denomination, Measure, Unit};
use crate::source::Span;

/// An ordered set of members, which have names, numbers or both.
#[derive(Clone, Debug)]
pub struct Domain {
    /// Empty for a set written in place, as in `unknown coin in {heads, tails}`.
    pub name: String,
    pub span: Span,
    /// Empty if the members are plain numbers.
    pub names: Vec<String>,
    pub numbers: Option<Numbers>,
    /// What the numbers stand for, unless they are plain whole numbers.
    pub denomination: Option<Denomination>,
    /// The members that print as they were written, such as `$4.50`, by index.
    pub spellings: BTreeMap<usize, String>,
    /// Its last member is followed by its first.
    pub is_cycle: bool,
    /// It is an axis that was numbered for the writer.
    pub is_made_up: bool,
    pub phrasing: Option<DomainPhrases>,
    pub grid: Option<GridId>,
    /// The variable that holds each member's place. Empty outside a grid, and for an axis, whose
    /// member k is at place k.
    pub places: Vec<VarId>,
}

impl Domain {
    pub fn new(name: String, span: Span, names: Vec<String>, numbers: Option<Numbers>) -> Self {
        Self {
            name,
            span,
            names,
            numbers,
            denomination: None,
            spellings: BTreeMap::new(),
            is_cycle: false,
            is_made_up: false,
            phrasing: None,
            grid: None,
            places: Vec::new(),
        }
    }

    pub fn size(&self) -> usize {
        match &self.numbers {
            Some(numbers) => numbers.size() as usize,
            None => self.names.len(),
        }
    }

    /// A member as it is printed: by name if it has one.
    pub fn member(&self, index: usize) -> Value {
        if let Some(name) = self.names.get(index) {
            Value::Name(name.clone())
        } else if let Some(spelling) = self.spellings.get(&index) {
            Value::Amount(spelling.clone())
        } else {
            self.measure(index).map_or(Value::None, Value::of)
        }
    }

    /// A member's number, in its unit.
    pub fn measure(&self, index: usize) -> Option<Measure> {
        let raw = self.numbers.as_ref()?.nth(index as u64);
        Some(self.held_in().measure(raw))
    }

    /// The index of the member that has this number.
    pub fn position(&self, measure: Measure) -> Option<usize> {
        let raw = self.held_in().raw(measure)?;
        self.numbers.as_ref()?.position(raw)
    }

    /// The unit of its numbers, if it has any.
    pub fn unit(&self) -> Option<Unit> {
        self.numbers.as_ref().map(|_| self.held_in().unit)
    }

    fn held_in(&self) -> Denomination {
        self.denomination.unwrap_or(Denomination::WHOLE)
    }
}

/// One member of one domain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Member {
    pub domain: DomainId,
    pub index: usize,
}

/// Different numbers, in the order written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Numbers {
    /// `first`, `first + step` and so on: `count` of them.
    Steps {
        first: i64,
        step: i64,
        count: u64,
    },
    Listed(Vec<i64>),
}

impl Numbers {
    /// The numbers given, as steps if they are evenly spaced, since those are easier to solve for.
    pub fn new(numbers: Vec<i64>) -> Self {
        let gap = |pair: &[i64]| pair[1].checked_sub(pair[0]);
        let first_gap = numbers.get(..2).map_or(Some(1), gap);
        if let Some(&first) = numbers.first()
            && let Some(step) = first_gap
            && numbers.windows(2).all(|pair| gap(pair) == first_gap)
        {
            let count = numbers.len() as u64;
            return Self::Steps { first, step, count };
        }
        Self::Listed(numbers)
    }

    /// The indexes of `count` things.
    pub fn indexes(count: usize) -> Self {
        Self::Steps {
            first: 0,
            step: 1,
            count: count as u64,
        }
    }

    pub fn size(&self) -> u64 {
        match self {
            Self::Steps { count, .. } => *count,
            Self::Listed(numbers) => numbers.len() as u64,
        }
    }

    pub fn nth(&self, index: u64) -> i64 {
        match self {
            Self::Steps { first, step, .. } => first.wrapping_add(step.wrapping_mul(index as i64)),
            Self::Listed(numbers) => numbers[index as usize],
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = i64> {
        (0..self.size()).map(|index| self.nth(index))
    }

    pub fn position(&self, number: i64) -> Option<usize> {
        match *self {
            Self::Steps { first, step, count } => {
                let offset = i128::from(number) - i128::from(first);
                let (index, remainder) = offset.div_rem(&step.into());
                let is_among = remainder == 0 && (0..count.into()).contains(&index);
                is_among.then_some(index as usize)
            }
            Self::Listed(ref numbers) => numbers.iter().position(|&listed| listed == number),
        }
    }

    /// The least and the greatest, unless there are none.
    pub fn bounds(&self) -> Option<Bounds> {
        let candidates: &[i64] = match *self {
            Self::Steps { count: 0, .. } => &[],
            Self::Steps { first, count, .. } => &[first, self.nth(count - 1)],
            Self::Listed(ref numbers) => numbers,
        };
        let each = candidates.iter().map(|&number| Bounds::exactly(number));
        each.reduce(Bounds::union)
    }
}

/// Domains of one size, matched one to one.
#[derive(Clone, Debug)]
pub struct Grid {
    pub layout: Layout,
    pub span: Span,
    pub size: usize,
    /// The axis comes first. In a `match` that is just the first domain, whose order then means
    /// nothing.
    pub domains: Vec<DomainId>,
}

impl Grid {
    pub fn axis(&self) -> DomainId {
        self.domains[0]
    }
}

/// How the places of a grid lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Row,
    Circle,
    Match,
}
