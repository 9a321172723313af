//! A reader who trusts nothing: it takes an explanation as the JSON that is printed, and checks it with the search.

use rustc_hash::FxHashMap;
use serde_json::Value;

use crate::Puzzle;
use crate::compile::Compiled;
use crate::control::Control;
use crate::explain::deduce::premises::Premises;
use crate::explain::deduce::{Difficulty, Ending, Proof, explain, grade};
use crate::model::{ExprId, Fact};
use crate::search::{Solver, Verdict};
use crate::solutions::Solutions;
use crate::testing::compiled;

/// Explains a puzzle with no story, and checks every step, the ending and the grade.
pub fn checked(text: &str) -> Proof {
    let (Compiled { source, model, .. }, control) = (compiled(text), Control::default());
    let explanation = explain(&source, &model, &control).unwrap();
    let printed = serde_json::to_value(Puzzle::new(text).explain().unwrap()).unwrap();
    let mut mentioned = Vec::new();
    gather(&printed["steps"], &mut mentioned);
    let extended = compiled(&format!("{text}\n{}", mentioned.join("\n")));
    let added = &extended.model.facts[model.facts.len()..];
    let premises = Premises::new(&extended.source, &extended.model, &[]);
    let facts: Vec<Fact> = premises
        .facts
        .iter()
        .copied()
        .filter(|fact| fact.span.start() < text.len())
        .collect();
    let mut reader = Reader {
        text,
        compiled: &extended,
        facts: &facts,
        meanings: mentioned
            .iter()
            .copied()
            .zip(added.iter().map(|fact| fact.expr))
            .collect(),
        solver: Solver::new(&extended.model, &[], &control).unwrap(),
    };
    let known = reader.follow(&printed["steps"], Vec::new());
    reader.check_ending(explanation.ending, &known);
    if explanation.ending == Ending::Solved {
        let exprs = Premises::new(&source, &model, &[]).exprs();
        let grade = grade(&model, &exprs, Difficulty::Expert, &control).unwrap();
        assert_eq!(
            grade.hardest.difficulty(),
            explanation.hardest.difficulty(),
            "{text}"
        );
    }
    explanation
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item.as_str().unwrap())
}

fn gather<'a>(steps: &'a Value, facts: &mut Vec<&'a str>) {
    for step in steps.as_array().into_iter().flatten() {
        facts.extend(strings(&step["concludes"]).chain(step["suppose"].as_str()));
        gather(&step["steps"], facts);
    }
}

struct Reader<'a> {
    text: &'a str,
    compiled: &'a Compiled,
    facts: &'a [Fact],
    meanings: FxHashMap<&'a str, ExprId>,
    solver: Solver<'a>,
}

impl<'a> Reader<'a> {
    /// Checks some steps, and adds what they conclude to what is known.
    fn follow(&mut self, steps: &'a Value, mut known: Vec<&'a str>) -> Vec<&'a str> {
        for step in steps.as_array().unwrap() {
            let given: Vec<&str> = strings(&step["given"]).collect();
            assert!(
                given.iter().all(|fact| known.contains(fact)),
                "not concluded earlier: {step:#}\n{}",
                self.text
            );
            assert!(
                self.follows(step, &given),
                "does not follow: {step:#}\n{}",
                self.text
            );
            for spare in &given {
                let rest: Vec<&str> = given.iter().copied().filter(|fact| fact != spare).collect();
                assert!(
                    !self.follows(step, &rest),
                    "`{spare}` is not needed: {step:#}\n{}",
                    self.text
                );
            }
            if let Some(supposed) = step["suppose"].as_str() {
                let inside = self.follow(&step["steps"], [&known[..], &[supposed]].concat());
                assert_eq!(inside.last(), Some(&"false"), "{step:#}\n{}", self.text);
            }
            known.extend(strings(&step["concludes"]));
        }
        known
    }

    fn follows(&mut self, step: &Value, given: &[&str]) -> bool {
        let Compiled { source, model, .. } = self.compiled;
        let is_cited = |fact: &&Fact| {
            let clue = &model.clues[fact.clue];
            let lines = step["clues"].as_array().unwrap();
            clue.in_declaration
                || clue
                    .spans
                    .iter()
                    .any(|&span| lines.contains(&source.line(span).into()))
        };
        let clues = self.facts.iter().filter(is_cited).map(|fact| fact.expr);
        let premises: Vec<ExprId> = clues
            .chain(given.iter().map(|fact| self.meanings[fact]))
            .collect();
        strings(&step["concludes"]).all(|fact| {
            self.world(&premises, Some((self.meanings[fact], false)))
                .is_none()
        })
    }

    fn world(&mut self, premises: &[ExprId], more: Option<(ExprId, bool)>) -> Option<Vec<i64>> {
        let assumptions: Vec<_> = premises
            .iter()
            .map(|&expr| (expr, true))
            .chain(more)
            .collect();
        if let Verdict::Solved(world) = self.solver.solve(&assumptions).unwrap() {
            Some(world)
        } else {
            None
        }
    }

    /// The ending must be true of the puzzle, and the conclusions alone must show it.
    fn check_ending(&mut self, ending: Ending, known: &[&str]) {
        let (model, control) = (&self.compiled.model, Control::default());
        let count = |facts: Vec<ExprId>| {
            let count = Solver::new(model, &facts, &control)
                .unwrap()
                .count(ExprId::TRUE, Some(&1u8.into()))
                .unwrap();
            u8::try_from(count.min(2u8.into())).unwrap()
        };

        let expected = match ending {
            Ending::Impossible => 0,
            Ending::Solved => 1,
            Ending::Open => 2,
            Ending::Stuck => return,
        };
        let by_clues = count(self.facts.iter().map(|fact| fact.expr).collect());
        let by_steps = count(known.iter().map(|fact| self.meanings[fact]).collect());
        assert_eq!(
            (by_clues, by_steps),
            (expected, expected),
            "{ending:?}\n{}",
            self.text
        );
    }
}
