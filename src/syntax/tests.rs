//! The shape of the tree, shown by putting brackets round every operation.

use super::parse;
use super::tree::{Expr, ExprKind, MemberItem, Name, Statement, StatementKind};
use crate::limits::NESTING;
use crate::source::Source;

fn shape(source: &Source, expr: &Expr) -> String {
    let children = shapes(source, expr.children());
    match &expr.kind {
        ExprKind::Chain(_, links) => {
            let mut chain = children[0].clone();
            for (link, right) in links.iter().zip(&children[1..]) {
                let not = if link.negated { "not " } else { "" };
                chain += &format!(" {not}{} {right}", link.operator.text());
            }
            format!("({chain})")
        }
        ExprKind::Knows(knows) => {
            let or_blank = |part: &Option<Expr>| match part {
                Some(part) => shape(source, part),
                None => "_".to_owned(),
            };
            let subject = or_blank(&knows.subject);
            let claim = or_blank(&knows.claim);
            format!("({subject} {} {claim})", &source[knows.verb])
        }
        _ if children.is_empty() => source[expr.span].to_owned(),
        kind => format!("{}<{}>", variant(kind), children.join(", ")),
    }
}

fn shapes(source: &Source, exprs: Vec<&Expr>) -> Vec<String> {
    exprs.iter().map(|expr| shape(source, expr)).collect()
}

fn variant(value: &impl std::fmt::Debug) -> String {
    format!("{value:?}")
        .chars()
        .take_while(char::is_ascii_alphabetic)
        .collect()
}

fn outline(source: &Source, statement: &Statement) -> String {
    use StatementKind::*;
    let texts = |names: &[Name]| names.iter().map(|name| name.text.clone()).collect();
    let member = |member: &MemberItem| match member {
        MemberItem::Name(name) => name.text.clone(),
        MemberItem::NamedNumber(name, number) => format!("{}={}", name.text, shape(source, number)),
        MemberItem::Values(values) => shape(source, values),
    };

    let parts: Vec<String> = match &statement.kind {
        Domain { members, .. } => members.iter().map(member).collect(),
        Table { rows, .. } => rows.iter().map(|row| source[row.span].to_owned()).collect(),
        Grid { domains, .. } => texts(domains),
        Broken(broken) => texts(&broken.names),
        Block { header, body, .. } => {
            let body = body.iter().map(|inner| outline(source, inner));
            [variant(header)].into_iter().chain(body).collect()
        }
        _ => shapes(source, statement.exprs()),
    };
    format!("{}[{}]", variant(&statement.kind), parts.join("; "))
}

/// The outline of each statement of a text, and then the code of each error.
fn read(text: &str) -> String {
    let source = Source::new("test", text);
    let (tree, errors) = parse(&source, source.file().span);

    let statements = tree.statements.iter().map(|it| outline(&source, it));
    let codes = errors.iter().map(|error| error.code.name().to_owned());
    Vec::from_iter(statements.chain(codes)).join(" ")
}

#[track_caller]
fn assert_read(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(read(text), *expected, "{text:?}");
    }
}

#[test]
fn operators_group_by_level() {
    assert_read(&[
        (
            "a iff b implies c or d and e",
            "Facts[(a iff (b implies (c or (d and e))))]",
        ),
        ("not a is b and c", "Facts[(Not<(a is b)> and c)]"),
        (
            "x in 1 + 1..2 * n step 2",
            "Facts[(x in Range<(1 + 1), (2 * n), 2>)]",
        ),
        (
            "-2 ^ age of a < 1 < 2",
            "Facts[(Negate<(2 ^ (age of a))> < 1 < 2)]",
        ),
        ("a is not next_to b", "Facts[(a not next_to b)]"),
        (
            "a between b and c and d",
            "Facts[((a between Ends<b, c>) and d)]",
        ),
        (
            "a is either b or c and d",
            "Facts[((a is Choice<b, c>) and d)]",
        ),
        (
            "1 + if p then 2 else 3 + 4",
            "Facts[(1 + If<p, 2, (3 + 4)>)]",
        ),
    ]);
}

#[test]
fn knowledge_reaches_as_far_as_not() {
    assert_read(&[
        (
            "A knows x = 3 and y = 4",
            "Facts[((A knows (x = 3)) and (y = 4))]",
        ),
        (
            "A: knows B not know, not know",
            "Speech[A; (_ knows (B not know _)); (_ not know _)]",
        ),
        (
            "everyone in s not know",
            "Facts[(Quantified<s> not know _)]",
        ),
    ]);
}

#[test]
fn a_statement_runs_on_only_where_it_must() {
    assert_read(&[
        ("# first\n\n1. a; 2) b.\n// last", "Facts[a] Facts[b]"),
        (
            "a +\n  b\n(c\n + d)",
            "Facts[(a + b)] Facts[Bracketed<(c + d)>]",
        ),
        ("if a then\n b\nelse c", "Facts[If<a, b, c>]"),
        (
            "domain d: a,\n # aside\n b,\nb is c",
            "Domain[a; b] Facts[(b is c)]",
        ),
        (
            "expect a,\n b\nexpect must a,\n b",
            "Expect[a; b] Expect[a] Facts[b]",
        ),
        (
            "expect 3 solutions,\n a\nask could a,\n b",
            "ExpectCount[3] Facts[a] Ask[a] Facts[b]",
        ),
        ("domain d: a,\n\nb", "Domain[a] Facts[b]"),
        (
            "domain d(x, y): a 1,\n b 2,\nmatch d, e",
            "Table[a 1; b 2] Grid[d; e]",
        ),
        (
            "for a in {b, c} { a\n together { d } }",
            "Block[For; Facts[a]; Block[Together; Facts[d]]]",
        ),
    ]);
}

#[test]
fn in_an_array_a_bracket_that_touches_a_name_is_its_index() {
    assert_read(&[
        ("[x[1], x[2]]", "Facts[Array<Index<x, 1>, Index<x, 2>>]"),
        ("[x[i + 1, 2] 3]", "Facts[Array<Index<x, (i + 1), 2>, 3>]"),
        ("[x[1][2]]", "Facts[Array<Index<Index<x, 1>, 2>>]"),
        ("[\"x y\"[1]]", "Facts[Array<Index<\"x y\", 1>>]"),
        ("[[x[1]] [y]]", "Facts[Array<Array<Index<x, 1>>, Array<y>>]"),
        ("[x[1 2]]", "Broken[] missing-punctuation"),
    ]);
}

#[test]
fn any_other_bracket_in_an_array_starts_a_cell() {
    assert_read(&[
        ("[x [1]]", "Facts[Array<x, Array<1>>]"),
        ("[x\n[1]]", "Facts[Array<x, Array<1>>]"),
        ("[x[1] [2]]", "Facts[Array<Index<x, 1>, Array<2>>]"),
        ("[[a b][c d]]", "Facts[Array<Array<a, b>, Array<c, d>>]"),
        ("[1[2]]", "Facts[Array<1, Array<2>>]"),
    ]);
}

#[test]
fn a_minus_in_an_array_starts_a_cell() {
    assert_read(&[
        ("[x-1, y]", "Facts[Array<x, -1, y>]"),
        ("[x -1]", "Facts[Array<x, -1>]"),
        ("[0-1 1]", "Facts[Array<0, -1, 1>]"),
    ]);
}

#[test]
fn a_mistake_deep_in_indexed_cells_is_found_in_time() {
    let text = format!("let x = {}1 @ 2{}", "[x[".repeat(40), "]]".repeat(40));
    assert!(read(&text).ends_with("] unexpected-character"));
}

#[test]
fn only_reserved_words_are_taken_from_names() {
    assert_read(&[
        ("notary is isle", "Facts[(notary is isle)]"),
        (
            "row is match, step = puzzle",
            "Facts[(row is match); (step = puzzle)]",
        ),
        (
            "DOMAIN d: \"of\", cafe\u{301}, “a\u{A0}b”",
            "Domain[of; café; a b]",
        ),
    ]);
}

#[test]
fn a_broken_statement_spoils_no_other() {
    assert_read(&[
        ("a left_of\n2. b", "Broken[] Facts[b] unfinished"),
        (
            "domain d: A B, C D,\n  e\nf",
            "Domain[A B; C D; e] Facts[f] needs-quotes",
        ),
        ("unknown x, y in\nask x", "Broken[x; y] Ask[x] unfinished"),
        (
            "for c in @ { a }\nb",
            "Block[Broken; Facts[a]] Facts[b] unexpected-character",
        ),
        (
            "repeat 2 { a && b; c }",
            "Block[Repeat; Facts[(a and b)]; Facts[c]] foreign-symbol",
        ),
        (
            "repeat 2 {\n a\nask b",
            "Block[Repeat; Facts[a]] Ask[b] unclosed-bracket",
        ),
    ]);
}

#[test]
fn nesting_is_read_up_to_the_limit_and_refused_past_it() {
    let shapes = [
        ("(", ")"),
        ("f(", ")"),
        ("[", "]"),
        ("not ", ""),
        ("- ", ""),
        ("A knows ", ""),
        ("if p then ", ""),
        ("repeat 1 {", "}"),
    ];
    for (open, close) in shapes {
        let errors = |depth: usize| {
            let text = format!("{}x{}", open.repeat(depth), close.repeat(depth));
            let source = Source::new("test", &text);
            let (_, errors) = parse(&source, source.file().span);
            Vec::from_iter(errors.iter().map(|error| error.code.name()))
        };
        assert_eq!(errors(NESTING), [""; 0], "{open}");
        assert_eq!(errors(NESTING + 1), ["too-deep"], "{open}");
    }
    assert_eq!(read(&"(".repeat(100_000)), "too-deep");
}
