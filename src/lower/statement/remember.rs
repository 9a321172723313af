//! `remember`: keeping a value as it is at one point of the story.

use super::Timeline;
use crate::id::Id;
use crate::lower::Lowerer;
use crate::lower::fault::Lowered;
use crate::lower::names::Entity;
use crate::lower::value::{Item, List, Range, Scalar, Shape, Value};
use crate::model::{ExprId, Graph, MemoryId, StepKind};
use crate::source::Span;
use crate::syntax::tree::{Expr, Name};

impl Timeline {
    /// The declaration of something in `expr` that has no value at the start of the story.
    pub fn kept_late(&self, graph: &Graph, expr: ExprId) -> Option<Span> {
        let parts = if self.late.is_empty() {
            Vec::new()
        } else {
            graph.reachable(&[expr])
        };
        parts.iter().find_map(|part| self.late.get(part).copied())
    }
}

impl<'a> Lowerer<'a> {
    pub fn remember(&mut self, name: &Name, value: &'a Expr, span: Span) -> Lowered<()> {
        let mut kept = Vec::new();
        let shape = self
            .expr(value)
            .and_then(|value| self.keep(&value, name.span, &mut kept));
        let shape = shape.inspect_err(|_| self.spoil(name))?;
        if !kept.is_empty() {
            self.add_step(StepKind::Remember(kept), span)?;
        }
        self.declare(name, Entity::Kept(shape))
    }

    /// The value with a memory in place of each part that could change as the story goes on.
    fn keep(
        &mut self,
        value: &Value,
        name: Span,
        kept: &mut Vec<(MemoryId, ExprId)>,
    ) -> Lowered<Shape> {
        self.spend(1, name)?;
        Ok(match value.shape {
            Shape::Scalar(Scalar {
                sort,
                expr,
                defined,
            }) => {
                let [expr, defined] = [expr, defined].map(|expr| self.memory(expr, name, kept));
                Scalar {
                    sort,
                    expr,
                    defined,
                }
                .into()
            }
            Shape::Range(range) => {
                let [low, high, defined] = [range.low, range.high, range.defined]
                    .map(|expr| self.memory(expr, name, kept));
                Shape::Range(Range {
                    low,
                    high,
                    defined,
                    ..range
                })
            }
            Shape::List(ref list) => {
                let items = list.items.iter().map(|item| {
                    let value = item.value.read_as(self.keep(&item.value, name, kept)?);
                    Ok(Item {
                        present: self.memory(item.present, name, kept),
                        value,
                    })
                });
                let items = items.collect::<Lowered<_>>()?;
                List {
                    form: list.form.clone(),
                    items,
                    defined: self.memory(list.defined, name, kept),
                }
                .into()
            }
            Shape::Ambiguous(_) | Shape::Wildcard | Shape::Domain(_) => value.shape.clone(),
        })
    }

    fn memory(&mut self, expr: ExprId, name: Span, kept: &mut Vec<(MemoryId, ExprId)>) -> ExprId {
        if !self.model.graph.needs_story(expr) {
            return expr;
        }
        let memory = MemoryId::new(self.timeline.memories);
        self.timeline.memories += 1;
        kept.push((memory, expr));
        let read = self.model.graph.remembered(memory, expr);
        self.timeline
            .late
            .extend(self.timeline.first_announcement.map(|_| (read, name)));
        read
    }
}
