//! `read`, and how the other commands speak of a clue as it was written.

use puzzlec::Puzzle;
use regex::Regex;

use crate::support::{each, explain, files_in, items, piped, run};

const DECLARATIONS: &str = "\
domain person: Ann, Bob, Cy
domain color: red, green, white
domain price: $3, $4.50, $6
domain drink: tea, milk
domain topping: ham, olive
domain day: Mon, Tue, Wed
cycle side: north, east, south
row house: person, color, price
each person has a drink, some topping
unknown x, y in 1..9
unknown today in day
unknown wind in side
unknown lit[1..2, 1..3] in bool
";

/// A statement, and how its reading starts.
const READINGS: &str = "\
green left_of white | The green house is immediately left of the white one.
Ann before Bob | Ann is somewhere left of Bob.
not Ann before Bob | Ann is not anywhere left of Bob.
Ann is 2 | Ann goes with house 2.
x is y | x equals y.
2 in {$3, $6} | house 2 goes with at least one of $3 and $6.
house of Ann in {2, 3} | The house of Ann is one of 2 and 3.
distinct(2, $6) | house 2 and $6 do not go together.
{$4.50, $6} is {1, 2} | $4.50 and $6 are different, and one of them goes with house 1
for v in {red, Bob} { Ann is v } | Ann is or, as the case may be, goes with v.
Ann is either red or $3 | Ann goes with either red or $3, but not both.
Ann in {red, $3} | Ann goes with at least one of red and $3.
Ann not in {red, $3} | Ann does not go with any of red and $3.
neither red nor $3 is Ann | Neither red nor $3 goes with Ann, and red and $3 do not go together.
x = 1 or y = 1 and x = 2 | x is 1 or (y is 1 and x is 2), or both.
x = 1 xor y = 1 xor x = y | An odd number of these are true: x is 1; y is 1; x equals y.
x / 2 = y | (x divided by 2, rounded down) equals y.
x / 2.0 = y | x divided by 2.0 equals y.
x + y * 2 = 7 | x plus (y times 2) is 7.
today + 1 = Wed | The day 1 place after today is Wed. The days do not wrap round
wind + 1 = north | The side 1 place after wind is north. The sides wrap round
Ann is $1.50 more than Cy | The price of Ann is exactly $1.50 more than the price of Cy.
Ann is at least 2 houses after Cy | Ann is at least 2 houses after Cy.
Ann is 1 place after Cy by price | The price of Ann is exactly 1 place after the price of Cy in the list
Ann is not tea | The drink of Ann is not tea.
red has ham | red has ham.
every person is not tea | Each person does not have the drink tea.
not every person is tea | It is not true that every person has the drink tea.
some of {Ann, Bob} next_to no milk | At least one of Ann and Bob is next to no person with the drink milk.
every drink has at least 1 person | Every drink has at least 1 person.
either Ann or Bob is red | Exactly one of Ann and Bob goes with red.
Mon is today | Mon is today.
Ann sees (x, y) | Ann sees the value of x and the value of y.
Ann sees x; Ann: not knew y | Ann says, for all to hear, that Ann did not at first know the value of y.
(how many people have ham) = 2 | The number of people that have ham is 2.
Ann says x = 1, Ann lies | Ann says that x is 1, and that Ann lies. Those are 2 statements
letters AB + B = BA | AB plus B equals BA. Each letter is a different digit
x divides reverse(y) | x divides the reverse of y.
x is not prime | x is not prime.
sum(digits(x)) = number(x, y) | The sum of the digits of x equals the number written with x and y.
runs(lit[2, 1..3]) = [1 1] | The entries in row 2 of lit have runs of true values with the lengths 1 and 1
any(lit[2, 1..2]) | At least one of the entries of lit in row 2 and columns 1 to 2 is true.
not connected(lit, false) | The entries of lit that are false do not form one piece.
any(around(lit, 1, x)) | At least one of the entries of lit that share a side or a corner with
maximize x; minimize y | Only the solutions in which y is as small as it can be remain. This only breaks
ask largest x + y | This asks for the largest value that x plus y has in any solution.
ask chance x = y | This asks for the chance that x equals y. Each solution counts as equally likely.
Ann sees x; Ann: not know that y = 1 | Ann says, for all to hear, that Ann does not know that y is 1.
Ann sees x; actually y = 1 | In fact, y is 1. Only the reader is told
";

const LIARS: &str = "\
domain suspect: Alf, Bea
unknown thief in suspect
for s in suspect { s says thief is not s }
Alf tells the truth
";

#[test]
fn a_reading_says_how_a_statement_was_taken() {
    for case in READINGS.lines() {
        let (statement, english) = case.split_once(" | ").unwrap();
        let reading = Puzzle::new(format!("{DECLARATIONS}{statement}")).read();
        let reading = reading.unwrap_or_else(|errors| panic!("{statement}\n{errors}"));
        let text = &reading.statements.last().unwrap().text;
        assert!(text.starts_with(english), "{statement}\n{text}");
    }
}

#[test]
fn every_statement_has_a_reading_with_no_code_in_it() {
    let quoted = Regex::new(r#""[^"]*"|“[^”]*”"#).unwrap();
    let code = r"[\[\]{}=<>*/^+`]|\.\.|\s-\s|\w\(|_(of|to)\b|\b(iff|xor|mod|div|implies|bool|_)\b";
    let code = Regex::new(code).unwrap();
    let has_statement = Regex::new(r"^[^#/]*\w").unwrap();

    let folders = [
        "puzzles",
        "tests/cli/forms",
        "tests/cli/told",
        "tests/cli/numbers",
    ];
    for file in folders.iter().flat_map(|it| files_in(it, "puzzle")) {
        let text = std::fs::read_to_string(&file).unwrap();
        let statements = Puzzle::new(&text).read().unwrap().statements;
        for statement in &statements {
            let english = quoted.replace_all(&statement.text, "");
            let is_english = !code.is_match(&english) && statement.text.ends_with(['.', ':']);
            assert!(is_english, "{file:?}: {}", statement.text);
        }

        // A line that starts no statement carries one on, and so is indented or closes a bracket.
        for (number, line) in (1..).zip(text.lines()) {
            let must_start = has_statement.is_match(line) && !line.starts_with([' ', ']', '}']);
            let is_read = statements.iter().any(|it| it.line == number);
            assert!(is_read || !must_start, "{file:?}:{number}");
        }
    }
}

#[test]
fn a_sentence_belongs_to_the_statement_beside_it_or_under_it() {
    let text = "\
## Stray.

unknown x in 1..9
## Two lines
## of words.
x > 1; x > 2   ## The last.
### Heading
x > 3.   ## After a stop.
for i in 1..2 {   ## The block.
    x > i
    x > 0   # ## Not one.
}
x >
    4   ## Carried on.";
    let reading = Puzzle::new(text).read().unwrap();
    let sentences = reading.statements.iter();
    let sentences: Vec<_> = sentences
        .map(|it| it.sentence.as_deref().unwrap_or(""))
        .collect();
    let expected = "|Two lines of words.|The last.|After a stop.|The block.|||Carried on.";
    assert_eq!(sentences.join("|"), expected);
}

#[test]
fn run_points_to_read_unless_the_result_is_expected() {
    for clue in ["x > 3", "x > 1"] {
        run(&format!("unknown x in 1..3\n{clue}"), &[]).says("`puzzlec read`");
    }
    for clue in [
        "x > 2",
        "x > 1; expect 2 solutions",
        "x > 3; expect 0 solutions",
    ] {
        run(&format!("unknown x in 1..3\n{clue}"), &[]).never_says("puzzlec read");
    }
}

#[test]
fn an_explanation_uses_a_sentence_only_for_a_clue_that_is_one_fact() {
    let puzzle = "unknown x, y, z in 1..3\n1. x + 1 = 3   ## One more than <x> is three\n\
                  2. y = 1, z = 1   ## The others are ones.";
    explain(puzzle, &[])
        .says("“One more than <x> is three.”")
        .never_says("The others");
    explain(puzzle, &["--format", "html"])
        .says("The others are ones.")
        .never_says("<x>");
}

#[test]
fn an_explanation_fills_in_loop_names_and_speaks_in_units() {
    explain(LIARS, &[])
        .says("Alf says that thief is not Alf.")
        .says("Alf's statement is true");
    let shop =
        "unknown ball, bat in $0..$2 step $0.01\nbat + ball = $1.10\nbat is $1 more than ball";
    explain(shop, &[])
        .says("at most $1.10")
        .never_says("110")
        .never_says("100");
}

#[test]
fn a_bound_that_creeps_along_by_one_clue_is_one_step() {
    let puzzle = Puzzle::new("unknown n in 100..999\nn is square\nn > 900");
    let explanation = puzzle.explain().unwrap();
    assert!(
        explanation.complete && explanation.steps.len() <= 3,
        "{}",
        explanation.markup()
    );
}

#[test]
fn each_finding_is_a_fact_that_the_solution_has() {
    let grid = "domain room: 1, 2; domain size: 0.5, 1.5; domain start: 9 am, 1:30 pm
                domain guests: 1..3; domain extra: 1, 2; domain view: sea, park
                match room, size, start
                each room has a guests, some extra, some view
                unknown tip in $0..$90 step $0.25; unknown part in 0..1 step 1 over 3
                room.1 is 1.5, 9 am is room.2, 3 * part = 2, tip > $89.50, tip < $90
                guests of 0.5 = 3, guests of room.1 < 2
                extra of room.1 = {2}, count(extra of room.2) = 0, every room has sea, no room has park";
    for text in [grid, LIARS] {
        let explanation = Puzzle::new(text).explain().unwrap();
        assert!(explanation.complete, "{}", explanation.markup());
        for fact in explanation.steps.iter().flat_map(|step| &step.concludes) {
            let report = Puzzle::new(format!("{text}\nexpect {fact}")).solve();
            assert!(report.passes(), "{fact}\n{}", report.markup());
        }
    }
}

#[test]
fn a_statement_is_spare_only_if_its_line_could_be_deleted() {
    let audit = |lines: &str| {
        let text = format!("domain who: A, B\nunknown x in 1..2\nx = 1\n{lines}");
        piped(&["audit", "-", "--format", "json"], text).json()["redundant"].take()
    };
    // The other clues settle that the first statement is true, but need it to be there.
    assert_eq!(items(&audit("A says x = 1\ntruths(A) = 1")), [3, 5]);
    // With its fact alone dropped, the statement would be free to be true or false.
    assert_eq!(items(&audit("A says x = 1")), [4]);
}

#[test]
fn what_a_clue_leaves_is_true_of_the_file_without_it() {
    let lines = ["A says x = 2", "x = 1", "truths(A) = 1"];
    let file =
        |lines: &[&str]| format!("domain who: A, B\nunknown x in 1..2\n{}", lines.join("\n"));
    let mut unique = Vec::new();
    for gone in 0..lines.len() {
        let mut rest = lines;
        rest[gone] = "";
        if Puzzle::new(file(&rest)).solve().status == puzzlec::Status::Unique {
            unique.push(gone + 3);
        }
    }
    assert_eq!(unique, [4, 5]);
    run(&file(&lines), &[]).says("leaving out line 4 or 5 gives exactly one solution");
}

#[test]
fn clues_are_generated_in_a_file_s_own_units() {
    let file = "domain who: Ann, Bob, Cy, Di; domain price: $3, $4.50, $6, $7.50
                domain time: 9:00..10:30 step 30 minutes; cycle hour: 1..4
                match who, price, time, hour
                1. Ann is $1.50 more than Bob   ## Ann paid a little more than Bob
                2. Cy is 30 minutes after Di";
    let call = "generate grid --from - --clues difference,same --seed 1 --count 8 --format jsonl";
    let made = piped(&Vec::from_iter(call.split(' ')), file).exits(0);
    let made = made.says("Ann paid a little more than Bob.");
    let made = made.says("Cy is exactly 30 minutes later than Di.");
    let made = made.says("pays exactly $").never_says("in hour");
    for source in each(&made.json_lines(), "source") {
        let report = Puzzle::new(source.as_str().unwrap()).solve();
        assert!(
            report.passes() && report.status == puzzlec::Status::Unique,
            "{source}"
        );
    }

    let overlapping = "domain start: 9 am, 10 am; domain end: 10 am, 11 am
                       domain wait: 1 hour, 2 hours; domain stay: 2 hours, 1 hour
                       match start, end, wait, stay";
    let made = piped(
        &["generate", "grid", "--from", "-", "--seed", "1"],
        overlapping,
    )
    .exits(0);
    run(&made.stdout, &[]).exits(0).says("unique");

    let shared = format!("{file}\ndomain drink: tea, milk\neach who has a drink");
    piped(&["generate", "grid", "--from", "-"], shared)
        .exits(2)
        .says("may be shared");
}

#[test]
fn a_general_remark_is_made_once() {
    let reading = Puzzle::new(format!("{LIARS}Bea says Alf lies\nAlf says Bea lies")).read();
    let statements = reading.unwrap().statements;
    for remark in ["may be true or false", "To lie is"] {
        let with_remark = statements.iter().filter(|it| it.text.contains(remark));
        assert_eq!(with_remark.count(), 1, "{remark}");
    }
}

#[test]
fn an_offset_along_dates_is_said_to_count_members() {
    let text = "domain guest: Ann, Bob\ndomain date: \"May 3\", \"May 5\"\nmatch guest, date
        Ann is 1 day after Bob by date";
    let statements = Puzzle::new(text).read().unwrap().statements;
    assert!(statements[3].text.contains("This counts members"));
}

#[test]
fn an_explanation_tells_a_clue_as_it_was_written() {
    let grid = "domain cook: Cal, Dee\ndomain cake: plum, fig\ndomain price: $4, $5
        match cook, cake, price";
    explain(&format!("{grid}\n1. {{Cal, plum}} is {{$4, fig}}"), &[])
        .says("Clue 1 says that Cal and plum do not go together");
    explain(
        &format!("{grid}\n1. Cal is fig ## Cal: “Fig.”\nCal is $4"),
        &[],
    )
    .says("Clue 1 says: “Cal: ‘Fig.’”");
}
