//! A view of lowering that can change nothing, and how it names things in messages.

use std::borrow::Cow;

use crate::amount::Unit;
use crate::diagnostic::{Code, NearMiss, Problem};
use crate::lower::builder::ModelBuilder;
use crate::lower::calendar;
use crate::lower::operand::{ListKind, Operand, Shape, Sort, has_numbers};
use crate::lower::reporter::Damage;
use crate::lower::scope::{Entity, Scopes};
use crate::model::{DomainId, Member, Model};
use crate::prose::{joined, shortened};
use crate::source::{Source, Span};
use crate::syntax::tree::Name;
use crate::syntax::{Token, tokens, written};

/// Characters of the file that a message may quote.
const LONGEST_QUOTE: usize = 60;
/// Bytes on each side of a mistake that are read for the words round it.
const NEARBY: usize = 100;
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

    /// The whole text of a span, in brackets unless it binds as tightly as `of`.
    pub fn quote_operand(&self, span: Span) -> String {
        let text = self.source.quote(span);
        let is_loose = |token: &Token| token.operator().is_some() && !token.is("of");
        if tokens(&text).iter().any(is_loose) {
            return format!("({text})");
        }
        text
    }

    /// The token before a span on its line, in lower case. It is empty if there is none.
    pub fn word_before(&self, span: Span) -> String {
        let line = self.source.line_span(span.start());
        let text = &self.source[Span::new(line.start(), span.start())];
        let nearby = &text[text.floor_char_boundary(text.len().saturating_sub(NEARBY))..];
        let last = tokens(nearby).pop();
        last.map(|token| token.text.to_lowercase())
            .unwrap_or_default()
    }

    /// The two tokens after a span, in the same way.
    pub fn words_after(&self, span: Span) -> [String; 2] {
        let line = self.source.line_span(span.end());
        let text = &self.source[Span::new(span.end(), line.end())];
        let nearby = tokens(&text[..text.floor_char_boundary(NEARBY)]);
        let mut code = nearby.iter().filter(|token| !token.is_comment());
        [code.next(), code.next()]
            .map(|token| token.map(|it| it.text.to_lowercase()).unwrap_or_default())
    }

    /// The line of a span with other words in its place, and with no clue number or comment.
    pub fn reworded(&self, span: Span, words: &str) -> String {
        let line = self.source.line_span(span.start());
        if line.range().len() > 2 * NEARBY || !line.contains(span) {
            return format!("… {words} …");
        }
        let before = self.source[Span::new(line.start(), span.start())].trim_start();
        let unnumbered = before.trim_start_matches(|c: char| c.is_ascii_digit());
        let mut clue = [". ", ") "]
            .iter()
            .filter_map(|mark| unnumbered.strip_prefix(mark));
        let before = clue.next().unwrap_or(before);

        let after = &self.source[Span::new(span.end(), line.end())];
        let comment = tokens(after).into_iter().find(Token::is_comment);
        let after = &after[..comment.map_or(after.len(), |it| it.span.start())];
        let line = format!("{before}{words}{after}");
        line.trim().trim_end_matches('.').to_owned()
    }

    /// Whether a domain plainly has an order: its members are numbers, days, months or dates.
    pub fn is_scale(&self, domain: DomainId) -> bool {
        let names = &self.model.domains[domain].names;
        let are_of_calendar = calendar::ALL.iter().any(|it| it.positions(names).is_some());
        has_numbers(self.model, domain) || are_of_calendar || calendar::are_dates(names)
    }

    /// The first few scales that are in a grid or shared, and that the writer declared.
    pub fn scales(&self) -> Vec<DomainId> {
        let is_in_use = |&id: &DomainId| {
            let domain = &self.model.domains[id];
            !domain.is_made_up && (domain.grid.is_some() || self.model.is_shared(id))
        };
        let in_use = self.model.domains.ids().filter(is_in_use);
        in_use
            .filter(|&it| self.is_scale(it))
            .take(LONGEST_LIST)
            .collect()
    }

    /// What kind of thing an operand is, to follow "is".
    pub fn describe(&self, value: &Operand) -> String {
        let description = match &value.shape {
            Shape::Scalar(scalar) | Shape::Blankable { value: scalar, .. } => match scalar.sort {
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
            Shape::Adjective(_) => "a test that follows `is`",
            Shape::Range(_) => "a range",
            Shape::Domain(_) => "a whole domain",
            Shape::List(list) => match list.kind {
                ListKind::Tuple => "a tuple",
                ListKind::Set | ListKind::Holdings => "a set",
                ListKind::Generator | ListKind::Sequence | ListKind::Runs(_) => "a list",
                ListKind::Array(_) | ListKind::Board(_) => "a whole array",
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

    /// The names that `fit`, or else the `words` of the language, that a name is a slip for.
    pub fn near_miss(
        &self,
        name: &Name,
        words: &[&'c str],
        fit: impl Fn(&Entity) -> bool,
    ) -> Option<NearMiss<'c>> {
        // A word that is spelt right, but is out of place, is no slip for itself.
        let others = words.iter().copied().filter(|word| !name.is_keyword(word));
        NearMiss::of_name(&name.text, self.scopes.visible_names(name.span, fit))
            .or_else(|| NearMiss::of_word(&name.text, others))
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
