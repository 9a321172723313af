//! Statements as sentences, with who hears each.

use super::TreeReader;
use super::phrase::Phrase;
use crate::prose::joined;
use crate::syntax::Keyword;
use crate::syntax::tree::{Expr, ExprKind, Header, Statement, StatementKind};

impl TreeReader<'_> {
    pub(super) fn statement(&mut self, statement: &Statement) -> Option<Vec<String>> {
        use StatementKind::*;
        Some(match &statement.kind {
            Title(title) => vec![format!("The puzzle is called “{}”.", title.text)],
            Domain { name, .. } => vec![self.domain(name)?],
            Table { name, columns, .. } => vec![self.table(name, columns)?],
            Grid { domains, .. } => self.grid(domains.first()?)?,
            Sharing { holders, holdings } => self.sharing(holders, holdings),
            Describe { domain, .. } => vec![self.description(domain)?],
            Unknown { groups, conditions } => self.unknowns(groups, conditions),
            Horizon(limit) => {
                self.caution("nobody in a story knows of this limit");
                let limit = self.noun(limit);
                vec![self.sentence(format!(
                    "only the solutions with numbers up to {limit} are looked for"
                ))]
            }
            Let(definition) => vec![self.definition(definition)],
            Remember {
                name,
                indexes,
                value,
            } => {
                let keys = match indexes[..] {
                    [] => String::new(),
                    _ => format!(" for {}", self.nouns(indexes, "and")),
                };
                let kept = format!(
                    "{}{keys} records, as things stand at this point,",
                    name.text
                );
                vec![self.sentence(self.noun(value).after(kept))]
            }
            Letters(facts) => {
                self.caution(
                    "each letter is a different digit, and only a word of one letter may start with 0",
                );
                self.facts(facts)
            }
            Objective { goal, value } => vec![self.objective(*goal, value, statement.span)],
            Facts(facts) => self.facts(facts),
            Sees { subject, items } => self.sees(subject, items),
            Says {
                speaker,
                statements,
            } => vec![self.statements(speaker, statements)],
            Speech { speaker, clauses } => self.speech(speaker, clauses),
            Announce(clauses) => vec![format!("Everyone is told {}.", self.reported(clauses))],
            Actually(facts) => self.actually(facts),
            Ask {
                label,
                modal,
                items,
                given,
            } => self.ask(label.as_ref(), *modal, items, given.as_ref()),
            Expect {
                modal,
                items,
                given,
            } => self.expect(*modal, items, given.as_ref()),
            ExpectCount { count, given } => self.expect_count(count, given.as_ref()),
            Block { header, .. } => vec![self.header(header)?],
            Broken(_) => return None,
        })
    }

    fn facts(&self, facts: &[Expr]) -> Vec<String> {
        let sentences = self.clauses(facts).into_iter().map(|it| self.sentence(it));
        let sentences = sentences.collect();
        if !self.model.agents.is_empty() {
            self.caution("everyone knows this from the start");
        }
        sentences
    }

    fn actually(&self, facts: &[Expr]) -> Vec<String> {
        let facts = Phrase::list(self.clauses(facts), "and");
        if !self.model.agents.is_empty() {
            self.caution("only the reader is told: nobody in the story hears it");
        }
        vec![self.sentence(facts.after("in fact,"))]
    }

    fn sees(&self, subject: &Expr, items: &[Expr]) -> Vec<String> {
        let is_something = |item: &&Expr| match &item.kind {
            ExprKind::Name(name) if name.is_keyword(Keyword::Nothing.spelling()) => {
                self.glossary.referent(name).is_some()
            }
            _ => true,
        };
        let sights = items
            .iter()
            .filter(is_something)
            .flat_map(|item| match &item.kind {
                ExprKind::Tuple(parts) => parts,
                _ => std::slice::from_ref(item),
            })
            .map(|it| self.value_of(it));
        let sights: Vec<Phrase> = sights.collect();

        let watcher = self.noun(subject);
        if sights.is_empty() {
            return vec![self.sentence(format!("{watcher} takes part, and sees nothing"))];
        }
        if !matches!(subject.kind, ExprKind::Quantified(_, None)) {
            self.remind("everyone knows who sees what, but that does not tell them what is seen");
        }
        let predicate = Phrase::list(sights, "and").after("sees");
        vec![self.sentence(watcher.does(predicate))]
    }

    /// `A: F, G`
    fn speech(&mut self, speaker: &Expr, clauses: &[Expr]) -> Vec<String> {
        let is_chorus = matches!(speaker.kind, ExprKind::Quantified(..));
        let subject = self.noun(speaker);
        self.speaker = (!is_chorus).then(|| subject.clone().closed().to_string());
        let manner = match (is_chorus, clauses.len()) {
            (true, _) => "at the same moment, and for all to hear",
            (false, 1) => "for all to hear",
            (false, _) => "in one breath, and for all to hear",
        };

        if !clauses.iter().all(is_of_own_knowledge) {
            self.remind("speakers say only what they know");
        }
        let said = self.reported(clauses);
        vec![self.sentence(format!("{subject} says, {manner}, {said}"))]
    }

    /// "that a, and that b"
    pub(super) fn reported(&self, clauses: &[Expr]) -> String {
        let clauses = self.clauses(clauses).into_iter();
        joined(clauses.map(|clause| clause.after("that")), ", and ")
    }

    fn header(&self, header: &Header) -> Option<String> {
        Some(match header {
            Header::For(binding) => format!("For {}:", self.binding("each", binding)),
            Header::Repeat(times) => match self.noun(times).operand().to_string().as_str() {
                "1" => "This happens once:".to_owned(),
                times => format!("This happens {times} times over:"),
            },
            Header::RepeatUntil { until, counter } => {
                let counting = counter.iter();
                let counting =
                    counting.map(|name| format!(", and {} counts the rounds", name.text));
                format!(
                    "This happens again and again until {}, which is tested before each round{}:",
                    self.clause(until).closed(),
                    String::from_iter(counting)
                )
            }
            Header::Together => {
                "All this happens at once, so that no part is heard before another:".to_owned()
            }
            Header::Broken(_) => return None,
        })
    }
}

/// Whether a clause is about what its speaker knows, which the speaker cannot fail to know.
fn is_of_own_knowledge(clause: &Expr) -> bool {
    match &clause.kind {
        ExprKind::Bracketed(inner) | ExprKind::Not(inner) | ExprKind::Initially(inner) => {
            is_of_own_knowledge(inner)
        }
        ExprKind::Knows(knows) => knows.subject.is_none() && knows.if_told.is_none(),
        _ => false,
    }
}
