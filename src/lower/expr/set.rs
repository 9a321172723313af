//! Sets, ranges, and what is in them.

use indexmap::IndexSet;

use super::convert::no_value;
use super::equality::Word;
use super::position::is_axis_word;
use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::lower::Lowerer;
use crate::lower::fault::{Lowered, OrOverflow, too_many};
use crate::lower::value::{Form, Item, Keys, List, Range, Scalar, Shape, Sort, Value};
use crate::model::{BinaryOp, ExprId, Member, Numbers, Overflow};
use crate::source::Span;
use crate::syntax::tree::Expr;

impl<'a> Lowerer<'a> {
    /// `{a, b}`. A range or a generator inside gives all its items.
    pub fn set(&mut self, exprs: &'a [Expr]) -> Lowered<List> {
        let mut items = Vec::new();
        for value in self.exprs(exprs)? {
            match (&value.shape, value.form()) {
                (Shape::Range(_), _) | (_, Some(Form::Generator)) => {
                    items.extend(self.items(&value)?)
                }
                _ => items.push(Item::always(value)),
            }
        }
        Ok(List::new(Form::Set, items))
    }

    pub fn range(
        &mut self,
        low: &'a Expr,
        high: &'a Expr,
        step: Option<&'a Expr>,
    ) -> Lowered<Shape> {
        let values = self.exprs([low, high].into_iter().chain(step))?;
        let ends = [
            self.read_in(&values[0], values[1].domain()),
            self.read_in(&values[1], values[0].domain()),
        ];
        let step = values
            .get(2)
            .map_or(Ok(1), |step| self.constant_number(step, "a range's step"))?;
        if step == 0 {
            return Err(no_value(values[2].span, "a range cannot go in steps of 0").into());
        }
        let scalars = [self.scalar(&ends[0])?, self.scalar(&ends[1])?];
        let domain = match (scalars[0].sort, scalars[1].sort) {
            (Sort::Member(this), Sort::Member(that)) if this == that => Some(this),
            _ => None,
        };
        if let Some(domain) =
            domain.filter(|_| step == 1 && (is_axis_word(low) || is_axis_word(high)))
            && let [Some(first), Some(last)] =
                scalars.map(|end| self.model.graph.constant(end.expr))
        {
            // `first..middle` goes by place, even on an axis whose numbers are not in order.
            let members = (first as usize..=last as usize)
                .map(|index| Value::new(self.member(Member { domain, index }), low.span));
            return Ok(List::of(Form::Set, members.collect::<Vec<_>>()).into());
        }
        let [low, high] = match domain {
            Some(_) => [
                self.rank(scalars[0], low.span)?,
                self.rank(scalars[1], high.span)?,
            ],
            None => [self.number(&ends[0])?, self.number(&ends[1])?],
        };
        let defined = self.test(&[low, high], ExprId::TRUE);
        Ok(Shape::Range(Range {
            domain,
            low: low.expr,
            high: high.expr,
            step,
            defined,
        }))
    }

    /// Whether a range holds the number, or the member of that [rank](Self::rank).
    pub fn in_range(&mut self, range: Range, rank: ExprId, span: Span) -> Lowered<ExprId> {
        let graph = &mut self.model.graph;
        let (least, greatest) = if range.step > 0 {
            (range.low, range.high)
        } else {
            (range.high, range.low)
        };
        let mut parts = vec![range.defined, graph.within(rank, least, greatest)];
        if range.step.unsigned_abs() > 1 {
            let (offset, step) = (
                graph.sum([(1, rank), (-1, range.low)]).or_overflow(span)?,
                graph.number(range.step),
            );
            let remainder = graph
                .binary(BinaryOp::Modulo, offset, step)
                .or_overflow(span)?;
            parts.push(graph.equal(remainder, ExprId::FALSE));
        }
        Ok(graph.and(parts))
    }

    /// Every number that a range of numbers may hold, in its own order.
    fn candidates(&self, range: Range, span: Span) -> Lowered<Numbers> {
        let (from, to) = (
            self.model.graph.bounds(range.low),
            self.model.graph.bounds(range.high),
        );
        let (first, last) = if range.step > 0 {
            (from.low, to.high)
        } else {
            (from.high, to.low)
        };
        let step = if from.size() == 1 {
            range.step
        } else {
            range.step.signum()
        };
        let length = (i128::from(last) - i128::from(first)) * i128::from(step.signum());
        let count = if length < 0 {
            0
        } else {
            length / i128::from(step).abs() + 1
        };
        Ok(Numbers::Steps {
            first,
            step,
            count: count.try_into().map_err(|_| Overflow).or_overflow(span)?,
        })
    }

    /// The items of any collection.
    pub fn items(&mut self, value: &Value) -> Lowered<Vec<Item>> {
        let span = value.span;
        let (sort, raws, range) = match &value.shape {
            Shape::List(list) => {
                self.spend(list.items.len(), span)?;
                // What came through a name is blamed on that name, and is no literal.
                let as_used = |item: &Item| match value.literal {
                    true => item.clone(),
                    false => Item {
                        present: item.present,
                        value: Value::new(item.value.shape.clone(), span),
                    },
                };
                return Ok(list.items.iter().map(as_used).collect());
            }
            &Shape::Domain(domain) => (
                Sort::Member(domain),
                Numbers::indexes(self.model.domains[domain].size()),
                None,
            ),
            &Shape::Range(range) => match range.domain {
                Some(domain) => (
                    Sort::Member(domain),
                    Numbers::indexes(self.model.domains[domain].size()),
                    Some(range),
                ),
                None => (Sort::Number, self.candidates(range, span)?, Some(range)),
            },
            _ => return Err(self.not_a_set(value).into()),
        };
        if raws.size() > limits::COLLECTION_SIZE as u64 {
            return Err(too_many(
                "items",
                raws.size(),
                limits::COLLECTION_SIZE,
                span,
            ));
        }
        self.spend(raws.size() as usize, span)?;
        let mut items = Vec::new();
        for raw in raws.iter() {
            let scalar = Scalar::new(sort, self.model.graph.number(raw));
            let present = match range {
                Some(range) => self
                    .rank(scalar, span)
                    .and_then(|rank| self.in_range(range, rank.expr, span))?,
                None => ExprId::TRUE,
            };
            items.extend((present != ExprId::FALSE).then(|| Item {
                present,
                value: Value::new(scalar, span),
            }));
        }
        if range.is_some_and(|range| range.domain.is_some() && range.step < 0) {
            items.reverse();
        }
        Ok(items)
    }

    fn not_a_set(&self, value: &Value) -> Problem {
        let error = self.wrong_type(value, "a set");
        let text = self.input.source.quote(value.span);
        match text
            .split_once(['-', '–'])
            .filter(|(low, high)| [low, high].iter().all(|end| end.trim().parse::<u64>().is_ok()))
        {
            Some((low, high)) => error
                .help("a range is written with two dots")
                .fix(value.span, format!("{}..{}", low.trim(), high.trim())),
            None if value.domain().is_some() => {
                error.help("for one member, use `is`; for several, write as in `{red, green}`")
            }
            None => error.help("a set is a domain, a range such as `1..9`, `bool`, or a list such as `{red, green}`"),
        }
    }

    pub fn items_or_self(&mut self, value: &Value) -> Lowered<Vec<Item>> {
        if value.is_collection() {
            self.items(value)
        } else {
            Ok(vec![Item::always(value.clone())])
        }
    }

    /// The items of a collection that has the same number of them in every world.
    pub fn fixed_items(&mut self, value: &Value, role: &str) -> Lowered<Vec<Value>> {
        let items = self.items(value)?;
        match items.iter().all(|item| item.present == ExprId::TRUE) {
            true => Ok(items.into_iter().map(|item| item.value).collect()),
            false => Err(self.not_fixed(value.span, role).into()),
        }
    }

    /// A set that is the same in every world, without listing it if it is a range.
    pub fn keys(&mut self, value: &Value, role: &str) -> Lowered<Keys> {
        match value.shape {
            Shape::Domain(domain) => Ok(Keys {
                sort: Sort::Member(domain),
                raws: Numbers::indexes(self.model.domains[domain].size()),
            }),
            Shape::Range(
                range @ Range {
                    domain: None,
                    defined,
                    ..
                },
            ) => {
                for expr in [range.low, range.high] {
                    self.constant(
                        Scalar {
                            sort: Sort::Number,
                            expr,
                            defined,
                        },
                        value.span,
                        role,
                    )?;
                }
                Ok(Keys {
                    sort: Sort::Number,
                    raws: self.candidates(range, value.span)?,
                })
            }
            _ => {
                let values = self.fixed_items(value, role)?;
                let (sort, scalars) = self.alike(&values)?;
                let raws = scalars
                    .into_iter()
                    .zip(&values)
                    .map(|(scalar, value)| self.constant(scalar, value.span, role));
                Ok(Keys {
                    sort,
                    raws: Numbers::new(
                        raws.collect::<Lowered<IndexSet<i64>>>()?
                            .into_iter()
                            .collect(),
                    ),
                })
            }
        }
    }

    /// The same, for a declaration, which needs at least one.
    pub fn some_keys(&mut self, value: &Value, role: &str) -> Lowered<Keys> {
        let keys = self.keys(value, role)?;
        if keys.raws.size() > 0 {
            return Ok(keys);
        }
        let error = Problem::new(Code::EmptySet, format!("{role} cannot be empty"))
            .label(value.span, "this holds nothing");
        Err(error
            .help("a range runs upwards, as in `1..9`, unless it has a negative `step`")
            .into())
    }

    /// `value in set`.
    pub fn is_in(&mut self, value: &Value, set: &Value) -> Lowered<ExprId> {
        if let Shape::Range(range) = set.shape {
            let value = &match range.domain {
                Some(id)
                    if self.has_numbers(id)
                        && value.sort() == Some(Sort::Number)
                        && !value.literal =>
                {
                    Value::new(self.member_with_number(value, id)?, value.span)
                }
                _ => self.read_in(value, range.domain),
            };
            if range.domain.map_or(self.is_numeric(value), |domain| {
                value.domain() == Some(domain)
            }) {
                let rank = self
                    .scalar(value)
                    .and_then(|scalar| self.rank(scalar, value.span))?;
                let holds = self.in_range(range, rank.expr, set.span)?;
                return Ok(self.test(&[rank], holds));
            }
        }
        let items = self.items(set)?;
        let mut truths = Vec::new();
        for item in items {
            let same = self.same(value, Word::IS, &item.value)?;
            truths.push(self.model.graph.and([item.present, same]));
        }
        Ok(self.model.graph.or(truths))
    }
}
