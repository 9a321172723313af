//! Markers as the protocol's diagnostics, and their quick fixes as its code actions.

use std::ops::Range;
use std::slice;

use serde_json::{Value, json};

use super::NAME;
use super::protocol::{CodeActionParams, QUICK_FIX, diagnostic_severity};
use super::snapshot::Snapshot;
use puzzlec::Severity;
use puzzlec::editor::{Marker, RelatedPlace};

pub fn all(snapshot: &Snapshot) -> Vec<Value> {
    let markers = snapshot.analysis.markers();
    markers
        .iter()
        .map(|marker| diagnostic(snapshot, marker))
        .collect()
}

/// The fixes of the diagnostics that are on the lines of a range, or that would change them.
pub fn code_actions(snapshot: &Snapshot, params: CodeActionParams) -> Value {
    // Kinds form a tree, and the empty one is its root.
    if let Some(kinds) = params.context.only
        && !kinds
            .iter()
            .any(|kind| kind == QUICK_FIX || kind.is_empty())
    {
        return json!([]);
    }
    let shares_a_line = |bytes: &Range<usize>| {
        snapshot.lines.line(bytes.start) <= params.range.end.line
            && params.range.start.line <= snapshot.lines.line(bytes.end)
    };

    let mut actions = Vec::new();
    for marker in snapshot.analysis.markers() {
        let Some(fix) = &marker.fix else { continue };
        if shares_a_line(&marker.range) || shares_a_line(&fix.edit.range) {
            actions.push(json!({
                "title": fix.title,
                "kind": QUICK_FIX,
                "diagnostics": [diagnostic(snapshot, &marker)],
                "isPreferred": true,
                "edit": snapshot.workspace_edit(slice::from_ref(&fix.edit)),
            }));
        }
    }
    Value::Array(actions)
}

fn diagnostic(snapshot: &Snapshot, marker: &Marker) -> Value {
    let severity = match marker.severity {
        Severity::Error => diagnostic_severity::ERROR,
        _ => diagnostic_severity::WARNING,
    };
    let mut diagnostic = json!({
        "range": snapshot.lines.range(&marker.range),
        "severity": severity,
        "source": NAME,
        "message": message(snapshot, marker),
    });
    if snapshot.editor.related_information {
        let related = marker.related.iter();
        let related = related.map(|place| related_information(snapshot, place));
        diagnostic["relatedInformation"] = related.collect();
    }
    if let Some(code) = marker.code {
        diagnostic["code"] = json!(code);
    }
    diagnostic
}

fn related_information(snapshot: &Snapshot, place: &RelatedPlace) -> Value {
    json!({ "location": snapshot.location(&place.range), "message": place.message })
}

/// It tells of the related places too, if the editor has no other way to show them.
fn message(snapshot: &Snapshot, marker: &Marker) -> String {
    let mut lines = vec![marker.message.clone()];
    if !snapshot.editor.related_information {
        for place in &marker.related {
            let line = snapshot.lines.line(place.range.start) + 1;
            lines.push(format!("line {line}: {}", place.message));
        }
    }
    lines.extend(marker.help.iter().map(|help| format!("help: {help}")));
    lines.join("\n")
}
