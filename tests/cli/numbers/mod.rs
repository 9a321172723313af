//! Digits, lists and boards, against answers that are worked out directly.

mod best;
mod boards;
mod corners;
mod lists;

use std::fs;

use crate::support::{files_in, run};

/// A list of numbers, as an answer prints.
fn printed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|it| it.to_string()).collect();
    format!("({})", items.join(", "))
}

#[test]
fn each_sample_is_solved_and_shown() {
    for path in files_in("tests/cli/numbers", "puzzle") {
        let text = fs::read_to_string(&path).unwrap();
        let name = path.file_stem().unwrap().to_str().unwrap();
        insta::assert_snapshot!(name, run(&text, &[]).exits(0).transcript());
    }
}
