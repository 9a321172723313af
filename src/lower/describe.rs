//! Naming things in messages.

use super::Lowerer;
use super::value::{Form, Shape, Sort, Value};
use crate::diagnostic::{Code, Problem};
use crate::model::DomainId;
use crate::source::Span;
use crate::syntax::written;

impl Lowerer<'_> {
    /// The text of a span, cut short enough to quote in a message.
    pub fn text(&self, span: Span) -> String {
        let text = self.input.source.quote(span);
        match text.char_indices().nth(60) {
            Some((cut, _)) => format!("{}…", &text[..cut]),
            None => text,
        }
    }

    /// What kind of thing a value is, to follow "is".
    pub fn describe(&self, value: &Value) -> String {
        match &value.shape {
            Shape::Scalar(scalar) => match scalar.sort {
                Sort::Truth => "a truth value".into(),
                Sort::Number | Sort::Amount(_) => "a number".into(),
                Sort::Member(domain) if self.agents.is_their_domain(domain) => "an agent".into(),
                Sort::Member(domain) => format!("a member of {}", self.domain_title(domain)),
            },
            Shape::Ambiguous(_) => "a member".into(),
            Shape::Wildcard => "a blank".into(),
            Shape::Range(_) => "a range".into(),
            Shape::Domain(_) => "a whole domain".into(),
            Shape::List(list) => match list.form {
                Form::Tuple => "a tuple".into(),
                Form::Set => "a set".into(),
                Form::Generator => "a list".into(),
                Form::Array(_) => "a whole array".into(),
            },
        }
    }

    /// A domain's name in backticks, or its members if it has no name.
    pub fn domain_title(&self, domain: DomainId) -> String {
        match &self.model.domains[domain].name[..] {
            "" => format!("`{{{}}}`", self.member_list(domain)),
            name => format!("`{}`", written(name)),
        }
    }

    /// A member as it is written in a file.
    pub fn member_text(&self, domain: DomainId, index: usize) -> String {
        let domain = &self.model.domains[domain];
        domain.names.get(index).map_or_else(
            || domain.member(index).to_string(),
            |name| written(name).into_owned(),
        )
    }

    /// A domain's members, or the first few and the last.
    pub fn member_list(&self, domain: DomainId) -> String {
        abridged(self.model.domains[domain].size(), |index| {
            self.member_text(domain, index)
        })
    }

    /// An error for a value that is not the kind of thing that is needed.
    pub fn wrong_type(&self, value: &Value, needed: &str) -> Problem {
        let found = self.describe(value);
        Problem::new(
            Code::WrongType,
            format!(
                "`{}` is {found}, but {needed} is needed here",
                self.text(value.span)
            ),
        )
        .label(value.span, format!("this is {found}"))
    }
}

/// A list, or its first few items and its last.
pub fn abridged(count: usize, item: impl Fn(usize) -> String) -> String {
    let shown: Vec<String> = match count {
        0..=8 => (0..count).map(item).collect(),
        _ => (0..3)
            .map(&item)
            .chain(["…".into(), item(count - 1)])
            .collect(),
    };
    shown.join(", ")
}
