//! Audits, compared with what happens when lines are really deleted and added.

use super::{
    generate, grid_from, is_numbered, solutions, with_answer, without_answer, without_line,
};
use crate::author::GeneratedPuzzle;
use crate::author::audit::{AuditFindings, audit};
use crate::author::grid::{ClueOptions, GridGenerator, Theme};
use crate::control::Control;
use crate::prose::joined;
use crate::solve::Backend;
use crate::testing::compiled;

fn puzzles() -> impl Iterator<Item = GeneratedPuzzle> {
    (0..10).map(|seed| {
        let theme = Theme::ALL[seed % Theme::ALL.len()];
        let generator = GridGenerator::themed(Some(theme), 4, 3, ClueOptions::default());
        generate(&generator, seed)
    })
}

fn audited(text: &str) -> AuditFindings {
    audit(&compiled(text), &Control::default())
}

fn has_only_solution_of(puzzle: &GeneratedPuzzle, text: &str) -> bool {
    solutions(text, Backend::Filter) == [puzzle.solution.clone()]
}

/// Just the declarations and the `expect`s.
fn without_clues(puzzle: &GeneratedPuzzle) -> String {
    let text = with_answer(puzzle);
    joined(text.lines().filter(|line| !is_numbered(line)), "\n")
}

/// The puzzle with a second set of clues for the same solution.
fn with_spare_clues(puzzle: &GeneratedPuzzle) -> String {
    let second = generate(&grid_from(&without_clues(puzzle)), 100);
    let mut text = without_answer(puzzle);
    for line in without_answer(&second).lines() {
        if is_numbered(line) {
            let (_number, clue) = line.split_once(' ').unwrap();
            text += &format!("{clue}\n");
        }
    }
    text
}

#[test]
fn the_spare_clues_are_those_that_can_be_deleted() {
    for puzzle in puzzles() {
        let text = with_spare_clues(&puzzle);
        let file = compiled(&text);
        let line_of = |clue| file.source.line(file.model.clues[clue].spans[0]) - 1;
        let spare = audited(&text).spare.unwrap();

        for clue in file.model.clues.ids() {
            let can_go = has_only_solution_of(&puzzle, &without_line(&text, line_of(clue)));
            assert_eq!(spare.each.contains(&clue), can_go, "{text}");
        }

        let mut rest = text.clone();
        for &clue in spare.together.iter().rev() {
            rest = without_line(&rest, line_of(clue));
        }
        assert!(has_only_solution_of(&puzzle, &rest), "{rest}");
        assert_eq!(audited(&rest).spare.unwrap().each, [], "{rest}");
    }
}

#[test]
fn the_proposed_lines_leave_the_expected_solution() {
    for puzzle in puzzles() {
        let bare = without_clues(&puzzle);
        let completed = format!("{bare}\n{}", audited(&bare).proposals.join("\n"));
        assert!(has_only_solution_of(&puzzle, &completed), "{completed}");
    }
}
