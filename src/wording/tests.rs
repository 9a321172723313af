//! Every statement reads back, through its `.puzzle` text, with the meaning that it came from.

use super::Wording;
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
        "$5 is earlier in day than age 8",
    ),
    (
        "day of age.7 = day of \"$5\" + 1",
        "age 7 is exactly 1 place later in day than $5",
    ),
    (
        "{Ann, Bob} is {red, pear}",
        "of Ann and Bob, one goes with red and the other goes with pear",
    ),
    ("x + 2 * y <= 11", "x + 2 * y is at most 11"),
    ("big = x * y + 10", "big is x * y + 10"),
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
    let facts: Vec<&str> = FORMS.iter().map(|&(code, _)| code).collect();
    let model = model(&format!("{DECLARATIONS}{}", facts.join("\n")));
    let wording = Wording::new(&model);
    let told = model
        .facts
        .iter()
        .map(|fact| match wording.read(fact.expr) {
            Some(statement) => (wording.code(&statement), wording.english(&statement)),
            None => Default::default(),
        });
    let differences: Vec<_> = told
        .zip(FORMS)
        .filter(|((code, english), form)| (&code[..], &english[..]) != **form)
        .collect();
    assert!(differences.is_empty(), "{differences:#?}");
}

#[test]
fn what_is_printed_means_what_it_was_read_from() {
    let mut compared = 0;
    for seed in 0..40 {
        let text = random_facts::puzzle(seed);
        let original = model(&text);
        let wording = Wording::new(&original);
        let roots: Vec<_> = original.facts.iter().map(|fact| fact.expr).collect();
        let parts = original.graph.reachable(&roots).into_iter();
        let read: Vec<_> = parts
            .filter_map(|expr| Some((expr, wording.read(expr)?)))
            .collect();
        let lines = read
            .iter()
            .flat_map(|(_, statement)| [statement.clone(), statement.clone().negated()]);
        let lines: Vec<String> = lines.map(|statement| wording.code(&statement)).collect();
        let printed = model(&format!("{text}\n{}", lines.join("\n")));
        let added = &printed.facts[original.facts.len()..];
        assert_eq!(added.len(), lines.len(), "{text}\n{lines:#?}");
        let worlds = brute::worlds(&original, &[]);
        for world in worlds.iter().step_by(worlds.len() / 60 + 1) {
            let (mut before, mut after) = (
                Evaluator::new(&original.graph, world),
                Evaluator::new(&printed.graph, world),
            );
            for (index, (fact, line)) in added.iter().zip(&lines).enumerate() {
                let expected = before.holds(read[index / 2].0) == (index % 2 == 0);
                assert_eq!(
                    after.holds(fact.expr),
                    expected,
                    "`{line}` in {world:?} of\n{text}"
                );
            }
        }
        compared += lines.len();
    }
    assert!(compared > 400, "only {compared} statements had a wording");
}
