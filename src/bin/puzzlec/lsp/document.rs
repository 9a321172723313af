//! An open file, and the work on its latest text.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use super::Wakeup;
use super::background::Background;
use super::capabilities::EditorAbilities;
use super::line_index::LineIndex;
use super::protocol::{ContentChange, Uri};
use super::snapshot::{Readiness, Snapshot};
use puzzlec::Control;
use puzzlec::editor::Analysis;

pub struct Document {
    version: i32,
    /// None from a change that could not be read, until the whole text is sent again. An edit made
    /// from the wrong text would damage the file.
    text: Option<String>,
    /// None from an edit until the new text is wanted.
    work: Option<Background>,
    snapshot: Option<Snapshot>,
}

impl Document {
    pub fn new(version: i32, text: Option<String>) -> Self {
        Self {
            version,
            text,
            work: None,
            snapshot: None,
        }
    }

    /// The next version. The work on this one is cancelled.
    pub fn edited(self, version: i32, changes: Vec<ContentChange>) -> Self {
        let mut text = self.text;
        for change in changes {
            match (change.range, &mut text) {
                (None, _) => text = Some(change.text),
                (Some(range), Some(text)) => {
                    text.replace_range(LineIndex::new(text).bytes(range), &change.text);
                }
                (Some(_), None) => {}
            }
        }
        Self::new(version, text)
    }

    pub fn version(&self) -> i32 {
        self.version
    }

    pub fn is_lost(&self) -> bool {
        self.text.is_none()
    }

    pub fn is_unstarted(&self) -> bool {
        self.work.is_none() && !self.is_lost()
    }

    /// Starts the work on the text, unless that has been done.
    pub fn start(&mut self, uri: &Uri, editor: EditorAbilities, waker: &Sender<Wakeup>) {
        let (Some(text), None) = (&self.text, &self.work) else {
            return;
        };
        let text = text.clone();
        let uri = uri.clone();
        let version = self.version;
        let analyse = move |control: &Control| Snapshot {
            uri,
            version,
            editor,
            lines: Arc::new(LineIndex::new(&text)),
            analysis: Analysis::new(&text, control),
            readiness: Readiness::Analysed,
        };
        self.work = Some(Background::start(analyse, waker.clone()));
    }

    /// Takes in the next snapshot, if there is one. It is waited for briefly, if what is `wanted`
    /// has not yet come.
    pub fn advance(&mut self, wanted: Option<Readiness>) -> Option<&Snapshot> {
        let work = self.work.as_ref()?;
        let next = if wanted.is_some_and(|wanted| self.snapshot(wanted).is_none()) {
            work.wait_briefly()
        } else {
            work.poll()
        };
        Some(self.snapshot.insert(next?))
    }

    /// All that is known so far, if the work has come as far as is needed.
    pub fn snapshot(&self, needed: Readiness) -> Option<&Snapshot> {
        self.snapshot.as_ref().filter(|it| it.readiness >= needed)
    }
}
