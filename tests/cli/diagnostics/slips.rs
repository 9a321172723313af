//! Valid lines that are probably slips get a warning, and the right lines that are like them do not.

use puzzlec::Puzzle;

const BAKERS: &str = "\
domain baker: Ida, Joel, Kim
domain cake: lemon, carrot, plum
row house: baker, cake
Ida is lemon";

const WEEK: &str = "domain day: Mon, Tue, Wed, Thu, Fri, Sat, Sun";
const DICE: &str = "unknown a, b in 1..6 where a <= b";

/// Asserts the codes that a puzzle gets when each of `endings` in turn is added to its `start`.
#[track_caller]
fn assert_codes(codes: &[&str], start: &str, endings: &[&str]) {
    for ending in endings {
        let text = format!("{start}\n{ending}");
        let diagnostics = Puzzle::new(text.as_str()).check();
        let found: Vec<_> = diagnostics.iter().map(|each| each.code).collect();
        assert_eq!(found, codes, "\n{text}");
    }
}

/// The text that the first diagnostic offers.
fn offered(text: &str) -> Option<String> {
    let fix = Puzzle::new(text).check().remove(0).fix?;
    Some(fix.replacement)
}

#[test]
fn places_that_could_be_shuffled_are_unused() {
    let pairings = [
        "Joel is either plum or carrot",
        "{Joel, Kim} is {plum, carrot}",
        "distinct(Joel, plum, lemon)",
        "ask cake of Kim",
        "cake of Kim != cake of Joel; expect 1 solution",
        "unknown thief in baker; thief is plum",
        "domain tea: mint, green; each baker has a tea; every mint is plum",
        "unknown won[baker] in bool; won[plum]",
        "Vet sees baker of plum; Vet: know cake of Kim",
    ];
    assert_codes(&["unused-places"], BAKERS, &pairings);
    assert_eq!(offered(BAKERS).unwrap(), "match baker, cake");

    let placings = [
        "Kim at last",
        "Kim is 2",
        "Kim before plum",
        "Kim next_to plum",
        "Kim is 2 places after plum",
        "Kim is at least 2 from plum",
        "Kim before plum by house",
        "distance(Kim, plum) = 2",
        "distinct(Kim, plum, 1)",
        "ask house of Kim",
        "ask cake of 1",
        "unknown n in 1..3; Kim at n",
        "expect 12 solutions",
    ];
    assert_codes(&[], BAKERS, &placings);
}

#[test]
fn leaving_a_clue_out_brings_no_warning() {
    let text = format!("{BAKERS}\nunknown x in 1..2\n1. Kim at x");
    assert_eq!(Puzzle::new(text).without(1).check(), []);
}

#[test]
fn an_order_beside_a_domain_of_moments_is_doubted() {
    let ships = |members| {
        format!("domain ship: Dawn, Gull, Swift\ndomain built: {members}\nrow slot: ship, built")
    };
    let orders = [
        "Dawn before Gull",
        "Dawn left_of Gull",
        "Dawn is 2 voyages after Gull",
    ];
    for members in [
        "1983..1985",
        "Mon, Tues, Wednesday",
        "May, June, July",
        "1st, 2nd, 3rd",
        "9am, 9:30, 1 pm",
        r#""9am", "9:30", "1 pm""#,
    ] {
        assert_codes(&["made-up-places"], &ships(members), &orders);
    }
    assert_codes(&[], &ships("10, 25, 40"), &orders);
    assert_codes(&[], &ships("$1600, $1700, $1800"), &orders);

    let years = ships("1983..1985");
    let houses = [
        "Dawn next_to Gull, Swift at 1, Dawn before Gull",
        "Dawn before Gull; ask slot of Dawn",
        "Dawn before Gull by built, Swift at 1",
    ];
    assert_codes(&[], &years, &houses);
    assert_codes(&[], &format!("domain slot: 1..3\n{years}"), &orders);

    let offer = |start: &str, clue| offered(&format!("{start}\n{clue}"));
    assert_eq!(offer(&years, orders[0]).unwrap(), "row built: ship");
    assert_eq!(offer(&years, "Dawn before Gull, Swift at 1"), None);
    assert_eq!(offer(&ships("1985, 1983, 1984"), orders[0]), None);
}

#[test]
fn a_number_between_is_and_an_order_looks_like_an_offset() {
    let offsets = [
        "Kim is 2 after Ida",
        "Kim is 1 left_of Ida",
        "let gap = 2; Kim is gap before Ida",
        "plum is Kim is 2 right_of Ida",
    ];
    assert_codes(&["offset-as-chain"], BAKERS, &offsets);

    let chains = [
        "Kim is plum after Ida",
        "Kim is house.2 after Ida",
        "Kim is 2 and Kim after Ida",
        "Kim is 2 is plum",
    ];
    assert_codes(&[], BAKERS, &chains);
}

#[test]
fn a_function_of_many_values_is_given_one() {
    let lone = [
        "ask max(a * b)",
        "a = min(b)",
        "ask sum(a)",
        "ask any(a = b)",
        "ask count(a = b)",
        "ask 100 * count(a = b)",
    ];
    assert_codes(&["lone-value"], DICE, &lone);
    let offer = offered(&format!("{DICE}\nask min(a - b)"));
    assert_eq!(offer.unwrap(), "smallest a - b");

    let right = [
        "ask max(a, b)",
        "ask sum(a for i in 1..1)",
        "a + count(b = 2) = 3",
        "ask count(a = 1) + count(b = 1)",
    ];
    assert_codes(&[], DICE, &right);
}

#[test]
fn counting_along_a_whole_week_should_come_round() {
    let shifts = [
        "unknown today in day; today + 3 = Fri",
        "unknown a, b in day; a - b = 2",
        "unknown n in 1..9; Mon + n = Fri",
        "unknown today, party in day; party is 3 days after today",
        "domain cook: A, B; each cook has a day; A is 2 days before B",
    ];
    assert_codes(&["falls-off-the-end"], WEEK, &shifts);

    let safe = [
        "unknown today in Mon..Fri; today + 3 = Fri",
        "unknown open[day] in bool; for d in day { open[d] or open[d + 1] }",
        "domain cook: A, B, C, D, E, F, G; row day: cook; day of A + 1 = day of B",
    ];
    assert_codes(&[], WEEK, &safe);
    assert_codes(&[], &WEEK.replace("domain", "cycle"), &shifts);
    assert_codes(&[], "domain day: Mon, Tue, Wed, Thu, Fri", &shifts);
}

#[test]
fn an_unknown_must_reach_a_clue_or_a_question() {
    let start = format!("{DICE}\nunknown c in 1..2");
    let unused = ["", "let twice = 2 * c; let more = twice + 1"];
    assert_codes(&["unused-unknown"], &start, &unused);

    let used = [
        "ask c",
        "let twice = 2 * c; let more = twice + 1; more = a",
        "for i in 1..2 { c != a + i }",
        "Ann sees c",
        "expect 42 solutions",
    ];
    assert_codes(&[], &start, &used);
    assert_codes(&["unfinished"], &start, &["c <"]);
}

#[test]
fn a_shared_value_is_an_unknown_too() {
    let children = "domain child: Ann, Bob\ndomain age: 5..9\neach child has an age";
    assert_codes(&["unused-unknown"], children, &["unknown x in 1..2; x = 1"]);
    let used = ["Ann is 7", "Ann is more than Bob", "ask age of Ann"];
    assert_codes(&[], children, &used);
}

#[test]
fn a_statement_needs_a_rule_about_its_speaker() {
    let start = "domain suspect: Ann, Bob
        unknown thief in suspect
        Ann says thief is Bob
        Bob says thief is Ann";
    assert_codes(&["unjudged-statement"], start, &["", "Ann lies"]);

    let rules = [
        "exactly 1 suspect lies",
        "truths(suspect) = 1",
        "thief lies",
        "says[Ann, 1], not says[Bob, 1]",
        "Ann says no suspect lies",
    ];
    assert_codes(&[], start, &rules);
}

#[test]
fn a_unit_that_would_need_converting_is_doubted() {
    let start = "domain child: Ann, Bob, Cy
        domain age: 10, 11, 12
        domain fare: $1, $2, $60
        domain visit: Mon, Tue, Wed
        domain height_cm: 120, 121, 122
        row house: child, age, fare, visit, height_cm
        ask house of Cy";
    let ignored = [
        "Ann is 2 times more than Bob by age",
        "Ann is 1 percent less than Bob by fare",
        "Ann is 58 cents more than Bob by fare",
        "unknown bat, ball in $0..$60 step $1; bat is 5 cents more than ball",
        "Ann is 2 years after Bob",
        "Ann is 1 week after Bob by visit",
        "Ann is 1 inch more than Bob by height_cm",
    ];
    assert_codes(&["misleading-unit"], start, &ignored);

    let apt = [
        "Ann is 2 years more than Bob by age",
        "Ann is 1 dollar less than Bob by fare",
        "Ann is 2 doors after Bob",
        "Ann is 2 days after Bob by visit",
        "Ann is 1 cm more than Bob by height_cm",
    ];
    assert_codes(&[], start, &apt);
}

#[test]
fn months_that_are_put_in_order_must_be_listed_so() {
    let months = |list| format!("domain cook: A, B, C\ndomain month: {list}");
    let orders = [
        "row month: cook; A before B",
        "match cook, month; A before B by month",
    ];
    assert_codes(&["declaration-order"], &months("April, June, May"), &orders);
    assert_codes(&[], &months("Nov, Dec, Jan"), &orders);
    assert_codes(
        &[],
        &months("April, June, May"),
        &["match cook, month; A is May"],
    );
}

const BOARD: &str = "\
let shown = [1 _ 2
             _ 1 _]
unknown cell[1..2, 1..3] in 1..2 where cell[1, 1] = 1";

#[test]
fn a_blank_that_is_compared_with_a_fixed_value_is_doubted() {
    let tests = [
        "for c in 1..3 where shown[1, c] = 2 { cell[1, c] = 2 }",
        "for c in 1..3 { if shown[1, c] in {1, 3} then cell[1, c] = 1 }",
        "ask count(shown[1, c] is shown[2, c] for c in 1..3)",
    ];
    assert_codes(&["blank-matches"], BOARD, &tests);

    let right = [
        "cell = shown",
        "for c in 1..3 { cell[1, c] = shown[1, c] }",
        "for c in 1..3 where shown[1, c] >= 2 { cell[1, c] = 2 }",
        "for c in 1..3 where shown[1, c] is not blank and shown[1, c] = 2 { cell[1, c] = 2 }",
    ];
    assert_codes(&[], BOARD, &right);
}

#[test]
fn a_board_is_compared_with_an_array_of_its_own_shape() {
    let turned = ["unknown turned[1..3, 1..2] in 1..2; turned = shown"];
    assert_codes(&["transposed-board"], BOARD, &turned);
    assert_codes(&[], BOARD, &["unknown flat[1..6] in 1..2; flat = shown"]);
}

#[test]
fn an_offset_along_names_with_digits_is_doubted_unless_it_comes_to_the_same() {
    let grid = |dates| format!("domain guest: Ann, Bob, Cy\ndomain {dates}\nmatch guest, date");
    let [days, week, places] = [
        "Ann is 2 days after Bob by date",
        "Ann is 1 week after Bob by date",
        "Ann is 1 place after Bob by date",
    ];
    for dates in [
        r#"date: "May 3", "May 5", "May 7""#,
        r#"date: "30th May", "31st May", "2nd June""#,
        "date(month, day): May 3, May 10, May 17",
        "date: d2, d4, d6",
    ] {
        let never = "Ann is 7 days after Bob by date";
        assert_codes(&["counts-places"], &grid(dates), &[days, week, never]);
        assert_codes(&[], &grid(dates), &[places, "Ann before Bob by date"]);
    }

    let in_a_run = grid(r#"date: "May 3", "May 4", "May 5""#);
    assert_codes(&[], &in_a_run, &[days]);
    assert_codes(&["counts-places"], &in_a_run, &[week]);

    let numbered = grid(r#"date: "May 3" = 3, "May 5" = 5, "May 10" = 10"#);
    assert_codes(&[], &numbered, &[days]);
    assert_codes(&["misleading-unit"], &numbered, &[week]);
}

#[test]
fn small_change_is_put_in_the_currency_and_causes_no_other_warning() {
    let start = "domain buyer: Ann, Bob\ndomain price: $2.50, $3\nmatch buyer, price";
    let clue = "Ann is 50 cents more than Bob";
    assert_codes(&["misleading-unit"], start, &[clue]);
    assert_eq!(offered(&format!("{start}\n{clue}")).unwrap(), "$0.50");
    assert_eq!(
        offered(&format!("{start}\nAnn is 2 quarters more than Bob")),
        None
    );
}

#[test]
fn a_denial_after_two_names_is_of_the_second_alone() {
    let start = "unknown p, q in bool";
    let slips = ["p and q are false", "p, q are false", "p or q is not true"];
    assert_codes(&["shared-verb"], start, &slips);
    let right = [
        "p and q are true",
        "p and not q",
        "p is true and q is false",
    ];
    assert_codes(&[], start, &right);
}

#[test]
fn a_dash_between_figures_in_a_member_is_a_subtraction() {
    let slips = [
        "domain t: 9:00-11:00",
        "domain score: 3-1, 4",
        "let s = {1-5}",
    ];
    assert_codes(&["dash-in-member"], "", &slips);
    assert_codes(
        &[],
        "let n = 3",
        &["domain t: n-1, -4", r#"domain t: "3-1""#],
    );
}

#[test]
fn an_unknown_amount_says_how_fine_its_steps_are() {
    let start = "unknown n in 1..2; ask n";
    let coarse = [
        "unknown pen in $0..$10; ask largest pen",
        "unknown pen in £0.00..£10.00; ask largest pen",
        "unknown pen in 0..$10; ask largest pen",
        "unknown length in 0.5..9.5; ask largest length",
    ];
    assert_codes(&["range-skips"], start, &coarse);

    let stated = [
        "unknown pen in $0..$10 step $1; ask largest pen",
        "unknown pen in $0..$10 step $0.01; ask largest pen",
        "unknown rank in 1st..9th; ask largest rank",
        "domain price: $1..$4; unknown pen in price; ask pen",
    ];
    assert_codes(&[], start, &stated);
}
