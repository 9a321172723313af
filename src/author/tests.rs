//! Whatever is generated is checked from its text, by a back end that had no part in making it.

use std::ops::ControlFlow;

use super::audit::audit;
use super::grid::{ClueKind, GridMaker, LARGEST, Theme, Wishes};
use super::story::StoryMaker;
use super::{MadePuzzle, Maker};
use crate::control::Control;
use crate::explain::deduce::Difficulty;
use crate::filter::Unobserved;
use crate::fmt;
use crate::model::ExprId;
use crate::solve::{Backend, backend, solve};
use crate::testing::{compiled, model};

const THEMES: [Theme; 5] = [
    Theme::Street,
    Theme::Cinema,
    Theme::Photo,
    Theme::Table,
    Theme::Club,
];

/// Up to two solutions of a text.
fn solutions(text: &str, judge: Backend) -> Vec<Vec<i64>> {
    let (model, control, mut found) = (model(text), Control::default(), Vec::new());
    let mut solutions =
        backend::open(&model, Some(judge), &control, &mut Unobserved, &mut None).unwrap();
    let mut keep = |world: &[i64]| {
        found.push(world.to_vec());
        if found.len() < 2 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    solutions
        .for_each_distinct(ExprId::TRUE, &model.world_exprs(), &mut keep)
        .unwrap();
    found
}

fn without_line(text: &str, line: usize) -> String {
    text.lines()
        .enumerate()
        .filter(|&(at, _)| at != line)
        .map(|(_, kept)| format!("{kept}\n"))
        .collect()
}

/// It is tidy, has no warning, has just its stated solution, and needs each line that `is_clue`.
fn assert_sound(puzzle: &MadePuzzle, judge: Backend, is_clue: impl Fn(&str) -> bool) {
    let (answered, text) = (
        puzzle.source("a test", true),
        puzzle.source("a test", false),
    );
    assert_eq!(fmt::format(&answered).unwrap(), answered);
    let file = compiled(&answered);
    assert!(
        file.diagnostics.is_empty(),
        "{:?}\n{answered}",
        file.diagnostics
    );
    assert!(
        solve(&file.model, &Control::default()).passes(&file.model),
        "{answered}"
    );
    let solution = [puzzle.solution.clone()];
    assert_eq!(solutions(&text, judge), solution, "{text}");
    let clues: Vec<_> = text
        .lines()
        .enumerate()
        .filter(|(_, line)| is_clue(line))
        .collect();
    assert!(!clues.is_empty(), "{text}");
    for (at, line) in clues {
        assert_ne!(
            solutions(&without_line(&text, at), judge),
            solution,
            "`{line}` is spare in\n{text}"
        );
    }
}

fn is_numbered(line: &str) -> bool {
    line.starts_with(|first: char| first.is_ascii_digit())
}

fn make(maker: &impl Maker, seed: u64) -> MadePuzzle {
    maker.make(seed, &Control::default()).unwrap()
}

fn from_file(text: &str) -> GridMaker {
    GridMaker::from_file(&compiled(text), Wishes::default(), &Control::default()).unwrap()
}

#[test]
fn themed_grids_have_one_solution_and_no_spare_clue() {
    for seed in 0..40 {
        let (places, domains) = [(2, 2), (3, 3), (4, 3), (5, 2), (3, 4), (4, 2), (6, 2)][seed % 7];
        let maker = GridMaker::themed(Some(THEMES[seed % 5]), places, domains, Wishes::default());
        assert_sound(&make(&maker, seed as u64), Backend::Filter, is_numbered);
    }
}

#[test]
fn every_kind_of_clue_is_drawn_and_means_what_it_says() {
    for (kind, seed) in ClueKind::ALL
        .iter()
        .copied()
        .flat_map(|kind| [(kind, 1), (kind, 2)])
    {
        let wishes = Wishes {
            kinds: vec![kind, ClueKind::NotSame],
            difficulty: None,
        };
        let puzzle = make(&GridMaker::themed(None, 4, 3, wishes), seed);
        assert_sound(&puzzle, Backend::Filter, is_numbered);
        let is_other = |line: &str| {
            is_numbered(line) && !line.contains(" is not ") && !line.contains(" not at ")
        };
        assert_eq!(
            puzzle.source("a test", false).lines().any(is_other),
            kind != ClueKind::NotSame,
            "{kind:?}"
        );
    }
}

#[test]
fn a_users_declarations_get_sound_clues() {
    let declarations = [
        "domain fruit: orange, lime, plum\ndomain color: orange, lime, \"dark red\"\ndomain n: 3, 1, 2\nrow box: fruit, color, n",
        "domain price: \"$2.75\" = 275, \"$3\" = 300, \"$9\" = 900\ndomain who: a, A, \"is\"\ndomain t: -4, 7, 0\nmatch price, who, t",
        "domain day: Mon, Tue, Wed, Thu\ndomain guest: first, last, W, X\ndomain age: 10..40 step 10\ncircle day: guest, age",
        "domain year: 2001, 1990, 2020\ndomain film: p, q, r\ndomain rank: 1..3\nrow year: film, rank\nask year of p",
        "domain a: p, q, r\rdomain b: k, l, m\rdomain c: x, y, z\rrow n: a, b, c\rexpect p at 1 # so\rlet distance(u, v) = 2",
    ];
    for (text, seed) in declarations
        .iter()
        .flat_map(|text| (0..6).map(move |seed| (text, seed)))
    {
        assert_sound(&make(&from_file(text), seed), Backend::Filter, is_numbered);
    }
}

#[test]
fn a_users_clues_are_kept_and_their_expects_choose_the_solution() {
    let text = "domain a: p, q, r, s\r\ndomain b: w, x, y, z\r\nrow n: a, b\r\np is w   # mine\r\np is not x; expect q at 1\r\n\
                expect z at 4   # wanted\r\nfor m in {r} {\r\n    expect m at 2\r\n}\r\nexpect 7 solutions";
    for seed in 0..6 {
        let puzzle = make(&from_file(text), seed);
        assert_sound(&puzzle, Backend::Filter, is_numbered);
        let (answered, bare) = (
            puzzle.source("a test", true),
            puzzle.source("a test", false),
        );
        assert!(
            bare.contains("p is w   # mine\np is not x") && !bare.contains("expect"),
            "{bare}"
        );
        assert!(
            ["q at 1", "r at 2", "z at 4"]
                .iter()
                .all(|fact| answered.contains(fact)),
            "{answered}"
        );
    }
}

#[test]
fn the_largest_themes_have_enough_words_and_none_twice() {
    for theme in THEMES {
        let wishes = Wishes {
            kinds: vec![ClueKind::Same],
            difficulty: None,
        };
        let puzzle = make(&GridMaker::themed(Some(theme), LARGEST, LARGEST, wishes), 1);
        let mut names: Vec<_> = puzzle
            .model
            .domains
            .iter()
            .flat_map(|domain| &domain.names)
            .collect();
        let count = names.len();
        names.sort_unstable();
        names.dedup();
        assert!(names.len() == count && count >= (LARGEST - 1) * LARGEST);
        assert_eq!(
            solutions(&puzzle.source("a test", false), Backend::Search),
            [puzzle.solution]
        );
    }
}

#[test]
fn a_grid_has_the_difficulty_asked_for() {
    let levels = [
        Difficulty::Easy,
        Difficulty::Medium,
        Difficulty::Hard,
        Difficulty::Expert,
    ];
    // The last is large enough to be built as a chain.
    for (difficulty, places, domains) in
        levels
            .map(|level| (level, 5, 4))
            .into_iter()
            .chain([(Difficulty::Easy, 8, 5)])
    {
        let wishes = Wishes {
            kinds: Vec::new(),
            difficulty: Some(difficulty),
        };
        let puzzle = make(&GridMaker::themed(None, places, domains, wishes), 3);
        let audit = audit(
            &compiled(&puzzle.source("a test", true)),
            &Control::default(),
        );
        assert!(audit.is_unique() && audit.spare.unwrap().each.is_empty());
        assert_eq!(audit.rating.unwrap().difficulty, difficulty);
    }
}

#[test]
fn stories_have_one_answer_and_every_line_matters() {
    let control = Control::default();
    let three = "domain card(suit, rank, back): S 1 red, H 2 blue, D 3 green, C 4 red\nunknown top in card\n\
                 Ann sees suit of top\nBen sees rank of top\nCy sees back of top\nAnn: not know\nBen: not know\nCy: know";
    let makers = [
        StoryMaker::cheryl(None, &control).unwrap(),
        StoryMaker::cheryl(Some(14), &control).unwrap(),
        StoryMaker::from_file(&compiled(three), Some(7), &control).unwrap(),
    ];
    for (maker, seed) in makers.iter().flat_map(|maker| [(maker, 1), (maker, 2)]) {
        assert_sound(&make(maker, seed), Backend::Symbolic, |line| {
            line.contains(": ") && line.contains("know")
        });
    }
}

#[test]
fn a_column_that_follows_another_still_does() {
    let text = "domain date(month, day, initial): May 1 M, May 2 M, March 3 M, March 1 M, June 2 J, June 4 J, July 4 J\n\
                unknown d in date\nA sees month of d\nB sees day of d\nB: not know\nA: know";
    let puzzle = make(
        &StoryMaker::from_file(&compiled(text), None, &Control::default()).unwrap(),
        1,
    );
    let dates = puzzle
        .model
        .domains
        .iter()
        .find(|domain| domain.name == "date")
        .unwrap();
    assert!(
        dates.names.iter().all(|date| date.ends_with(&date[..1])),
        "{:?}",
        dates.names
    );
}

/// Two puzzles with one solution make one with spare clues, and half of one makes a puzzle with several solutions.
#[test]
fn audits_agree_with_deleting_and_adding_lines() {
    let control = Control::default();
    for seed in 0..10 {
        let first = make(
            &GridMaker::themed(Some(THEMES[seed % 5]), 4, 3, Wishes::default()),
            seed as u64,
        );
        let answered = first.source("a test", true);
        let bare: String = answered
            .lines()
            .filter(|line| !is_numbered(line))
            .map(|line| format!("{line}\n"))
            .collect();
        let second = make(&from_file(&bare), 100).source("a test", false);
        let clues = second
            .lines()
            .filter(|line| is_numbered(line))
            .map(|line| line.split_once(' ').unwrap().1);
        let text = clues.fold(first.source("a test", false), |text, clue| {
            text + clue + "\n"
        });
        let file = compiled(&text);
        let spare = audit(&file, &control).spare.unwrap();
        let line = |clue| file.source.line(file.model.clues[clue].spans[0]) - 1;
        let solution = [first.solution];
        for clue in file.model.clues.ids() {
            let can_go = solutions(&without_line(&text, line(clue)), Backend::Filter) == solution;
            assert_eq!(spare.each.contains(&clue), can_go, "{text}");
        }
        let rest = spare
            .together
            .iter()
            .rev()
            .fold(text.clone(), |text, &clue| without_line(&text, line(clue)));
        assert_eq!(solutions(&rest, Backend::Filter), solution);
        assert!(
            audit(&compiled(&rest), &control)
                .spare
                .unwrap()
                .each
                .is_empty()
        );

        let proposals = audit(&compiled(&bare), &control).proposals;
        assert_eq!(
            solutions(&(bare + &proposals.join("\n")), Backend::Filter),
            solution
        );
    }
}
