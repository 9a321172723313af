//! What is declared and then left out of every clue, so that it only adds solutions.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::places::doubtful_places;
use crate::diagnostic::{Code, Problem};
use crate::lower::advice::Advisor;
use crate::lower::scope::{Reference, Referent};
use crate::model::{Check, Expectation, Member, Model, Sense, Sharing, Unknown};
use crate::prose::counted;
use crate::source::Span;
use crate::syntax::tree::{Statement, StatementKind};
use crate::syntax::written;

/// The warnings about a whole file, which must have no error and no clue left out.
pub fn loose_declarations(advisor: &Advisor, statements: &[&Statement]) -> Vec<Problem> {
    let model = advisor.model;
    // A file of declarations alone has only been begun.
    if model.clues.is_empty() && model.questions.is_empty() {
        return Vec::new();
    }

    let is_counted = model.expects.iter().any(expects_several);
    let mut warnings = doubtful_places(advisor, is_counted);
    if !is_counted && !model.unknowns.is_empty() {
        warnings.extend(unused_unknowns(advisor, statements));
    }
    warnings.extend(unjudged_statements(advisor));
    warnings
}

fn unused_unknowns(advisor: &Advisor, statements: &[&Statement]) -> Vec<Problem> {
    let model = advisor.model;
    let mentioned = mentioned(advisor, statements);
    let mut unused = model.declared_unknowns();
    unused.retain(|unknown| !mentioned.contains(&unknown.span));

    let unused_sharings = model.sharings.iter().filter(|it| !is_used(advisor, it));
    unused.extend(unused_sharings.map(|sharing| &model.unknowns[sharing.unknown]));
    unused.retain(|unknown| varies(model, unknown));
    unused.into_iter().map(unused_unknown).collect()
}

/// Whether anything below its `each` line speaks of these values. `Ann is 7` does, with no name.
fn is_used(advisor: &Advisor, sharing: &Sharing) -> bool {
    let is_about_values = |sense: &Sense| match *sense {
        Sense::Held(values) => values == sharing.values,
        Sense::Measured { scale, .. } => scale == Some(sharing.values),
        other => other == Sense::Varies,
    };
    let declared = advisor.model.unknowns[sharing.unknown].span;
    let names_values = |reference: &Reference| match reference.referent {
        Referent::Domain(domain) | Referent::Member(Member { domain, .. }) => {
            domain == sharing.values && reference.span > declared
        }
        _ => false,
    };
    advisor.model.senses.values().any(is_about_values)
        || advisor.scopes.references().any(names_values)
}

/// A statement may be false, so it says nothing until some clue is about whether it is.
fn unjudged_statements(advisor: &Advisor) -> Option<Problem> {
    let speakers = &advisor.model.speakers;
    let mut unjudged =
        (speakers.iter()).filter(|it| !advisor.builder.speakers().is_judged(it.member));
    let speaker = unjudged.next()?;
    let name = advisor.member_text(speaker.member);
    let who = match unjudged.count() {
        0 => format!("{name} tells"),
        others => format!("{name} and {} tell", counted(others, "other speaker")),
    };

    let message = format!("no clue or question says whether {who} the truth");
    let domain = advisor.domain_name(speaker.member.domain);
    let help = format!(
        "add the puzzle's rule, such as `{name} tells the truth`, `exactly 1 {domain} lies` or \
         `every knave lies`"
    );
    let statement = *speaker.statements.first()?;
    let warning = Problem::new(Code::UnjudgedStatement, message).label(
        statement,
        "this may be true or false, so it rules nothing out",
    );
    Some(warning.help(help))
}

/// One who expects several solutions, and says how many, has reckoned with all that varies.
fn expects_several(expect: &Expectation) -> bool {
    matches!(&expect.check, Check::Count(count) if count.bits() > 1)
}

fn varies(model: &Model, unknown: &Unknown) -> bool {
    let mut elements = unknown.elements.iter();
    elements.any(|element| model.graph.constant(element.value).is_none())
}

/// Where each unknown and definition is declared, if a clue or a question comes to name it.
fn mentioned(advisor: &Advisor, statements: &[&Statement]) -> FxHashSet<Span> {
    let is_a_use = |reference: &&Reference| {
        matches!(
            reference.referent,
            Referent::Unknown(_) | Referent::Definition
        ) && reference.span != reference.declaration
    };
    let mut uses: Vec<&Reference> = advisor.scopes.references().filter(is_a_use).collect();
    // A definition is used only below itself, so by then it is known whether its body counts.
    uses.sort_unstable_by_key(|reference| Reverse(reference.span));

    let mut mentioned = FxHashSet::default();
    for reference in uses {
        let around = definition_around(statements, reference.span);
        if around.is_none_or(|definition| mentioned.contains(&definition)) {
            mentioned.insert(reference.declaration);
        }
    }
    mentioned
}

/// The name of the `let` that a span is in.
fn definition_around(statements: &[&Statement], span: Span) -> Option<Span> {
    match &super::statement_around(statements, span)?.kind {
        StatementKind::Let(definition) => Some(definition.name.span),
        _ => None,
    }
}

fn unused_unknown(unknown: &Unknown) -> Problem {
    let name = written(&unknown.name);
    let message = format!("no clue or question mentions `{name}`");
    Problem::new(Code::UnusedUnknown, message)
        .label(unknown.span, "each of its values is another solution")
        .help("add the clue that is missing, or take it out")
}
