//! Generated stories.

use std::collections::BTreeSet;

use super::{assert_sound, generate};
use crate::author::story::{
    LINES, STORY_SPEAKERS, StoryGenerator, StoryShape, StoryTableGenerator,
};
use crate::control::Control;
use crate::solve::Backend;
use crate::testing::compiled;

const CHERYL: &str = include_str!("../../../puzzles/cheryl.puzzle");

fn story_from(text: &str, rows: Option<usize>) -> StoryTableGenerator {
    StoryTableGenerator::from_file(&compiled(text), rows, &Control::default()).unwrap()
}

fn is_spoken(line: &str) -> bool {
    line.contains(": ") && line.contains("know")
}

#[test]
fn made_up_stories_vary_and_every_line_matters() {
    let generator = StoryGenerator::new(StoryShape::default()).unwrap();
    let mut dialogues = BTreeSet::new();
    for seed in 0..60 {
        let puzzle = generate(&generator, seed);
        assert_sound(&puzzle, Backend::Filter, is_spoken);

        let lines = puzzle.body.lines().filter(|line| is_spoken(line));
        dialogues.insert(Vec::from_iter(
            lines.map(|line| line.matches("not").count()),
        ));
    }
    assert!(dialogues.len() >= 12, "{dialogues:?}");
}

#[test]
fn a_made_up_story_has_the_shape_asked_for() {
    for speakers in STORY_SPEAKERS {
        for (lines, rows) in LINES
            .filter(|&lines| lines >= speakers)
            .zip([8, 40, 10, 25, 14])
        {
            let shape = StoryShape {
                speakers: Some(speakers),
                lines: Some(lines),
                rows: Some(rows.max(2 * lines + 2)),
            };
            let puzzle = generate(&StoryGenerator::new(shape).unwrap(), 1);
            assert_sound(&puzzle, Backend::Symbolic, is_spoken);

            assert_eq!(puzzle.model.agents.len(), speakers);
            assert_eq!(puzzle.english.clues.len(), lines);
            assert_eq!(puzzle.model.raw_space(), shape.rows.unwrap().into());
        }
    }
}

#[test]
fn a_users_dialogue_gets_one_answer_and_every_line_matters() {
    let cards = "domain card(suit, rank, back): S 1 red, H 2 blue, D 3 green, C 4 red
                 unknown top in card
                 Ann sees suit of top
                 Ben sees rank of top
                 Cy sees back of top
                 Ann: not know
                 Ben: not know
                 Cy: know";
    for generator in [story_from(CHERYL, None), story_from(cards, Some(7))] {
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
    let generator = story_from(CHERYL, None);
    let expected = [
        "Albert: “I do not know, but I know that Bernard does not know.”",
        "Bernard: “At first I did not know, but now I know.”",
        "Albert: “Now I know.”",
    ];
    assert_eq!(generate(&generator, 1).english.clues, expected);
}
