//! Each step is checked as a reader would check it.

mod reader;
mod value_orders;

use std::path::Path;
use std::{env, fs};

use walkdir::WalkDir;

use super::{Difficulty, Ending, Proof, ProofStep, Rule, grade};
use crate::author::Generate;
use crate::author::grid::{ClueOptions, GridGenerator};
use crate::control::Control;
use crate::explain::story::has_story;
use crate::testing::{model, random_facts};
use reader::checked;

const EINSTEIN: &str = include_str!("../../../../puzzles/einstein.puzzle");

/// The bundled puzzles, or those under the folder that `PUZZLES` names.
#[test]
fn every_puzzle_in_a_folder_is_explained_to_the_end() {
    let folder = env::var_os("PUZZLES").map_or(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("puzzles"),
        Into::into,
    );
    let files = WalkDir::new(folder)
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let puzzles = files.filter(|file| {
        file.extension()
            .is_some_and(|extension| extension == "puzzle")
    });
    let texts = puzzles
        .map(|file| fs::read_to_string(file).unwrap())
        .filter(|text| !has_story(&model(text)));
    let explained = texts
        .inspect(|text| assert_ne!(checked(text).ending, Ending::Stuck, "{text}"))
        .count();
    assert!(explained > 0);
}

#[test]
fn every_step_for_a_random_puzzle_follows_and_needs_all_that_it_is_given() {
    let endings: Vec<Ending> = (0..40)
        .map(|seed| checked(&random_facts::puzzle(seed)).ending)
        .collect();
    assert!(endings.contains(&Ending::Open) && endings.contains(&Ending::Impossible));
    assert!(!endings.contains(&Ending::Stuck));
}

#[test]
fn a_generated_grid_is_explained_at_its_own_difficulty() {
    for difficulty in [
        Difficulty::Easy,
        Difficulty::Medium,
        Difficulty::Hard,
        Difficulty::Expert,
    ] {
        let generator = GridGenerator::themed(
            None,
            4,
            4,
            ClueOptions {
                kinds: Vec::new(),
                difficulty: Some(difficulty),
            },
        );
        let explanation = checked(
            &generator
                .generate(1, &Control::default())
                .unwrap()
                .source("a test", false),
        );
        assert_eq!(
            (explanation.ending, explanation.hardest.difficulty()),
            (Ending::Solved, difficulty)
        );
    }
}

#[test]
fn einsteins_riddle_takes_few_steps_of_one_clue_each() {
    let Proof {
        steps,
        ending,
        hardest,
    } = checked(EINSTEIN);
    assert_eq!(
        (ending, hardest.difficulty()),
        (Ending::Solved, Difficulty::Easy)
    );
    assert!(steps.len() <= 40, "{} steps", steps.len());
    assert!(steps.iter().all(|step| step.clues.len() <= 1));
}

/// The first step by a rule.
fn step_by(rule: Rule, text: &str) -> ProofStep {
    checked(text)
        .steps
        .into_iter()
        .find(|step| step.rule == rule)
        .expect("the rule is used")
}

const MATCH: &str = "
domain name: Ann, Bob, Cat, Dan
domain pet: dog, emu, fox, gnu
domain tea: black, green, mint, white
match name, pet, tea
";

#[test]
fn a_match_is_reasoned_about_pair_by_pair() {
    let step = step_by(Rule::Link, &format!("{MATCH}Ann is dog\ndog is not mint"));
    assert_eq!(
        step.text,
        "Since Ann goes with dog and dog does not go with mint (steps 1 and 2), Ann does not go with mint."
    );
}

#[test]
fn a_subset_keeps_its_options_from_the_rest() {
    let step = step_by(
        Rule::Subset,
        &format!("{MATCH}Ann in {{dog, emu}}\nBob in {{dog, emu}}"),
    );
    assert!(step.text.contains(" between them. So "), "{}", step.text);
    assert_eq!(step.concludes.len(), 4);
}

#[test]
fn members_with_no_option_in_common_are_apart() {
    let step = step_by(
        Rule::NoOverlap,
        &format!("{MATCH}Ann is neither fox nor gnu\nmint is neither dog nor emu"),
    );
    assert!(
        step.text
            .ends_with("no option in common in pet. So Ann does not go with mint."),
        "{}",
        step.text
    );
}

#[test]
fn wide_ranges_are_narrowed_by_their_bounds() {
    let text = "unknown x, y in 1..1000000000\nx + y = 100\nx = 3 * y";
    assert_eq!(checked(text).ending, Ending::Solved);
    assert!(step_by(Rule::Bounds, text).text.contains("is at most"));
}

#[test]
fn a_range_that_shrinks_too_slowly_ends_honestly() {
    let explanation = checked("unknown x, y in 1..1000000000\nx < y\ny < x");
    assert_eq!(
        (explanation.ending, explanation.steps.len()),
        (Ending::Stuck, 0)
    );
}

#[test]
fn grading_stops_at_its_ceiling_and_tells_what_is_open() {
    let liars = model(include_str!("../../../../puzzles/liars.puzzle"));
    let facts: Vec<_> = liars.facts.iter().map(|fact| fact.expr).collect();
    let [medium, hard] = [Difficulty::Medium, Difficulty::Hard]
        .map(|top| grade(&liars, &facts, top, &Control::default()).unwrap());
    assert!(
        !medium.solved
            && medium.open.iter().all(|(_, places)| places.len() > 1)
            && !medium.open.is_empty()
    );
    assert!(hard.solved && hard.open.is_empty() && hard.hardest == Rule::Suppose);
}
