//! Boards, their blanks, and the cells beside a cell.

use super::printed;
use crate::support::run;
use crate::told::assert_answers;

const BOARD: &str = "\
unknown r, c in 0..5
let b = [1 2 _ 4
         5 (2 * 3) 7 8
         9 _ 11 12]
";

#[test]
fn the_cells_beside_one_stop_at_the_edge() {
    let prelude = "unknown r, c in 0..5\nlet b = [1 2 3 4\n5 6 7 8\n9 10 11 12]\n";
    for (row, column) in (1..=3).flat_map(|row| (1..=4).map(move |column| (row, column))) {
        let near = |reach: i32| {
            let squared = |cell: i32| {
                ((cell - 1) / 4 + 1 - row).pow(2) + ((cell - 1) % 4 + 1 - column).pow(2)
            };
            printed((1..=12).filter(|&cell| (1..=reach).contains(&squared(cell))))
        };
        let cases = [
            ("neighbours(b, r, c)".to_owned(), near(1)),
            (format!("neighbors(b, {row}, {column})"), near(1)),
            ("around(b, r, c)".to_owned(), near(2)),
            ("around(b, r + 3, c)".to_owned(), "no value".to_owned()),
        ];
        assert_answers(&format!("{prelude}r = {row}, c = {column}\n"), &cases);
    }
}

#[test]
fn a_blank_matches_anything_and_passes_no_other_test() {
    for cell in [
        "b[1, 3]",
        "b[r, c]",
        "b[3]",
        "(if r = 1 then b[3, 2] else 1)",
    ] {
        let cases = [
            ("@ = 7", "true"),
            ("@ in 1..2", "true"),
            ("@ is blank", "true"),
            ("@ != 7", "false"),
            ("@ >= 0", "false"),
            ("@ + 1 = 1", "false"),
            ("@ is even", "false"),
            ("2 divides @", "false"),
            ("sum(@, 1)", "no value"),
        ];
        let cases = cases.map(|(test, answer)| (test.replace('@', cell), answer));
        assert_answers(&format!("{BOARD}r = 1, c = 3\n"), &cases);
    }
    let cases = [(
        "b[r, c], b[r, c] is blank, b[r + 2, c] is blank",
        "(6, false, false)",
    )];
    assert_answers(&format!("{BOARD}r = 2, c = 2\n"), &cases);
}

#[test]
fn a_ragged_board_is_an_array_with_one_index() {
    let ragged = "let b = [1 2 3\n4 5]\n";
    assert_answers(ragged, &[("b[4]", "4")]);
    for question in ["b[2, 1]", "around(b, 1, 1)", "connected(b, 1)"] {
        let ran = run(&format!("{ragged}ask {question}"), &[]);
        ran.exits(2).says("its lines differ in length");
    }
}
