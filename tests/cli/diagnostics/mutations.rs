//! Real puzzles, damaged at random.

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

const SCRAPS: &str = "( ) [ ] { } \" “ ' , : ; . .. \n \r # - = ! && -> $ 1 2.5 9:30 é \u{200B} \u{1B} _ is not in of at if then \
    for where knows sees either or between domain unknown let ask repeat the next to Ann's don't";

fn mutant(seed: u64) -> String {
    let mut random = Rng::with_seed(seed);
    let puzzle = bundled(random.choice(PUZZLES).unwrap());
    let code: String = puzzle
        .split_inclusive('\n')
        .filter(|line| !line.starts_with('#'))
        .collect();
    let mut pieces: Vec<&str> = code
        .split_inclusive(|character: char| !character.is_alphanumeric())
        .collect();
    let scraps: Vec<&str> = SCRAPS.split(' ').collect();
    for _ in 0..random.usize(1..4) {
        let (at, other) = (random.usize(..pieces.len()), random.usize(..pieces.len()));
        let scrap = *random.choice(&scraps).unwrap();
        match random.u8(..12) {
            0 => pieces.truncate(at + 1),
            1 => pieces.swap(at, other),
            2 | 3 => pieces[at] = "",
            4 | 5 => {
                pieces[at] =
                    pieces[at].trim_end_matches(|character: char| !character.is_alphanumeric())
            }
            6 | 7 => pieces.insert(at, scrap),
            8 | 9 => drop(pieces.splice(at..at, [scrap, " "])),
            _ => pieces.insert(at, pieces[other]),
        }
    }
    pieces.concat()
}

/// For a longer run, set `MUTANTS` to a larger number.
#[test]
fn places_are_in_the_file_and_fixes_work() {
    let seeds = std::env::var("MUTANTS").map_or(200, |count| count.parse().unwrap());
    let failed: Vec<u64> = (0..seeds)
        .filter(|&seed| catch_unwind(|| assert_kept(&mutant(seed))).is_err())
        .collect();
    assert_eq!(failed, [0; 0]);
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
    let puzzle = "domain d(a, b): \"é f\" 1,\r\n g 2\nunknown x[d] in 1..2\nfor r in d { A sees x[r] }\n1. A: knows that x = [1 _]";
    puzzle
        .char_indices()
        .for_each(|(at, _)| assert_kept(&puzzle[..at]));
}

#[test]
fn every_diagnostic_can_be_shown() {
    let folder = Scratch::new();
    for seed in 1000..1150 {
        folder.write(&format!("{seed}.puzzle"), mutant(seed));
    }
    let ran = folder.puzzlec(&["check", "."]).exits(2).says("150 files");
    assert!(
        !ran.stderr
            .contains(|character: char| character.is_control() && character != '\n')
    );
}
