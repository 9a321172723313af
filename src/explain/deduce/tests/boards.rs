//! Sudoku and its kin.

use fastrand::Rng;

use super::reader::checked;
use crate::explain::deduce::{Ending, ProofStep};

/// Boxes two rows high and three columns wide.
const SIX: &str = "unknown cell[1..6, 1..6] in 1..6
for i in 1..6 { distinct(cell[i, 1..6]), distinct(cell[1..6, i]) }
for r in {1, 3, 5}, c in {1, 4} { distinct(cell[r..r + 1, c..c + 2]) }
";

/// The text of the first step by a technique, on the board with these facts.
fn text_of(title: &str, facts: &str) -> String {
    let mut steps = checked(&format!("{SIX}{facts}")).steps.into_iter();
    let step = steps.find(|step| step.title == title);
    step.expect("the technique is used").text
}

#[test]
fn a_hidden_single_names_its_box_and_the_digits_in_the_way() {
    assert_eq!(
        text_of(
            "Hidden single",
            "cell[3, 1] = 5 and cell[1, 4] = 5 and cell[6, 5] = 5"
        ),
        "In box 4, the only place for 5 is r4c6: the 5s at r1c4, r3c1 and r6c5 rule out its other \
         empty cells (step 1)."
    );
}

#[test]
fn a_naked_single_tells_which_house_has_each_digit() {
    let facts = "cell[1, 4] = 1 and cell[1, 5] = 2 and cell[4, 1] = 3 and cell[5, 1] = 4 and cell[2, 2] = 5";
    assert_eq!(
        text_of("Naked single", facts),
        "For r1c1, only 6 is left: row 1 has 1, 2 and 5, and column 1 has 3 and 4 (steps 1 and 2)."
    );
}

#[test]
fn pointing_clears_the_rest_of_a_line() {
    let text = text_of(
        "Pointing",
        "cell[2, 1] = 1 and cell[2, 2] = 2 and cell[2, 3] = 3",
    );
    assert!(
        text.starts_with("In box 1, 4 can go only in row 1: its other cells are filled."),
        "{text}"
    );
}

#[test]
fn pairs_are_naked_or_hidden() {
    let naked = text_of("Naked pair", "cell[1, 1] <= 2\ncell[1, 4] <= 2");
    assert!(
        naked.starts_with("In row 1, r1c1 and r1c4 can only be 1 or 2"),
        "{naked}"
    );

    let hidden = text_of("Hidden pair", "for c in {2, 3, 5, 6} { cell[1, c] > 2 }");
    let expected = "In row 1, the only places for 1 and 2 are r1c1 and r1c4";
    assert!(hidden.starts_with(expected), "{hidden}");
}

/// Some cells of a full board, whose digits are shuffled.
fn random_board(seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let mut digits = [1, 2, 3, 4, 5, 6];
    rng.shuffle(&mut digits);
    let mut cells: Vec<usize> = (0..36).collect();
    rng.shuffle(&mut cells);

    let given = |cell: &usize| {
        let (row, column) = (cell / 6, cell % 6);
        let digit = digits[(column + 3 * row + row / 2) % 6];
        format!("cell[{}, {}] = {digit}\n", row + 1, column + 1)
    };
    SIX.to_owned() + &String::from_iter(cells[..14].iter().map(given))
}

#[test]
fn every_step_on_a_random_board_follows() {
    let proofs = Vec::from_iter((0..8).map(|seed| checked(&random_board(seed))));
    assert!(
        proofs
            .iter()
            .all(|it| matches!(it.ending, Ending::Solved | Ending::Open))
    );

    let steps: Vec<&ProofStep> = proofs.iter().flat_map(|proof| &proof.steps).collect();
    assert!(steps.iter().any(|step| step.title == "Pointing"));
    assert!(steps.iter().all(|step| !step.text.contains('[')));
}
