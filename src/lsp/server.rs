//! The loop that takes each message to the code that answers it.

use std::collections::HashMap;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, after, never, select};
use gen_lsp_types::{
    self as lsp, LspNotificationMethod, LspRequestMethod, Notification as _,
    PublishDiagnosticsParams, Request as _, Uri,
};
use lsp_server::{Connection, ErrorCode, Message, Notification, Request, RequestId, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::document::{Analysis, Document};
use super::{
    Ending, completion, diagnostics, formatting, highlighting, hints, hover, navigation, rename,
};

/// How long the typing must pause before the text is checked unasked.
const PAUSE: Duration = Duration::from_millis(50);

/// The result of a request, or why there is none.
type Reply = Result<Value, (ErrorCode, String)>;

pub struct Server {
    connection: Connection,
    documents: HashMap<Uri, Document>,
    /// Each solving thread sends the name of its document when it is done.
    solved: (Sender<Uri>, Receiver<Uri>),
    /// Whether the editor can be told to ask for inlay hints again.
    refreshes_hints: bool,
    requests_sent: i32,
    is_shut_down: bool,
}

impl Server {
    pub fn new(connection: Connection, refreshes_hints: bool) -> Self {
        let (documents, solved) = (HashMap::new(), crossbeam_channel::unbounded());
        Self {
            connection,
            documents,
            solved,
            refreshes_hints,
            requests_sent: 0,
            is_shut_down: false,
        }
    }

    pub fn run(mut self) -> Ending {
        loop {
            let pause = if self.documents.values().any(Document::is_edited) {
                after(PAUSE)
            } else {
                never()
            };
            select! {
                recv(self.connection.receiver) -> message => match message {
                    Ok(Message::Request(request)) => {
                        let reply = self.answer(&request);
                        self.respond(request.id, reply);
                    }
                    // Nothing can be said in reply to a notification that is malformed.
                    Ok(Message::Notification(notification)) => _ = self.note(notification),
                    Ok(Message::Response(_)) => {}
                    // The connection closes at the end of the input, and after `exit`.
                    Err(_) => return if self.is_shut_down { Ending::AfterShutdown } else { Ending::Abrupt },
                },
                recv(self.solved.1) -> uri => self.show_result(&uri.expect("the server holds a sender")),
                recv(pause) -> _ => {
                    for uri in self.documents.keys().cloned().collect::<Vec<_>>() {
                        self.analyse(&uri);
                    }
                }
            }
        }
    }

    fn answer(&mut self, request: &Request) -> Reply {
        use LspRequestMethod::*;
        match request.method.as_str().into() {
            _ if self.is_shut_down => Err((
                ErrorCode::InvalidRequest,
                "the server has shut down".to_owned(),
            )),
            Shutdown => {
                self.is_shut_down = true;
                self.documents.clear();
                Ok(Value::Null)
            }
            TextDocumentCodeAction => self.query(request, diagnostics::quick_fixes),
            TextDocumentCompletion => self.query(request, completion::complete),
            TextDocumentDefinition => self.query(request, navigation::definition),
            TextDocumentDocumentHighlight => self.query(request, navigation::highlights),
            TextDocumentFormatting => self.query(request, formatting::edits),
            TextDocumentHover => self.query(request, hover::hover),
            TextDocumentInlayHint => self.query(request, hints::hints),
            TextDocumentPrepareRename => self.try_query(request, rename::prepare),
            TextDocumentReferences => self.query(request, navigation::references),
            TextDocumentRename => self.try_query(request, rename::rename),
            TextDocumentSemanticTokensFull => self.query(request, highlighting::tokens),
            method => Err((
                ErrorCode::MethodNotFound,
                format!("there is no method `{method}`"),
            )),
        }
    }

    fn query<P: DeserializeOwned, R: Serialize>(
        &mut self,
        request: &Request,
        answer: fn(&Analysis, P) -> R,
    ) -> Reply {
        self.try_query(request, |analysis, params| Ok(answer(analysis, params)))
    }

    /// Answers a request about one document, from its latest text.
    fn try_query<P: DeserializeOwned, R: Serialize>(
        &mut self,
        request: &Request,
        answer: impl FnOnce(&Analysis, P) -> Result<R, String>,
    ) -> Reply {
        let invalid = |error: serde_json::Error| (ErrorCode::InvalidParams, error.to_string());
        let params = P::deserialize(&request.params).map_err(invalid)?;
        let uri = serde_json::from_value(request.params["textDocument"]["uri"].clone())
            .map_err(invalid)?;
        let analysis = self
            .analyse(&uri)
            .ok_or_else(|| (ErrorCode::InvalidParams, format!("{uri} is not open")))?;
        let result =
            answer(analysis, params).map_err(|reason| (ErrorCode::RequestFailed, reason))?;
        Ok(serde_json::json!(result))
    }

    fn note(&mut self, Notification { method, params }: Notification) -> serde_json::Result<()> {
        match method.as_str().into() {
            _ if self.is_shut_down => {}
            LspNotificationMethod::TextDocumentDidOpen => {
                let lsp::DidOpenTextDocumentParams {
                    text_document: item,
                } = serde_json::from_value(params)?;
                self.documents
                    .insert(item.uri.clone(), Document::new(item.version, item.text));
                self.analyse(&item.uri);
            }
            LspNotificationMethod::TextDocumentDidChange => {
                let lsp::DidChangeTextDocumentParams {
                    text_document,
                    content_changes,
                } = serde_json::from_value(params)?;
                if let Some(document) = self
                    .documents
                    .get_mut(&text_document.text_document_identifier.uri)
                {
                    document.edit(text_document.version, content_changes);
                }
            }
            LspNotificationMethod::TextDocumentDidClose => {
                let lsp::DidCloseTextDocumentParams { text_document } =
                    serde_json::from_value(params)?;
                self.documents.remove(&text_document.uri);
                self.publish(&text_document.uri);
            }
            _ => {}
        }
        Ok(())
    }

    /// What is known of an open document. If it has been edited, it is checked and its diagnostics are sent.
    fn analyse(&mut self, uri: &Uri) -> Option<&Analysis> {
        let document = self.documents.get_mut(uri)?;
        if document.is_edited() {
            document.analyse(uri, self.solved.0.clone());
            self.publish(uri);
        }
        self.documents[uri].analysis()
    }

    fn show_result(&mut self, uri: &Uri) {
        // The text that was solved may be gone by now.
        if self
            .documents
            .get(uri)
            .and_then(Document::analysis)
            .and_then(Analysis::outcome)
            .is_none()
        {
            return;
        }
        self.publish(uri);
        if self.refreshes_hints {
            self.requests_sent += 1;
            self.send(Request::new(
                self.requests_sent.into(),
                lsp::InlayHintRefreshRequest::METHOD.into(),
                (),
            ));
        }
    }

    fn publish(&self, uri: &Uri) {
        let document = self.documents.get(uri);
        let params = PublishDiagnosticsParams {
            uri: uri.clone(),
            version: document.map(|document| document.version),
            diagnostics: document
                .and_then(Document::analysis)
                .map(diagnostics::all)
                .unwrap_or_default(),
        };
        self.send(Notification::new(
            lsp::PublishDiagnosticsNotification::METHOD.into(),
            params,
        ));
    }

    pub fn respond(&self, id: RequestId, reply: Reply) {
        self.send(match reply {
            Ok(result) => Response::new_ok(id, result),
            Err((code, message)) => Response::new_err(id, code as i32, message),
        });
    }

    fn send(&self, message: impl Into<Message>) {
        // If the editor has gone, its side of the connection closes too, and that ends the loop.
        let _ = self.connection.sender.send(message.into());
    }
}
