//! What is known of one version of a document. It never changes, so any thread may answer from it.

use std::ops::Range;
use std::sync::Arc;

use serde_json::{Value, json};

use super::capabilities::EditorAbilities;
use super::line_index::LineIndex;
use super::protocol::Uri;
use puzzlec::editor::{Analysis, TextEdit};

/// How far the work on a version has come.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Readiness {
    Analysed,
    /// It has been solved, or there is nothing to solve.
    Final,
}

#[derive(Clone)]
pub struct Snapshot {
    pub uri: Uri,
    pub version: i32,
    pub editor: EditorAbilities,
    pub lines: Arc<LineIndex>,
    pub analysis: Analysis,
    pub readiness: Readiness,
}

impl Snapshot {
    pub fn location(&self, bytes: &Range<usize>) -> Value {
        json!({ "uri": self.uri, "range": self.lines.range(bytes) })
    }

    pub fn text_edit(&self, bytes: &Range<usize>, new_text: &str) -> Value {
        json!({ "range": self.lines.range(bytes), "newText": new_text })
    }

    pub fn text_edits(&self, edits: &[TextEdit]) -> Value {
        let convert = |edit: &TextEdit| self.text_edit(&edit.range, &edit.replacement);
        edits.iter().map(convert).collect()
    }

    /// With the version, an editor will not apply it to a text that has changed since.
    pub fn workspace_edit(&self, edits: &[TextEdit]) -> Value {
        let edits = self.text_edits(edits);
        if self.editor.versioned_edits {
            let document = json!({ "uri": self.uri, "version": self.version });
            json!({ "documentChanges": [{ "textDocument": document, "edits": edits }] })
        } else {
            json!({ "changes": { &self.uri: edits } })
        }
    }
}
