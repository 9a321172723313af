//! Deductions for a program to read. `docs/explaining.md` describes the fields.

use serde_json::{Value, json};

use super::{hint_sentence, why_sentence};
use crate::explain::deduce::{Ending, NextMove, Proof, ProofStep, Refutation};
use crate::model::{ClueId, Model};
use crate::report::story;
use crate::source::Source;
use crate::wording::{Finding, Wording};

pub fn explanation(source: &Source, model: &Model, explanation: &Proof) -> Value {
    json!({
        "complete": explanation.ending == Ending::Solved,
        "difficulty": explanation.hardest.difficulty(),
        "ending": explanation.ending,
        "steps": steps(source, model, &explanation.steps),
    })
}

pub fn steps(source: &Source, model: &Model, steps: &[ProofStep]) -> Vec<Value> {
    Writer::new(source, model).steps(steps)
}

pub fn why(source: &Source, model: &Model, fact: &str, why: Option<&Refutation>) -> Value {
    let writer = Writer::new(source, model);
    json!({
        "fact": fact,
        "ruled_out": why.is_some(),
        "clues": writer.lines(why.map_or(&[], |why| &why.clues)),
        "steps": writer.steps(why.map_or(&[], |why| &why.steps)),
        "text": why_sentence(source, model, fact, why),
    })
}

pub fn hint(source: &Source, model: &Model, hint: &NextMove) -> Value {
    let (status, step, wrong) = match hint {
        NextMove::Next(step) => (
            json!("step"),
            Some(Writer::new(source, model).step(step)),
            &[][..],
        ),
        NextMove::Line(line) => (
            json!("step"),
            Some(story::steps(source, std::slice::from_ref(line))[0].take()),
            &[][..],
        ),
        NextMove::None(ending) => (json!(ending), None, &[][..]),
        NextMove::Wrong(facts) => (json!("wrong"), None, &facts[..]),
        NextMove::Clashing(facts) => (json!("clashing"), None, &facts[..]),
    };
    let wrong: Vec<String> = wrong.iter().map(|fact| source.quote(fact.span)).collect();
    json!({ "status": status, "step": step, "wrong": wrong, "text": hint_sentence(source, hint) })
}

struct Writer<'a> {
    source: &'a Source,
    model: &'a Model,
    wording: Wording<'a>,
}

impl<'a> Writer<'a> {
    fn new(source: &'a Source, model: &'a Model) -> Self {
        Self {
            source,
            model,
            wording: Wording::new(model),
        }
    }

    fn steps(&self, steps: &[ProofStep]) -> Vec<Value> {
        steps.iter().map(|step| self.step(step)).collect()
    }

    fn step(&self, step: &ProofStep) -> Value {
        let facts = |findings: &[Finding]| {
            findings
                .iter()
                .map(|&finding| self.fact(finding))
                .collect::<Value>()
        };
        let mut object = json!({
            "rule": step.rule,
            "clues": self.lines(&step.clues),
            "given": facts(&step.given),
            "concludes": if step.concludes.is_empty() { json!(["false"]) } else { facts(&step.concludes) },
            "text": step.text,
        });
        if let Some(supposition) = &step.supposition {
            object["suppose"] = self.fact(supposition.supposed).into();
            object["steps"] = self.steps(&supposition.steps).into();
        }
        object
    }

    fn fact(&self, finding: Finding) -> String {
        self.wording.code(&self.wording.statement(finding))
    }

    /// The line on which each statement of some clues starts.
    fn lines(&self, clues: &[ClueId]) -> Vec<usize> {
        let spans = clues.iter().flat_map(|&clue| &self.model.clues[clue].spans);
        let mut lines: Vec<usize> = spans.map(|&span| self.source.line(span)).collect();
        lines.sort_unstable();
        lines.dedup();
        lines
    }
}
