//! The loop that takes each message to the code that answers it.

use std::collections::HashMap;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, after, never, select};
use lsp_server::{Connection, ErrorCode, Message, Notification, Request, RequestId, Response};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::document::{Document, Snapshot};
use super::protocol::{DidChangeParams, DidOpenParams, TextDocumentParams, Uri};
use super::{Disconnection, diagnostics, requests, semantic_tokens};
use puzzlec::editor::RenameError;

/// How long the typing must pause before the text is checked unasked.
const DEBOUNCE: Duration = Duration::from_millis(50);

/// Why a request has no result.
pub struct RequestError {
    code: ErrorCode,
    message: String,
}

impl RequestError {
    fn new(code: ErrorCode, message: impl ToString) -> Self {
        let message = message.to_string();
        Self { code, message }
    }
}

pub struct Server {
    connection: Connection,
    documents: HashMap<Uri, Document>,
    /// Each solving thread sends the URI of its document when it is done.
    solved_sender: Sender<Uri>,
    solved_receiver: Receiver<Uri>,
    /// Whether the editor can be told to ask for inlay hints again.
    refreshes_hints: bool,
    requests_sent: i32,
    is_shut_down: bool,
}

impl Server {
    pub fn new(connection: Connection, editor_capabilities: &Value) -> Self {
        let (solved_sender, solved_receiver) = crossbeam_channel::unbounded();
        let inlay_hints = &editor_capabilities["workspace"]["inlayHint"];
        Self {
            connection,
            documents: HashMap::new(),
            solved_sender,
            solved_receiver,
            refreshes_hints: inlay_hints["refreshSupport"] == true,
            requests_sent: 0,
            is_shut_down: false,
        }
    }

    pub fn run(mut self) -> Disconnection {
        loop {
            let pause = if self.documents.values().any(Document::is_edited) {
                after(DEBOUNCE)
            } else {
                never()
            };
            select! {
                recv(self.connection.receiver) -> message => match message {
                    Ok(message) => self.handle(message),
                    // The connection closes at the end of the input, and after `exit`.
                    Err(_) if self.is_shut_down => return Disconnection::AfterShutdown,
                    Err(_) => return Disconnection::Abrupt,
                },
                recv(self.solved_receiver) -> uri => {
                    self.show_result(&uri.expect("the server holds a sender"));
                }
                recv(pause) -> _ => self.analyse_all(),
            }
        }
    }

    fn handle(&mut self, message: Message) {
        match message {
            Message::Request(request) => {
                let reply = self.answer(&request);
                self.respond(request.id, reply);
            }
            // Nothing can be said in reply to a notification that is malformed.
            Message::Notification(notification) => _ = self.synchronise(notification),
            Message::Response(_) => {}
        }
    }

    fn answer(&mut self, request: &Request) -> Result<Value, RequestError> {
        if self.is_shut_down {
            let message = "the server has shut down";
            return Err(RequestError::new(ErrorCode::InvalidRequest, message));
        }
        let params = &request.params;
        match request.method.as_str() {
            "shutdown" => {
                self.is_shut_down = true;
                self.documents.clear();
                Ok(Value::Null)
            }
            "textDocument/codeAction" => self.query(params, diagnostics::code_actions),
            "textDocument/completion" => self.query(params, requests::completion),
            "textDocument/definition" => self.query(params, requests::definition),
            "textDocument/documentHighlight" => self.query(params, requests::document_highlight),
            "textDocument/formatting" => self.query(params, requests::formatting),
            "textDocument/hover" => self.query(params, requests::hover),
            "textDocument/inlayHint" => self.query(params, requests::inlay_hints),
            "textDocument/prepareRename" => self.try_query(params, requests::prepare_rename),
            "textDocument/references" => self.query(params, requests::references),
            "textDocument/rename" => self.try_query(params, requests::rename),
            "textDocument/semanticTokens/full" => self.query(params, semantic_tokens::full),
            method => {
                let message = format!("there is no method `{method}`");
                Err(RequestError::new(ErrorCode::MethodNotFound, message))
            }
        }
    }

    fn query<P: DeserializeOwned, R: Into<Value>>(
        &mut self,
        params: &Value,
        answer: fn(&Snapshot, P) -> R,
    ) -> Result<Value, RequestError> {
        self.try_query(params, |snapshot, params| {
            Ok(answer(snapshot, params).into())
        })
    }

    /// Answers a request about one document, from its latest text.
    fn try_query<P: DeserializeOwned>(
        &mut self,
        params: &Value,
        answer: impl FnOnce(&Snapshot, P) -> Result<Value, RenameError>,
    ) -> Result<Value, RequestError> {
        let invalid = |error| RequestError::new(ErrorCode::InvalidParams, error);
        let uri = document_uri(params).map_err(invalid)?;
        let params = P::deserialize(params).map_err(invalid)?;
        let Some(snapshot) = self.analyse(&uri) else {
            let message = format!("{uri} is not open");
            return Err(RequestError::new(ErrorCode::InvalidParams, message));
        };
        answer(snapshot, params).map_err(|error| RequestError::new(ErrorCode::RequestFailed, error))
    }

    /// Keeps the documents as the editor has them.
    fn synchronise(&mut self, notification: Notification) -> serde_json::Result<()> {
        match notification.method.as_str() {
            _ if self.is_shut_down => {}
            "textDocument/didOpen" => {
                let params: DidOpenParams = serde_json::from_value(notification.params)?;
                let opened = params.text_document;
                let document = Document::new(opened.version, opened.text);
                self.documents.insert(opened.uri.clone(), document);
                self.analyse(&opened.uri);
            }
            "textDocument/didChange" => {
                let params: DidChangeParams = serde_json::from_value(notification.params)?;
                if let Some(document) = self.documents.get_mut(&params.text_document.uri) {
                    document.edit(params.text_document.version, params.content_changes);
                }
            }
            "textDocument/didClose" => {
                let uri = document_uri(&notification.params)?;
                self.documents.remove(&uri);
                self.publish_diagnostics(&uri);
            }
            _ => {}
        }
        Ok(())
    }

    fn analyse_all(&mut self) {
        let uris: Vec<Uri> = self.documents.keys().cloned().collect();
        for uri in uris {
            self.analyse(&uri);
        }
    }

    /// What is known of an open document. If it has been edited, it is analysed and its diagnostics
    /// are sent.
    fn analyse(&mut self, uri: &Uri) -> Option<&Snapshot> {
        let document = self.documents.get_mut(uri)?;
        if document.is_edited() {
            document.analyse(uri, self.solved_sender.clone());
            self.publish_diagnostics(uri);
        }
        self.snapshot(uri)
    }

    fn snapshot(&self, uri: &Uri) -> Option<&Snapshot> {
        self.documents.get(uri)?.snapshot()
    }

    fn show_result(&mut self, uri: &Uri) {
        // The text that was solved may be gone by now.
        if self.snapshot(uri).and_then(Snapshot::solved).is_none() {
            return;
        }
        self.publish_diagnostics(uri);
        if self.refreshes_hints {
            self.requests_sent += 1;
            let method = "workspace/inlayHint/refresh".to_owned();
            self.send(Request::new(self.requests_sent.into(), method, ()));
        }
    }

    /// A document that has been closed gets none, which clears those that it had.
    fn publish_diagnostics(&self, uri: &Uri) {
        let diagnostics = self.snapshot(uri).map_or_else(Vec::new, diagnostics::all);
        let mut params = json!({ "uri": uri, "diagnostics": diagnostics });
        if let Some(document) = self.documents.get(uri) {
            params["version"] = json!(document.version);
        }
        let method = "textDocument/publishDiagnostics".to_owned();
        self.send(Notification::new(method, params));
    }

    pub fn respond(&self, id: RequestId, reply: Result<Value, RequestError>) {
        self.send(match reply {
            Ok(result) => Response::new_ok(id, result),
            Err(error) => Response::new_err(id, error.code as i32, error.message),
        });
    }

    fn send(&self, message: impl Into<Message>) {
        // If the editor has gone, its side of the connection closes too, and that ends the loop.
        let _ = self.connection.sender.send(message.into());
    }
}

fn document_uri(params: &Value) -> serde_json::Result<Uri> {
    Ok(TextDocumentParams::deserialize(params)?.text_document.uri)
}
