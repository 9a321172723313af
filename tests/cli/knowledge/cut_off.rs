//! The note on a range that stands in for infinity.

use crate::support::{bundled, run};

fn neighbours(end: u32) -> String {
    let text = bundled("consecutive-numbers").replace("infinity", &end.to_string());
    text.split("expect").next().unwrap().to_owned()
}

#[test]
fn solutions_that_come_of_the_end_of_a_range_get_a_note() {
    let ran = run(&neighbours(100), &["--deny-warnings"]).exits(0);
    ran.says("If it went up to 125, 2 solutions would be lost")
        .says("`0..infinity`");
}

#[test]
fn an_end_that_is_meant_or_does_no_harm_gets_none() {
    let harmless = "unknown x in 1..100\nA sees x\nA: x > 90";
    let far_from_the_end = neighbours(100) + "actually a < 50";
    for text in [
        &neighbours(9),
        harmless,
        &far_from_the_end,
        &bundled("sum-and-product"),
        &bundled("census-taker"),
    ] {
        run(text, &[]).exits(0).never_says("infinity");
    }
}
