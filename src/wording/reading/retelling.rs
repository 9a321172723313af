//! A fact of the model, in the words that suit it best.

use super::{Glossary, TreeReader};
use crate::compile::Compiled;
use crate::model::{Fact, LoopValue, Sense};
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Link, StatementKind};
use crate::syntax::{Builtin, Operator, Sentences};
use crate::wording::{Proposition, Wording};

/// A way to tell what a fact says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Retelling {
    /// The puzzle's own words.
    Sentence(String),
    /// A clause on who says what: "A says that B lies".
    Statement(String),
    /// Any other clause that follows the text.
    Reading(String),
    /// What the fact comes to, with its definitions and loop names filled in.
    Decompiled(Proposition),
}

/// Retells the facts of one file.
pub struct Reteller<'a> {
    glossary: Glossary<'a>,
    sentences: Sentences,
}

impl<'a> Reteller<'a> {
    pub fn new(compiled: &'a Compiled) -> Self {
        Self {
            glossary: Glossary::new(compiled),
            sentences: compiled.sentences(),
        }
    }

    /// The same, in the words of a [handout](Wording::for_handout).
    pub fn for_handout(compiled: &'a Compiled) -> Self {
        let mut reteller = Self::new(compiled);
        reteller.glossary.wording = Wording::for_handout(&compiled.model);
        reteller
    }

    /// The writer's sentence if it is about this fact alone; the text, if it has a form that the core
    /// does not keep; and else whichever has a wording. A fact from outside the file may have none.
    pub fn retell(&self, fact: &Fact) -> Option<Retelling> {
        let facts = self.glossary.compiled.model.facts.iter();
        if let Some((covered, sentence)) = self.sentence(fact.span)
            && facts
                .filter(|it| covered.contains(it.span))
                .nth(1)
                .is_none()
        {
            return Some(Retelling::Sentence(sentence.to_owned()));
        }
        self.in_our_words(fact)
    }

    /// The sentence for some text, and all that it covers.
    pub fn sentence(&self, text: Span) -> Option<(Span, &str)> {
        self.sentences.covering(text)
    }

    /// The same as [`Self::retell`], but never the writer's sentence.
    pub fn in_our_words(&self, fact: &Fact) -> Option<Retelling> {
        let compiled = self.glossary.compiled;
        let decompiled = || {
            self.glossary
                .wording
                .read(fact.expr)
                .map(Retelling::Decompiled)
        };
        let Some(statement) = compiled.tree.statement_at(fact.span) else {
            return decompiled();
        };
        let mut written = statement.exprs();
        written.retain(|expr| fact.span.contains(expr.span));
        let reader = TreeReader {
            pass: self.loop_values(fact),
            ..TreeReader::new(&self.glossary)
        };

        match (&statement.kind, &written[..]) {
            (StatementKind::Says { speaker, .. }, &[said]) => {
                let clause = reader.says(speaker, std::slice::from_ref(said));
                Some(Retelling::Statement(clause.to_string()))
            }
            (StatementKind::Objective { goal, value }, _) => {
                Some(Retelling::Reading(reader.is_best(*goal, value).to_string()))
            }
            // The rules of a `letters` line are not written out.
            (StatementKind::Letters(_), []) => match decompiled() {
                all_differ @ Some(Retelling::Decompiled(Proposition::Distinct(_))) => all_differ,
                _ => Some(Retelling::Reading("no word starts with 0".to_owned())),
            },
            (_, &[only]) => {
                let has_words = matches!(statement.kind, StatementKind::Letters(_));
                let is_lost = has_words || only.contains(&|part| self.is_lost_in_core(part));
                let reading = || Retelling::Reading(reader.clause(only).to_string());
                let decompiled = if is_lost { None } else { decompiled() };
                // A pairing-off that can go only one way comes to more than it says.
                let decompiled = decompiled.filter(|it| {
                    !pairs_off(only)
                        || matches!(it, Retelling::Decompiled(Proposition::PairOff { .. }))
                });
                Some(decompiled.unwrap_or_else(reading))
            }
            _ => decompiled(),
        }
    }

    /// A clause with a capital, unless it starts with a name.
    pub fn capitalised(&self, clause: &str) -> String {
        self.glossary.capitalised(clause)
    }

    fn loop_values(&self, fact: &Fact) -> &'a [LoopValue] {
        let passes = &self.glossary.compiled.model.passes;
        fact.pass.map_or(&[], |pass| &passes[pass])
    }

    /// Whether lowering turns a form into something that its writer would not recognise.
    fn is_lost_in_core(&self, expr: &Expr) -> bool {
        let is_lost = |link: &Link| {
            link.offset.is_some()
                || matches!(self.glossary.sense(link), Some(Sense::Held(_)))
                || matches!(link.operator, Operator::Over | Operator::Divides)
                || (link.operator != Operator::Is && is_amount(&link.right))
        };
        match &expr.kind {
            _ if self.glossary.guesses.as_counted(expr).is_some() => true,
            ExprKind::Honesty(..) | ExprKind::WouldSay(..) => true,
            ExprKind::Chain(first, links) => {
                let is_arithmetic = links[0].operator != Operator::Is && is_amount(first);
                let is_of_set = self.glossary.guesses.of(expr).is_collection;
                is_arithmetic || is_of_set || links.iter().any(is_lost)
            }
            ExprKind::Call(name, _) => {
                use Builtin::{Digits, Length, Lies, Number, Reverse, Runs, Sorted, Truths};
                let lost = [Truths, Lies, Digits, Number, Reverse, Sorted, Length, Runs];
                let builtin = self.glossary.guesses.builtin(name);
                builtin.is_some_and(|builtin| lost.contains(&builtin))
            }
            _ => false,
        }
    }
}

/// `{a, b} is {c, d}`
fn pairs_off(expr: &Expr) -> bool {
    let is_set = |side: &&Expr| matches!(side.kind, ExprKind::Set(_));
    matches!(expr.kind, ExprKind::Chain(..)) && expr.children().iter().all(is_set)
}

fn is_amount(expr: &Expr) -> bool {
    matches!(expr.kind, ExprKind::Amount(_))
}
