//! An open file, and what is known of its latest text.

use std::ops::Range;

use crossbeam_channel::Sender;
use serde_json::{Value, json};

use super::background::BackgroundSolve;
use super::line_index::LineIndex;
use super::protocol::{ContentChange, Uri};
use puzzlec::Control;
use puzzlec::editor::{Analysis, TextEdit};

pub struct Document {
    pub version: i32,
    text: String,
    /// None from an edit until the new text is analysed.
    snapshot: Option<Snapshot>,
}

impl Document {
    pub fn new(version: i32, text: String) -> Self {
        Self {
            version,
            text,
            snapshot: None,
        }
    }

    /// Changes the text, which cancels the solving of the old one.
    pub fn edit(&mut self, version: i32, changes: Vec<ContentChange>) {
        self.version = version;
        self.snapshot = None;
        for change in changes {
            match change.range {
                Some(range) => {
                    let bytes = LineIndex::new(&self.text).bytes(range);
                    self.text.replace_range(bytes, &change.text);
                }
                None => self.text = change.text,
            }
        }
    }

    pub fn is_edited(&self) -> bool {
        self.snapshot.is_none()
    }

    /// Analyses the text and starts to solve it. `solved` is sent the URI when that ends.
    pub fn analyse(&mut self, uri: &Uri, solved: Sender<Uri>) {
        let unsolved = Analysis::new(&self.text, &Control::default());
        let solved_uri = uri.clone();
        let notify = move || _ = solved.send(solved_uri);
        let solving = unsolved
            .is_solvable()
            .then(|| BackgroundSolve::start(unsolved.clone(), notify));
        self.snapshot = Some(Snapshot {
            uri: uri.clone(),
            lines: LineIndex::new(&self.text),
            unsolved,
            solving,
        });
    }

    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.snapshot.as_ref()
    }
}

/// One version of a document, analysed.
pub struct Snapshot {
    uri: Uri,
    pub lines: LineIndex,
    unsolved: Analysis,
    /// None if there is nothing to solve.
    solving: Option<BackgroundSolve>,
}

impl Snapshot {
    /// All that is known so far.
    pub fn analysis(&self) -> &Analysis {
        self.solved().unwrap_or(&self.unsolved)
    }

    /// The same, after a moment's wait if the solving has only just started.
    pub fn awaited_analysis(&self) -> &Analysis {
        if let Some(solving) = &self.solving {
            solving.wait_briefly();
        }
        self.analysis()
    }

    pub fn solved(&self) -> Option<&Analysis> {
        self.solving.as_ref()?.result()
    }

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

    pub fn workspace_edit(&self, edits: &[TextEdit]) -> Value {
        json!({ "changes": { &self.uri: self.text_edits(edits) } })
    }
}
