//! Turns of English that happen to be valid, and mean something else.

use crate::diagnostic::{Code, Problem};
use crate::source::Source;
use crate::syntax::Operator;
use crate::syntax::tree::{Expr, ExprKind};

/// `p and q are false` says that p is true. The two are neighbours in a list or round a connective.
pub fn shared_verb(source: &Source, first: &Expr, second: &Expr) -> Option<Problem> {
    let ExprKind::Chain(subject, links) = &second.kind else {
        return None;
    };
    let [link] = &links[..] else { return None };
    let is_bare = |expr: &Expr| matches!(expr.kind, ExprKind::Name(_) | ExprKind::Index(..));
    let denies = matches!(link.right.kind, ExprKind::Truth(truth) if truth == link.negated);
    if link.operator != Operator::Is || !denies || !is_bare(first) || !is_bare(subject) {
        return None;
    }

    let verb = source.quote(link.span.to(link.right.span));
    let [this, that] = [first.span, subject.span].map(|span| source.quote(span));
    let message = format!("`{verb}` is said of `{that}` alone");
    let warning = Problem::new(Code::SharedVerb, message)
        .label(first.span, format!("read as `{this} is true`"))
        .help(format!(
            "say it of each: write `{this} is false` here, or `{this} is true` if that is meant"
        ));
    Some(warning)
}

/// A member such as `9:00-11:00` or `1990-1995` is a subtraction.
pub fn dash_in_member(source: &Source, member: &Expr) -> Option<Problem> {
    let ExprKind::Chain(first, links) = &member.kind else {
        return None;
    };
    let is_figure = |part: &Expr| matches!(part.kind, ExprKind::Number(_) | ExprKind::Amount(_));
    let mut parts = links.iter();
    if !is_figure(first) || !parts.all(|it| it.operator == Operator::Minus && is_figure(&it.right))
    {
        return None;
    }

    let spans = [member.span, first.span, links[0].right.span];
    let [text, low, high] = spans.map(|span| source.quote(span));
    let warning = Problem::new(
        Code::DashInMember,
        format!("`{text}` is read as a subtraction"),
    )
    .label(member.span, "one member, which is the difference")
    .help(format!(
        "write `{low}..{high}` for a range, with any `step`, or `\"{text}\"` for one name"
    ));
    Some(warning)
}
