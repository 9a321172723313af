//! The loop that takes each message to the code that answers it.

use std::collections::HashMap;
use std::mem;
use std::sync::mpsc::{Receiver, Sender, TryRecvError};
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::background::GRACE_PERIOD;
use super::capabilities::EditorAbilities;
use super::document::Document;
use super::message::{self, Incoming, RequestError, RequestMessage};
use super::protocol::{DidChangeParams, DidOpenParams, ErrorCode, Uri, WARNING_MESSAGE};
use super::query::{DocumentQuery, document_uri};
use super::snapshot::Readiness;
use super::{Disconnection, Wakeup, diagnostics};

/// How long the typing must pause before the text is checked unasked.
const DEBOUNCE: Duration = Duration::from_millis(50);

const LOST: &str = "puzzlec could not follow a change to this file. Save it, or open it again.";

pub struct Server {
    editor: EditorAbilities,
    waker: Sender<Wakeup>,
    documents: HashMap<Uri, Document>,
    /// Requests whose documents are not ready.
    held: Vec<DocumentQuery>,
    /// A channel for each slow answer, which closes when that has been sent.
    answering: Vec<Receiver<()>>,
    requests_sent: u32,
    is_shut_down: bool,
}

impl Server {
    pub fn new(editor: EditorAbilities, waker: Sender<Wakeup>) -> Self {
        Self {
            editor,
            waker,
            documents: HashMap::new(),
            held: Vec::new(),
            answering: Vec::new(),
            requests_sent: 0,
            is_shut_down: false,
        }
    }

    pub fn run(mut self, wakeups: &Receiver<Wakeup>) -> Disconnection {
        loop {
            let is_typing = self.documents.values().any(Document::is_unstarted);
            let patience = if is_typing { DEBOUNCE } else { Duration::MAX };
            match wakeups.recv_timeout(patience) {
                Ok(Wakeup::Message(message)) => self.handle(message),
                Ok(Wakeup::Progress) => {
                    for uri in Vec::from_iter(self.documents.keys().cloned()) {
                        self.catch_up(&uri, None);
                    }
                }
                Ok(_) if self.is_shut_down => return Disconnection::AfterShutdown,
                Ok(_) => return Disconnection::Abrupt,
                Err(_) => {
                    for (uri, document) in &mut self.documents {
                        document.start(uri, self.editor, &self.waker);
                    }
                }
            }
            self.answer_ready();
        }
    }

    fn handle(&mut self, message: Incoming) {
        match message {
            Incoming::Request(request) => {
                if let Err(error) = self.accept(&request) {
                    error.send(&request.id);
                }
            }
            // Nothing can be said in reply to a notification that is malformed.
            Incoming::Notification { method, params } => _ = self.heed(&method, &params),
            Incoming::Response => {}
            Incoming::Malformed { id, error } => error.send(&id),
        }
    }

    fn accept(&mut self, request: &RequestMessage) -> Result<(), RequestError> {
        let refuse = |code, reason: &str| Err(RequestError::new(code, reason));
        if self.is_shut_down {
            return refuse(ErrorCode::InvalidRequest, "the server has shut down");
        }
        let query = match request.method.as_str() {
            "initialize" => return refuse(ErrorCode::InvalidRequest, "it has been initialized"),
            "shutdown" => {
                self.shut_down();
                message::respond(&request.id, Ok(Value::Null));
                return Ok(());
            }
            _ => DocumentQuery::new(request, &self.editor)?,
        };
        let uri = &query.uri;
        match self.documents.get_mut(uri) {
            None => return refuse(ErrorCode::InvalidParams, &format!("{uri} is not open")),
            Some(document) if document.is_lost() => return refuse(ErrorCode::RequestFailed, LOST),
            Some(document) => document.start(uri, self.editor, &self.waker),
        }
        self.catch_up(uri, Some(query.wants));
        self.held.push(query);
        Ok(())
    }

    fn shut_down(&mut self) {
        self.is_shut_down = true;
        self.documents.clear();
        self.abandon(|_| true, ErrorCode::RequestCancelled);
        for finished in self.answering.drain(..) {
            let _ = finished.recv();
        }
    }

    /// Keeps the documents as the editor has them, and drops the requests that it takes back.
    fn heed(&mut self, method: &str, params: &Value) -> serde_json::Result<()> {
        match method {
            _ if self.is_shut_down => {}
            "$/cancelRequest" => {
                self.abandon(|it| it.id == params["id"], ErrorCode::RequestCancelled);
            }
            "textDocument/didOpen" => {
                let opened = DidOpenParams::deserialize(params)?.text_document;
                self.open(opened.uri, opened.version, opened.text);
            }
            "textDocument/didChange" => self.change(document_uri(params)?, params),
            "textDocument/didSave" => {
                let uri = document_uri(params)?;
                if let Some(lost) = self.documents.get(&uri).filter(|it| it.is_lost()) {
                    self.open(uri, lost.version(), String::deserialize(&params["text"])?);
                }
            }
            "textDocument/didClose" => {
                let uri = document_uri(params)?;
                self.take(&uri);
                clear_diagnostics(&uri);
            }
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, uri: Uri, version: i32, text: String) {
        self.take(&uri);
        let mut document = Document::new(version, Some(text));
        document.start(&uri, self.editor, &self.waker);
        self.documents.insert(uri.clone(), document);
        self.catch_up(&uri, Some(Readiness::Analysed));
    }

    fn change(&mut self, uri: Uri, params: &Value) {
        let Some(old) = self.take(&uri) else { return };
        let new = match DidChangeParams::deserialize(params) {
            Ok(params) => old.edited(params.text_document.version, params.content_changes),
            Err(_) if old.is_lost() => old,
            Err(_) => {
                clear_diagnostics(&uri);
                let warning = json!({ "type": WARNING_MESSAGE, "message": LOST });
                message::notify("window/showMessage", warning);
                let version = i32::deserialize(&params["textDocument"]["version"]);
                Document::new(version.unwrap_or(old.version()), None)
            }
        };
        self.documents.insert(uri, new);
    }

    /// Removes a document, and with it the requests that are held for its present text.
    fn take(&mut self, uri: &Uri) -> Option<Document> {
        self.abandon(|it| it.uri == *uri, ErrorCode::ContentModified);
        self.documents.remove(uri)
    }

    fn abandon(&mut self, is_abandoned: impl Fn(&DocumentQuery) -> bool, code: ErrorCode) {
        for query in self.held.extract_if(.., |query| is_abandoned(query)) {
            RequestError::new(code, "the answer is no longer wanted").send(&query.id);
        }
    }

    /// Tells the editor whatever is new of a document, after a moment's wait for what is `wanted`.
    fn catch_up(&mut self, uri: &Uri, wanted: Option<Readiness>) {
        let Some(document) = self.documents.get_mut(uri) else {
            return;
        };
        while let Some(snapshot) = document.advance(wanted) {
            let diagnostics = diagnostics::all(snapshot);
            let params =
                json!({ "uri": uri, "version": snapshot.version, "diagnostics": diagnostics });
            message::notify("textDocument/publishDiagnostics", params);

            let is_solved =
                snapshot.readiness == Readiness::Final && snapshot.analysis.is_solvable();
            if is_solved && self.editor.refreshes_hints {
                self.requests_sent += 1;
                message::request(self.requests_sent, "workspace/inlayHint/refresh");
            }
        }
    }

    fn answer_ready(&mut self) {
        for query in mem::take(&mut self.held) {
            match self.documents[&query.uri].snapshot(query.needs) {
                Some(snapshot) => {
                    let finished = query.answer(snapshot.clone());
                    let _ = finished.recv_timeout(GRACE_PERIOD);
                    self.answering.push(finished);
                }
                None => self.held.push(query),
            }
        }
        let is_unfinished = |it: &Receiver<()>| it.try_recv() == Err(TryRecvError::Empty);
        self.answering.retain(is_unfinished);
    }
}

fn clear_diagnostics(uri: &Uri) {
    let params = json!({ "uri": uri, "diagnostics": [] });
    message::notify("textDocument/publishDiagnostics", params);
}
