//! The shape of the tree, shown by putting brackets round every operation.

use super::parse;
use super::tree::{Expr, ExprKind, MemberItem, Statement, StatementKind};
use crate::limits::NESTING;
use crate::source::Source;

fn shape(source: &Source, expr: &Expr) -> String {
    let parts = || {
        expr.children()
            .iter()
            .map(|child| shape(source, child))
            .collect::<Vec<_>>()
            .join(", ")
    };
    match &expr.kind {
        ExprKind::Chain(first, links) => {
            let links = links.iter().map(|link| {
                format!(
                    " {}{} {}",
                    if link.negated { "not " } else { "" },
                    link.operator.text(),
                    shape(source, &link.right)
                )
            });
            format!("({}{})", shape(source, first), links.collect::<String>())
        }
        ExprKind::Knows(knows) => {
            let part =
                |part: &Option<Expr>| part.as_ref().map_or("_".into(), |part| shape(source, part));
            format!(
                "({} {} {})",
                part(&knows.subject),
                &source[knows.verb],
                part(&knows.claim)
            )
        }
        _ if expr.children().is_empty() => source[expr.span].to_owned(),
        kind => format!("{}<{}>", variant(kind), parts()),
    }
}

fn variant(value: &impl std::fmt::Debug) -> String {
    format!("{value:?}")
        .chars()
        .take_while(char::is_ascii_alphabetic)
        .collect()
}

fn outline(source: &Source, statement: &Statement) -> String {
    use StatementKind::*;
    let list = |exprs: &mut dyn Iterator<Item = &Expr>| {
        exprs.map(|expr| shape(source, expr)).collect::<Vec<_>>()
    };
    let parts = match &statement.kind {
        Domain { members, .. } => {
            let member = |member: &MemberItem| match member {
                MemberItem::Name(name) => name.text.clone(),
                MemberItem::NamedNumber(name, number) => {
                    format!("{}={}", name.text, shape(source, number))
                }
                MemberItem::Values(values) => shape(source, values),
            };
            members.iter().map(member).collect()
        }
        Table { rows, .. } => rows.iter().map(|row| source[row.span].to_owned()).collect(),
        Grid { domains: names, .. } | Broken(super::tree::BrokenStatement { names, .. }) => {
            names.iter().map(|name| name.text.clone()).collect()
        }
        Title(name) => vec![name.text.clone()],
        Unknown { groups, conditions } => {
            list(&mut groups.iter().map(|group| &group.set).chain(conditions))
        }
        Let(definition) => vec![shape(source, &definition.body)],
        Remember { value, .. } => vec![shape(source, value)],
        Facts(items) | Announce(items) | Actually(items) => list(&mut items.iter()),
        Sees { subject, items }
        | Says {
            speaker: subject,
            clauses: items,
        } => list(&mut [subject].into_iter().chain(items)),
        Ask { items, given, .. } | Expect { items, given, .. } => {
            list(&mut items.iter().chain(given))
        }
        ExpectCount { count, given } => list(&mut [count].into_iter().chain(given)),
        Block { header, body, .. } => [variant(header)]
            .into_iter()
            .chain(body.iter().map(|inner| outline(source, inner)))
            .collect(),
    };
    format!("{}[{}]", variant(&statement.kind), parts.join("; "))
}

/// Each statement of a text on a line, and then the code of each error.
fn read(text: &str) -> String {
    let source = Source::new("test", text);
    let (tree, errors) = parse(&source, source.file().span);
    let statements = tree
        .statements
        .iter()
        .map(|statement| outline(&source, statement));
    statements
        .chain(errors.iter().map(|error| error.code.name().to_owned()))
        .collect::<Vec<_>>()
        .join(" ")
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
        (
            "A knows x = 3 and y = 4",
            "Facts[((A knows (x = 3)) and (y = 4))]",
        ),
        (
            "A: knows B not know, not know",
            "Says[A; (_ knows (B not know _)); (_ not know _)]",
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
        ("not ", ""),
        ("- ", ""),
        ("A knows ", ""),
        ("if p then ", ""),
        ("repeat 1 {", "}"),
    ];
    for (open, close) in shapes {
        let errors = |depth: usize| {
            let source = Source::new(
                "test",
                &format!("{}x{}", open.repeat(depth), close.repeat(depth)),
            );
            parse(&source, source.file().span)
                .1
                .iter()
                .map(|error| error.code.name())
                .collect::<Vec<_>>()
        };
        assert_eq!(errors(NESTING), [""; 0], "{open}");
        assert_eq!(errors(NESTING + 1), ["too-deep"], "{open}");
    }
    assert_eq!(read(&"(".repeat(100_000)), "too-deep");
}
