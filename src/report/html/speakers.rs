//! Those who may lie: a card for each, with what it may be, and what it says in speech bubbles.

use askama::Template;
use askama::filters::HtmlSafe;

use super::cell::AnswerCell;
use super::marks::Marks;
use super::tables::name;
use crate::model::{DomainId, Element, Fact, Member, Model, Sharing, Speaker};
use crate::source::Span;
use crate::wording::Glossary;

#[derive(Template)]
#[template(path = "speakers.html", config = "src/report/html/askama.toml")]
pub struct SpeakerCards {
    cards: Vec<SpeakerCard>,
}

impl HtmlSafe for SpeakerCards {}

struct SpeakerCard {
    name: String,
    /// Such as whether it is a knight or a knave.
    kinds: Vec<(String, AnswerCell)>,
    /// Each with whether it is true.
    statements: Vec<(String, AnswerCell)>,
}

impl SpeakerCards {
    /// None if nobody says anything. Without a glossary, the statements are only numbered.
    pub fn new(marks: &Marks, glossary: Option<&Glossary>) -> Option<Self> {
        let model = marks.model;
        let mut domains: Vec<DomainId> = model.speakers.iter().map(|it| it.member.domain).collect();
        domains.sort_unstable();
        domains.dedup();

        let members = domains.into_iter().flat_map(|domain| model.members(domain));
        let cards = members.map(|member| SpeakerCard::new(marks, glossary, member));
        let cards = cards.filter(|card| !card.kinds.is_empty() || !card.statements.is_empty());
        let cards: Vec<SpeakerCard> = cards.collect();
        (!cards.is_empty()).then_some(Self { cards })
    }
}

impl SpeakerCard {
    fn new(marks: &Marks, glossary: Option<&Glossary>, member: Member) -> Self {
        let model = marks.model;
        let is_own = |it: &&Sharing| it.holders == member.domain && is_on_cards(model, it);
        let kind = |sharing: &Sharing| {
            let unknown = &model.unknowns[sharing.unknown];
            let cell = AnswerCell::of(marks, unknown.elements[member.index].var);
            (unknown.name.replace('_', " "), cell)
        };

        let mut statements = Vec::new();
        if let Some(Speaker {
            unknown,
            statements: spans,
            ..
        }) = model.speakers.iter().find(|it| it.member == member)
        {
            for (&span, truth) in spans.iter().zip(&model.unknowns[*unknown].elements) {
                let words = glossary.and_then(|it| it.words_of(fact_of(model, span, truth)?));
                let words = words.unwrap_or_else(|| match spans.len() {
                    1 => "What is said".to_owned(),
                    _ => format!("Statement {}", statements.len() + 1),
                });
                statements.push((words, AnswerCell::of(marks, truth.var)));
            }
        }
        Self {
            name: name(model, member),
            kinds: model.sharings.iter().filter(is_own).map(kind).collect(),
            statements,
        }
    }
}

/// Whether a shared value is shown on the cards of its holders.
pub fn is_on_cards(model: &Model, sharing: &Sharing) -> bool {
    !sharing.is_set
        && model
            .speakers
            .iter()
            .any(|it| it.member.domain == sharing.holders)
}

/// The fact that ties a statement to its truth. A loop makes several from one span, and a statement
/// may be about others.
fn fact_of<'a>(model: &'a Model, span: Span, truth: &Element) -> Option<&'a Fact> {
    let is_tied = |fact: &&Fact| {
        let mut first = None;
        model.graph[fact.expr].for_each_operand(|operand| _ = first.get_or_insert(operand));
        fact.expr == truth.value || first == Some(truth.value)
    };
    let written: Vec<&Fact> = model.facts.iter().filter(|it| it.span == span).collect();
    match written[..] {
        [only] => Some(only),
        _ => written.into_iter().find(is_tied),
    }
}
