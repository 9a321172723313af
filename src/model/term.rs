//! Expressions with their types, and the values that they print as.

use std::fmt;

use serde::Serialize;

use super::{DomainId, ExprId, Model};
use crate::amount::{Denomination, Fraction, Measure, Unit};
use crate::prose;

/// What the number that an expression gives stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Truth,
    Number,
    /// An amount that has a unit, or may not be whole.
    Measure(Denomination),
    /// The index of a member.
    Member(DomainId),
}

/// Something that is asked for or shown.
#[derive(Clone, Debug)]
pub enum Term {
    /// It has no value unless `defined`, and `expr` is then a fixed stand-in.
    Single {
        kind: Kind,
        expr: ExprId,
        defined: ExprId,
    },
    /// A fraction whose denominator varies, in lowest terms.
    Ratio {
        unit: Unit,
        numerator: ExprId,
        denominator: ExprId,
        defined: ExprId,
    },
    /// A tuple, an array or a generator. Each item comes with the condition under which it is in
    /// the list.
    List(Vec<(ExprId, Term)>),
    /// A list that has no value unless `defined`. None of its items is then present.
    Partial { defined: ExprId, list: Box<Term> },
}

impl Term {
    /// The expressions that decide its value.
    pub fn exprs(&self) -> Vec<ExprId> {
        match self {
            Self::Single { expr, defined, .. } => vec![*defined, *expr],
            Self::Ratio {
                numerator,
                denominator,
                defined,
                ..
            } => vec![*defined, *numerator, *denominator],
            Self::List(items) => {
                let mut exprs = Vec::new();
                for (is_present, item) in items {
                    exprs.push(*is_present);
                    exprs.extend(item.exprs());
                }
                exprs
            }
            Self::Partial { defined, list } => [vec![*defined], list.exprs()].concat(),
        }
    }

    /// Its value, from the values of [`Term::exprs`], with a key that sorts values in domain order.
    pub fn read(
        &self,
        model: &Model,
        row: &mut impl Iterator<Item = i64>,
    ) -> (Vec<Option<Fraction>>, Value) {
        match self {
            Self::Single { kind, .. } => {
                let is_defined = row.next() == Some(1);
                let raw = row.next().filter(|_| is_defined);
                let value = raw.map_or(Value::None, |raw| model.value(*kind, raw));
                (vec![raw.map(Fraction::from)], value)
            }
            Self::Ratio { unit, .. } => match [row.next(), row.next(), row.next()] {
                [Some(1), Some(numerator), Some(denominator)] => {
                    let fraction = Fraction::new(numerator, denominator);
                    (
                        vec![Some(fraction)],
                        Value::of(Measure::new(fraction, *unit)),
                    )
                }
                _ => (vec![None], Value::None),
            },
            Self::List(items) => {
                let mut key = Vec::new();
                let mut values = Vec::new();
                for (_, item) in items {
                    let is_present = row.next() == Some(1);
                    let (item_key, value) = item.read(model, row);
                    if is_present {
                        key.extend(item_key);
                        values.push(value);
                    }
                }
                (key, Value::List(values))
            }
            Self::Partial { list, .. } => {
                let is_defined = row.next() == Some(1);
                let read = list.read(model, row);
                if is_defined {
                    read
                } else {
                    (vec![None], Value::None)
                }
            }
        }
    }
}

impl Model {
    /// What the result of an expression prints as.
    pub fn value(&self, kind: Kind, raw: i64) -> Value {
        match kind {
            Kind::Truth => Value::Truth(raw != 0),
            Kind::Number => Value::Number(raw),
            Kind::Measure(denomination) => Value::of(denomination.measure(raw)),
            Kind::Member(domain) => self.domains[domain].member(raw as usize),
        }
    }
}

/// A value in a solution or an answer.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Value {
    /// No value, as after a division by zero.
    None,
    /// True or false.
    Truth(bool),
    /// A plain number.
    Number(i64),
    /// A member, by its name.
    Name(String),
    /// A tuple, an array or a generator's items.
    List(Vec<Value>),
    /// Money, a time or a number that is not whole, as it prints: `$4.50`, `7:30`, `5/6`.
    Amount(String),
}

impl Value {
    pub(crate) fn of(measure: Measure) -> Self {
        match measure.as_plain_whole() {
            Some(number) => Self::Number(number),
            None => Self::Amount(measure.to_string()),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("no value"),
            Self::Truth(truth) => truth.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Name(text) | Self::Amount(text) => f.write_str(text),
            Self::List(items) => write!(f, "({})", prose::joined(items, ", ")),
        }
    }
}
