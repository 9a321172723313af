//! Real puzzles, damaged at random.

use std::env;
use std::panic::catch_unwind;

use fastrand::Rng;

use super::promises::assert_kept;
use crate::support::{Scratch, bundled};

/// Short, and with most forms of the language between them.
const PUZZLES: &[&str] = &[
    "cheryl",
    "dwelling",
    "lock",
    "muddy-children",
    "round-table",
    "three-wise-men",
    "map-australia",
    "portia",
];

/// What may be put in, parted by spaces.
const SCRAPS: &str = "\
    ( ) [ ] { } \" “ ' , : ; . .. \n \r # - = ! && -> $ 1 2.5 9:30 é \u{200B} \u{1B} _ \
    is not in of at if then for where knows sees either or between domain unknown let ask repeat \
    the next to Ann's don't";

fn mutant(seed: u64) -> String {
    let mut random = Rng::with_seed(seed);
    let puzzle = bundled(random.choice(PUZZLES).unwrap());
    let lines = puzzle.split_inclusive('\n');
    let code: String = lines.filter(|line| !line.starts_with('#')).collect();

    let mut pieces: Vec<&str> = code.split_inclusive(ends_piece).collect();
    for _ in 0..random.usize(1..4) {
        damage(&mut pieces, &mut random);
    }
    pieces.concat()
}

fn ends_piece(character: char) -> bool {
    !character.is_alphanumeric()
}

fn damage(pieces: &mut Vec<&str>, random: &mut Rng) {
    let at = random.usize(..pieces.len());
    let other = random.usize(..pieces.len());
    let scraps: Vec<&str> = SCRAPS.split(' ').collect();
    let scrap = *random.choice(&scraps).unwrap();
    match random.u8(..12) {
        0 => pieces.truncate(at + 1),
        1 => pieces.swap(at, other),
        2 | 3 => pieces[at] = "",
        4 | 5 => pieces[at] = pieces[at].trim_end_matches(ends_piece),
        6 | 7 => pieces.insert(at, scrap),
        8 | 9 => _ = pieces.splice(at..at, [scrap, " "]),
        _ => pieces.insert(at, pieces[other]),
    }
}

/// For a longer run, set `MUTANTS` to a larger number.
#[test]
fn places_are_in_the_file_and_fixes_work() {
    let count = env::var("MUTANTS").map_or(200, |count| count.parse().unwrap());
    let fails = |&seed: &u64| catch_unwind(|| assert_kept(&mutant(seed))).is_err();
    let failed: Vec<u64> = (0..count).filter(fails).collect();
    assert!(failed.is_empty(), "the seeds {failed:?} fail");
}

#[test]
fn inputs_that_once_broke_a_promise() {
    let inputs = [
        "** 2 = 4",
        "puzzle \"P\"&&",
        "repeat 2 { x[",
        "repeat until p counting \"{",
        "repeat everyone: someone knows counting n {",
        "for i in 1..n { age[i] > 0 iff i ddy)\nrepeat until ",
        &format!("P: no{}t know", "]".repeat(90)),
    ];
    inputs.into_iter().for_each(assert_kept);
}

#[test]
fn a_puzzle_may_be_cut_off_anywhere() {
    let puzzle = "\
domain d(a, b): \"é f\" 1,\r\n g 2
unknown x[d] in 1..2
for r in d { A sees x[r] }
1. A: knows that x = [1 _]";
    for (end, _) in puzzle.char_indices() {
        assert_kept(&puzzle[..end]);
    }
}

#[test]
fn every_diagnostic_can_be_shown() {
    let folder = Scratch::new();
    for seed in 1000..1150 {
        folder.write(&format!("{seed}.puzzle"), mutant(seed));
    }
    let ran = folder.puzzlec(&["check", "."]);
    ran.exits(2).says("150 files").prints_safely();
}
