//! Generated stories.

use super::{assert_sound, generate};
use crate::author::story::StoryTableGenerator;
use crate::control::Control;
use crate::solve::Backend;
use crate::testing::compiled;

fn story_from(text: &str, rows: Option<usize>) -> StoryTableGenerator {
    StoryTableGenerator::from_file(&compiled(text), rows, &Control::default()).unwrap()
}

#[test]
fn stories_have_one_answer_and_every_line_matters() {
    let cards = "domain card(suit, rank, back): S 1 red, H 2 blue, D 3 green, C 4 red
                 unknown top in card
                 Ann sees suit of top
                 Ben sees rank of top
                 Cy sees back of top
                 Ann: not know
                 Ben: not know
                 Cy: know";
    let cheryl = |rows| StoryTableGenerator::cheryl(rows, &Control::default()).unwrap();
    let is_spoken = |line: &str| line.contains(": ") && line.contains("know");

    for generator in [cheryl(None), cheryl(Some(14)), story_from(cards, Some(7))] {
        for seed in [1, 2] {
            assert_sound(&generate(&generator, seed), Backend::Symbolic, is_spoken);
        }
    }
}

#[test]
fn a_column_that_depends_on_another_still_does() {
    let text = "domain date(month, day, initial):
                    May 1 M, May 2 M, March 3 M, March 1 M, June 2 J, June 4 J, July 4 J
                unknown d in date
                A sees month of d
                B sees day of d
                B: not know
                A: know";
    let puzzle = generate(&story_from(text, None), 1);

    let mut domains = puzzle.model.domains.iter();
    let dates = domains.find(|domain| domain.name == "date").unwrap();
    for date in &dates.names {
        assert!(date.ends_with(&date[..1]), "{date}");
    }
}

#[test]
fn a_dialogue_is_told_in_the_first_person() {
    let generator = StoryTableGenerator::cheryl(None, &Control::default()).unwrap();
    let expected = [
        "Albert: “I do not know, but I know that Bernard does not know.”",
        "Bernard: “At first I did not know, but now I know.”",
        "Albert: “Now I know.”",
    ];
    assert_eq!(generate(&generator, 1).english.clues, expected);
}
