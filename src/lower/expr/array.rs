//! Arrays: written out, indexed and sliced.

use crate::diagnostic::{Code, Problem};
use crate::lower::Lowerer;
use crate::lower::describe::abridged;
use crate::lower::fault::{Fault, Lowered, OrOverflow};
use crate::lower::value::{Form, Item, Keys, List, Scalar, Shape, Sort, Value};
use crate::model::{ExprId, Numbers};
use crate::prose::counted;
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind};

/// Where an index falls in one dimension, from 0, and whether it falls there at all.
#[derive(Clone, Copy)]
struct Offset {
    expr: ExprId,
    defined: ExprId,
}

impl<'a> Lowerer<'a> {
    /// `[1 2 3]`, whose indexes start at 1. Rows of one length, as in `[[1 2] [3 4]]`, make a second dimension.
    pub fn array(&mut self, cells: &'a [Expr]) -> Lowered<List> {
        let (mut items, mut lengths) = (Vec::new(), Vec::new());
        for value in self.exprs(cells)? {
            let row = if let Some(Form::Array(_)) = value.form() {
                self.items(&value)?
            } else {
                vec![Item::always(value)]
            };
            lengths.push(row.len());
            items.extend(row);
        }
        let sizes = match lengths[..] {
            [width, ..] if width > 1 && lengths.iter().all(|&length| length == width) => {
                vec![lengths.len(), width]
            }
            _ => vec![items.len()],
        };
        Ok(List::new(
            Form::Array(sizes.into_iter().map(from_one).collect()),
            items,
        ))
    }

    pub fn index(&mut self, array: &'a Expr, indexes: &'a [Expr], span: Span) -> Lowered<Shape> {
        if let Some(error) = self.brackets_for_each_index(array, indexes) {
            return Err(error.into());
        }
        let (whole, indexes) = (self.expr(array), self.exprs(indexes)?);
        let whole = whole?;
        let Shape::List(list) = &whole.shape else {
            return Err(self.not_an_array(&whole, &indexes, span));
        };
        let Form::Array(dimensions) = &list.form else {
            return Err(self.not_an_array(&whole, &indexes, span));
        };
        if dimensions.len() != indexes.len() || list.items.is_empty() {
            let needed = counted(dimensions.len(), "dimension");
            let error = Problem::new(Code::BadIndex, format!("`{}` has {needed}", self.text(array.span)))
                .label(span, format!("this gives {}", indexes.len()))
                .help(
                    "give one index for each dimension; a range or a domain takes a whole row, as in `cell[1, 1..9]`",
                );
            return Err(error.into());
        }
        let (mut choices, mut kept) = (vec![Vec::new()], Vec::new());
        for (index, keys) in indexes.iter().zip(dimensions) {
            let values = if index.is_collection() {
                self.fixed_items(index, "a slice")?
            } else {
                vec![index.clone()]
            };
            let offsets = self.each(&values, |this, value| this.offset(value, keys, array.span))?;
            if index.is_collection() {
                kept.push(self.slice_keys(index, values.len()));
            }
            self.spend(choices.len().saturating_mul(offsets.len()), span)?;
            choices = choices
                .iter()
                .flat_map(|path| {
                    offsets
                        .iter()
                        .map(|&offset| [&path[..], &[offset]].concat())
                })
                .collect();
        }
        let mut elements = Vec::new();
        for path in choices {
            elements.push(Value::new(
                self.element(&list.items, dimensions, &path, span)?,
                span,
            ));
        }
        Ok(if kept.is_empty() {
            elements.remove(0).shape
        } else {
            List::of(Form::Array(kept), elements).into()
        })
    }

    /// A slice keeps the indexes that it was cut with, if they are fixed and all differ.
    fn slice_keys(&mut self, index: &Value, count: usize) -> Keys {
        self.keys(index, "a slice")
            .ok()
            .filter(|keys| keys.size() == count)
            .unwrap_or(from_one(count))
    }

    fn offset(&mut self, index: &Value, keys: &Keys, array: Span) -> Lowered<Offset> {
        let index = &self.read_in(index, keys.sort.domain());
        let key = match keys.sort {
            Sort::Truth => Scalar::truth(self.truth(index)?),
            Sort::Number => self.number(index)?,
            Sort::Member(domain) | Sort::Amount(domain) => {
                let is_other_member = |grid| match self.literal_number(index) {
                    Some(number) => {
                        self.members_numbered(number, [domain]).is_empty()
                            && !self.grid_members_numbered(number, grid).is_empty()
                    }
                    None => {
                        matches!(index.sort(), Some(Sort::Member(_)))
                            && self.grid_of(index) == Some(grid)
                    }
                };
                match self.model.domains[domain].grid {
                    _ if index.domain() == Some(domain) => self.scalar(index)?,
                    Some(grid)
                        if !self.has_numbers(domain)
                            || !self.is_numeric(index)
                            || is_other_member(grid) =>
                    {
                        let member = self.grid_member(index, grid)?;
                        self.partner(member, domain)
                    }
                    _ if self.has_numbers(domain) && self.is_numeric(index) => {
                        self.member_with_number(index, domain)?
                    }
                    _ => {
                        return Err(self
                            .scalar(index)
                            .err()
                            .unwrap_or_else(|| self.bad_index(index, keys, array)));
                    }
                }
            }
        };
        let (expr, is_held) = self
            .model
            .graph
            .position(&keys.raws, key.expr)
            .or_overflow(index.span)?;
        let defined = self.test(&[key], is_held);
        if index.literal && defined == ExprId::FALSE {
            Err(self.bad_index(index, keys, array))
        } else {
            Ok(Offset { expr, defined })
        }
    }

    fn bad_index(&self, index: &Value, keys: &Keys, array: Span) -> Fault {
        if self.faults.lost_grid && index.domain().is_some() {
            return Fault::Known;
        }
        let key = |place: usize| {
            self.model
                .value(keys.sort.kind(), keys.raws.nth(place as u64))
                .to_string()
        };
        Problem::new(
            Code::BadIndex,
            format!(
                "`{}` is not an index of `{}`",
                self.text(index.span),
                self.text(array)
            ),
        )
        .label(index.span, "no such index")
        .help(format!("its indexes are {}", abridged(keys.size(), key)))
        .into()
    }

    fn element(
        &mut self,
        items: &[Item],
        dimensions: &[Keys],
        path: &[Offset],
        span: Span,
    ) -> Lowered<Shape> {
        let Some((offset, rest)) = path.split_first() else {
            return Ok(items[0].value.shape.clone());
        };
        let mut rows = items.chunks(items.len() / dimensions[0].size());
        let scalar = match self.model.graph.constant(offset.expr) {
            Some(row) => {
                let row = rows
                    .nth(if offset.defined == ExprId::FALSE {
                        0
                    } else {
                        row as usize
                    })
                    .unwrap_or(items);
                let element = Value::new(self.element(row, &dimensions[1..], rest, span)?, span);
                if offset.defined == ExprId::TRUE {
                    return Ok(element.shape);
                }
                self.scalar(&element)?
            }
            None => {
                self.spend(dimensions[0].size(), span)?;
                let options = rows.map(|row| {
                    Ok(Value::new(
                        self.element(row, &dimensions[1..], rest, span)?,
                        span,
                    ))
                });
                let options = options.collect::<Lowered<Vec<_>>>()?;
                let (sort, options) = self.alike(&options)?;
                let graph = &mut self.model.graph;
                let expr = graph.element(
                    offset.expr,
                    options.iter().map(|option| option.expr).collect(),
                );
                let defined = match options
                    .iter()
                    .all(|option| option.defined == options[0].defined)
                {
                    true => options[0].defined,
                    false => graph.element(
                        offset.expr,
                        options.iter().map(|option| option.defined).collect(),
                    ),
                };
                Scalar {
                    sort,
                    expr,
                    defined,
                }
            }
        };
        Ok(self.guarded(scalar, offset.defined).into())
    }

    /// `cell[i][j]`, as other languages write it.
    fn brackets_for_each_index(&mut self, array: &'a Expr, indexes: &[Expr]) -> Option<Problem> {
        let ExprKind::Index(whole, first) = &array.kind else {
            return None;
        };
        let Some(Form::Array(dimensions)) = self.expr(whole).ok()?.form().cloned() else {
            return None;
        };
        let gap = Span::new(first.last()?.span.end(), indexes.first()?.span.start());
        (dimensions.len() > first.len()).then(|| {
            Problem::new(
                Code::BadIndex,
                "all the indexes of an array go in one pair of brackets",
            )
            .label(gap, "a second pair starts here")
            .help("put a comma between them")
            .fix(gap, ", ")
        })
    }

    fn not_an_array(&self, value: &Value, indexes: &[Value], span: Span) -> Fault {
        let (error, text) = (self.wrong_type(value, "an array"), self.text(value.span));
        Fault::from(match (&value.shape, indexes) {
            (&Shape::Domain(domain), [index]) if self.model.domains[domain].grid.is_some() => {
                let mended = format!("{text} of {}", self.input.source.quote(index.span));
                error
                    .help(format!("in a grid, write `{mended}`"))
                    .fix(span, mended)
            }
            _ => error.help("an array is declared as in `unknown hat[person] in color`"),
        })
    }
}

fn from_one(count: usize) -> Keys {
    Keys {
        sort: Sort::Number,
        raws: Numbers::Steps {
            first: 1,
            step: 1,
            count: count as u64,
        },
    }
}
