//! Values as nouns.

use super::TreeReader;
use super::guess::is_how_many;
use super::phrase::{Looseness, Phrase};
use super::verb::Plurality;
use crate::amount::Measure;
use crate::lower::Referent;
use crate::model::{DomainId, GridId, LoopValue, Member};
use crate::syntax::tree::{Choice, Expr, ExprKind, Link, Name};
use crate::syntax::{Keyword, Level};
use crate::wording::described::Prominence;

impl TreeReader<'_> {
    pub(super) fn noun(&self, expr: &Expr) -> Phrase {
        use ExprKind::*;
        let is_truth = || self.glossary.guesses.of(expr).is_truth();
        match &expr.kind {
            Number(_) | Amount(_) => Phrase::tight(self.written(expr)),
            _ if is_how_many(expr) => self.clause(expr),
            Counted(counted) => self.counted_group(counted, true).0,
            Chain(..) if let Some(counted) = self.glossary.guesses.as_counted(expr) => {
                self.counted_group(&counted, true).0
            }
            Truth(truth) => Phrase::tight(truth),
            Wildcard => Phrase::tight("blank"),
            Name(name) => self.name(name),
            Qualified(domain, member) => self.qualified(domain, member),
            Bracketed(inner) => self.noun(inner),
            Negate(inner) => self.negative(inner),
            Tuple(items) => self.tuple(items),
            Set(items) => self.nouns(items, "and"),
            Ends(..) => Phrase::list(expr.children().iter().map(|end| self.noun(end)), "and"),
            Choice(choice, options) => choice_among(*choice, self.each_noun(options)),
            Array(cells) => self.written_array(cells),
            Range { low, high, step } => self.range(low, high, step.as_deref()).after("those"),
            Generator(item, binding) => self.generator(item, binding),
            Quantified(quantifier, set) => self.agents(*quantifier, set.as_deref()),
            Index(array, indexes) if !is_truth() => self.element(array, indexes),
            Call(name, arguments) if !is_truth() => self.call_value(name, arguments),
            If {
                condition,
                then,
                otherwise: Some(otherwise),
            } => self.if_else(condition, then, otherwise),
            Chain(first, links) if links[0].operator.level() == Level::Of => {
                self.of(expr, first, links)
            }
            Chain(first, links) if links[0].operator.level() > Level::Relation => {
                self.arithmetic(first, links)
            }
            Index(..)
            | Call(..)
            | If { .. }
            | Chain(..)
            | Not(_)
            | Initially(_)
            | Knows(_)
            | Honesty(..)
            | WouldSay(..) => Phrase::open(format!("whether {}", self.clause(expr))),
        }
    }

    pub(super) fn each_noun(&self, exprs: &[Expr]) -> Vec<Phrase> {
        exprs.iter().map(|expr| self.noun(expr)).collect()
    }

    pub(super) fn nouns(&self, exprs: &[Expr], conjunction: &str) -> Phrase {
        Phrase::list(self.each_noun(exprs), conjunction)
    }

    /// The text of a number.
    pub(super) fn written(&self, expr: &Expr) -> String {
        self.glossary.compiled.source.quote(expr.span)
    }

    pub(super) fn name(&self, name: &Name) -> Phrase {
        if let Some(value) = self.loop_value(name) {
            return Phrase::tight(self.model.value(value.kind, value.raw));
        }
        Phrase::tight(match self.glossary.referent(name) {
            Some(Referent::Member(member)) => self.glossary.wording.label(member),
            None if let Some(place) = place_word(name) => format!("the {place} place"),
            None if name.is_keyword(Keyword::Bool.spelling()) => "the truth values".to_owned(),
            _ => name.text.clone(),
        })
    }

    pub(super) fn loop_value(&self, name: &Name) -> Option<&LoopValue> {
        let declaration = self.glossary.reference(name)?.declaration;
        self.pass.iter().find(|value| value.name == declaration)
    }

    /// An operand that stands for a member of a grid: `3` is "house 3".
    pub(super) fn member(&self, grid: Option<GridId>, expr: &Expr) -> Phrase {
        let Some(grid) = grid else {
            return self.noun(expr);
        };
        match &expr.unbracketed().kind {
            _ if let Some(member) = self.described_member(grid, expr) => {
                Phrase::tight(self.glossary.wording.noun(member))
            }
            _ if let Some(member) = self.numbered(grid, expr) => {
                Phrase::tight(self.glossary.wording.noun(member))
            }
            ExprKind::Name(name)
                if self.glossary.referent(name).is_none()
                    && let Some(place) = place_word(name) =>
            {
                let axis = &self.model.domains[self.model.grids[grid].axis()];
                Phrase::tight(format!("the {place} {}", axis.name))
            }
            _ => self.noun(expr),
        }
    }

    /// The domain of an operand that is a member, or a number that stands for one.
    pub(super) fn domain_taken_for(&self, grid: Option<GridId>, expr: &Expr) -> Option<DomainId> {
        let numbered = grid.and_then(|grid| self.numbered(grid, expr));
        let domain = self.glossary.guesses.of(expr).domain();
        domain.or(numbered.map(|member| member.domain))
    }

    /// The member of a grid that a number is written for, if just one has it, or just one in that
    /// very unit.
    pub(super) fn numbered(&self, grid: GridId, expr: &Expr) -> Option<Member> {
        let number = literal(expr)?;
        let holder = |&domain: &DomainId| {
            let index = self.model.domains[domain].position(number)?;
            Some(Member { domain, index })
        };
        let mut holders = Vec::from_iter(self.model.grids[grid].domains.iter().filter_map(holder));
        if holders.len() > 1 {
            let unit = |member: &Member| self.model.domains[member.domain].unit();
            holders.retain(|member| unit(member).is_some_and(|unit| unit.is_like(number.unit)));
        }
        holders.pop().filter(|_| holders.is_empty())
    }

    fn qualified(&self, domain: &Name, member: &Expr) -> Phrase {
        Phrase::tight(match &member.kind {
            ExprKind::Name(name) => format!("the {} {}", domain.text, name.text),
            _ => format!("{} {}", domain.text, self.written(member)),
        })
    }

    fn tuple(&self, items: &[Expr]) -> Phrase {
        self.nouns(items, "and").after(match items.len() {
            2 => "the pair made of",
            3 => "the triple made of",
            _ => "the list made of",
        })
    }

    /// "from 1 to 9"
    pub(super) fn range(&self, low: &Expr, high: &Expr, step: Option<&Expr>) -> Phrase {
        let [low, high] = [low, high].map(|end| self.noun(end).item());
        let steps = step.map(|step| format!(" in steps of {}", self.noun(step).item()));
        let text = format!("from {low} to {high}{}", steps.unwrap_or_default());
        Phrase::new(Looseness::Joined, text)
    }

    fn if_else(&self, condition: &Expr, then: &Expr, otherwise: &Expr) -> Phrase {
        let condition = self.clause(condition).closed();
        let then = self.noun(then).item();
        let otherwise = self.noun(otherwise);
        Phrase::open(format!("{then} if {condition}, and otherwise {otherwise}"))
    }

    /// `person of pet of Ann`
    fn of(&self, whole: &Expr, first: &Expr, links: &[Link]) -> Phrase {
        let (last, earlier) = links.split_last().expect("a chain has a link");
        let parts = std::iter::once(first).chain(earlier.iter().map(|link| &link.right));
        let parts: Vec<&Expr> = parts.collect();

        let grid = self.glossary.grid_of(&[parts[earlier.len()], &last.right]);
        let is_set = earlier.is_empty() && self.is_collection(whole);
        let plurality = if is_set {
            Plurality::Plural
        } else {
            Plurality::Singular
        };
        // It is "the buyer of fern", and not "the buyer of the one who bought the fern".
        let asked = self.glossary.as_domain(parts[earlier.len()]);
        let words = asked.and_then(|domain| self.glossary.wording.words_for(domain));
        let owner = match words {
            Some(words) if words.prominence == Prominence::Name => self.noun(&last.right).operand(),
            _ => self.member(grid, &last.right).operand(),
        };
        let owned = |owner: Phrase, part: &&Expr| {
            let part = plurality.inflected(&self.noun(part).to_string());
            owner.after(format!("the {part} of"))
        };
        parts.iter().rev().fold(owner, owned)
    }
}

/// "either a or b, but not both", or "neither a nor b".
pub fn choice_among(choice: Choice, options: Vec<Phrase>) -> Phrase {
    match (choice, options.len()) {
        (Choice::Either, 2) => {
            let options = Phrase::list(options, "or");
            Phrase::open(format!("either {options}, but not both"))
        }
        (Choice::Either, _) => Phrase::list(options, "and").after("exactly one of"),
        (Choice::Neither, 2) => Phrase::list(options, "nor").after("neither"),
        (Choice::Neither, _) => Phrase::list(options, "and").after("none of"),
    }
}

/// The number that an expression is written as.
pub fn literal(expr: &Expr) -> Option<Measure> {
    match expr.unbracketed().kind {
        ExprKind::Number(number) => number.map(Measure::from),
        ExprKind::Amount(measure) => Some(measure),
        _ => None,
    }
}

pub fn place_word(name: &Name) -> Option<Keyword> {
    let mut words = [Keyword::First, Keyword::Middle, Keyword::Last].into_iter();
    words.find(|word| name.is_keyword(word.spelling()))
}
