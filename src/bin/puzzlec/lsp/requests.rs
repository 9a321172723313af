//! The requests about a document that need little translation. Each turns positions into offsets,
//! asks the analysis, and writes its answer as the protocol has it.

use std::ops::Range;

use serde_json::{Value, json};

use super::capabilities::EditorAbilities;
use super::protocol::{
    CompletionParams, InlayHintParams, NoParams, PositionParams, ReferenceParams, RenameParams,
    completion_item_kind,
};
use super::snapshot::Snapshot;
use puzzlec::Control;
use puzzlec::editor::{
    Annotation, AnnotationKind, Category, Completion, CompletionTrigger, Description, RenameError,
};

pub fn completion(snapshot: &Snapshot, params: CompletionParams) -> Value {
    let offset = snapshot.lines.offset(params.position);
    let trigger = match params.context {
        Some(context) if context.trigger_character.is_some() => CompletionTrigger::Punctuation,
        _ => CompletionTrigger::Request,
    };
    let completions = snapshot.analysis.completions(offset, trigger);
    completions
        .iter()
        .map(|completion| completion_item(snapshot, completion))
        .collect()
}

fn completion_item(snapshot: &Snapshot, completion: &Completion) -> Value {
    let mut item = json!({
        "label": completion.text,
        "kind": item_kind(completion.category, &snapshot.editor),
        "filterText": completion.filter,
        "textEdit": snapshot.text_edit(&completion.range, &completion.text),
    });
    match &completion.description {
        Description::Plain(detail) => item["detail"] = json!(detail),
        Description::Markdown(text) if snapshot.editor.markdown_in_completions => {
            item["documentation"] = json!({ "kind": "markdown", "value": text });
        }
        Description::Markdown(text) => item["documentation"] = json!(as_plain_text(text)),
    }
    item
}

fn item_kind(category: Category, editor: &EditorAbilities) -> u8 {
    match category {
        Category::Keyword => completion_item_kind::KEYWORD,
        Category::Function | Category::Definition => completion_item_kind::FUNCTION,
        Category::Domain => completion_item_kind::ENUM,
        Category::Member if editor.later_completion_kinds => completion_item_kind::ENUM_MEMBER,
        Category::Member => completion_item_kind::VALUE,
        Category::Unknown | Category::Local => completion_item_kind::VARIABLE,
        Category::Agent => completion_item_kind::MODULE,
        _ => completion_item_kind::TEXT,
    }
}

pub fn hover(snapshot: &Snapshot, params: PositionParams) -> Option<Value> {
    let offset = snapshot.lines.offset(params.position);
    let hover = snapshot.analysis.hover(offset)?;
    let (kind, mut paragraphs, reading) = match hover.description {
        Description::Markdown(text) if snapshot.editor.markdown_in_hovers => (
            "markdown",
            vec![text],
            hover.reading.as_deref().map(as_markdown),
        ),
        Description::Markdown(text) => ("plaintext", vec![as_plain_text(&text)], hover.reading),
        Description::Plain(text) => ("plaintext", vec![text], hover.reading),
    };
    paragraphs.extend(reading);
    Some(json!({
        "contents": { "kind": kind, "value": paragraphs.join("\n\n") },
        "range": snapshot.lines.range(&hover.range),
    }))
}

/// Plain text, with each mark escaped that could start some Markdown or end a link's scheme.
fn as_markdown(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if character.is_ascii_punctuation() && !",.;'".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

/// A keyword's meaning without its bold type. Its backquotes read well enough as they are.
fn as_plain_text(markdown: &str) -> String {
    markdown.replace("**", "")
}

pub fn definition(snapshot: &Snapshot, params: PositionParams) -> Option<Value> {
    let offset = snapshot.lines.offset(params.position);
    let declaration = snapshot.analysis.declaration(offset)?;
    Some(snapshot.location(&declaration))
}

pub fn references(snapshot: &Snapshot, params: ReferenceParams) -> Value {
    let offset = snapshot.lines.offset(params.position);
    let mut references = snapshot.analysis.references(offset);
    if !params.context.include_declaration
        && let Some(declaration) = snapshot.analysis.declaration(offset)
    {
        references.retain(|reference| *reference != declaration);
    }
    references
        .iter()
        .map(|reference| snapshot.location(reference))
        .collect()
}

pub fn document_highlight(snapshot: &Snapshot, params: PositionParams) -> Value {
    let offset = snapshot.lines.offset(params.position);
    let references = snapshot.analysis.references(offset);
    let highlight = |bytes: &Range<usize>| json!({ "range": snapshot.lines.range(bytes) });
    references.iter().map(highlight).collect()
}

pub fn prepare_rename(snapshot: &Snapshot, params: PositionParams) -> Result<Value, RenameError> {
    let offset = snapshot.lines.offset(params.position);
    let target = snapshot.analysis.rename_target(offset)?;
    Ok(json!(snapshot.lines.range(&target)))
}

pub fn rename(snapshot: &Snapshot, params: RenameParams) -> Result<Value, RenameError> {
    let offset = snapshot.lines.offset(params.position);
    let analysis = &snapshot.analysis;
    let edits = analysis.rename(offset, &params.new_name, &Control::default())?;
    Ok(snapshot.workspace_edit(&edits))
}

pub fn formatting(snapshot: &Snapshot, _: NoParams) -> Option<Value> {
    let edits = snapshot.analysis.format()?;
    Some(snapshot.text_edits(&edits))
}

pub fn inlay_hints(snapshot: &Snapshot, params: InlayHintParams) -> Value {
    let wanted = snapshot.lines.bytes(params.range);
    let mut hints = Vec::new();
    for annotation in snapshot.analysis.annotations() {
        if (wanted.start..=wanted.end).contains(&annotation.offset) {
            hints.push(inlay_hint(snapshot, annotation));
        }
    }
    Value::Array(hints)
}

fn inlay_hint(snapshot: &Snapshot, annotation: Annotation) -> Value {
    let advice = match annotation.kind {
        AnnotationKind::NoVerdict => ": use `puzzlec run`",
        AnnotationKind::PartialVerdict => "; for the rest, use `puzzlec run`",
        _ => "",
    };
    let mut hint = json!({
        "position": snapshot.lines.position(annotation.offset),
        "label": annotation.label + advice,
        "paddingLeft": true,
    });
    if let Some(tooltip) = annotation.tooltip {
        hint["tooltip"] = json!(tooltip);
    }
    hint
}
