//! What the walk over the tree is handed, and the few steps that need several of its parts at once.

use rustc_hash::FxHashMap;

use super::LowerInput;
use super::advice::{Advisor, Mistake};
use super::builder::{Foresight, ModelBuilder};
use super::fault::{Fault, Lowered};
use super::lint::{self, ConstantFactLint};
use super::ops::KeyedValue;
use super::reporter::Reporter;
use super::scope::{Declaration, Entity, Scopes};
use crate::diagnostic::Problem;
use crate::source::Span;
use crate::syntax::tree::Name;

/// One pass over a file.
pub struct Lowering<'a> {
    pub input: LowerInput<'a>,
    pub scopes: Scopes<'a>,
    pub builder: ModelBuilder<'a>,
    pub reporter: Reporter,
    pub constant_facts: ConstantFactLint,
    /// What each `remember` with indexes has kept so far, by its name.
    pub remembered_elements: FxHashMap<Span, Vec<KeyedValue>>,
}

impl<'a> Lowering<'a> {
    pub fn new(input: LowerInput<'a>, foresight: Foresight) -> Self {
        Self {
            input,
            scopes: Scopes::default(),
            builder: ModelBuilder::new(foresight, input.without, input.control),
            reporter: Reporter::default(),
            constant_facts: ConstantFactLint::default(),
            remembered_elements: FxHashMap::default(),
        }
    }

    pub fn advisor(&self) -> Advisor<'_> {
        let damage = self.reporter.damage();
        Advisor::new(self.input.source, &self.scopes, &self.builder, damage)
    }

    pub fn report(&mut self, mistake: &dyn Mistake) {
        if let Some(problem) = mistake.word(&self.advisor()) {
            self.reporter.report(problem);
        }
    }

    /// Reports a mistake that would go away if `name` were declared.
    pub fn report_undeclared(&mut self, name: &Name, mistake: &dyn Mistake) -> Fault {
        if let Some(problem) = mistake.word(&self.advisor()) {
            self.reporter.report_undeclared(name, problem);
        }
        Fault::Reported
    }

    /// Reports whatever a lint has found.
    pub fn warn(&mut self, warnings: impl IntoIterator<Item = Problem>) {
        for warning in warnings {
            self.reporter.report(warning);
        }
    }

    /// Reports the result's mistake, unless that has been done.
    pub fn settle<T>(&mut self, result: Lowered<T>) -> Lowered<T> {
        if let Err(Fault::Unreported(mistake)) = &result {
            self.report(mistake.as_ref());
            return Err(Fault::Reported);
        }
        result
    }

    /// Lowers every item, even after one has failed, since each may have a mistake of its own.
    pub fn each<I, T>(
        &mut self,
        items: impl IntoIterator<Item = I>,
        mut lower: impl FnMut(&mut Self, I) -> Lowered<T>,
    ) -> Lowered<Vec<T>> {
        let items = items.into_iter();
        let mut results = Vec::with_capacity(items.size_hint().0);
        let mut failed = false;

        for item in items {
            let result = lower(self, item);
            match self.settle(result) {
                Ok(result) => results.push(result),
                Err(fault) if self.reporter.has_halted() => return Err(fault),
                Err(_) => failed = true,
            }
        }

        if failed {
            return Err(Fault::Reported);
        }
        Ok(results)
    }

    /// Lowers text that is never run, such as the body of a loop over nothing, to find its
    /// mistakes. It leaves no trace in the puzzle.
    pub fn dry_run<T>(&mut self, lower: impl FnOnce(&mut Self) -> Lowered<T>) {
        let checkpoint = self.scopes.checkpoint();
        let was_dry_run = self.builder.set_dry_run(true);

        let result = lower(self);
        self.settle(result).ok();

        self.builder.set_dry_run(was_dry_run);
        self.scopes.restore(checkpoint);
    }

    /// Counts one node of the tree against the budget. It fails if lowering should go no further.
    pub fn visit(&mut self, span: Span) -> Lowered<()> {
        if self.reporter.has_halted() {
            return Err(Fault::Reported);
        }
        self.builder.spend(1, span)
    }

    /// Declares a name from where it is written, and reports it if it is taken.
    pub fn declare(&mut self, name: &Name, entity: Entity) -> Lowered<()> {
        self.declare_from(name.span.end(), name, entity)
    }

    /// The same, for a name that can be used from the offset `visible_from`.
    pub fn declare_from(
        &mut self,
        visible_from: usize,
        name: &Name,
        entity: Entity,
    ) -> Lowered<()> {
        let result = self.scopes.declare(name, entity, visible_from);
        self.settle(result)
    }

    /// The declarations of a name. Failing that, and with a warning, those of the one name that
    /// `fits` and differs from it only in case.
    pub fn resolve(
        &mut self,
        name: &Name,
        fits: impl Fn(&Entity) -> bool,
    ) -> Lowered<Vec<Declaration>> {
        let mut found = self.scopes.lookup(name);
        if found.is_empty()
            && let Some(meant) = self.scopes.in_other_case(name, fits)
        {
            found = self.scopes.lookup(&meant);
            let warning = lint::other_case(name, &meant, found[0].span);
            self.reporter.report(warning);
        }

        if let [only] = &found[..] {
            self.scopes.refer(name.span, only);
        }
        if found.iter().any(|found| found.entity.is_poisoned()) {
            return Err(Fault::Reported);
        }
        Ok(found)
    }
}
