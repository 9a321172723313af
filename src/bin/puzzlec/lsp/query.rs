//! A request about one document: the code that answers it, and what that must wait for.

use std::sync::mpsc::{self, Receiver};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::capabilities::EditorAbilities;
use super::message::{self, RequestError, RequestId, RequestMessage};
use super::protocol::{ErrorCode, TextDocumentParams, Uri};
use super::snapshot::{Readiness, Snapshot};
use super::{diagnostics, requests, semantic_tokens};
use crate::threads;
use puzzlec::editor::RenameError;

type Responder = Box<dyn FnOnce(&Snapshot) -> Result<Value, RenameError> + Send>;

pub struct DocumentQuery {
    pub id: RequestId,
    pub uri: Uri,
    /// What is worth a moment's wait.
    pub wants: Readiness,
    /// What it is held for, however long that takes.
    pub needs: Readiness,
    responder: Responder,
}

impl DocumentQuery {
    pub fn new(request: &RequestMessage, editor: &EditorAbilities) -> Result<Self, RequestError> {
        let params = &request.params;
        let invalid = |error| RequestError::new(ErrorCode::InvalidParams, error);
        let method = request.method.strip_prefix("textDocument/").unwrap_or("");
        let responder = match method {
            "codeAction" => bind(params, diagnostics::code_actions),
            "completion" => bind(params, requests::completion),
            "definition" => bind(params, requests::definition),
            "documentHighlight" => bind(params, requests::document_highlight),
            "formatting" => bind(params, requests::formatting),
            "hover" => bind(params, requests::hover),
            "inlayHint" => bind(params, requests::inlay_hints),
            "prepareRename" => try_bind(params, requests::prepare_rename),
            "references" => bind(params, requests::references),
            "rename" => try_bind(params, requests::rename),
            "semanticTokens/full" => bind(params, semantic_tokens::full),
            _ => {
                let message = format!("there is no method `{}`", request.method);
                return Err(RequestError::new(ErrorCode::MethodNotFound, message));
            }
        };
        let (wants, needs) = match method {
            // An editor that will not ask again would show "solving…" for ever.
            "inlayHint" if !editor.refreshes_hints => (Readiness::Final, Readiness::Final),
            "inlayHint" | "hover" => (Readiness::Final, Readiness::Analysed),
            _ => (Readiness::Analysed, Readiness::Analysed),
        };
        Ok(Self {
            id: request.id.clone(),
            uri: document_uri(params).map_err(invalid)?,
            wants,
            needs,
            responder: responder.map_err(invalid)?,
        })
    }

    /// Responds from another thread, since renaming and formatting read the whole text again. The
    /// channel closes when that has been done.
    pub fn answer(self, snapshot: Snapshot) -> Receiver<()> {
        let (working, finished) = mpsc::channel();
        threads::spawn_or_run(threads::deep(), move || {
            let failed = |error| RequestError::new(ErrorCode::RequestFailed, error);
            message::respond(&self.id, (self.responder)(&snapshot).map_err(failed));
            drop(working);
        });
        finished
    }
}

pub fn document_uri(params: &Value) -> serde_json::Result<Uri> {
    Ok(TextDocumentParams::deserialize(params)?.text_document.uri)
}

fn bind<P: DeserializeOwned + Send + 'static, R: Into<Value> + 'static>(
    params: &Value,
    answer: fn(&Snapshot, P) -> R,
) -> serde_json::Result<Responder> {
    try_bind(params, move |snapshot, params| {
        Ok(answer(snapshot, params).into())
    })
}

fn try_bind<P: DeserializeOwned + Send + 'static>(
    params: &Value,
    answer: impl FnOnce(&Snapshot, P) -> Result<Value, RenameError> + Send + 'static,
) -> serde_json::Result<Responder> {
    let params = P::deserialize(params)?;
    Ok(Box::new(|snapshot| answer(snapshot, params)))
}
