//! What the tests of the language server cannot reach, as it gives only sound offsets and its own
//! limits.

use super::rename::edited;
use super::*;

const TEXT: &str = "domain pet: \"🦓\", cat\r\nrow house: pet\r\n\r\ncat at 1  # é\r\nask pet of 2";

fn analyse(text: &str) -> Analysis {
    Analysis::new(text, &Control::default())
}

fn solve(text: &str) -> Analysis {
    analyse(text).solve(&Control::default())
}

fn kinds(analysis: &Analysis) -> Vec<AnnotationKind> {
    let annotations = analysis.annotations();
    annotations.iter().map(|found| found.kind).collect()
}

#[test]
fn any_offset_gives_ranges_of_the_text() {
    for text in [TEXT, "", "\r\n", "pet.\"é"] {
        let analysis = solve(text);
        for offset in (0..text.len() + 2).chain([usize::MAX]) {
            let mut ranges = analysis.references(offset);
            ranges.extend(analysis.declaration(offset));
            ranges.extend(analysis.rename_target(offset));
            ranges.extend(analysis.hover(offset).map(|hover| hover.range));
            for completion in analysis.completions(offset, CompletionTrigger::Request) {
                ranges.push(completion.range);
            }
            for range in ranges {
                assert!(text.get(range).is_some(), "at {offset} of {text:?}");
            }
        }
    }
}

#[test]
fn solving_leaves_the_first_analysis_as_it_was() {
    use AnnotationKind::{Answer, Pending, Verdict};
    let unsolved = analyse(TEXT);
    let solved = unsolved.solve(&Control::default());
    assert_eq!(kinds(&unsolved), [Pending]);
    assert_eq!(kinds(&solved), [Verdict, Answer]);
}

#[test]
fn a_text_with_errors_or_no_unknowns_is_not_solved() {
    for text in ["unknown x in 1..2\ny = 1", "puzzle \"Empty\""] {
        assert!(!analyse(text).is_solvable());
        assert_eq!(solve(text).annotations(), []);
    }
}

#[test]
fn being_stopped_is_no_fault_of_the_text() {
    // A small puzzle would be solved before the work first looks at its control.
    let analysis = analyse("unknown x, y in 1..999\nA sees x * y\nA: not know");
    let control = Control::default();
    control.cancel();

    let stopped = analysis.solve(&control);
    assert_eq!(kinds(&stopped), [AnnotationKind::NoVerdict]);
    assert_eq!(stopped.markers(), []);
}

#[test]
fn only_a_label_that_is_cut_has_a_tooltip() {
    let annotations = solve("unknown x in 1..1\nask n for n in 1..40").annotations();
    assert_eq!(annotations[0].tooltip, None);
    assert!(annotations[1].label.ends_with('…'));
    assert!(annotations[1].tooltip.as_ref().unwrap().ends_with("39, 40"));
}

#[test]
fn punctuation_brings_completions_only_where_a_name_must_follow() {
    let offered = |line: &str| {
        let text = format!("domain pet: cat, dog\n{line}");
        let completions = analyse(&text).completions(text.len(), CompletionTrigger::Punctuation);
        completions.len()
    };
    assert_eq!(offered("ask pet."), 2);
    assert_eq!(offered("ask \""), 3);
    assert_eq!(offered("4."), 0);
    assert_eq!(offered("ask \"cat\""), 0);
}

#[test]
fn the_edits_of_formatting_give_the_formatter_s_text() {
    let edits = analyse(TEXT).format().unwrap();
    assert_eq!(edited(TEXT, &edits), crate::fmt::format(TEXT).unwrap());
}

const GUESTS: &str = "domain guest: Ann, Bob; domain drink: tea, milk; domain day: Mon, Tue
row day: guest
each guest has a drink
Ann is 1 day after Bob, exactly 2 guests are tea, no guest is 2 days before Ann
Ann says Bob lies, lies(Bob) = 0
";

#[test]
fn a_plural_is_renamed_as_a_plural() {
    let renamed = |old: &str, new| {
        let offset = GUESTS.find(old).unwrap();
        let edits = analyse(GUESTS).rename(offset, new, &Control::default());
        edited(GUESTS, &edits.unwrap())
    };
    let children = GUESTS.replace("guests", "children");
    assert_eq!(
        renamed("guests", "child"),
        children.replace("guest", "child")
    );
    assert_eq!(renamed("day", "date"), GUESTS.replace("day", "date"));
    assert!(renamed("guest", "old friend").contains("exactly 2 \"old friend\" are"));
}

#[test]
fn a_word_is_coloured_by_what_it_is_there() {
    let highlights = analyse(GUESTS).highlights();
    let category = |text: &str| {
        let start = GUESTS.find(text).unwrap();
        let found = highlights.iter().find(|it| it.range.start == start);
        found.map(|it| it.category)
    };
    assert_eq!(category("guests"), Some(Category::Domain));
    assert_eq!(category("days"), Some(Category::Domain));
    assert_eq!(category("lies,"), Some(Category::Keyword));
    assert_eq!(category("lies("), Some(Category::Function));
}

#[test]
fn a_plural_is_offered_only_after_a_count() {
    let offers_plural = |line: &str| {
        let text = format!("{GUESTS}{line}");
        let completions = analyse(&text).completions(text.len(), CompletionTrigger::Request);
        completions.iter().any(|it| it.text == "guests")
    };
    assert!(offers_plural("exactly 2 gu") && offers_plural("ask how many "));
    assert!(!offers_plural("every gu"));
}
