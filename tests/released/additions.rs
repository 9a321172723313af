//! Amounts, shared values, liars, boards, the best, chances and open numbers: what each form means,
//! and what it adds to the JSON and the library.

use puzzlec::{Activity, Control, Optimum, Progress, Puzzle};
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

fn report(text: &str) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write("new.puzzle", text);
    sandbox.json(0, "run new.puzzle")
}

fn answers(text: &str) -> Value {
    let report = report(text);
    let answers = report["answers"].as_array().unwrap().iter();
    answers.map(|answer| answer["values"].clone()).collect()
}

#[test]
fn an_amount_is_its_text() {
    let text = "domain buyer: Ann, Bob
        domain price: $3, $4.50
        domain time: 9:00..9:30 step 30 minutes
        match buyer, price, time
        Ann is $1.50 more than Bob
        Bob is 30 minutes after Ann
        ask price of Ann
        ask time of Bob
        ask 1 over 2 + 1 over 3
        ask 5 over 2
        ask 5 div 2";
    let expected = json!([["$4.50"], ["9:30"], ["5/6"], ["2.5"], [2]]);
    assert_eq!(answers(text), expected);
}

#[test]
fn shared_values_and_statements_are_unknowns() {
    let text = "domain guest: Ann, Bob
        domain drink: tea, milk
        domain snack: cake, nuts
        each guest has a drink, some snack
        every guest has cake
        no guest has nuts
        Ann is tea
        exactly 1 guest lies
        Ann tells the truth
        Bob says Bob is tea
        Ann says Bob lies";
    let unknowns = &report(text)["solutions"][0]["unknowns"];
    assert_eq!(unknowns["drink[Bob]"], "milk");
    assert_eq!(unknowns["snack[Ann, cake]"], true);
    assert_eq!(unknowns["says[Bob, 1]"], false);
}

#[test]
fn cycles_digits_and_boards() {
    let cycle = "cycle day: Mon, Tue, Wed\nunknown today in day\ntoday + 1 is Mon\nask today";
    assert_eq!(answers(cycle), json!([["Wed"]]));
    let letters = "letters TO + GO = OUT\nask OUT\nask reverse(OUT)\nask sum(digits(OUT))";
    assert_eq!(answers(letters), json!([[102], [201], [3]]));

    let board = "unknown cell[1..2, 1..2] in bool
        runs(cell[1, 1..2]) = [1], runs(cell[2, 1..2]) = [1]
        cell[1, 1], connected(cell)
        ask cell[2, 1]
        ask count(around(cell, 2, 2))";
    assert_eq!(answers(board), json!([[true], [2]]));
}

#[test]
fn the_best_and_the_chance() {
    let dice = "unknown a, b in 1..6\nask chance a + b = 7\nask largest a * b";
    assert_eq!(answers(dice), json!([["1/6"], [36]]));

    let best = "unknown x in 1..9\nmaximize x * (8 - x)";
    let expected = json!([
        {"line": 2, "extreme": "largest", "expression": "x * (8 - x)", "value": 16, "proved": true}
    ]);
    assert_eq!(report(best)["optima"], expected);

    let optima: Vec<Optimum> = Puzzle::new(best).solve().optima;
    assert_eq!((optima[0].line, optima[0].proved), (2, true));
}

#[test]
fn open_numbers_and_hints() {
    let text = "unknown a, b in 1..infinity where abs(a - b) = 1
        check up to 20
        Anne sees a
        Bill sees b
        Anne: know b
        ask Bill would know a if told whether a < b
        ask b";
    assert_eq!(answers(text), json!([[true], [2]]));
    assert_eq!(report(text)["horizon"], 20);
}

#[test]
fn progress() {
    let progress: Progress = Control::default().progress();
    assert_eq!(progress.activity, Activity::Working);
    assert_eq!((progress.solutions, progress.dead_ends), (0, 0));
    assert_eq!((progress.best, progress.share_done), (None, None));
}
