use super::*;
use crate::compile::Compiled;
use crate::model::Value;
use crate::solve::{Extent, Solving};
use crate::testing::compiled;

const EINSTEIN: &str = include_str!("../../../puzzles/einstein.puzzle");

fn reviewed(text: &str) -> (Compiled, Option<Review>) {
    let (puzzle, control) = (compiled(text), Control::default());
    let mut solving = Solving::open(
        &puzzle.model,
        None,
        Extent::Sample,
        &control,
        &mut Unobserved,
    );
    solving.survey();
    let outcome = solving.outcome().clone();
    let review = review(
        &puzzle.source,
        &puzzle.model,
        &outcome,
        solving.solutions().unwrap(),
        &control,
    );
    drop(solving);
    (puzzle, review)
}

fn conflict_of(text: &str) -> (Compiled, Conflict) {
    match reviewed(text) {
        (puzzle, Some(Review::Conflict(conflict))) => (puzzle, conflict),
        (_, other) => panic!("{other:?}"),
    }
}

fn open_of(text: &str) -> (Model, Ambiguity) {
    match reviewed(text) {
        (puzzle, Some(Review::Open(open))) => (puzzle.model, open),
        (_, other) => panic!("{other:?}"),
    }
}

fn leaves_with_only(model: &Model, kept: impl Fn(ClueId) -> bool) -> Option<Leaves> {
    let gone: Vec<ClueId> = model.clues.ids().filter(|&clue| !kept(clue)).collect();
    Leaves::by(&without(model, &gone), &Control::default()).unwrap()
}

/// Einstein's riddle with one word of one clue changed, in every way, and the number of that clue.
fn corruptions() -> Vec<(String, u64)> {
    let model = compiled(EINSTEIN).model;
    let relations = ["is", "left_of", "right_of", "next_to", "before", "after"]
        .map(String::from)
        .to_vec();
    let members = model.domains.iter().map(|domain| {
        domain
            .names
            .iter()
            .map(|name| crate::syntax::written(name).into())
            .collect()
    });
    let kinds: Vec<Vec<String>> = members
        .chain([
            relations,
            ["first", "middle", "last"].map(String::from).to_vec(),
        ])
        .collect();
    let mut changed = Vec::new();
    for clue in model.clues.iter() {
        let (range, text) = (
            clue.spans[0].range(),
            format!(" {} ", &EINSTEIN[clue.spans[0].range()]),
        );
        for (kind, word) in kinds
            .iter()
            .flat_map(|kind| kind.iter().map(move |word| (kind, word)))
        {
            for other in kind
                .iter()
                .filter(|&other| other != word && text.contains(&format!(" {word} ")))
            {
                let mut file = EINSTEIN.to_owned();
                file.replace_range(
                    range.clone(),
                    text.replace(&format!(" {word} "), &format!(" {other} "))
                        .trim(),
                );
                changed.push((file, clue.number.unwrap()));
            }
        }
    }
    changed
}

#[test]
fn a_corrupted_clue_is_among_the_repairs_of_a_minimal_conflict() {
    let mut impossible = 0;
    for (text, number) in corruptions() {
        let (Compiled { model, .. }, Some(Review::Conflict(conflict))) = reviewed(&text) else {
            continue;
        };
        impossible += 1;
        assert!(
            conflict
                .repairs
                .iter()
                .any(|repair| model.clues[repair.clue].number == Some(number)),
            "{text}"
        );
        assert!(!conflict.cut_short && conflict.repairs.is_sorted());
        assert_eq!(
            leaves_with_only(&model, |clue| conflict.clues.contains(&clue)),
            None
        );
        if impossible % 8 == 0 {
            for &spare in &conflict.clues {
                assert!(
                    leaves_with_only(&model, |clue| clue != spare
                        && conflict.clues.contains(&clue))
                    .is_some()
                );
            }
            for gone in model.clues.ids() {
                let listed = conflict
                    .repairs
                    .iter()
                    .find(|repair| repair.clue == gone)
                    .map(|repair| repair.leaves);
                assert_eq!(listed, leaves_with_only(&model, |clue| clue != gone));
            }
        }
    }
    assert!(impossible > 50, "{impossible}");
}

#[test]
fn two_clues_that_say_the_same_are_not_both_blamed() {
    let (_, conflict) = conflict_of("unknown x in 1..9\nx < 3\nx < 3\nx > 5");
    assert_eq!((conflict.clues.len(), conflict.repairs.len()), (2, 1));
}

#[test]
fn left_of_is_reread_as_somewhere() {
    let (puzzle, conflict) =
        conflict_of("domain p: A, B, C\nrow seat: p\nA at 1\nB at 3\nA left_of B or A at 2");
    let fix = conflict
        .diagnostic(&puzzle.source, &puzzle.model)
        .fix
        .unwrap();
    assert_eq!(
        (&puzzle.source[fix.span], &fix.replacement[..]),
        ("left_of", "before")
    );

    let both =
        "domain p: A, B, C, D\nrow seat: p\nA at 1, B at 3, C at 2\nA left_of B\nD right_of C";
    let rereading = conflict_of(both).1.rereading.unwrap();
    assert_eq!((rereading.clues.len(), rereading.leaves), (2, Leaves::One));
}

#[test]
fn open_cells_hold_just_what_some_solution_has() {
    let (model, open) = open_of(
        "domain p: A, B, C, D\nrow seat: p\nA at 1\nB before C\nunknown x in 1..99 where x > 50",
    );
    let names = |options: &Vec<Alternatives>| {
        options[1]
            .values
            .iter()
            .map(Value::to_string)
            .collect::<String>()
    };
    let rows = open.rows(&model, model.grids.first().unwrap());
    assert_eq!(
        rows.iter().map(names).collect::<Vec<_>>(),
        ["A", "BD", "BCD", "CD"]
    );
    assert!(open.elements(&model, model.unknowns.first().unwrap())[0].more);
    assert_eq!(
        open.unmentioned
            .iter()
            .map(|member| member.index)
            .collect::<Vec<_>>(),
        [3]
    );
}

#[test]
fn the_first_domain_of_a_match_can_be_mentioned() {
    let (_, open) = open_of(
        "domain p: A, B, C\ndomain n: 1, 2, 4\ndomain q: x, y, z\nmatch p, n, q\nA is x\nn of B > n of y",
    );
    assert_eq!(
        open.unmentioned
            .iter()
            .map(|member| member.index)
            .collect::<Vec<_>>(),
        [2, 2]
    );
}

#[test]
fn a_circle_turns_until_it_is_pinned() {
    let circle = "domain p: A, B, C, D\ncircle seat: p\nA opposite B\n";
    assert_eq!(open_of(circle).1.turning.len(), 1);
    assert_eq!(open_of(&format!("{circle}A at 1..2")).1.turning.len(), 0);
}
