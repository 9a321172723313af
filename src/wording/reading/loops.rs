//! `for a, b in S where C`, in a generator or before a block.

use super::TreeReader;
use super::phrase::{Looseness, Phrase};
use super::verb::Plurality;
use crate::prose::list;
use crate::syntax::tree::{Binder, Binding, Expr, ExprKind};

impl TreeReader<'_> {
    /// "the age of p, for each person p"
    pub(super) fn generator(&self, item: &Expr, binding: &Binding) -> Phrase {
        let each = self.binding("each", binding);
        if is_loop_name(item, binding) {
            return each;
        }
        Phrase::open(format!("{}, for {each}", self.noun(item).closed()))
    }

    /// "each person p such that p is tall", where "each" is the `determiner`.
    pub(super) fn binding(&self, determiner: &str, binding: &Binding) -> Phrase {
        let binders = binding.binders.iter();
        let binders = binders.map(|binder| format!("{determiner} {}", self.binder(binder)));
        let names = Phrase::new(Looseness::Listed, list(binders, "and"));

        let may_repeat = binding.binders.iter().any(|binder| binder.names.len() > 1);
        match &binding.condition {
            Some(condition) => such_that(names, self.clause(condition)),
            None if may_repeat => names.followed_by(" (alike or not)"),
            None => names,
        }
    }

    /// The passes of a loop, as things to count: "people p such that p is tall".
    pub(super) fn passes(
        &self,
        binding: &Binding,
        test: Option<&Expr>,
        count: Plurality,
    ) -> Phrase {
        let counted = |noun: &str| count.inflected(noun);
        let things = match &binding.binders[..] {
            [Binder { names, set }]
                if let [name] = &names[..]
                    && self.glossary.as_domain(set).is_some() =>
            {
                format!("{} {}", counted(&self.noun(set).to_string()), name.text)
            }
            binders => {
                let binders = binders.iter().map(|binder| self.binder(binder));
                format!("{} of {}", counted("choice"), list(binders, "and"))
            }
        };

        let things = Phrase::new(Looseness::Listed, things);
        let tests: Vec<&Expr> = binding.condition.iter().chain(test).collect();
        if tests.is_empty() {
            return things;
        }
        let tests = tests.into_iter().map(|test| self.clause(test));
        such_that(things, Phrase::list(tests, "and"))
    }

    /// "person p", "a and b from 1 to 8" or "p among Ann and Bob".
    fn binder(&self, Binder { names, set }: &Binder) -> String {
        let listed = list(names.iter().map(|name| &name.text), "and");
        match &set.unbracketed().kind {
            ExprKind::Range { low, high, step } => {
                format!("{listed} {}", self.range(low, high, step.as_deref()))
            }
            ExprKind::Set(_) => format!("{listed} among {}", self.noun(set)),
            _ if self.glossary.as_domain(set).is_some() => format!("{} {listed}", self.noun(set)),
            _ => format!("{listed} in {}", self.noun(set).item()),
        }
    }
}

/// Whether a generator's item is just its one loop name.
pub fn is_loop_name(item: &Expr, binding: &Binding) -> bool {
    let mut names = binding.binders.iter().flat_map(|binder| &binder.names);
    match (&item.kind, names.next(), names.next()) {
        (ExprKind::Name(item), Some(only), None) => item.text == only.text,
        _ => false,
    }
}

fn such_that(things: Phrase, condition: Phrase) -> Phrase {
    Phrase::open(format!("{things} such that {}", condition.closed()))
}
