//! What the names and operators of one file were taken to mean.

use rustc_hash::FxHashSet;

use super::guess::Guesses;
use crate::compile::Compiled;
use crate::lower::{Reference, Referent};
use crate::model::{DomainId, GridId, Sense};
use crate::prose::capitalised;
use crate::syntax::normalize;
use crate::syntax::tree::{Expr, ExprKind, Link, Name};
use crate::wording::Wording;

/// All that is needed to put a file's statements into English.
pub struct Glossary<'a> {
    pub(super) compiled: &'a Compiled,
    pub(super) wording: Wording<'a>,
    pub(super) guesses: Guesses<'a>,
    /// The first word of each name that the file declares.
    own_words: FxHashSet<String>,
}

impl<'a> Glossary<'a> {
    pub fn new(compiled: &'a Compiled) -> Self {
        let references = compiled.references.iter();
        let declarations = references.filter(|name| name.span == name.declaration);
        let names = declarations.map(|name| normalize(&compiled.source[name.span]));
        Self {
            compiled,
            wording: Wording::new(&compiled.model),
            guesses: Guesses::new(compiled),
            own_words: names.map(|name| first_word(&name).to_owned()).collect(),
        }
    }

    pub(super) fn reference(&self, name: &Name) -> Option<&'a Reference> {
        self.compiled.reference(name.span)
    }

    pub(super) fn referent(&self, name: &Name) -> Option<Referent> {
        Some(self.reference(name)?.referent)
    }

    pub(super) fn domain_named(&self, name: &Name) -> Option<DomainId> {
        match self.referent(name)? {
            Referent::Domain(domain) => Some(domain),
            _ => None,
        }
    }

    /// The domain, if an expression is just its name.
    pub(super) fn as_domain(&self, expr: &Expr) -> Option<DomainId> {
        match &expr.unbracketed().kind {
            ExprKind::Name(name) => self.domain_named(name),
            _ => None,
        }
    }

    /// The grid that some operands are members of, or else the only one.
    pub(super) fn grid_of(&self, operands: &[&Expr]) -> Option<GridId> {
        let model = &self.compiled.model;
        let own_grid = |expr: &&Expr| model.domains[self.guesses.of(expr).domain()?].grid;
        let only = model.grids.ids().next().filter(|_| model.grids.len() == 1);
        operands.iter().find_map(own_grid).or(only)
    }

    pub(super) fn sense(&self, link: &Link) -> Option<Sense> {
        self.compiled.model.senses.get(&link.span).copied()
    }

    /// Whether a grid's places were numbered for the writer, and are no domain of the writer's own.
    pub(super) fn has_made_up_places(&self, grid: GridId) -> bool {
        let model = &self.compiled.model;
        model.domains[model.grids[grid].axis()].is_made_up
    }

    /// A clause with a capital, unless it starts with a name: `a` and `A` may be two things.
    pub fn capitalised(&self, clause: &str) -> String {
        let words = clause.trim_start_matches('(');
        if self.own_words.contains(first_word(words)) {
            return clause.to_owned();
        }
        clause[..clause.len() - words.len()].to_owned() + &capitalised(words)
    }
}

fn first_word(text: &str) -> &str {
    text.split([' ', ',', ':', '\'']).next().unwrap_or_default()
}
