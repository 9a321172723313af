//! The corners of each form, with their right answers; and what must be refused.

use serde_json::json;

use super::assert_answers;
use crate::support::{run, run_json};

const STALL: &str = "\
domain buyer: Ann, Bob, Cy
domain price: $3, $4.50, $6
domain age:   6, 7, 9
domain prize: 1st..3rd
row seat: buyer, price, age, prize
Ann at 1, Bob at 2
Ann is $6, Bob is $3, Bob is 6, Cy is 9, Cy is 1st, Bob is 2nd
";

const WEEK: &str = "\
cycle day: Mon, Tue, Wed, Thu, Fri, Sat, Sun
cycle bell: 0:00..18:00 step 6 hours
unknown today in day, now in bell
today is Sat, now is 18:00
";

#[test]
fn amounts_keep_their_units() {
    assert_answers(
        "unknown t in 9am..11am step 1 hour\nt = 10:00\n",
        &[
            (
                "$4.50 * 2, $1 - $2.25, $10 over 3, $3 over $2, $7 div 2",
                "($9, -$1.25, $10/3, 1.5, $3)",
            ),
            (
                "t + 2.5 hours, t - 9:15, t + 15 hours",
                "(12:30pm, 45 minutes, 25:00)",
            ),
            (
                "(t - 0:00) div 1 hour, t mod 3 hours, t - 10:00 = 0",
                "(10, 60 minutes, true)",
            ),
            (
                "12 am = 0:00, 12 pm = 12:00, 9th + 1, 9th / 3",
                "(true, true, 10, 3)",
            ),
            (
                "13.0 / 2, 1 over 3, -7 div 2, 1.5^2, 1 hour over (t - t) > 0",
                "(6.5, 1/3, -4, 2.25, false)",
            ),
            (
                "[$1,250 -0.5 7pm], k for k in $1..$2 step $0.50",
                "(($1250, -0.5, 7pm), ($1, $1.50, $2))",
            ),
            (
                "[10 20 30][(2 * 3) over 2], €1,250.50 = 1250.5",
                "(30, true)",
            ),
        ],
    );
}

#[test]
fn a_written_amount_is_a_member_in_its_own_unit() {
    assert_answers(
        STALL,
        &[
            (
                "buyer of $6, buyer of 6, buyer of 1st, buyer of 1",
                "(Ann, Bob, Cy, Ann)",
            ),
            (
                "prize of Ann, max(price of Bob, price of Cy)",
                "(3rd, $4.50)",
            ),
            (
                "1st is $1.50 more than 2nd, 6 is $3 less than Ann",
                "(true, true)",
            ),
            (
                "Ann is more than $5 by price, Cy is price of Bob + $1.50",
                "(true, true)",
            ),
            (
                "Cy between Ann and Bob by price, Bob before Cy before Ann by price",
                "(true, true)",
            ),
            (
                "Cy next_to Ann by price, Ann (1 + 1) seats before Cy",
                "(true, true)",
            ),
            ("neither Ann nor Cy is 1 year less than Bob by age", "true"),
        ],
    );
}

#[test]
fn a_shared_number_stands_for_those_who_have_it() {
    let children = "domain child: Ann, Bob\ndomain age: 5..8\ndomain day: Mon, Tue\n\
                    each child has an age\nAnn is 7, Bob is 5\n";
    let cases = [
        (
            "every 7 is 2 years more than some 5, no 6 is Bob",
            "(true, true)",
        ),
        ("Tue is 1 day after Mon", "true"),
    ];
    assert_answers(children, &cases);
}

#[test]
fn a_cycle_comes_round() {
    assert_answers(
        WEEK,
        &[
            (
                "today + 2, today - 13, Mon - today, today - Mon",
                "(Mon, Sun, 2, 5)",
            ),
            ("today in Fri..Mon, today in Sun..Tue", "(true, false)"),
            (
                "Mon is 2 days after today, today is at most 2 days from Mon",
                "(true, true)",
            ),
            (
                "now + 6 hours, now + 2, 6:00 is 12 hours after now",
                "(0:00, 6:00, true)",
            ),
        ],
    );
}

#[test]
fn a_speaker_is_judged_wherever_the_statements_are() {
    let island = "domain p: A, B, C\ndomain pet: cat, dog, emu\nmatch p, pet\nunknown who in {A, C}\n\
                  cat lies, A is dog, B is cat, who is C\n\
                  for s in {A, B} { s says s is dog }\nwho tells the truth\nA says false\n";
    assert_answers(
        island,
        &[(
            "A lies, says[A, 1], truths(p), lies(dog)",
            "(false, true, 1, 1)",
        )],
    );

    let report = run_json(island, &[]);
    let unknowns = json!({
        "who": "C", "says[A, 1]": true, "says[A, 2]": false, "says[B, 1]": false, "says[C, 1]": true,
    });
    assert_eq!(report["solutions"][0]["unknowns"], unknowns);
}

#[test]
fn json_has_each_amount_as_its_text() {
    let puzzle = format!(
        "{STALL}domain fruit: fig, plum\neach buyer has some fruit\nevery buyer has fig\n\
        no buyer has plum\nask price of Cy, 1 over 3, 4 over 2, age of Cy"
    );
    let report = run_json(&puzzle, &[]);
    assert_eq!(
        report["answers"][0]["values"],
        json!([["$4.50", "1/3", 2, 9]])
    );
    assert_eq!(report["solutions"][0]["grids"][0][0]["prize"], "3rd");
    assert_eq!(report["solutions"][0]["unknowns"]["fruit[Ann, fig]"], true);
}

#[test]
fn what_has_no_clear_meaning_is_refused() {
    for (prelude, line, code) in [
        ("", "$1 + £1 = 2", "mixed-units"),
        ("", "$1 * $2 = 2", "mixed-units"),
        ("", "9:00 + 10:00 = 19:00", "mixed-units"),
        ("", "9:00 < 10", "mixed-units"),
        ("", "30 minutes + 1 = 31", "mixed-units"),
        ("", "domain t: 9, 10:00", "mixed-units"),
        ("", "domain t: 13 pm", "bad-amount"),
        ("", "domain t: 11:00..1:00 step 1 hour", "bad-amount"),
        ("", "domain t: 1 hour, 60 minutes", "declared-twice"),
        ("", "0.12345678901234567890123 = 1", "overflow"),
        ("", "2^0.5 = 1", "not-whole-number"),
        ("", "2.5 mod 2 = 1", "not-whole-number"),
        ("", "prime(1 over 2)", "not-whole-number"),
        (STALL, "Ann is $5", "not-a-member"),
        (STALL, "Ann is 2 more than Bob", "no-scale"),
        (STALL, "Ann is more than 3 by age", "ambiguous-name"),
        (STALL, "Ann is 1.5 places after Bob", "not-whole-number"),
        (STALL, "Ann is 1 seat after Bob after Cy", "bad-chain"),
        (STALL, "every Ann is 6", "wrong-type"),
        (
            WEEK,
            "ask how many of {today} are Mon + 1",
            "misused-quantifier",
        ),
        (STALL, "ask every buyer", "misused-quantifier"),
        (STALL, "Ann says true\n1st says true", "not-a-speaker"),
        (
            STALL,
            "Ann sees nothing\nrepeat 2 { Ann says true }",
            "misplaced-statement",
        ),
        (WEEK, "min(today, Mon) = Mon", "no-order"),
        (WEEK, "today is at least 2 days after Mon", "no-order"),
        (WEEK, "domain p: 1..7\nrow day: p", "no-order"),
        (
            WEEK,
            "domain p: 1..7\neach p has a day\nmatch p, day",
            "not-shared",
        ),
    ] {
        let ran = run(&format!("{prelude}{line}\n"), &[]);
        ran.exits(2).says(&format!("error[{code}]"));
    }
}

#[test]
fn nested_brackets_are_never_parsed_twice() {
    for opening in [
        "a is (",
        "a is at least (",
        "exactly (",
        "a (",
        "a at most (",
        "a knows (",
        "if p then a is (",
    ] {
        for closing in [") days after b", ") guests", ") more than b", ") of b", ")"] {
            let line = format!("{}? {}", opening.repeat(40), closing.repeat(40));
            run(&line, &[]).exits(2);
        }
    }
}

#[test]
fn a_fraction_that_is_written_out_stands_for_its_member() {
    let heirs = "domain heir: Ann, Bob
        domain share: 1 over 3, 2 over 3
        domain age: 20, 30
        match heir, share, age
        Ann is 1 over 3, 2 over 3 is 20
        expect Ann is 30, share of Bob = 2 over 3, share of Bob != 1 over 2";
    run(heirs, &[]).exits(0).says("unique");
}
