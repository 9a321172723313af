//! Explanations against the classics, and against brute force.

use super::*;
use crate::compile::{Changes, Compiled, compile};
use crate::diagnostic::Code;
use crate::model::StepKind;
use crate::testing::{brute, compiled, random_story};

const CHERYL: &str = include_str!("../../../puzzles/cheryl.puzzle");
const SUM_AND_PRODUCT: &str = include_str!("../../../puzzles/sum-and-product.puzzle");

fn explained(text: &str) -> Narrative {
    let puzzle = compiled(text);
    explain(&puzzle, &puzzle.model, &Control::default()).unwrap()
}

fn reasons(lines: &[StoryLine]) -> Vec<String> {
    let rulings = lines.iter().flat_map(|line| &line.rulings);
    let groups = rulings.flat_map(|ruling| &ruling.groups);
    groups.map(FallenWorlds::sentence).collect()
}

/// What becomes of a fact, and the sentence that sums that up.
fn asked_why(text: &str, fact: &str) -> Option<(FactsFate, String)> {
    let control = Control::default();
    let changes = Changes {
        assume: vec![fact.to_owned()],
        ..Changes::default()
    };
    let mut puzzle = compile("test.puzzle", text, &changes, &control);
    let assumed = puzzle.model.story.pop().unwrap();
    let StepKind::Actually(expr) = assumed.kind else {
        panic!("{assumed:?}")
    };
    let span = Span::new(assumed.span.end() - fact.len(), assumed.span.end());

    let fate = why(&puzzle, &puzzle.model, expr, span, &control).unwrap()?;
    let ending = fate.ending(&puzzle.source);
    Some((fate, ending))
}

fn dead_end_of(puzzle: &Compiled) -> Option<DeadEnd> {
    dead_end(puzzle, &Control::default()).unwrap()
}

#[test]
fn cheryls_birthday_is_explained_as_a_person_would() {
    let story = explained(CHERYL);
    let expected = [
        "May 15, May 16, May 19: if it were May 19, Bernard, seeing 19, would know; so Albert, \
         seeing May, could not be sure that Bernard does not know.",
        "June 17, June 18: if it were June 18, Bernard, seeing 18, would know; so Albert, seeing \
         June, could not be sure that Bernard does not know.",
        "July 14, August 14: Bernard, seeing 14, could not tell July 14 from August 14, and so \
         would not know.",
        "August 15, August 17: Albert, seeing August, could not tell August 15 from August 17, \
         and so would not know.",
    ];
    assert_eq!(reasons(&story.lines), expected);
    assert_eq!(*story.solutions.labels, ["July 16"]);
    assert_eq!(story.difficulty, Difficulty::Medium);
}

#[test]
fn what_was_known_at_the_start_is_shown_by_a_world_that_has_since_fallen() {
    let story = explained("unknown x in 1..3\nA sees x = 3\nB sees x\nannounce x != 1\nA: knew x");
    assert_eq!(
        reasons(&story.lines)[1],
        "2: at the start A, seeing that x is not 3, could not tell 2 from 1, and so would not \
         know x."
    );
}

#[test]
fn a_line_is_told_in_english_with_the_agents_that_it_is_about() {
    let story = explained(
        "domain child: Ann, Bob
        unknown hat[child] in 1..3
        Ann sees hat[Bob]
        for c in child { c sees hat[c] = 1 }
        everyone: not know
        for c in child { c: hat[c] > 1 }
        together {
            Bob: not know hat[Bob]
        }",
    );
    let headings: Vec<&str> = story.lines.iter().map(|line| &line.heading[..]).collect();
    let expected = [
        "Ann sees the hat of Bob.",
        "Ann sees whether the hat of Ann is 1. Bob sees whether the hat of Bob is 1.",
        "All speak at once, and it turns out that nobody knows.",
        "c says, for all to hear, that the hat of c is more than 1. This is for Ann.",
        "c says, for all to hear, that the hat of c is more than 1. This is for Bob.",
        "Bob says, “I do not know my hat.”",
    ];
    assert_eq!(headings, expected);
}

#[test]
fn many_worlds_are_summed_up_by_what_the_speaker_sees() {
    let story = explained(SUM_AND_PRODUCT);
    assert_eq!(
        story.lines[3].outcome.as_ref().unwrap(),
        "That leaves 145 worlds, in which S sees 11, 17, 23, 27, 29, 35, 37, 41, 47 or 53."
    );

    let diagram = story.diagram.unwrap();
    assert_eq!(diagram.worlds.len(), 145);
    assert_eq!(diagram.frames[0].lines_run, 4);
}

#[test]
fn worlds_too_many_to_list_are_counted_and_sampled() {
    let story = explained(
        "domain child: 1..40
        unknown muddy[child] in bool
        for c in child { c sees muddy[d] for d in child where d != c }
        announce any(muddy)
        everyone: not know",
    );
    assert_eq!(story.solutions.count, ((1u64 << 40) - 41).into());

    let ruling = &story.lines[2].rulings[0];
    assert_eq!(ruling.removed, 40u8.into());
    assert!(!ruling.groups.is_empty());
    for group in &ruling.groups {
        assert!(group.reason.contains("would know"), "{group:?}");
    }
}

#[test]
fn long_runs_in_a_world_are_shortened() {
    let story = explained(
        "unknown lit[1..9] in bool
        unknown n[1..7] in 0..2
        all(lit[i] iff i != 7 for i in 1..9)
        announce n = [2 1 0 0 0 0 0]",
    );
    let legend = "Each world is written as ({which entries lit is true of}, [every entry of n]).";
    assert_eq!(story.legend, legend);
    assert_eq!(*story.solutions.labels, ["({1..6, 8, 9}, [2, 1, 0 × 5])"]);
}

#[test]
fn cards_are_written_as_hands_however_they_are_declared() {
    let players = "domain player: Ann, Bob\ndomain card: ace, king, queen";
    for deal in [
        "unknown holder[card] in player\nAnn sees holder\nannounce holder = [Ann Bob Ann]",
        "each card has a player\nAnn sees nothing\nannounce ace has Ann, king has Bob, queen has Ann",
        "each player has some card\nAnn sees nothing\nBob has king, not Bob has ace, not Bob has queen
         announce Ann has ace, Ann has queen, not Ann has king",
    ] {
        let story = explained(&format!("{players}\n{deal}"));
        assert_eq!(*story.solutions.labels, ["[Ann: ace queen | Bob: king]"]);
    }
}

#[test]
fn a_truth_value_is_known_by_whether_it_holds() {
    let story = explained("unknown p, q in bool\nA sees p\nA: not know whether (p and q)");
    let reason = &reasons(&story.lines)[0];
    let expected = "A, seeing that p is false, would know whether p and q are true";
    assert!(reason.contains(expected), "{reason}");
}

#[test]
fn why_follows_only_the_worlds_of_the_fact() {
    let (fate, ending) = asked_why(CHERYL, "month of birthday is August").unwrap();
    let left = fate.lines.iter().map(|line| line.after.labels.join(", "));
    assert_eq!(left.collect::<Vec<_>>(), ["August 15, August 17", ""]);
    assert!(ending.starts_with("So lines "), "{ending}");
    assert!(ending.ends_with("out “month of birthday is August”."));
}

#[test]
fn why_tells_where_a_fact_still_holds() {
    let (_, ending) = asked_why(CHERYL, "day of birthday = 16").unwrap();
    assert!(ending.ends_with("It holds in 1 solution: July 16."));
}

#[test]
fn why_leaves_to_the_facts_what_they_rule_out() {
    assert!(asked_why("unknown x in 1..9 where odd(x)\nannounce x > 1", "x = 2").is_none());
}

#[test]
fn why_judges_knowledge_at_the_end() {
    let (fate, _) = asked_why(CHERYL, "Albert not know").unwrap();
    let expected = "July 16: Albert, seeing July, would know, as no other world fits.";
    assert_eq!(reasons(&fate.lines), [expected]);
}

#[test]
fn a_dead_end_names_the_clause_that_holds_nowhere() {
    let puzzle = compiled(
        "unknown x in 1..4
        A sees x
        announce x > 0 + x / 9
        announce x > 2
        A: x > 3, x < 3",
    );
    let source = &puzzle.source;
    let end = dead_end_of(&puzzle).unwrap();
    assert_eq!(*end.line.before.labels, ["3", "4"]);

    let diagnostics = end.diagnostics(source);
    assert_eq!(&source[diagnostics[0].span().unwrap()], "x < 3");
    assert_eq!(diagnostics[1].code, Code::IdleLine);
    assert_eq!(source.line(diagnostics[1].span().unwrap()), 3);
}

#[test]
fn a_dead_end_may_be_the_last_actual_world_falling() {
    let puzzle = compiled("unknown x in 1..4\nactually x = 1\nannounce x > 1\nannounce x > 4");
    let end = dead_end_of(&puzzle).unwrap();
    assert_eq!(puzzle.source.line(end.line.span), 3);
    assert_eq!(*end.line.before.labels, ["1"]);
}

#[test]
fn there_is_no_dead_end_with_a_solution_or_with_no_world_to_start_from() {
    let no_worlds = "unknown x in 1..4 where x * x = 3\nannounce x > 1";
    assert!(dead_end_of(&compiled(CHERYL)).is_none());
    assert!(dead_end_of(&compiled(no_worlds)).is_none());
}

#[test]
fn clauses_that_work_one_after_another_are_noticed() {
    let puzzle = compiled("unknown x in 1..3\nA sees x\nB sees nothing\nA: x = 2, B knows x");
    let reading = dead_end_of(&puzzle).unwrap().sequential.unwrap();
    assert_eq!(puzzle.source.line(reading.lines[0]), 4);
    assert_eq!(reading.solutions, 1u8.into());
}

#[test]
fn random_stories_are_told_truly() {
    for text in (0..120).map(random_story::story) {
        let puzzle = compiled(&text);
        let model = &puzzle.model;
        let Some(played) = brute::play(model).ok().filter(|_| model.needs_story()) else {
            continue;
        };
        let story = explain(&puzzle, model, &Control::default()).unwrap();
        assert_counts(&story, &played.remaining, &text);
        assert_falls_are_accounted_for(&story, &text);

        let solutions = played.distinct(ExprId::TRUE, &model.world_exprs()).len();
        assert_eq!(story.solutions.count, solutions.into(), "{text}");
        let runs_out = solutions == 0 && !story.start.is_empty();
        assert_eq!(dead_end_of(&puzzle).is_some(), runs_out, "{text}");
    }
}

fn announcements(story: &Narrative) -> impl Iterator<Item = &StoryLine> {
    let lines = story.lines.iter();
    lines.filter(|line| line.rule == LineKind::Announcement)
}

/// The number of worlds falls as it does when the story is played by brute force.
fn assert_counts(story: &Narrative, remaining: &[usize], text: &str) {
    let mut told = vec![story.start.count.clone()];
    let mut expected = told.clone();
    told.extend(announcements(story).map(|line| line.after.count.clone()));
    expected.extend(remaining.iter().map(|&count| BigUint::from(count)));

    told.dedup();
    expected.dedup();
    assert_eq!(told, expected, "{text}");
}

/// Each fallen world is put down to one clause, and a conclusion denies just one such world.
fn assert_falls_are_accounted_for(story: &Narrative, text: &str) {
    for line in announcements(story) {
        let fallen = &line.before.count - &line.after.count;
        let removed: BigUint = line.rulings.iter().map(|ruling| &ruling.removed).sum();
        assert_eq!(removed, fallen, "{text}");
        if fallen <= FEW.into() {
            assert_eq!(fallen, line.concludes.len().into(), "{text}");
        }
    }

    if let Some(denial) = announcements(story).find_map(|line| line.concludes.first()) {
        let (fate, _) = asked_why(text, &format!("not ({denial})")).unwrap();
        assert_eq!(fate.start.unwrap().count, 1u8.into(), "{text}");
        assert!(fate.solutions.is_empty(), "{text}");
    }
}
