//! A clue in a puzzle book's words gets a message with the line that would do.

use crate::support::run;

const DECLARATIONS: &str = "\
domain child: Ivy, Jon, Kit
domain pet: cat, dog, fish
domain age: 6, 12, 9
domain day: Monday, Tuesday, Friday
domain team: red, blue
match child, pet, age, day
each child has a team
Ivy is red
";

/// A clue, and a line that its message shows.
const CLUES: &str = "\
1. oldest is fish  ## The oldest. | 12 is fish
Kit is youngest | Kit is 6
Kit is not last | Kit is not Friday
Kit came less than Jon | Kit is less than Jon by day
Kit is 3 years younger than cat | Kit is 3 years less than cat by age
dog is earlier than Ivy | dog is before Ivy by day
Kit is with Jon | team of Kit = team of Jon
Kit is not with Jon | team of Kit != team of Jon
Kit and Jon are not in the same team | team of Kit != team of Jon
Kit and Jon are in the same team | team of Kit = team of Jon
Kit and Jon are not both red | not (Kit is red and Jon is red)
dog is not on Monday | dog is not Monday
all children are reds | every child is red
exactly 1 child is a red | exactly 1 child is red
";

#[test]
fn the_line_that_is_shown_is_in_the_files_own_names_and_is_right() {
    for case in CLUES.lines() {
        let (clue, shown) = case.split_once(" | ").unwrap();
        run(&format!("{DECLARATIONS}{clue}"), &[]).says(shown);
        run(&format!("{DECLARATIONS}{shown}"), &[]).never_says("help:");
    }
}

#[test]
fn first_and_last_lead_to_a_member_or_a_place() {
    let race = "domain runner: Max, Pam\ndomain place: 1st, 2nd\nmatch runner, place";
    run(&format!("{race}\nPam is last"), &[]).says("try: Pam is 2nd");

    let pets = "domain child: Ivy, Jon\ndomain pet: cat, dog\nmatch child, pet";
    run(&format!("{pets}\nIvy is first"), &[])
        .says("only in a `row`")
        .never_says("try:");

    let seats = "domain child: Ivy, Jon, Kit\nrow seat: child";
    run(&format!("{seats}\nIvy at either end"), &[]).says("`at either first or last`");
    run(&format!("{seats}\nIvy is in front of Jon"), &[]).says("`Ann before Bob`");
}

#[test]
fn cents_are_written_as_money() {
    let sale = "domain buyer: Ivy, Jon\ndomain price: $1, $1.50\nmatch buyer, price";
    for clue in ["Ivy is 50c more than Jon", "Ivy is 50p"] {
        run(&format!("{sale}\n{clue}"), &[]).says("`$0.50`");
    }
}

#[test]
fn a_word_in_a_sum_leads_to_letters() {
    for text in ["ABC * 2 = 246", "unknown A, B in 0..9\nAB + BA = 33"] {
        run(text, &[]).says("`letters`");
    }
}

#[test]
fn values_that_are_seen_get_one_message() {
    run("unknown x, y in 1..2\nAnn sees x and y", &[])
        .says("try: Ann sees x, y")
        .never_says("warning");
}

#[test]
fn a_round_table_is_taught() {
    let guests = "domain guest: Ann, Bob, Cy, Di";
    run(
        &format!("{guests}\ncycle seat: guest\nAnn opposite Cy"),
        &[],
    )
    .says("`circle seat: guest`")
    .never_says("not-in-grid");
    run(&format!("{guests}\nAnn opposite Cy"), &[]).says("`circle`");

    let table = format!("{guests}\ncircle seat: guest\nAnn opposite Cy");
    let asking = "ask who for who in guest where who opposite Bob";
    run(&format!("{table}\nask guest opposite Bob"), &[]).says(asking);
    run(&format!("{table}\n{asking}"), &[]).says("Bob: Di");
}
