//! The statements that may be false, each with an unknown for whether it is true.
//!
//! `A lies` is about all that A says in the whole file. So the first pass only counts the
//! statements, and the next makes room for all of a speaker's when it first meets them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::ModelBuilder;
use crate::lower::fault::{Fault, Lowered};
use crate::lower::operand::{Keys, Sort};
use crate::model::{DomainId, ExprId, Member, Model, Numbers, Speaker};
use crate::source::Span;
use crate::syntax::Keyword;

#[derive(Default)]
pub struct Speakers {
    /// How many statements each was found to make by the passes before this one.
    expected: FxHashMap<Member, usize>,
    /// The domains of those who speak.
    domains: Vec<DomainId>,
    /// Where each is among the model's speakers.
    indexes: FxHashMap<Member, usize>,
    /// Those who have been judged only by questions, and where first.
    only_asked: FxHashMap<Member, Span>,
    /// Those whose honesty some clue or question turns on.
    judged: FxHashSet<Member>,
    is_in_question: bool,
}

impl Speakers {
    pub fn include_domain(&self, domain: DomainId) -> bool {
        self.domains.contains(&domain)
    }

    /// The one of these domains whose members speak, if one's do.
    pub fn domain_among(&self, domains: &[DomainId]) -> Option<DomainId> {
        let mut speaking = self.domains.iter().copied();
        speaking.find(|domain| domains.contains(domain))
    }

    pub fn is_judged(&self, speaker: Member) -> bool {
        self.judged.contains(&speaker)
    }

    fn expected_of(&self, speaker: Member) -> usize {
        self.expected.get(&speaker).copied().unwrap_or(0)
    }

    /// Whether anyone has made more statements than there was room for.
    pub(super) fn said_more(&self, model: &Model) -> bool {
        let mut speakers = model.speakers.iter();
        speakers.any(|it| it.statements.len() > self.expected_of(it.member))
    }

    /// The counts only grow, so the passes come to an end.
    pub(super) fn for_next_pass(&self, model: &Model) -> Self {
        let mut expected = self.expected.clone();
        for speaker in &model.speakers {
            let count = expected.entry(speaker.member).or_default();
            *count = speaker.statements.len().max(*count);
        }
        Self {
            expected,
            domains: self.domains.clone(),
            ..Self::default()
        }
    }
}

impl ModelBuilder<'_> {
    pub fn speakers(&self) -> &Speakers {
        &self.speakers
    }

    /// Says whether what is lowered from now on is a question.
    pub fn set_in_question(&mut self, is_in_question: bool) {
        self.speakers.is_in_question = is_in_question;
    }

    /// Records a statement, and gives its truth value.
    pub fn add_statement(&mut self, speaker: Member, statement: Span) -> Lowered<ExprId> {
        let truths = self.truth_values(speaker, statement)?;
        if !self.speakers.include_domain(speaker.domain) {
            self.speakers.domains.push(speaker.domain);
        }

        let statements = &mut self.model.speakers[self.speakers.indexes[&speaker]].statements;
        statements.push(statement);
        // If there is no room for it, this pass will be thrown away.
        Ok(*truths.get(statements.len() - 1).unwrap_or(&truths[0]))
    }

    /// The same, for one that is made in the story.
    pub fn add_story_statement(&mut self, speaker: Member, statement: Span) -> Lowered<ExprId> {
        let is_true = self.add_statement(speaker, statement)?;
        self.model.story_statements.push(is_true);
        Ok(is_true)
    }

    /// The truth value of each statement that a speaker is heard to make.
    pub fn heard_statements(&mut self, speaker: Member, span: Span) -> Lowered<Vec<ExprId>> {
        if self.speakers.expected_of(speaker) == 0 {
            return Ok(Vec::new());
        }
        self.judged_statements(speaker, span)
    }

    /// The same, but one who says nothing has made one statement that was not heard.
    pub fn judged_statements(&mut self, speaker: Member, span: Span) -> Lowered<Vec<ExprId>> {
        let truths = self.truth_values(speaker, span)?;
        self.speakers.judged.insert(speaker);
        Ok(truths)
    }

    fn truth_values(&mut self, speaker: Member, span: Span) -> Lowered<Vec<ExprId>> {
        if self.dry_run {
            return Err(Fault::Reported);
        }
        if !self.speakers.indexes.contains_key(&speaker) {
            self.add_speaker(speaker, span)?;
            self.speakers.only_asked.insert(speaker, span);
        }
        if !self.speakers.is_in_question {
            self.speakers.only_asked.remove(&speaker);
        }

        let unknown = self.model.speakers[self.speakers.indexes[&speaker]].unknown;
        let elements = &self.model.unknowns[unknown].elements;
        let truths: Vec<ExprId> = elements.iter().map(|element| element.value).collect();
        self.spend(truths.len(), span)?;
        Ok(truths)
    }

    fn add_speaker(&mut self, member: Member, span: Span) -> Lowered<()> {
        let who = Keys {
            sort: Sort::Member(member.domain),
            raws: Numbers::new(vec![member.index as i64]),
        };
        let which = Keys::from_one(self.speakers.expected_of(member).max(1));
        let name = (Keyword::Says.spelling(), span);
        let unknown = self.add_unknown(name, &[who, which], &Keys::truths(), span)?;

        let index = self.model.speakers.len();
        self.speakers.indexes.insert(member, index);
        self.model.speakers.push(Speaker {
            member,
            unknown,
            statements: Vec::new(),
        });
        Ok(())
    }

    /// Those who say nothing, and whom only a question judges, with where it does.
    pub fn silent_but_asked_about(&self) -> Vec<(Member, Span)> {
        let model = &self.model;
        let mut silent = Vec::new();
        for speaker in model.speakers.iter().filter(|it| it.statements.is_empty()) {
            if let Some(&span) = self.speakers.only_asked.get(&speaker.member) {
                silent.push((speaker, span));
            }
        }
        if silent.is_empty() {
            return Vec::new();
        }

        // A definition is lowered only where it is first used, and a fact may use it later.
        let facts: Vec<ExprId> = model.facts.iter().map(|fact| fact.expr).collect();
        let in_facts = model.graph.vars(&facts);
        let var_of = |speaker: &Speaker| model.unknowns[speaker.unknown].elements[0].var;
        silent.retain(|(speaker, _)| !in_facts.contains(&var_of(speaker)));
        let silent = silent.into_iter();
        silent.map(|(it, span)| (it.member, span)).collect()
    }
}
