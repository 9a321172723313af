//! Each step is checked as a reader would check it.

mod boards;
mod forms;
mod reader;
mod value_orders;

use std::path::{Path, PathBuf};
use std::{env, fs};

use walkdir::WalkDir;

use self::reader::checked;
use super::entail::Entailment;
use super::{BitPuzzle, Difficulty, Ending, ProofStep, Rule, grade};
use crate::author::Generate;
use crate::author::grid::{ClueOptions, GridGenerator};
use crate::control::Control;
use crate::testing::{model, random_facts};

const EINSTEIN: &str = include_str!("../../../../puzzles/einstein.puzzle");
const LIARS: &str = include_str!("../../../../puzzles/liars.puzzle");

const MATCH: &str = "
domain name: Ann, Bob, Cat, Dan
domain pet: dog, emu, fox, gnu
domain tea: black, green, mint, white
match name, pet, tea
";

/// The first step by a rule.
fn step_by(rule: Rule, text: &str) -> ProofStep {
    let mut steps = checked(text).steps.into_iter();
    let step = steps.find(|step| step.rule == rule);
    step.expect("the rule is used")
}

/// The bundled puzzles, or those under the folder that `PUZZLES` names.
#[test]
fn every_puzzle_in_a_folder_is_explained_to_the_end() {
    let bundled = Path::new(env!("CARGO_MANIFEST_DIR")).join("puzzles");
    let folder = env::var_os("PUZZLES").map_or(bundled, PathBuf::from);

    let mut explained = 0;
    for entry in WalkDir::new(folder) {
        let path = entry.unwrap().into_path();
        if path.extension().is_none_or(|it| it != "puzzle") {
            continue;
        }
        let text = fs::read_to_string(path).unwrap();
        if !model(&text).needs_story() {
            assert_ne!(checked(&text).ending, Ending::Stuck, "{text}");
            explained += 1;
        }
    }
    assert!(explained > 0);
}

#[test]
fn every_step_for_a_random_puzzle_follows_and_needs_all_that_it_is_given() {
    let puzzles = (0..40).map(random_facts::puzzle);
    let endings: Vec<Ending> = puzzles.map(|text| checked(&text).ending).collect();
    assert!(endings.contains(&Ending::Open));
    assert!(endings.contains(&Ending::Impossible));
    assert!(!endings.contains(&Ending::Stuck));
}

#[test]
fn a_generated_grid_is_explained_at_its_own_difficulty() {
    use Difficulty::{Easy, Expert, Hard, Medium};

    for difficulty in [Easy, Medium, Hard, Expert] {
        let options = ClueOptions {
            kinds: Vec::new(),
            difficulty: Some(difficulty),
        };
        let generator = GridGenerator::themed(None, 4, 4, options);
        let puzzle = generator.generate(1, &Control::default()).unwrap();

        let proof = checked(&puzzle.source("a test", false));
        assert_eq!(proof.ending, Ending::Solved);
        assert_eq!(proof.rating.difficulty, difficulty);
    }
}

#[test]
fn einsteins_riddle_takes_few_steps_of_one_clue_each() {
    let proof = checked(EINSTEIN);
    assert_eq!(proof.ending, Ending::Solved);
    assert_eq!(proof.rating.difficulty, Difficulty::Medium);
    assert!(proof.steps.len() <= 40, "{} steps", proof.steps.len());
    assert!(proof.steps.iter().all(|step| step.clues.len() <= 1));
}

#[test]
fn a_match_is_reasoned_about_pair_by_pair() {
    let step = step_by(Rule::Link, &format!("{MATCH}Ann is dog\ndog is not mint"));
    assert_eq!(
        step.text,
        "Since Ann goes with dog and dog does not go with mint (steps 1 and 2), Ann does not go \
         with mint."
    );
}

#[test]
fn a_naked_pair_keeps_its_candidates_from_the_rest() {
    let puzzle = format!("{MATCH}Ann in {{dog, emu}}\nBob in {{dog, emu}}");
    let step = step_by(Rule::Subset, &puzzle);
    assert!(step.text.contains(" between them. So "), "{}", step.text);
    assert_eq!(step.concludes.len(), 4);
}

#[test]
fn members_with_no_candidate_in_common_are_apart() {
    let puzzle = format!("{MATCH}Ann is neither fox nor gnu\nmint is neither dog nor emu");
    let text = step_by(Rule::NoOverlap, &puzzle).text;
    let expected = "no option in common in pet. So Ann does not go with mint.";
    assert!(text.ends_with(expected), "{text}");
}

#[test]
fn a_clause_with_a_list_inside_is_closed_by_a_comma() {
    let told = |facts: &str| step_by(Rule::Stated, &format!("unknown x, y, z in 1..9\n{facts}"));
    assert_eq!(
        told("x != 1 and y != 2").text,
        "Line 2 says that x is not 1 and y is not 2."
    );
    assert_eq!(
        told("x != 1 and x != 2 and y != 2").text,
        "Line 2 says that x is not 1 or 2, and y is not 2."
    );
    assert_eq!(
        told("x != 1 and x != 3 and x != 5 and y != 2 and z != 2").text,
        "Line 2 says that x is not 1, 3 or 5; y is not 2; and z is not 2."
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
    let proof = checked("unknown x, y in 1..1000000000\nx < y\ny < x");
    assert_eq!(proof.ending, Ending::Stuck);
    assert!(proof.steps.is_empty());
}

#[test]
fn grading_stops_at_its_ceiling_and_tells_what_is_open() {
    let liars = model(LIARS);
    let facts: Vec<_> = liars.facts.iter().map(|fact| fact.expr).collect();
    let graded = |ceiling| grade(&liars, &facts, ceiling, &Control::default()).unwrap();

    let medium = graded(Difficulty::Medium);
    assert!(!medium.solved && !medium.open.is_empty());
    assert!(medium.open.iter().all(|(_, places)| places.len() > 1));

    let hard = graded(Difficulty::Hard);
    assert!(hard.solved && hard.open.is_empty());
    assert_eq!(hard.hardest, Rule::Suppose);
}

#[test]
fn the_network_and_the_search_agree_on_which_facts_are_spare() {
    let control = Control::default();
    let mut verdicts = Vec::new();
    for text in (0..60)
        .map(random_facts::puzzle)
        .chain([EINSTEIN.to_owned()])
    {
        let model = model(&text);
        let facts: Vec<_> = model.constraints().map(|fact| fact.expr).collect();
        let Some(network) = BitPuzzle::new(&model, &facts, &control) else {
            continue;
        };
        for claim in 0..facts.len() {
            let rest = [&facts[..claim], &facts[claim + 1..]].concat();
            let mut search = Entailment::new(&model, &rest, &control).unwrap();
            if let Some(verdict) = network.entails(|at| at == claim, &control).unwrap() {
                assert_eq!(
                    verdict,
                    search.entails(facts[claim]).unwrap(),
                    "{claim}\n{text}"
                );
                verdicts.push(verdict);
            }
        }
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}
