//! A reader who trusts nothing: it takes an explanation as the JSON that is printed, and checks it
//! with the search.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use serde_json::Value;

use crate::Puzzle;
use crate::compile::Compiled;
use crate::control::Control;
use crate::explain::deduce::prune::MOST_MINIMISED;
use crate::explain::deduce::{Ending, Proof, Uniqueness, add_carries, explain, rate};
use crate::model::{ExprId, Fact, Literal};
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
    let as_written = model.clone();
    add_carries(model);
    let proof = explain(&file, model, &control).unwrap();
    let printed = serde_json::to_value(Puzzle::new(text).explain().unwrap()).unwrap();

    // What a printed fact means is what it compiles to when it is added to the puzzle.
    let mut mentioned = Vec::new();
    gather_facts(&printed["steps"], &mut mentioned);
    let mut extended = compiled(&format!("{text}\n{}", mentioned.join("\n")));
    extended.model.grant(model.granted.clone());
    let added = &extended.model.facts[as_written.facts.len()..];
    let meanings = added.iter().map(|fact| fact.expr);
    let is_original = |fact: &Fact| fact.span.start() < text.len();

    let mut checker = ProofChecker {
        text,
        compiled: &extended,
        facts: extended.model.constraints().filter(is_original).collect(),
        meanings: mentioned.into_iter().zip(meanings).collect(),
        solver: Solver::new(&extended.model, &[], &control).unwrap(),
        has_many_suppositions: count_suppositions(&printed["steps"]) > MOST_MINIMISED,
    };
    let known = checker.check_steps(&printed["steps"], Vec::new());
    checker.check_ending(proof.ending, &known);
    let uniqueness = match proof.ending {
        Ending::Solved => Uniqueness::Unique,
        Ending::Open => Uniqueness::Unknown,
        _ => return proof,
    };
    let rating = rate(&as_written, uniqueness, &control).unwrap();
    assert_eq!(rating.difficulty, proof.rating.difficulty, "{text}");
    proof
}

fn strings(list: &Value) -> Vec<&str> {
    let items = list.as_array().into_iter().flatten();
    items.map(|item| item.as_str().unwrap()).collect()
}

fn gather_facts<'a>(steps: &'a Value, facts: &mut Vec<&'a str>) {
    for step in steps.as_array().into_iter().flatten() {
        facts.extend(strings(&step["concludes"]));
        facts.extend(strings(&step["cases"]));
        facts.extend(step["suppose"].as_str());
        gather_facts(&step["steps"], facts);
    }
}

fn count_suppositions(steps: &Value) -> usize {
    let all = steps.as_array().into_iter().flatten();
    let suppositions = all.filter(|step| step["suppose"].is_string());
    suppositions
        .map(|it| 1 + count_suppositions(&it["steps"]))
        .sum()
}

struct ProofChecker<'a> {
    text: &'a str,
    compiled: &'a Compiled,
    facts: Vec<Fact>,
    meanings: FxHashMap<&'a str, ExprId>,
    solver: Solver<'a>,
    has_many_suppositions: bool,
}

impl<'a> ProofChecker<'a> {
    /// Checks some steps, and adds what they conclude to what is known.
    fn check_steps(&mut self, steps: &'a Value, mut known: Vec<&'a str>) -> Vec<&'a str> {
        for step in steps.as_array().unwrap() {
            let context = format!("{step:#}\n{}", self.text);
            let given = strings(&step["given"]);
            assert!(self.follows(step, &given), "does not follow: {context}");

            self.check_cases(step, &known, &context);

            let may_have_spare = self.has_many_suppositions && step["suppose"].is_string();
            for fact in &given {
                let mut rest = given.clone();
                rest.retain(|other| other != fact);
                assert!(known.contains(fact), "`{fact}` is not known: {context}");
                let is_spare = !may_have_spare && self.follows(step, &rest);
                assert!(!is_spare, "`{fact}` is spare: {context}");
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

    /// A list of cases must leave out none that its clues and the steps before it allow.
    fn check_cases(&mut self, step: &Value, known: &[&str], context: &str) {
        let cases = strings(&step["cases"]);
        if cases.is_empty() {
            return;
        }
        let cited = self.facts.iter().filter(|fact| self.is_cited(fact, step));
        let mut premises: Vec<Literal> = cited.map(|fact| (fact.expr, true)).collect();
        premises.extend(known.iter().map(|fact| (self.meanings[fact], true)));
        premises.extend(cases.iter().map(|case| (self.meanings[case], false)));
        let verdict = self.solver.solve(&premises).unwrap();
        assert!(
            matches!(verdict, Verdict::Impossible(_)),
            "a case is missing: {context}"
        );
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
            Ending::Stuck | Ending::Stopped => return,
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
