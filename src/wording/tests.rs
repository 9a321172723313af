//! Every proposition reads back, through its `.puzzle` text, with the meaning that it came from.

use super::{Convention, EnglishWriter, Wording};
use crate::model::Evaluator;
use crate::testing::{brute, model, random_facts};

const DECLARATIONS: &str = r#"
domain name: Ann, Bob, "Mary Ann", "at"
domain fruit: orange, pear, fig, kiwi
domain color: orange, red, blue, pink
row house: name, fruit, color
domain price: "$5" = 5, "$10" = 10, "$15" = 15
domain age: 7, 8, 20
domain day: Mon, Tue, Wed
match day, price, age
unknown x, y in 1..9
unknown big in 0..1000 step 10
unknown mine[1..2, day] in bool
unknown cell[1..3, 1..3] in 1..9
"#;

/// A fact as it might be written, which is also how it is printed, and its English.
const FORMS: &[(&str, &str)] = &[
    ("Ann is red", "Ann goes with red"),
    (
        "\"Mary Ann\" is not fruit.orange",
        "Mary Ann does not go with orange (fruit)",
    ),
    ("\"at\" at 3", "at is at house 3"),
    ("Ann left_of pear", "Ann is immediately left of pear"),
    ("Ann after pear", "Ann is somewhere right of pear"),
    ("Ann not before pear", "Ann is not anywhere left of pear"),
    (
        "Ann between pear and red",
        "Ann is somewhere between pear and red",
    ),
    ("Ann at {1, 4}", "Ann is at house 1 or 4"),
    (
        "Ann is either pear or red",
        "Ann goes with pear or red, but not both",
    ),
    (
        "Ann is neither pear nor red",
        "Ann does not go with pear or red",
    ),
    (
        "{Ann, pear} is {red, blue}",
        "of Ann and pear, one goes with red and the other goes with blue",
    ),
    (
        "distinct(Ann, pear, red)",
        "no two of Ann, pear and red go together",
    ),
    (
        "distance(Ann, pear) = 2",
        "Ann is exactly 2 places away from pear",
    ),
    (
        "house of Ann = house of pear + 2",
        "Ann is exactly 2 places right of pear",
    ),
    (
        "odd(house of Ann - house of pear)",
        "Ann and pear are an odd number of places apart",
    ),
    (
        "price of Mon = price of age.7 - 5",
        "Mon is exactly 5 lower in price than age 7",
    ),
    ("age of Mon < age of \"$5\"", "Mon is lower in age than $5"),
    (
        "day of \"$5\" < day of age.8",
        "$5 is earlier in the week than age 8",
    ),
    (
        "day of age.7 = day of \"$5\" + 1",
        "age 7 is exactly 1 day later in the week than $5",
    ),
    (
        "{Ann, Bob} is {red, pear}",
        "of Ann and Bob, one goes with red and the other goes with pear",
    ),
    ("x + 2 * y <= 11", "x + 2 * y is at most 11"),
    ("big = x * y + 10", "big is x * y + 10"),
    (
        "min(x, y, cell[1, 1]) = gcd(gcd(x, y), 6)",
        "min(x, y, cell[1, 1]) is gcd(gcd(x, y), 6)",
    ),
    (
        "mine[1, Mon] implies x = 3",
        "if mine[1, Mon] is true, then x is 3",
    ),
    (
        "count(mine[1, Mon], mine[1, Tue], mine[2, Wed]) = 2",
        "exactly 2 of mine[1, Mon], mine[1, Tue] and mine[2, Wed] are true",
    ),
    (
        "distinct(cell[1, 2], cell[2, 2], cell[3, 2])",
        "the values of cell[1..3, 2] are all different",
    ),
];

#[test]
fn the_usual_forms_keep_their_shape() {
    for &(code, english) in FORMS {
        let model = model(&format!("{DECLARATIONS}{code}"));
        let wording = Wording::new(&model);
        let proposition = wording.read(model.facts[0].expr).expect(code);

        assert_eq!(wording.code(&proposition), code);
        assert_eq!(wording.english(&proposition), english);
    }
}

/// A fact as a sentence, and the conventions that this relies on. Its names look like our words.
fn sentence(fact: &str) -> (String, Vec<Convention>) {
    let declarations = r#"
        domain who: "the baker", "two places on", "nowhere between us"
        domain pet: cat, dog, "{}"
        row house: who, pet
    "#;
    let model = model(&format!("{declarations}{fact}"));
    let wording = Wording::new(&model);
    let proposition = wording.read(model.facts[0].expr).expect(fact);

    let writer = EnglishWriter::new(&wording);
    let sentence = writer.clause(&proposition).into_sentence();
    (sentence, Vec::from_iter(writer.into_conventions()))
}

#[test]
fn our_words_get_a_capital_and_names_do_not() {
    let cases = [
        (r#""the baker" is "{}""#, "the baker goes with {}."),
        (
            r#"distinct("the baker", cat, dog)"#,
            "No two of the baker, cat and dog go together.",
        ),
        (
            "house of cat * house of dog = 2",
            "The house of cat * the house of dog is 2.",
        ),
        (
            "max(house of cat, house of dog) = 2",
            "max(the house of cat, the house of dog) is 2.",
        ),
    ];
    for (fact, expected) in cases {
        let (sentence, _) = sentence(fact);
        assert_eq!(sentence, expected);
    }
}

#[test]
fn conventions_come_from_our_words_and_not_from_names() {
    let cases: [(&str, &[Convention]); 4] = [
        ("distance(cat, dog) = 2", &[Convention::CountingPlaces]),
        (r#"cat between dog and "{}""#, &[Convention::Between]),
        (r#""two places on" is cat"#, &[]),
        (r#""nowhere between us" is cat"#, &[]),
    ];
    for (fact, expected) in cases {
        let (_, conventions) = sentence(fact);
        assert_eq!(conventions, expected, "{fact}");
    }
}

#[test]
fn what_is_printed_means_what_it_was_read_from() {
    let check = |seed| assert_parts_read_back(&random_facts::puzzle(seed));
    let compared: usize = (0..40).map(check).sum();
    assert!(compared > 400, "only {compared} facts had a wording");
}

/// Prints each part of each fact, and its negation, and compiles them again. Tells how many.
fn assert_parts_read_back(text: &str) -> usize {
    let original = model(text);
    let wording = Wording::new(&original);
    let roots: Vec<_> = original.facts.iter().map(|fact| fact.expr).collect();

    let mut lines = Vec::new();
    let mut meanings = Vec::new();
    for expr in original.graph.reachable(&roots) {
        if let Some(proposition) = wording.read(expr) {
            lines.push(wording.code(&proposition));
            lines.push(wording.code(&proposition.negated()));
            meanings.extend([(expr, true), (expr, false)]);
        }
    }

    let printed = model(&format!("{text}\n{}", lines.join("\n")));
    let added = &printed.facts[original.facts.len()..];
    assert_eq!(added.len(), lines.len(), "{text}\n{lines:#?}");

    let worlds = brute::worlds(&original, &[]);
    for world in worlds.iter().step_by(worlds.len() / 60 + 1) {
        let mut before = Evaluator::new(&original.graph, world);
        let mut after = Evaluator::new(&printed.graph, world);
        for (index, &(expr, holds)) in meanings.iter().enumerate() {
            let expected = before.holds(expr) == holds;
            let found = after.holds(added[index].expr);
            assert_eq!(
                found, expected,
                "`{}` in {world:?} of\n{text}",
                lines[index]
            );
        }
    }
    lines.len()
}
