//! A reader who trusts nothing: it takes an explanation as the JSON that is printed, and checks it
//! with the search.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use serde_json::Value;

use crate::Puzzle;
use crate::compile::Compiled;
use crate::control::Control;
use crate::explain::deduce::{Difficulty, Ending, Proof, explain, grade};
use crate::model::{ExprId, Fact, Literal, Model};
use crate::search::{Solver, Verdict};
use crate::solutions::Solutions;
use crate::solve::settle;
use crate::testing::compiled;

/// Explains a puzzle with no story, and checks every step, the ending and the grade.
pub fn checked(text: &str) -> Proof {
    let file = compiled(text);
    let control = Control::default();
    let model = &mut file.model.clone();
    settle(model, &control).unwrap();
    let proof = explain(&file, model, &control).unwrap();
    let printed = serde_json::to_value(Puzzle::new(text).explain().unwrap()).unwrap();

    // What a printed fact means is what it compiles to when it is added to the puzzle.
    let mut mentioned = Vec::new();
    gather_facts(&printed["steps"], &mut mentioned);
    let mut extended = compiled(&format!("{text}\n{}", mentioned.join("\n")));
    extended.model.grant(model.granted.clone());
    let added = &extended.model.facts[model.facts.len()..];
    let meanings = added.iter().map(|fact| fact.expr);
    let is_original = |fact: &Fact| fact.span.start() < text.len();

    let mut checker = ProofChecker {
        text,
        compiled: &extended,
        facts: extended.model.constraints().filter(is_original).collect(),
        meanings: mentioned.into_iter().zip(meanings).collect(),
        solver: Solver::new(&extended.model, &[], &control).unwrap(),
    };
    let known = checker.check_steps(&printed["steps"], Vec::new());
    checker.check_ending(proof.ending, &known);
    if proof.ending == Ending::Solved {
        assert_eq!(graded(model), proof.hardest.difficulty(), "{text}");
    }
    proof
}

fn graded(model: &Model) -> Difficulty {
    let facts: Vec<ExprId> = model.constraints().map(|fact| fact.expr).collect();
    let grade = grade(model, &facts, Difficulty::Expert, &Control::default());
    grade.unwrap().hardest.difficulty()
}

fn strings(list: &Value) -> Vec<&str> {
    let items = list.as_array().unwrap();
    items.iter().map(|item| item.as_str().unwrap()).collect()
}

fn gather_facts<'a>(steps: &'a Value, facts: &mut Vec<&'a str>) {
    for step in steps.as_array().into_iter().flatten() {
        facts.extend(strings(&step["concludes"]));
        facts.extend(step["suppose"].as_str());
        gather_facts(&step["steps"], facts);
    }
}

struct ProofChecker<'a> {
    text: &'a str,
    compiled: &'a Compiled,
    facts: Vec<Fact>,
    meanings: FxHashMap<&'a str, ExprId>,
    solver: Solver<'a>,
}

impl<'a> ProofChecker<'a> {
    /// Checks some steps, and adds what they conclude to what is known.
    fn check_steps(&mut self, steps: &'a Value, mut known: Vec<&'a str>) -> Vec<&'a str> {
        for step in steps.as_array().unwrap() {
            let context = format!("{step:#}\n{}", self.text);
            let given = strings(&step["given"]);
            assert!(self.follows(step, &given), "does not follow: {context}");

            for fact in &given {
                let mut rest = given.clone();
                rest.retain(|other| other != fact);
                assert!(known.contains(fact), "`{fact}` is not known: {context}");
                assert!(!self.follows(step, &rest), "`{fact}` is spare: {context}");
            }

            if let Some(supposed) = step["suppose"].as_str() {
                let inside = self.check_steps(&step["steps"], [&known[..], &[supposed]].concat());
                assert_eq!(inside.last(), Some(&"false"), "{context}");
            }
            known.extend(strings(&step["concludes"]));
        }
        known
    }

    /// Whether a step's conclusions follow from its clues and these facts.
    fn follows(&mut self, step: &Value, given: &[&str]) -> bool {
        let cited = self.facts.iter().filter(|fact| self.is_cited(fact, step));
        let mut premises: Vec<Literal> = cited.map(|fact| (fact.expr, true)).collect();
        premises.extend(given.iter().map(|fact| (self.meanings[fact], true)));

        strings(&step["concludes"]).into_iter().all(|conclusion| {
            let denial = (self.meanings[conclusion], false);
            let verdict = self.solver.solve(&[&premises[..], &[denial]].concat());
            matches!(verdict.unwrap(), Verdict::Impossible(_))
        })
    }

    fn is_cited(&self, fact: &Fact, step: &Value) -> bool {
        let Compiled { source, model, .. } = self.compiled;
        let clue = &model.clues[fact.clue];
        let cited = step["clues"].as_array().unwrap();
        let mut lines = clue.spans.iter().map(|&span| source.line(span));
        clue.in_declaration || lines.any(|line| cited.contains(&line.into()))
    }

    /// The ending must be true of the puzzle, and the conclusions alone must show it.
    fn check_ending(&self, ending: Ending, known: &[&str]) {
        let expected = match ending {
            Ending::Impossible => 0,
            Ending::Solved => 1,
            Ending::Open => 2,
            Ending::Stuck => return,
        };
        let by_clues = self.solutions_up_to_two(self.facts.iter().map(|fact| fact.expr));
        let by_steps = self.solutions_up_to_two(known.iter().map(|fact| self.meanings[fact]));
        assert_eq!([by_clues, by_steps], [expected; 2], "{}", self.text);
    }

    fn solutions_up_to_two(&self, facts: impl Iterator<Item = ExprId>) -> u8 {
        let control = Control::default();
        let facts: Vec<ExprId> = facts.collect();
        let mut solver = Solver::new(&self.compiled.model, &facts, &control).unwrap();
        let count = solver.count(ExprId::TRUE, Some(&1u8.into())).unwrap();
        count.min(BigUint::from(2u8)).try_into().unwrap()
    }
}
