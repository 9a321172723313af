//! `max(a * b)` and the like, which look as if they ranged over the solutions.

use crate::diagnostic::{Code, Problem};
use crate::lower::advice::Advisor;
use crate::lower::operand::Operand;
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Statement, StatementKind};
use crate::syntax::{Builtin, Level};

/// A function of many values is given just one, in a `call` among these `statements`.
pub fn lone_value(
    advisor: &Advisor,
    statements: &[&Statement],
    builtin: Builtin,
    arguments: &[Operand],
    call: Span,
) -> Option<Problem> {
    use Builtin::{All, Any, Count, Max, Min, Product, Sum};
    let [value] = arguments else {
        return None;
    };
    if value.scalar().is_none() || !matches!(builtin, All | Any | Count | Max | Min | Product | Sum)
    {
        return None;
    }
    let asked = asked_around(statements, call);
    // In a sum or a clue, `count(p)` is the way to make a number of a truth value.
    if builtin == Count && !asked.iter().any(|item| is_about_only(item, call)) {
        return None;
    }

    let text = advisor.quote(value.span);
    let (question, help) = over_the_solutions(builtin, &text);
    let whole = advisor.quote(call);
    let message = match builtin {
        Count => format!("`{whole}` is just 1 or 0: it does not count solutions"),
        _ => format!("`{whole}` is just `{text}`: it does not range over the solutions"),
    };
    let warning = Problem::new(Code::LoneValue, message)
        .label(call, "of one value, in one solution at a time")
        .help(help);

    match (question, asked) {
        (Some(word), [only]) if only.span == call => {
            let replacement = format!("{word} {}", &advisor.source[value.span]);
            Some(warning.fix(call, replacement))
        }
        _ => Some(warning),
    }
}

/// The word after `ask` that does what was probably meant, if one does, and the help.
fn over_the_solutions(builtin: Builtin, text: &str) -> (Option<&'static str>, String) {
    let extreme = |word, statement| {
        let help = format!(
            "for its {word} value in any solution, write `ask {word} {text}`; to keep only those \
             solutions, write `{statement} {text}`"
        );
        (Some(word), help)
    };
    let modal = |word, how_many| {
        let help =
            format!("for whether it holds in {how_many} solution, write `ask {word} {text}`");
        (Some(word), help)
    };
    match builtin {
        Builtin::Max => extreme("largest", "maximize"),
        Builtin::Min => extreme("smallest", "minimize"),
        Builtin::All => modal("must", "every"),
        Builtin::Any => modal("could", "some"),
        Builtin::Count => {
            let help = format!(
                "for the share of the solutions in which it holds, write `ask chance {text}`; for \
                 their number, make it a clue and count the solutions"
            );
            (None, help)
        }
        _ => {
            let help = format!(
                "give it several values, an array, or a list such as `age of p for p in person`; \
                 `ask {text}` lists the values over the solutions"
            );
            (None, help)
        }
    }
}

/// The items of the plain `ask` line that a span is in. There are none if it is elsewhere.
fn asked_around<'s>(statements: &[&'s Statement], span: Span) -> &'s [Expr] {
    match super::statement_around(statements, span).map(|statement| &statement.kind) {
        Some(StatementKind::Ask {
            modal: None, items, ..
        }) => items,
        _ => &[],
    }
}

/// Whether an expression is the call, or the call scaled by numbers, as in `count(p) over 36`.
fn is_about_only(expr: &Expr, call: Span) -> bool {
    let expr = expr.unbracketed();
    let ExprKind::Chain(_, links) = &expr.kind else {
        return expr.span == call;
    };
    let mut parts = expr.children();
    parts.retain(|part| !matches!(part.kind, ExprKind::Number(_)));
    links[0].operator.level() == Level::Product
        && matches!(parts[..], [only] if is_about_only(only, call))
}
