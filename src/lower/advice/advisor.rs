//! A view of lowering that can change nothing, and how it names things in messages.

use std::borrow::Cow;

use crate::amount::Unit;
use crate::diagnostic::{Code, Problem, closest};
use crate::lower::builder::ModelBuilder;
use crate::lower::operand::{ListKind, Operand, Shape, Sort, has_numbers};
use crate::lower::reporter::Damage;
use crate::lower::scope::{Entity, Scopes};
use crate::model::{DomainId, Member, Model};
use crate::prose::{joined, shortened};
use crate::source::{Source, Span};
use crate::syntax::tree::Name;
use crate::syntax::written;

/// Characters of the file that a message may quote.
const LONGEST_QUOTE: usize = 60;
/// Items that a message may list.
pub const LONGEST_LIST: usize = 8;

pub struct Advisor<'c> {
    pub source: &'c Source,
    pub scopes: &'c Scopes<'c>,
    pub builder: &'c ModelBuilder<'c>,
    pub model: &'c Model,
    pub damage: &'c Damage,
}

impl<'c> Advisor<'c> {
    pub fn new(
        source: &'c Source,
        scopes: &'c Scopes,
        builder: &'c ModelBuilder,
        damage: &'c Damage,
    ) -> Self {
        let model = builder.model();
        Self {
            source,
            scopes,
            builder,
            model,
            damage,
        }
    }

    /// The text of a span, cut short enough to quote in a message.
    pub fn quote(&self, span: Span) -> String {
        shortened(&self.source.quote(span), LONGEST_QUOTE)
    }

    /// The whole text of each span, with commas between them.
    pub fn quote_list(&self, spans: &[Span]) -> String {
        joined(spans.iter().map(|&span| self.source.quote(span)), ", ")
    }

    /// What kind of thing an operand is, to follow "is".
    pub fn describe(&self, value: &Operand) -> String {
        let description = match &value.shape {
            Shape::Scalar(scalar) => match scalar.sort {
                Sort::Truth => "a truth value",
                Sort::Number | Sort::Measure { .. } | Sort::Amount(_) => {
                    return describe_unit(value.unit(self.model).unwrap_or(Unit::Plain));
                }
                Sort::Member(domain) if self.builder.agents().is_their_domain(domain) => "an agent",
                Sort::Member(domain) => {
                    return format!("a member of {}", self.domain_title(domain));
                }
            },
            Shape::Ambiguous(_) => "a member",
            Shape::Wildcard => "a blank",
            Shape::Range(_) => "a range",
            Shape::Domain(_) => "a whole domain",
            Shape::List(list) => match list.kind {
                ListKind::Tuple => "a tuple",
                ListKind::Set | ListKind::Holdings => "a set",
                ListKind::Generator => "a list",
                ListKind::Array(_) => "a whole array",
            },
        };
        description.to_owned()
    }

    /// A domain's name as it is written in a file.
    pub fn domain_name(&self, domain: DomainId) -> Cow<'c, str> {
        written(&self.model.domains[domain].name)
    }

    /// A domain's name in backticks, or its members if it has no name.
    pub fn domain_title(&self, domain: DomainId) -> String {
        if self.model.domains[domain].name.is_empty() {
            return format!("`{{{}}}`", self.member_list(domain));
        }
        format!("`{}`", self.domain_name(domain))
    }

    /// A member as it is written in a file.
    pub fn member_text(&self, member: Member) -> String {
        let domain = &self.model.domains[member.domain];
        match domain.names.get(member.index) {
            Some(name) => written(name).into_owned(),
            None => domain.member(member.index).to_string(),
        }
    }

    /// A domain's members, or the first few and the last.
    pub fn member_list(&self, domain: DomainId) -> String {
        let size = self.model.domains[domain].size();
        abridged(size, |index| self.member_text(Member { domain, index }))
    }

    /// A domain of numbers in the same grid; its axis only if there is no other.
    pub fn numbers_beside(&self, domain: DomainId) -> Option<DomainId> {
        let grid = &self.model.grids[self.model.domains[domain].grid?];
        let mut axis_last = grid.domains[1..].iter().copied().chain([grid.axis()]);
        axis_last.find(|&other| has_numbers(self.model, other))
    }

    /// The error for an operand that is not the kind of thing that is needed.
    pub fn wrong_type(&self, value: &Operand, needed: &str) -> Problem {
        let text = self.quote(value.span);
        let found = self.describe(value);
        let message = format!("`{text}` is {found}, but {needed} is needed here");
        Problem::new(Code::WrongType, message).label(value.span, format!("this is {found}"))
    }

    /// The name that `fits`, or the one of `words`, that is closest in spelling, as it should be
    /// written.
    pub fn nearest_name(
        &self,
        name: &Name,
        words: &[&str],
        fits: impl Fn(&Entity) -> bool,
    ) -> Option<String> {
        let mut candidates = self.scopes.visible_names(name.span, fits);
        candidates.extend(words);

        let near = closest(&name.text, candidates)?;
        if words.contains(&near) {
            return Some(near.to_owned());
        }
        Some(written(near).into_owned())
    }
}

/// What kind of amount has this unit, to follow "is".
pub fn describe_unit(unit: Unit) -> String {
    match unit {
        Unit::Plain | Unit::Ordinal => "a number".to_owned(),
        Unit::Money(currency) => format!("money in {currency}"),
        Unit::Clock(_) => "a time of day".to_owned(),
        Unit::Duration => "a length of time".to_owned(),
    }
}

/// A list, or its first few items and its last.
pub fn abridged(count: usize, item: impl Fn(usize) -> String) -> String {
    if count <= LONGEST_LIST {
        return joined((0..count).map(item), ", ");
    }
    format!(
        "{}, …, {}",
        joined((0..3).map(&item), ", "),
        item(count - 1)
    )
}
