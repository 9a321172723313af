//! The style by example, and its promises for any spacing of a file that uses every form.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::syntax::tree::{Expr, ExprKind, StatementKind};

/// Tidy, with no spacing that is the writer's own choice.
const EVERY_FORM: &str = r#"# A comment first.
puzzle “Every form”

let n = 3
domain person: Ann, "Mary Ann", café
domain price:  "$2.75" = 275, "$3" = 300, "-" = -1
domain 色:     10..50 step 10
domain cost:   $1,250.50, -$3, 2.5, 9th
cycle time:    9:00..11 pm step 1.5 hours
domain date(month, day in 色): May 10, June -20
domain long:
    a, b,
    # between
    c
row house: person, price
each person has a long, some time
unknown x, cell[1..n, person] in -3..2 * n where x != 2; unknown y in {on, off}
let pick(i, j) =
    if i = 1 then -j
    else if i = 2 then j^2
    else (i - j) * -1

9)  price.275 is not house.-1.
10. if x in {1, 2} then   # why
        y is on
    else
        y is off
11. count(p next_to Ann for p in person
          where p != Ann) = 1,
    x < 2
12. for p in person {
        p sees cell[1, p][2], whether x > 1
    }
## The sentence of the line below.
13. Ann is at least (n - 1) days after cost.$3 by time   ## And its own.
14. A says exactly (n) of {A, B} lie, B would say -1 over 2 < x div 2
together { A: not know (x, y); B: knows that cell = [1 -2 _ y[1]] }
repeat until someone knows counting rounds {
    for q in {A, B} {   // each
        q: not know
        # last
    }
}
remember sure = all(
    {A, B} knows x,
    x >= 0,
)
letters AB * C = "IF"
maximize -x + sum([x (x + 1)])
minimise (x)
ask chance (x divides 4) given x is prime
ask "Why?": could x = 1 given y is on
expect 2 solutions
"#;

fn tidied(text: &str) -> String {
    let tidy = format(text).unwrap();
    assert_eq!(format(&tidy).unwrap(), tidy, "tidying twice changes it");
    tidy
}

fn assert_kept(text: &str) {
    assert_eq!(tidied(text), text);
}

#[test]
fn tidy_text_is_kept() {
    assert_kept(EVERY_FORM);
    assert_kept("");
    assert_kept("# only a comment\n");
}

#[test]
fn operators_and_brackets_are_spaced_by_their_roles() {
    assert_eq!(
        tidied("f ( x,- y ) [ 1 .. n-1 ]=a .b ^ 2"),
        "f(x, -y)[1..n - 1] = a.b^2\n"
    );
    assert_eq!(
        tidied("for c in{ a,b }{c sees(x) ;A :know}"),
        "for c in {a, b} { c sees (x); A: know }\n"
    );
}

#[test]
fn a_coefficient_and_a_thousands_comma_stay_close() {
    assert_eq!(tidied("100*S+10 *E=x*y"), "100*S + 10 * E = x * y\n");
    assert_eq!(tidied("0.5*x=1,250.50"), "0.5*x = 1,250.50\n");
    assert_eq!(tidied("domain cost: $1,$2,3"), "domain cost: $1, $2, 3\n");
    assert_eq!(tidied("domain size: 1,250,3"), "domain size: 1,250, 3\n");
    assert_eq!(
        tidied("domain size: 100,200,300"),
        "domain size: 100, 200, 300\n"
    );
}

#[test]
fn blank_lines_part_groups_that_line_up_on_their_own() {
    assert_eq!(
        tidied("\n\n9. a\n10. b # one\n# two\n\n \n1.   c # three\n2. cde #four  \n\n"),
        "9.  a\n10. b   # one\n# two\n\n1. c     # three\n2. cde   #four\n"
    );
}

#[test]
fn a_comment_that_carries_on_moves_with_its_start() {
    assert_eq!(
        tidied("x=1 # one\n    # two\n# three\ny"),
        "x = 1   # one\n        # two\n# three\ny\n"
    );
}

#[test]
fn definitions_line_up_only_if_the_writer_lined_them_up() {
    assert_eq!(
        tidied("let a       = 1\nlet f(x,y)  = 2\nlet bc   = 3"),
        "let a       = 1\nlet f(x, y) = 2\nlet bc = 3\n"
    );
    assert_kept("let a = 1\nlet long = 2\n");
}

#[test]
fn boards_and_tables_keep_their_layout() {
    assert_eq!(
        tidied("b=[\n 1  2   3\n\n10 11  12\n  ]"),
        "b = [\n     1  2   3\n\n    10 11  12\n]\n"
    );
    assert_eq!(tidied("b=[ 1  2\n   10 11]"), "b = [ 1  2\n     10 11]\n");
    assert_eq!(
        tidied("b = [[1  2]\n[3  4]]"),
        "b = [[1  2]\n     [3  4]]\n"
    );
    assert_eq!(
        tidied("b=[(n+1)  2\n   x      (3)]"),
        "b = [(n + 1)  2\n     x      (3)]\n"
    );
    assert_eq!(tidied("b = [ 1  2 ]"), "b = [1 2]\n");
    assert_eq!(
        tidied("domain t (a,b) :\nLyon   5,\n  Paris 21"),
        "domain t(a, b):\n    Lyon   5,\n    Paris 21\n"
    );
}

#[test]
fn an_element_in_an_array_stays_one_cell() {
    assert_kept("sum([x[1], x[2]]) = 6\n");
    assert_kept("b = [x [1] x[1] [2]]\n");
    assert_eq!(tidied("b=[x[ i+1,2 ]  y]"), "b = [x[i + 1, 2] y]\n");
    assert_eq!(
        tidied("b=[x[-1]   x[ 1..f(2) ]\n   y       z]"),
        "b = [x[-1]   x[1..f(2)]\n     y       z]\n"
    );
}

#[test]
fn line_ends_are_kept() {
    assert_eq!(tidied("a=1\r\n\r\nb=2"), "a = 1\r\n\r\nb = 2\r\n");
    assert_eq!(tidied("a=1\rb=2\r"), "a = 1\rb = 2\r");
}

#[test]
fn a_blank_line_still_ends_a_list() {
    assert_kept("domain d: a, b,\n\nc\n");
}

#[test]
fn syntax_errors_are_refused() {
    assert!(format("x = (1").unwrap_err()[0].is_error());
}

#[test]
fn text_that_would_be_read_in_another_way_is_refused() {
    let errors = format("10.# a space would make this a clue number").unwrap_err();
    assert_eq!(errors[0].message, refusal().message);
}

#[test]
fn the_guard_sees_other_tokens_and_other_groupings() {
    let same = |one, other| {
        guard::same_meaning(
            &ParsedText::of(one).unwrap(),
            &ParsedText::of(other).unwrap(),
        )
    };
    assert!(same("a,\nb # c ", "a,\n    b   # c\n"));
    assert!(!same("x = [1 2]", "x = [12]"));
    assert!(!same("a,\nb", "a,\n\nb"));
    assert!(!same("a\n-b", "a - b"));
}

/// The tokens of a text, with the gaps between them picked from `gaps` in turn. `None` keeps a gap
/// as it is.
fn respaced(text: &str, gaps: &[Option<&str>]) -> String {
    let mut respaced = String::new();
    let mut end = 0;
    for (token, gap) in syntax::tokens(text).iter().zip(gaps.iter().cycle()) {
        respaced += gap.unwrap_or(&text[end..token.span.start()]);
        respaced += token.text;
        end = token.span.end();
    }
    respaced
}

fn has_bare_number(tree: &Tree) -> bool {
    let is_number = |fact: &Expr| matches!(fact.kind, ExprKind::Number(_));
    tree.statements.iter().any(
        |statement| matches!(&statement.kind, StatementKind::Facts(facts) if is_number(&facts[0])),
    )
}

fn gaps(
    choices: &'static [&'static str],
    share: f64,
) -> impl Strategy<Value = Vec<Option<&'static str>>> {
    prop::collection::vec(
        prop::option::weighted(share, prop::sample::select(choices)),
        30..90,
    )
}

/// If a text parses, checks that tidying keeps its meaning, and that once is enough.
fn assert_tidies_soundly(text: &str) {
    let Ok(original) = ParsedText::of(text) else {
        return;
    };
    // A clue number that has come apart is the one thing known to reach the guard.
    if has_bare_number(&original.tree) {
        return;
    }

    let once = tidy(&original);
    let reread = ParsedText::of(&once).unwrap();
    assert!(guard::same_meaning(&original, &reread), "{text}");
    assert_eq!(tidy(&reread), once, "{text}");
}

/// A text with the `extra` gaps, in turn, added at its spaces and before its lines.
fn widened(text: &str, extra: &[Option<&str>]) -> String {
    let mut extra = extra.iter().cycle().map(|gap| gap.unwrap_or(""));
    let mut widened = String::new();

    for line in text.split_inclusive('\n') {
        // The spaces in comments and in quotes are not the formatter's to change.
        if line.contains(['#', '"', '“', '/']) {
            widened += line;
            continue;
        }
        for piece in [""].into_iter().chain(line.split_inclusive(' ')) {
            widened += piece;
            widened += extra.next().unwrap();
        }
    }
    widened
}

const ANY_GAPS: &[&str] = &["", " ", "\t  ", "\n", "\n\n ", " # c\n  "];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Line ends and comments land anywhere, so this reaches layouts that nobody would write.
    #[test]
    fn any_layout_keeps_its_meaning_and_is_tidy_at_once(gaps in gaps(ANY_GAPS, 0.1)) {
        for paragraph in EVERY_FORM.split_inclusive("\n\n").chain(EVERY_FORM.lines()) {
            assert_tidies_soundly(&respaced(paragraph, &gaps));
        }
    }

    #[test]
    fn wider_gaps_make_no_difference(extra in gaps(&[" ", "\t", "\u{A0}  "], 0.5)) {
        prop_assert_eq!(format(&widened(EVERY_FORM, &extra)).unwrap(), EVERY_FORM);
    }
}
