//! Generated grids.

use super::{
    assert_sound, generate, grid_from, is_numbered, solutions, with_answer, without_answer,
};
use crate::author::GeneratedPuzzle;
use crate::author::audit::audit;
use crate::author::grid::{ClueKind, ClueOptions, GridGenerator, LARGEST, Theme};
use crate::control::Control;
use crate::explain::deduce::Difficulty;
use crate::solve::Backend;
use crate::testing::compiled;

fn assert_sound_grid(puzzle: &GeneratedPuzzle) {
    assert_sound(puzzle, Backend::Filter, is_numbered);
}

fn only(kinds: &[ClueKind]) -> ClueOptions {
    ClueOptions {
        kinds: kinds.to_vec(),
        difficulty: None,
    }
}

#[test]
fn themed_grids_have_one_solution_and_no_spare_clue() {
    let sizes = [(2, 2), (3, 3), (4, 3), (5, 2), (3, 4), (4, 2), (6, 2)];
    for seed in 0..40 {
        let (places, domains) = sizes[seed % sizes.len()];
        let theme = Theme::ALL[seed % Theme::ALL.len()];
        let generator = GridGenerator::themed(Some(theme), places, domains, ClueOptions::default());
        assert_sound_grid(&generate(&generator, seed));
    }
}

#[test]
fn every_kind_of_clue_is_drawn_and_means_what_it_says() {
    let is_not_same = |line: &str| line.contains(" is not ") || line.contains(" not at ");
    for &kind in ClueKind::ALL {
        let generator = GridGenerator::themed(None, 4, 3, only(&[kind, ClueKind::NotSame]));
        for seed in [1, 2] {
            let puzzle = generate(&generator, seed);
            assert_sound_grid(&puzzle);

            let text = without_answer(&puzzle);
            let mut clues = text.lines().filter(|line| is_numbered(line));
            assert_eq!(clues.all(is_not_same), kind == ClueKind::NotSame, "{text}");
        }
    }
}

#[test]
fn a_users_declarations_get_sound_clues() {
    let declarations = [
        r#"domain fruit: orange, lime, plum
           domain color: orange, lime, "dark red"
           domain n: 3, 1, 2
           row box: fruit, color, n"#,
        r#"domain price: "$2.75" = 275, "$3" = 300, "$9" = 900
           domain who: a, A, "is"
           domain t: -4, 7, 0
           match price, who, t"#,
        "domain day: Mon, Tue, Wed, Thu
         domain guest: first, last, W, X
         domain age: 10..40 step 10
         circle day: guest, age",
        "domain year: 2001, 1990, 2020
         domain film: p, q, r
         domain rank: 1..3
         row year: film, rank
         ask year of p",
        "domain a: p, q, r\rdomain b: k, l, m\rdomain c: x, y, z\rrow n: a, b, c\r\
         expect p at 1 # so\rlet distance(u, v) = 2",
    ];
    for text in declarations {
        let generator = grid_from(text);
        for seed in 0..6 {
            assert_sound_grid(&generate(&generator, seed));
        }
    }
}

#[test]
fn a_users_clues_are_kept_and_their_expects_choose_the_solution() {
    let text = "domain a: p, q, r, s
                domain b: w, x, y, z
                row n: a, b
                p is w   # mine
                p is not x; expect q at 1
                expect z at 4   # wanted
                for m in {r} {
                    expect m at 2
                }
                expect 7 solutions";
    let generator = grid_from(&text.replace('\n', "\r\n"));
    for seed in 0..6 {
        let puzzle = generate(&generator, seed);
        assert_sound_grid(&puzzle);

        let bare = without_answer(&puzzle);
        assert!(bare.contains("p is w   # mine\np is not x"), "{bare}");
        assert!(!bare.contains("expect"), "{bare}");

        let answered = with_answer(&puzzle);
        for fact in ["q at 1", "r at 2", "z at 4"] {
            assert!(answered.contains(fact), "{answered}");
        }
    }
}

#[test]
fn the_largest_themes_have_enough_words_and_none_twice() {
    // The other themes have no members that these lack.
    for (theme, kind) in [
        (Theme::Table, ClueKind::At),
        (Theme::Market, ClueKind::Same),
        (Theme::Station, ClueKind::Same),
        (Theme::Contest, ClueKind::Same),
    ] {
        let generator = GridGenerator::themed(Some(theme), LARGEST, LARGEST, only(&[kind]));
        let puzzle = generate(&generator, 1);

        let domains = puzzle.model.domains.iter();
        let mut names: Vec<&String> = domains.flat_map(|domain| &domain.names).collect();
        let count = names.len();
        assert!(count >= (LARGEST - 2) * LARGEST);
        names.sort_unstable();
        names.dedup();
        assert_eq!(names.len(), count);

        let found = solutions(&without_answer(&puzzle), Backend::Search);
        assert_eq!(found, [puzzle.solution]);
    }
}

#[test]
fn a_grid_has_the_difficulty_asked_for() {
    let requests = [
        (Difficulty::Easy, 5, 4),
        (Difficulty::Medium, 5, 4),
        (Difficulty::Hard, 5, 4),
        (Difficulty::Expert, 5, 4),
        // Large enough to be built a step at a time.
        (Difficulty::Easy, 8, 5),
    ];
    for (difficulty, places, domains) in requests {
        let options = ClueOptions {
            kinds: Vec::new(),
            difficulty: Some(difficulty),
        };
        let puzzle = generate(&GridGenerator::themed(None, places, domains, options), 3);
        let findings = audit(&compiled(&with_answer(&puzzle)), &Control::default());

        assert!(findings.is_unique());
        assert_eq!(findings.spare.unwrap().each, []);
        assert_eq!(findings.rating.unwrap().difficulty, difficulty);
    }
}
