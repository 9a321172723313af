//! `for a, b in S where C`, in a generator or before a block.

use crate::lower::Lowerer;
use crate::lower::fault::Lowered;
use crate::lower::value::{Form, Item, List};
use crate::model::ExprId;
use crate::source::Span;
use crate::syntax::tree::{Binder, Binding, Expr, Name};

/// Is run for each way of binding the names, with the condition under which that way counts and the text to blame for it.
pub type Body<'b, 'a> = dyn FnMut(&mut Lowerer<'a>, ExprId, Span) -> Lowered<()> + 'b;

impl<'a> Lowerer<'a> {
    pub fn generator(&mut self, item: &'a Expr, binding: &'a Binding) -> Lowered<List> {
        let (mut items, was_checking) = (Vec::new(), self.frame.only_checking);
        let defined = self.for_each_binding(binding, &mut |this, present, _| {
            let value = this.expr(item)?;
            items.extend(
                (this.frame.only_checking == was_checking).then_some(Item { present, value }),
            );
            Ok(())
        })?;
        Ok(List {
            form: Form::Generator,
            items,
            defined,
        })
    }

    /// Stops at the first pass that fails. If there is no pass at all, the body is still checked.
    /// The result is true where all the sets have values.
    pub fn for_each_binding(
        &mut self,
        binding: &'a Binding,
        body: &mut Body<'_, 'a>,
    ) -> Lowered<ExprId> {
        let (locals, mut ran) = (self.locals.len(), false);
        let result = self.bind_sets(
            &binding.binders,
            (ExprId::TRUE, Span::default()),
            &mut |this, mut present, mut blame| {
                if let Some(condition) = &binding.condition {
                    let holds = this.formula(condition)?;
                    blame = if holds == ExprId::TRUE {
                        blame
                    } else {
                        condition.span
                    };
                    present = this.model.graph.and([present, holds]);
                }
                ran |= present != ExprId::FALSE;
                if present == ExprId::FALSE {
                    Ok(())
                } else {
                    body(this, present, blame)
                }
            },
        );
        self.locals.truncate(locals);
        let result = self.settle(result);
        if !ran {
            self.only_check(|this| {
                for binder in &binding.binders {
                    this.expr(&binder.set).ok();
                    binder.names.iter().for_each(|name| this.bind(name, None));
                }
                binding
                    .condition
                    .as_ref()
                    .map(|condition| this.formula(condition));
                body(this, ExprId::TRUE, Span::default())
            });
        }
        result
    }

    fn bind_sets(
        &mut self,
        binders: &'a [Binder],
        so_far: (ExprId, Span),
        body: &mut Body<'_, 'a>,
    ) -> Lowered<ExprId> {
        let Some((binder, later)) = binders.split_first() else {
            return body(self, so_far.0, so_far.1).map(|()| ExprId::TRUE);
        };
        let set = self.expr(&binder.set)?;
        let items = self.items(&set)?;
        self.spend(
            items.len().saturating_pow(binder.names.len() as u32),
            set.span,
        )?;
        let mut defined = vec![self.model.graph.implies(so_far.0, set.defined())];
        self.bind_names(
            &binder.names,
            &items,
            so_far,
            &mut |this, present, blame| {
                defined.extend(
                    Some(this.bind_sets(later, (present, blame), body)?)
                        .filter(|&inner| inner != ExprId::TRUE),
                );
                Ok(())
            },
        )?;
        Ok(self.model.graph.and(defined))
    }

    fn bind_names(
        &mut self,
        names: &'a [Name],
        items: &[Item],
        so_far: (ExprId, Span),
        body: &mut Body<'_, 'a>,
    ) -> Lowered<()> {
        let Some((name, later)) = names.split_first() else {
            return body(self, so_far.0, so_far.1);
        };
        let locals = self.locals.len();
        for item in items {
            self.bind(name, Some(item.value.shape.clone()));
            let so_far = match item.present {
                ExprId::TRUE => so_far,
                present => (self.model.graph.and([so_far.0, present]), item.value.span),
            };
            self.bind_names(later, items, so_far, body)?;
            self.locals.truncate(locals);
        }
        Ok(())
    }

    /// Lowers text that is never run, to find its mistakes, and leaves no trace of it in the puzzle.
    pub fn only_check<T>(&mut self, lower: impl FnOnce(&mut Self) -> Lowered<T>) {
        let (frame, locals) = (self.frame, self.locals.len());
        self.frame.only_checking = true;
        let result = lower(self);
        self.settle(result).ok();
        self.locals.truncate(locals);
        self.frame = frame;
    }
}
