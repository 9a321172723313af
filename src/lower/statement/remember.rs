//! `remember`: keeping a value as it is at one point of the story.

use super::StatementSite;
use crate::lower::builder::ModelBuilder;
use crate::lower::context::Lowering;
use crate::lower::expr::evaluate;
use crate::lower::fault::Lowered;
use crate::lower::operand::{List, ListItem, Operand, Shape, Sort};
use crate::lower::scope::Entity;
use crate::model::{ExprId, MemoryId, StepKind};
use crate::source::Span;
use crate::syntax::tree::{Expr, Name};

pub fn remember<'a>(
    cx: &mut Lowering<'a>,
    name: &Name,
    value: &'a Expr,
    site: StatementSite,
) -> Lowered<()> {
    let mut memories = NewMemories {
        name: name.span,
        stored: Vec::new(),
    };
    let shape = evaluate(cx, value).and_then(|value| memories.keep(&mut cx.builder, &value));
    let shape = shape.inspect_err(|_| cx.scopes.poison(name))?;

    if !memories.stored.is_empty() {
        let step = StepKind::Remember(memories.stored);
        cx.builder.add_step(step, site.span, site.clue)?;
    }
    cx.declare(name, Entity::Remembered(shape))
}

/// The memories that one `remember` makes.
struct NewMemories {
    name: Span,
    stored: Vec<(MemoryId, ExprId)>,
}

impl NewMemories {
    /// The value with a memory in place of each part that could change as the story goes on.
    fn keep(&mut self, builder: &mut ModelBuilder, value: &Operand) -> Lowered<Shape> {
        builder.spend(1, self.name)?;
        let mut shape = value.shape.clone();
        match &mut shape {
            Shape::Scalar(scalar) => {
                scalar.expr = self.store(builder, scalar.expr);
                scalar.defined = self.store(builder, scalar.defined);
                if let Sort::Measure { per, .. } = &mut scalar.sort {
                    per.varying = self.store(builder, per.varying);
                }
            }
            Shape::Range(range) => {
                range.low = self.store(builder, range.low);
                range.high = self.store(builder, range.high);
                range.defined = self.store(builder, range.defined);
            }
            Shape::List(list) => *list = self.keep_list(builder, list)?.into(),
            Shape::Ambiguous(_) | Shape::Wildcard | Shape::Domain(_) => {}
        }
        Ok(shape)
    }

    fn keep_list(&mut self, builder: &mut ModelBuilder, list: &List) -> Lowered<List> {
        let mut items = Vec::new();
        for item in &list.items {
            let value = item.value.read_as(self.keep(builder, &item.value)?);
            let present = self.store(builder, item.present);
            items.push(ListItem { present, value });
        }
        Ok(List {
            kind: list.kind.clone(),
            items,
            defined: self.store(builder, list.defined),
        })
    }

    fn store(&mut self, builder: &mut ModelBuilder, expr: ExprId) -> ExprId {
        if !builder.model().graph.needs_story(expr) {
            return expr;
        }
        let (memory, read) = builder.add_memory(expr, self.name);
        self.stored.push((memory, expr));
        read
    }
}
