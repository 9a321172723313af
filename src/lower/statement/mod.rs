//! Running statements: one function for each kind.

mod best;
mod block;
mod fact;
mod question;
mod remember;
mod says;
mod site;
mod story;

use super::context::Lowering;
use super::declare;
use super::fault::Lowered;
use crate::syntax::tree::{BrokenStatement, Expr, Statement, StatementKind, Unknowns};
use site::{StatementSite, is_declaration, is_question};

pub fn run_file(cx: &mut Lowering) {
    for statement in cx.input.statements {
        cx.builder.budget().charge_to(Some(statement.span));
        run(cx, statement, StatementSite::default());
    }
    cx.builder.budget().charge_to(None);
}

/// Runs a statement that stands inside `outer`, and reports its mistakes.
fn run<'a>(cx: &mut Lowering<'a>, statement: &'a Statement, outer: StatementSite) {
    let site = outer.enter(statement);
    // Of a declaration, only the facts are left out.
    if is_left_out(cx, statement) && !has_names_and_facts(&statement.kind) {
        return;
    }

    let allowed = cx
        .visit(site.span)
        .and_then(|()| site.check_allows(statement));
    let is_misplaced = cx.settle(allowed).is_err();
    // A misplaced declaration still declares, so that its uses are no further mistakes.
    if cx.reporter.has_halted() || (is_misplaced && !is_declaration(&statement.kind)) {
        return;
    }

    cx.builder.set_in_question(is_question(&statement.kind));
    let result = dispatch(cx, statement, site);
    cx.settle(result).ok();
}

fn dispatch<'a>(
    cx: &mut Lowering<'a>,
    statement: &'a Statement,
    site: StatementSite,
) -> Lowered<()> {
    use StatementKind::*;
    match &statement.kind {
        Title(title) => cx.builder.set_title(title),
        Domain {
            name,
            members,
            is_cycle,
        } => declare::domain(cx, name, members, *is_cycle),
        Table {
            name,
            columns,
            rows,
        } => declare::table(cx, name, columns, rows),
        Grid { shape, domains } => declare::grid(cx, shape, domains, site.span),
        Sharing { holders, holdings } => declare::sharing(cx, holders, holdings),
        Describe { domain, phrases } => declare::description(cx, domain, phrases),
        Unknown { groups, conditions } => unknown(cx, statement, groups, conditions, site),
        Letters(facts) => letters(cx, statement, facts, site),
        Horizon(limit) => declare::horizon(cx, limit, site.span),
        Let(definition) => declare::definition(cx, definition),
        Remember {
            name,
            indexes,
            value,
        } => match indexes[..] {
            [] => remember::remember(cx, name, value, site),
            _ => remember::element(cx, name, indexes, value, site),
        },
        Facts(facts) => fact::facts(cx, facts, site),
        Says {
            speaker,
            statements,
        } => says::says(cx, speaker, statements, site),
        Sees { subject, items } => story::sees(cx, subject, items, site),
        Speech { speaker, clauses } => story::speech(cx, speaker, clauses, site),
        Announce(clauses) => story::announce(cx, clauses, site),
        Actually(facts) => story::actually(cx, facts, site),
        Objective { goal, value } => best::objective(cx, *goal, value, site),
        Ask {
            label,
            modal,
            items,
            given,
        } => question::ask(cx, label.as_ref(), *modal, items, given.as_ref(), site.span),
        Expect {
            modal,
            items,
            given,
        } => question::expect(cx, *modal, items, given.as_ref(), site.span),
        ExpectCount { count, given } => {
            question::expect_count(cx, count, given.as_ref(), site.span)
        }
        Block { header, body, .. } => block::block(cx, header, body, site),
        Broken(statement) => broken(cx, statement),
    }
}

fn unknown<'a>(
    cx: &mut Lowering<'a>,
    statement: &Statement,
    groups: &'a [Unknowns],
    conditions: &'a [Expr],
    site: StatementSite,
) -> Lowered<()> {
    cx.each(groups, declare::unknowns).ok();
    if is_left_out(cx, statement) {
        return Ok(());
    }
    fact::conditions(cx, conditions, site)
}

fn letters<'a>(
    cx: &mut Lowering<'a>,
    statement: &Statement,
    facts: &'a [Expr],
    site: StatementSite,
) -> Lowered<()> {
    declare::letters(cx, facts, site.span)?;
    if is_left_out(cx, statement) {
        return Ok(());
    }
    fact::conditions(cx, facts, site)?;
    for fact in facts {
        declare::keep_cryptarithm(cx, fact);
    }
    Ok(())
}

fn has_names_and_facts(kind: &StatementKind) -> bool {
    matches!(
        kind,
        StatementKind::Unknown { .. } | StatementKind::Letters(_)
    )
}

/// Whether the caller has asked for the puzzle without this statement. A name is always declared.
fn is_left_out(cx: &mut Lowering, statement: &Statement) -> bool {
    let is_optional = match &statement.kind {
        StatementKind::Unknown { conditions, .. } => !conditions.is_empty(),
        StatementKind::Block { .. } | StatementKind::Letters(_) => true,
        kind => !is_declaration(kind),
    };
    match statement.number {
        Some(number) if is_optional => cx.builder.leaves_out(number.value),
        _ => false,
    }
}

/// A statement that could not be read: keeps quiet about whatever it might have declared.
fn broken(cx: &mut Lowering, statement: &BrokenStatement) -> Lowered<()> {
    cx.scopes.poison_all(&statement.names);
    cx.reporter.lose_line();
    if statement.may_declare_grid {
        cx.reporter.lose_grid();
    }
    if statement.may_declare_agent {
        cx.reporter.lose_agent();
    }
    Ok(())
}
