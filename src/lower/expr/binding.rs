//! `for a, b in S where C`, in a generator or before a block.

use super::{evaluate, formula};
use crate::lower::context::Lowering;
use crate::lower::fault::Lowered;
use crate::lower::operand::{List, ListItem, ListKind};
use crate::lower::ops;
use crate::model::ExprId;
use crate::source::Span;
use crate::syntax::tree::{Binder, Binding, Expr, Name};

/// One way of binding a loop's names.
#[derive(Clone, Copy)]
pub struct Pass {
    /// Where it counts: a `where`, or the end of a range, may depend on unknowns.
    pub present: ExprId,
    /// The text that makes it depend on them, if it does.
    pub cause: Span,
}

impl Pass {
    fn always() -> Self {
        Self {
            present: ExprId::TRUE,
            cause: Span::default(),
        }
    }

    fn only_if(self, cx: &mut Lowering, condition: ExprId, cause: Span) -> Self {
        if condition == ExprId::TRUE {
            return self;
        }
        let present = cx.builder.graph().and([self.present, condition]);
        Self { present, cause }
    }
}

type LoopBody<'b, 'a> = dyn FnMut(&mut Lowering<'a>, Pass) -> Lowered<()> + 'b;

pub fn generator<'a>(cx: &mut Lowering<'a>, item: &'a Expr, binding: &'a Binding) -> Lowered<List> {
    let was_dry_run = cx.builder.is_dry_run();
    let mut items = Vec::new();

    let defined = for_each_pass(cx, binding, &mut |cx, Pass { present, .. }| {
        let value = evaluate(cx, item)?;
        // A loop with no passes has a dry run of its own, which makes no item.
        if cx.builder.is_dry_run() == was_dry_run {
            items.push(ListItem { present, value });
        }
        Ok(())
    })?;
    Ok(List {
        kind: ListKind::Generator,
        items,
        defined,
    })
}

/// Stops at the first pass that fails. If there is no pass at all, the body is still checked.
/// The result is true where all the sets have values.
pub fn for_each_pass<'a>(
    cx: &mut Lowering<'a>,
    binding: &'a Binding,
    body: &mut LoopBody<'_, 'a>,
) -> Lowered<ExprId> {
    let outside = cx.scopes.checkpoint();
    let mut ran = false;

    let result = bind_sets(cx, &binding.binders, Pass::always(), &mut |cx, mut pass| {
        if let Some(condition) = &binding.condition {
            let holds = formula(cx, condition)?;
            pass = pass.only_if(cx, holds, condition.span);
        }
        if pass.present == ExprId::FALSE {
            return Ok(());
        }
        ran = true;
        body(cx, pass)
    });
    cx.scopes.unbind(outside);
    let result = cx.settle(result);

    if !ran {
        cx.dry_run(|cx| {
            bind_to_nothing(cx, binding);
            body(cx, Pass::always())
        });
    }
    result
}

fn bind_sets<'a>(
    cx: &mut Lowering<'a>,
    binders: &'a [Binder],
    pass: Pass,
    body: &mut LoopBody<'_, 'a>,
) -> Lowered<ExprId> {
    let Some((binder, later)) = binders.split_first() else {
        body(cx, pass)?;
        return Ok(ExprId::TRUE);
    };

    let set = evaluate(cx, &binder.set)?;
    let contents = ops::contents(&mut cx.builder, &set)?;
    let passes = contents
        .items
        .len()
        .saturating_pow(binder.names.len() as u32);
    cx.builder.spend(passes, set.span)?;

    let mut conditions = vec![cx.builder.graph().implies(pass.present, contents.defined)];
    bind_names(cx, &binder.names, &contents.items, pass, &mut |cx, pass| {
        let defined = bind_sets(cx, later, pass, body)?;
        if defined != ExprId::TRUE {
            conditions.push(defined);
        }
        Ok(())
    })?;
    Ok(cx.builder.graph().and(conditions))
}

fn bind_names<'a>(
    cx: &mut Lowering<'a>,
    names: &'a [Name],
    items: &[ListItem],
    pass: Pass,
    body: &mut LoopBody<'_, 'a>,
) -> Lowered<()> {
    let Some((name, later)) = names.split_first() else {
        return body(cx, pass);
    };

    let outside = cx.scopes.checkpoint();
    for item in items {
        cx.scopes.bind(name, Some(item.value.shape.clone()));
        let pass = pass.only_if(cx, item.present, item.value.span);
        bind_names(cx, later, items, pass, body)?;
        cx.scopes.unbind(outside);
    }
    Ok(())
}

/// Declares a loop's names with no values, and finds the mistakes in its sets and its condition.
fn bind_to_nothing<'a>(cx: &mut Lowering<'a>, binding: &'a Binding) {
    for binder in &binding.binders {
        evaluate(cx, &binder.set).ok();
        for name in &binder.names {
            cx.scopes.bind(name, None);
        }
    }
    if let Some(condition) = &binding.condition {
        formula(cx, condition).ok();
    }
}
