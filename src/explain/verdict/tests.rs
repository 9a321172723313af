//! Reviews of puzzles with no solution, and with several.

use super::correction::SolutionsLeft;
use super::*;
use crate::compile::Compiled;
use crate::filter::Unobserved;
use crate::model::Value;
use crate::solve::{Extent, Solving};
use crate::syntax::written;
use crate::testing::compiled;

const EINSTEIN: &str = include_str!("../../../puzzles/einstein.puzzle");

fn review_of(puzzle: &Compiled) -> Option<Review> {
    let model = &puzzle.model;
    let control = Control::default();
    let mut solving = Solving::open(model, None, Extent::Sample, &control, &mut Unobserved);
    solving.survey();
    let outcome = solving.outcome().clone();
    let solutions = solving.solutions().unwrap();
    review(puzzle, &outcome, solutions, &control)
}

fn conflict_of(puzzle: &Compiled) -> MinimalConflict {
    match review_of(puzzle) {
        Some(Review::Conflict(conflict)) => conflict,
        other => panic!("{other:?}"),
    }
}

fn ambiguity_of(puzzle: &Compiled) -> Ambiguity {
    match review_of(puzzle) {
        Some(Review::Open(ambiguity)) => ambiguity,
        other => panic!("{other:?}"),
    }
}

fn left_by_only(model: &Model, is_kept: impl Fn(ClueId) -> bool) -> Option<SolutionsLeft> {
    let gone: Vec<ClueId> = model.clues.ids().filter(|&clue| !is_kept(clue)).collect();
    SolutionsLeft::of(&without(model, &gone), &Control::default()).unwrap()
}

/// Each word that a clue of Einstein's riddle may have, with each that could take its place.
fn swaps(model: &Model) -> Vec<(String, String)> {
    let relations = ["is", "left_of", "right_of", "next_to", "before", "after"];
    let places = ["first", "middle", "last"];
    let mut kinds = vec![
        relations.map(String::from).to_vec(),
        places.map(String::from).to_vec(),
    ];
    for domain in model.domains.iter() {
        kinds.push(domain.names.iter().map(|it| written(it).into()).collect());
    }

    let mut swaps = Vec::new();
    for words in &kinds {
        for word in words {
            let others = words.iter().filter(|&other| other != word);
            swaps.extend(others.map(|other| (format!(" {word} "), format!(" {other} "))));
        }
    }
    swaps
}

/// Einstein's riddle with one word of one clue changed, in every way, and that clue.
fn corruptions() -> Vec<(String, ClueId)> {
    let model = compiled(EINSTEIN).model;
    let swaps = swaps(&model);
    let mut corruptions = Vec::new();
    for (id, clue) in model.clues.entries() {
        let range = clue.spans[0].range();
        let padded = format!(" {} ", &EINSTEIN[range.clone()]);
        for (word, other) in swaps.iter().filter(|(word, _)| padded.contains(word)) {
            let mut text = EINSTEIN.to_owned();
            text.replace_range(range.clone(), padded.replace(word, other).trim());
            corruptions.push((text, id));
        }
    }
    corruptions
}

#[test]
fn a_corrupted_clue_is_among_the_corrections_of_a_minimal_conflict() {
    let mut impossible = 0;
    for (text, corrupted) in corruptions() {
        let puzzle = compiled(&text);
        let Some(Review::Conflict(conflict)) = review_of(&puzzle) else {
            continue;
        };
        let corrections = &conflict.corrections;
        assert!(corrections.left_without(corrupted).is_some(), "{text}");
        assert!(corrections.found.is_sorted());
        assert!(!conflict.is_cut_short);

        let is_blamed = |clue| conflict.clues.contains(&clue);
        assert_eq!(left_by_only(&puzzle.model, is_blamed), None);

        impossible += 1;
        if impossible % 8 == 0 {
            assert_is_minimal_with_every_correction(&puzzle.model, &conflict);
        }
    }
    assert!(impossible > 50, "{impossible}");
}

fn assert_is_minimal_with_every_correction(model: &Model, conflict: &MinimalConflict) {
    for &gone in &conflict.clues {
        let is_kept = |clue| clue != gone && conflict.clues.contains(&clue);
        assert!(left_by_only(model, is_kept).is_some());
    }
    for gone in model.clues.ids() {
        let left = left_by_only(model, |clue| clue != gone);
        assert_eq!(conflict.corrections.left_without(gone), left);
    }
}

#[test]
fn two_clues_that_say_the_same_are_not_both_blamed() {
    let conflict = conflict_of(&compiled("unknown x in 1..9\nx < 3\nx < 3\nx > 5"));
    assert_eq!(conflict.clues.len(), 2);
    assert_eq!(conflict.corrections.found.len(), 1);
}

#[test]
fn immediately_is_reread_as_somewhere_but_no_clue_is_rewritten() {
    let puzzle = compiled("domain p: A, B, C\nrow seat: p\nA at 1\nB at 3\nA left_of B or A at 2");
    let problem = conflict_of(&puzzle).diagnostic(&puzzle.source, &puzzle.model);
    assert!(problem.help.unwrap().to_string().contains("write `before`"));
    assert_eq!(problem.fix, None);
}

#[test]
fn several_clues_may_need_rereading_at_once() {
    let puzzle = compiled(
        "domain p: A, B, C, D
        row seat: p
        A at 1, B at 3, C at 2
        A left_of B
        D right_of C",
    );
    let rereading = conflict_of(&puzzle).rereading.unwrap();
    assert_eq!(rereading.clues.len(), 2);
    assert_eq!(rereading.leaves, SolutionsLeft::One);
}

fn unmentioned_indexes(ambiguity: &Ambiguity) -> Vec<usize> {
    ambiguity.unmentioned.iter().map(|it| it.index).collect()
}

#[test]
fn open_cells_hold_just_what_some_solution_has() {
    let puzzle = compiled(
        "domain p: A, B, C, D
        row seat: p
        A at 1
        B before C
        unknown x in 1..99 where x > 50",
    );
    let model = &puzzle.model;
    let ambiguity = ambiguity_of(&puzzle);

    let rows = ambiguity.rows(model, model.grids.first().unwrap());
    let names = |row: &Vec<Alternatives>| row[1].values.iter().map(Value::to_string).collect();
    let seated: Vec<String> = rows.iter().map(names).collect();
    assert_eq!(seated, ["A", "BD", "BCD", "CD"]);
    assert!(ambiguity.elements(model, model.unknowns.first().unwrap())[0].more);
    assert_eq!(unmentioned_indexes(&ambiguity), [3]);
}

#[test]
fn the_first_domain_of_a_match_can_be_mentioned() {
    let puzzle = compiled(
        "domain p: A, B, C
        domain n: 1, 2, 4
        domain q: x, y, z
        match p, n, q
        A is x
        n of B > n of y",
    );
    assert_eq!(unmentioned_indexes(&ambiguity_of(&puzzle)), [2, 2]);
}

#[test]
fn a_circle_turns_until_it_is_pinned() {
    let turning = |text: &str| ambiguity_of(&compiled(text)).turning.len();
    let circle = "domain p: A, B, C, D\ncircle seat: p\nA opposite B\n";
    assert_eq!(turning(circle), 1);
    assert_eq!(turning(&format!("{circle}A at 1..2")), 0);
}
