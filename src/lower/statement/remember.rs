//! `remember`: keeping a value as it is at one point of the story.

use super::StatementSite;
use crate::lower::builder::ModelBuilder;
use crate::lower::context::Lowering;
use crate::lower::expr::evaluate;
use crate::lower::fault::Lowered;
use crate::lower::operand::{List, ListItem, ListKind, Operand, Scalar, Shape, Sort};
use crate::lower::ops;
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
    let kept = keep(cx, name, value, site).inspect_err(|_| cx.scopes.poison(name))?;
    cx.declare(name, Entity::Remembered(kept.shape))
}

/// `remember sure[p] = …`. The array grows with each pass of the loops around it.
pub fn element<'a>(
    cx: &mut Lowering<'a>,
    name: &'a Name,
    indexes: &'a [Expr],
    value: &'a Expr,
    site: StatementSite,
) -> Lowered<()> {
    let keys = cx.each(indexes, evaluate);
    let kept = keep(cx, name, value, site);
    if cx.builder.is_dry_run() {
        cx.scopes.bind(name, None);
        return kept.map(drop);
    }

    let array = keys.and_then(|keys| {
        let elements = cx.remembered_elements.entry(name.span).or_default();
        elements.push((keys, kept?));
        ops::sparse_array(&mut cx.builder, elements, name.span)
    });
    let array = array.inspect_err(|_| cx.scopes.poison(name))?;
    let entity = Entity::Remembered(array.into());
    if cx.scopes.replace(name, &entity) {
        return Ok(());
    }
    cx.declare(name, entity)
}

/// Adds the step that keeps a value, and gives what reads it back.
fn keep<'a>(
    cx: &mut Lowering<'a>,
    name: &Name,
    value: &'a Expr,
    site: StatementSite,
) -> Lowered<Operand> {
    let mut memories = NewMemories {
        name: name.span,
        stored: Vec::new(),
    };
    let value = evaluate(cx, value)?;
    let shape = memories.keep(&mut cx.builder, &value)?;

    if !memories.stored.is_empty() {
        let step = StepKind::Remember(memories.stored);
        cx.builder.add_step(step, site.span, site.clue)?;
    }
    Ok(Operand::new(shape, value.span))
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
            Shape::Scalar(scalar) => self.keep_scalar(builder, scalar),
            Shape::Blankable { value, is_blank } => {
                self.keep_scalar(builder, value);
                *is_blank = self.store(builder, *is_blank);
            }
            Shape::Range(range) => {
                range.low = self.store(builder, range.low);
                range.high = self.store(builder, range.high);
                range.defined = self.store(builder, range.defined);
            }
            Shape::List(list) => *list = self.keep_list(builder, list)?.into(),
            Shape::Ambiguous(_) | Shape::Wildcard | Shape::Adjective(_) | Shape::Domain(_) => {}
        }
        Ok(shape)
    }

    fn keep_scalar(&mut self, builder: &mut ModelBuilder, scalar: &mut Scalar) {
        scalar.expr = self.store(builder, scalar.expr);
        scalar.defined = self.store(builder, scalar.defined);
        if let Sort::Measure { per, .. } = &mut scalar.sort {
            per.varying = self.store(builder, per.varying);
        }
    }

    fn keep_list(&mut self, builder: &mut ModelBuilder, list: &List) -> Lowered<List> {
        let mut items = Vec::new();
        for item in &list.items {
            let value = item.value.read_as(self.keep(builder, &item.value)?);
            let present = self.store(builder, item.present);
            items.push(ListItem { present, value });
        }
        Ok(List {
            kind: match &list.kind {
                // The cells of the line may have changed by the time that the runs are compared.
                ListKind::Runs(_) => ListKind::Sequence,
                kind => kind.clone(),
            },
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
