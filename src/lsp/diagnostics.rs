//! Errors and warnings as the protocol has them, and their quick fixes.

use gen_lsp_types::{
    self as lsp, CodeAction, CodeActionKind, CodeActionParams, DiagnosticRelatedInformation,
    DiagnosticSeverity,
};

use super::document::Analysis;
use crate::diagnostic::{Fix, Label, Problem};
use crate::limits;
use crate::report::text::reason;
use crate::solve::Judgement;
use crate::source::Span;

pub fn all(analysis: &Analysis) -> Vec<lsp::Diagnostic> {
    known(analysis)
        .map(|diagnostic| convert(analysis, diagnostic))
        .chain(failures(analysis))
        .collect()
}

/// The fixes of the diagnostics that are on the lines of a range, or that would change them.
pub fn quick_fixes(
    analysis: &Analysis,
    CodeActionParams { range, context, .. }: CodeActionParams,
) -> Vec<CodeAction> {
    if context
        .only
        .is_some_and(|kinds| !kinds.contains(&CodeActionKind::QuickFix))
    {
        return Vec::new();
    }
    let touches = |other: lsp::Range| {
        other.start.line <= range.end.line && range.start.line <= other.end.line
    };
    let action = |diagnostic: &Problem| {
        let (fix, shown) = (diagnostic.fix.as_ref()?, convert(analysis, diagnostic));
        (touches(shown.range) || touches(analysis.range(fix.span))).then(|| CodeAction {
            title: title(analysis, fix),
            kind: Some(CodeActionKind::QuickFix),
            diagnostics: Some(vec![shown]),
            is_preferred: Some(true),
            edit: Some(analysis.workspace_edit(vec![analysis.edit(fix.span, &fix.replacement)])),
            ..CodeAction::default()
        })
    };
    known(analysis).filter_map(action).collect()
}

fn known(analysis: &Analysis) -> impl Iterator<Item = &Problem> {
    // The limits on solving are the server's own, so reaching one is no fault of the file.
    let found = analysis
        .outcome()
        .into_iter()
        .flat_map(|outcome| &outcome.diagnostics);
    analysis
        .compiled
        .diagnostics
        .iter()
        .chain(found.filter(|diagnostic| !diagnostic.code.is_limit()))
}

/// A warning at each `expect` that fails.
fn failures(analysis: &Analysis) -> impl Iterator<Item = lsp::Diagnostic> {
    let judgements = analysis
        .outcome()
        .into_iter()
        .flat_map(|outcome| &outcome.expects);
    let failures = analysis
        .compiled
        .model
        .expects
        .iter()
        .zip(judgements)
        .filter_map(|(expect, judgement)| {
            let Judgement::Fails(breach) = judgement else {
                return None;
            };
            let message = format!("this `expect` fails\n{}.", reason(expect, breach).0);
            Some(warning(analysis, expect.span, message))
        });
    failures.take(limits::DIAGNOSTICS)
}

fn warning(analysis: &Analysis, span: Span, message: String) -> lsp::Diagnostic {
    lsp::Diagnostic {
        range: analysis.range(span),
        severity: Some(DiagnosticSeverity::Warning),
        source: Some(env!("CARGO_PKG_NAME").to_owned()),
        message: message.into(),
        ..lsp::Diagnostic::default()
    }
}

fn convert(analysis: &Analysis, diagnostic: &Problem) -> lsp::Diagnostic {
    let help = diagnostic
        .help
        .as_ref()
        .map(|help| format!("\nhelp: {help}"))
        .unwrap_or_default();
    let related = |label: &Label| {
        DiagnosticRelatedInformation::new(analysis.location(label.span), label.text.clone())
    };
    lsp::Diagnostic {
        severity: Some(if diagnostic.is_error() {
            DiagnosticSeverity::Error
        } else {
            DiagnosticSeverity::Warning
        }),
        code: Some(diagnostic.code.name().to_owned().into()),
        related_information: Some(diagnostic.labels.iter().skip(1).map(related).collect()),
        ..warning(
            analysis,
            diagnostic.span().unwrap_or_default(),
            format!("{}{help}", diagnostic.message),
        )
    }
}

fn title(analysis: &Analysis, fix: &Fix) -> String {
    let new = fix
        .replacement
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    match (
        analysis.compiled.source.quote(fix.span).as_str(),
        new.as_str(),
    ) {
        ("", "") => "Mend the spacing".to_owned(),
        ("", new) => format!("Insert `{new}`"),
        (old, "") => format!("Remove `{old}`"),
        (old, new) => format!("Change `{old}` to `{new}`"),
    }
}
