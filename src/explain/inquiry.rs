//! Reasoning about facts that a reader puts forward: what rules them out, or what comes next.

use num_bigint::BigUint;

use super::deduce::{self, Ending, NextMove, Refutation};
use super::story::{self, FactsFate};
use crate::compile::{Addition, Compiled};
use crate::control::{Control, Stop};
use crate::model::{Fact, Model, StepKind, StoryStep};
use crate::solve;
use crate::source::{Source, Span};

/// A puzzle, and apart from it the facts that its reader has added.
pub struct Inquiry<'a> {
    file: &'a Compiled,
    pub source: &'a Source,
    pub model: Model,
    assumed: Vec<Fact>,
}

/// What stands against some facts.
pub enum Objection {
    /// They hold in a solution.
    None,
    Facts(Refutation),
    /// The lines of the story that remove worlds in which they hold. Some may be left.
    Story(FactsFate),
}

impl<'a> Inquiry<'a> {
    /// Takes the facts and the `actually` lines of one kind of addition out of the puzzle. Any
    /// other statement in that text stays a part of the puzzle.
    pub fn new(compiled: &'a Compiled, addition: Addition) -> Self {
        let source = &*compiled.source;
        let is_added = |span: Span| {
            let part = source.part(span.start());
            compiled.additions.contains(&(addition, part.span))
        };
        let is_assumption = |step: &mut StoryStep| {
            matches!(step.kind, StepKind::Actually(_)) && is_added(step.span)
        };

        let mut model = compiled.model.clone();
        model.expects.clear();
        let told = model.story.extract_if(.., is_assumption);
        let mut assumed: Vec<Fact> = told.filter_map(|step| step.as_fact()).collect();
        for fact in &mut assumed {
            fact.span = after_keyword(source, fact.span, addition.keyword().spelling());
        }
        assumed.extend(model.facts.extract_if(.., |fact| is_added(fact.span)));
        Self {
            file: compiled,
            source,
            model,
            assumed,
        }
    }

    /// Why the facts do not all hold in any solution.
    pub fn objection(&mut self, control: &Control) -> Result<Objection, Stop> {
        solve::settle(&mut self.model, control)?;
        if self.is_about_story()
            && let Some(fate) = self.fate(&self.assumed.clone(), control)?
        {
            return Ok(Objection::Story(fate));
        }
        if !self.is_about_story() {
            deduce::add_carries(&mut self.model);
        }
        let refutation = deduce::why(self.file, &self.model, &self.assumed, control)?;
        Ok(refutation.map_or(Objection::None, Objection::Facts))
    }

    /// What to do next, for someone who has found that the facts hold.
    pub fn next_move(&mut self, control: &Control) -> Result<NextMove, Stop> {
        solve::settle(&mut self.model, control)?;
        if !self.is_about_story() {
            deduce::add_carries(&mut self.model);
            return deduce::hint(self.file, &self.model, &self.assumed, control);
        }
        let Some(fate) = self.survivors(&self.assumed.clone(), control)? else {
            return self.blame(control);
        };
        if let Some(step) = self.step_on_grid(control)? {
            return Ok(step);
        }
        // The first line that removes a world which the reader has not.
        Ok(match fate.lines.into_iter().next() {
            Some(line) => NextMove::Line(Box::new(line)),
            None if fate.solutions.count == BigUint::from(1u8) => NextMove::None(Ending::Solved),
            None => NextMove::None(Ending::Open),
        })
    }

    /// Why a story leaves no world in which all the facts hold.
    fn blame(&mut self, control: &Control) -> Result<NextMove, Stop> {
        if self.survivors(&[], control)?.is_none() {
            return Ok(NextMove::None(Ending::Impossible));
        }
        let mut wrong = Vec::new();
        for fact in self.assumed.clone() {
            if self.survivors(&[fact], control)?.is_none() {
                wrong.push(fact);
            }
        }
        Ok(if wrong.is_empty() {
            NextMove::Clashing(self.assumed.clone())
        } else {
            NextMove::Wrong(wrong)
        })
    }

    /// A step that can be taken on a grid before the story starts.
    fn step_on_grid(&self, control: &Control) -> Result<Option<NextMove>, Stop> {
        if self.model.grids.is_empty() {
            return Ok(None);
        }
        let mut plain = self.assumed.clone();
        plain.retain(|fact| !self.model.graph.needs_story(fact.expr));
        let next = deduce::hint(self.file, &self.model, &plain, control)?;
        Ok(matches!(next, NextMove::Next(_)).then_some(next))
    }

    fn is_about_story(&self) -> bool {
        let needs_story = |fact: &Fact| self.model.graph.needs_story(fact.expr);
        self.model.needs_story() || self.assumed.iter().any(needs_story)
    }

    /// Their fate, if some solution has all the `facts`.
    fn survivors(&mut self, facts: &[Fact], control: &Control) -> Result<Option<FactsFate>, Stop> {
        let fate = self.fate(facts, control)?;
        Ok(fate.filter(|fate| fate.solutions.count > BigUint::ZERO))
    }

    /// What the story does to the worlds that have all the `facts`, if it starts with any.
    fn fate(&mut self, facts: &[Fact], control: &Control) -> Result<Option<FactsFate>, Stop> {
        let all = self.model.graph.and(facts.iter().map(|fact| fact.expr));
        let spans = facts.iter().map(|fact| fact.span);
        let span = spans.reduce(Span::to).unwrap_or_default();
        story::why(self.file, &self.model, all, span, control)
    }
}

/// The part of a statement that the reader wrote.
fn after_keyword(source: &Source, statement: Span, keyword: &str) -> Span {
    let text = &source[statement];
    let written = text.strip_prefix(keyword).unwrap_or(text).trim_start();
    Span::new(statement.end() - written.len(), statement.end())
}
