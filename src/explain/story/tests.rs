//! Explanations against the classics, and against brute force.

use std::sync::Arc;

use super::*;
use crate::compile::{Changes, compile};
use crate::diagnostic::Code;
use crate::testing::{self, brute, random_story};

const CHERYL: &str = include_str!("../../../puzzles/cheryl.puzzle");

fn explained(text: &str) -> Narrative {
    let compiled = testing::compiled(text);
    explain(&compiled.source, &compiled.model, &Control::default()).unwrap()
}

fn sentences(lines: &[StoryLine]) -> Vec<String> {
    lines
        .iter()
        .flat_map(|line| &line.rulings)
        .flat_map(|ruling| &ruling.groups)
        .map(FallenWorlds::sentence)
        .collect()
}

fn asked_why(text: &str, fact: &str) -> Option<(FactsFate, String)> {
    let changes = Changes {
        assume: vec![fact.to_owned()],
        ..Changes::default()
    };
    let mut compiled = compile("test.puzzle", text, &changes, &Control::default());
    let assumed = compiled.model.story.pop().unwrap();
    let StepKind::Actually(fact) = assumed.kind else {
        panic!("{assumed:?}")
    };
    let span = Span::new(assumed.span.start() + "actually ".len(), assumed.span.end());
    let why = why(
        &compiled.source,
        &compiled.model,
        fact,
        span,
        &Control::default(),
    )
    .unwrap()?;
    let ending = why.ending(&compiled.source);
    Some((why, ending))
}

fn dead_end_of(text: &str) -> Option<(DeadEnd, Arc<Source>)> {
    let compiled = testing::compiled(text);
    dead_end(&compiled.source, &compiled.model, &Control::default())
        .unwrap()
        .map(|end| (end, compiled.source))
}

#[test]
fn cheryls_birthday_is_explained_as_a_person_would() {
    let story = explained(CHERYL);
    assert_eq!(
        sentences(&story.lines),
        [
            "May 15, May 16, May 19: if it were May 19, Bernard, seeing 19, would know; so Albert, seeing May, \
             could not be sure that Bernard does not know.",
            "June 17, June 18: if it were June 18, Bernard, seeing 18, would know; so Albert, seeing June, \
             could not be sure that Bernard does not know.",
            "July 14, August 14: Bernard, seeing 14, could not tell July 14 from August 14, and so would not know.",
            "August 15, August 17: Albert, seeing August, could not tell August 15 from August 17, \
             and so would not know.",
        ]
    );
    assert_eq!(
        (story.solutions.labels.to_vec(), story.difficulty),
        (vec!["July 16".to_owned()], Difficulty::Medium)
    );
}

#[test]
fn what_was_known_at_the_start_is_shown_by_a_world_that_has_since_fallen() {
    let story = explained("unknown x in 1..3\nA sees x = 3\nB sees x\nannounce x != 1\nA: knew x");
    assert_eq!(
        sentences(&story.lines)[1],
        "2: at the start A, seeing that x is not 3, could not tell 2 from 1, and so would not know x."
    );
}

#[test]
fn many_worlds_are_summed_up_by_what_the_speaker_sees() {
    let story = explained(include_str!("../../../puzzles/sum-and-product.puzzle"));
    let expected =
        "That leaves 145 worlds, in which S sees 11, 17, 23, 27, 29, 35, 37, 41, 47 or 53.";
    assert_eq!(story.lines[3].outcome, expected);
    let picture = story.picture.unwrap();
    assert_eq!(
        (picture.worlds.len(), picture.frames[0].lines_run),
        (145, 4)
    );
}

#[test]
fn worlds_too_many_to_list_are_counted_and_sampled() {
    let story = explained(
        "domain child: 1..40\nunknown muddy[child] in bool
        for c in child { c sees muddy[d] for d in child where d != c }
        announce any(muddy)\neveryone: not know",
    );
    let ruling = &story.lines[2].rulings[0];
    assert_eq!(
        (&ruling.removed, &story.solutions.count),
        (&40u8.into(), &((1u64 << 40) - 41).into())
    );
    assert!(
        ruling
            .groups
            .iter()
            .all(|group| group.reason.contains("would know")),
        "{:?}",
        ruling.groups
    );
}

#[test]
fn long_runs_in_a_world_are_shortened() {
    let story = explained(
        "unknown lit[1..9] in bool\nunknown n[1..7] in 0..2\nall(lit[i] iff i != 7 for i in 1..9)
        announce n = [2 1 0 0 0 0 0]",
    );
    assert_eq!(
        story.legend,
        "Each world is written as ({where lit is true}, [n[1], …, n[7]])."
    );
    assert_eq!(*story.solutions.labels, ["({1..6, 8, 9}, [2, 1, 0 × 5])"]);
}

#[test]
fn a_truth_value_is_known_by_whether_it_holds() {
    let story = explained("unknown p, q in bool\nA sees p\nA: not know whether (p and q)");
    assert!(
        sentences(&story.lines)[0]
            .contains("A, seeing that p is false, would know whether p and q are true"),
        "{:?}",
        sentences(&story.lines)
    );
}

#[test]
fn why_follows_only_the_worlds_of_the_fact() {
    let (why, ending) = asked_why(CHERYL, "month of birthday is August").unwrap();
    assert_eq!(
        why.lines
            .iter()
            .map(|line| line.after.labels.join(", "))
            .collect::<Vec<_>>(),
        ["August 15, August 17", ""]
    );
    assert!(
        ending.starts_with("So lines ") && ending.ends_with("out “month of birthday is August”."),
        "{ending}"
    );
    assert!(
        asked_why(CHERYL, "day of birthday = 16")
            .unwrap()
            .1
            .ends_with("It holds in 1 solution: July 16.")
    );
    assert!(asked_why("unknown x in 1..9 where odd(x)\nannounce x > 1", "x = 2").is_none());
}

#[test]
fn why_judges_knowledge_at_the_end() {
    let (why, _) = asked_why(CHERYL, "Albert not know").unwrap();
    assert_eq!(
        sentences(&why.lines),
        ["July 16: Albert, seeing July, would know, as no other world fits."]
    );
}

#[test]
fn a_dead_end_names_the_clause_that_holds_nowhere() {
    let (end, source) = dead_end_of(
        "unknown x in 1..4\nA sees x\nannounce x > 0 + x / 9\nannounce x > 2\nA: x > 3, x < 3",
    )
    .unwrap();
    let diagnostics = end.diagnostics(&source);
    assert_eq!(&source[diagnostics[0].span().unwrap()], "x < 3");
    assert_eq!(*end.line.before.labels, ["3", "4"]);
    assert_eq!(
        (
            diagnostics[1].code,
            source.line(diagnostics[1].span().unwrap())
        ),
        (Code::IdleLine, 3)
    );
}

#[test]
fn a_dead_end_may_be_the_last_actual_world_falling() {
    let (end, source) =
        dead_end_of("unknown x in 1..4\nactually x = 1\nannounce x > 1\nannounce x > 4").unwrap();
    assert_eq!(
        (source.line(end.line.span), end.line.before.labels.to_vec()),
        (3, vec!["1".to_owned()])
    );
    assert!(
        dead_end_of(CHERYL).is_none()
            && dead_end_of("unknown x in 1..4 where x * x = 3\nannounce x > 1").is_none()
    );
}

#[test]
fn clauses_that_work_one_after_another_are_noticed() {
    let (end, source) =
        dead_end_of("unknown x in 1..3\nA sees x\nB sees nothing\nA: x = 2, B knows x").unwrap();
    let cure = end.cure.unwrap();
    assert_eq!(
        (source.line(cure.lines[0]), cure.solutions),
        (4, 1u8.into())
    );
}

/// Each line's count is right, each fallen world is put down to one clause, and `concludes` denies just those worlds.
#[test]
fn random_stories_are_told_truly() {
    for text in (0..120).map(random_story::story) {
        let compiled = testing::compiled(&text);
        let (source, model) = (&compiled.source, &compiled.model);
        let Some(played) = brute::play(model).ok().filter(|_| has_story(model)) else {
            continue;
        };
        let story = explain(source, model, &Control::default()).unwrap();
        let said = || {
            story
                .lines
                .iter()
                .filter(|line| line.rule == LineKind::Announcement)
        };
        let mut counts: Vec<usize> = said()
            .map(|line| (&line.after.count).try_into().unwrap())
            .collect();
        let mut expected = played.remaining.clone();
        [&mut counts, &mut expected].into_iter().for_each(|counts| {
            counts.insert(0, (&story.start.count).try_into().unwrap());
            counts.dedup();
        });
        assert_eq!(counts, expected, "{text}");
        for line in said() {
            let fallen = &line.before.count - &line.after.count;
            assert_eq!(
                line.rulings
                    .iter()
                    .map(|ruling| &ruling.removed)
                    .sum::<BigUint>(),
                fallen,
                "{text}"
            );
            assert!(
                fallen > FEW.into() || fallen == line.concludes.len().into(),
                "{text}"
            );
        }
        let solutions = played.distinct(ExprId::TRUE, &model.world_exprs()).len();
        assert_eq!(story.solutions.count, solutions.into(), "{text}");
        let has_dead_end = dead_end(source, model, &Control::default())
            .unwrap()
            .is_some();
        assert_eq!(
            has_dead_end,
            solutions == 0 && story.start.count > BigUint::ZERO,
            "{text}"
        );
        if let Some(denial) = said().flat_map(|line| &line.concludes).next() {
            let (why, _) = asked_why(&text, &format!("not ({denial})")).unwrap();
            assert_eq!(
                (why.start.unwrap().count, why.solutions.count),
                (1u8.into(), BigUint::ZERO),
                "{text}"
            );
        }
    }
}
