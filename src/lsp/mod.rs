//! The language server.
//!
//! One thread answers every message in order. It compiles a document when a request needs that, or when the typing
//! pauses, and each compiled text is [solved](solving) on a thread of its own until the next edit.

mod completion;
mod diagnostics;
mod document;
mod formatting;
mod glossary;
mod highlighting;
mod hints;
mod hover;
mod navigation;
mod plain;
mod position;
mod rename;
mod server;
mod solving;

use std::io;

use lsp_server::Connection;
use serde_json::{Value, json};

use server::Server;

/// How a conversation with an editor ended.
pub enum Ending {
    AfterShutdown,
    Abrupt,
}

/// Serves one editor on standard input and output.
pub fn serve() -> io::Result<Ending> {
    let (connection, threads) = Connection::stdio();
    let ending = converse(connection);
    threads.join()?;
    Ok(ending)
}

fn converse(connection: Connection) -> Ending {
    let Ok((id, params)) = connection.initialize_start() else {
        return Ending::Abrupt;
    };
    let info = json!({ "name": env!("CARGO_PKG_NAME"), "version": env!("CARGO_PKG_VERSION") });
    let server = Server::new(
        connection,
        params["capabilities"]["workspace"]["inlayHint"]["refreshSupport"] == true,
    );
    server.respond(
        id,
        Ok(json!({ "capabilities": capabilities(), "serverInfo": info })),
    );
    server.run()
}

fn capabilities() -> Value {
    json!({
        "positionEncoding": "utf-16",
        "textDocumentSync": { "openClose": true, "change": gen_lsp_types::TextDocumentSyncKind::Incremental },
        "codeActionProvider": { "codeActionKinds": ["quickfix"] },
        "completionProvider": { "triggerCharacters": [".", "\""] },
        "definitionProvider": true,
        "documentFormattingProvider": true,
        "documentHighlightProvider": true,
        "hoverProvider": true,
        "inlayHintProvider": true,
        "referencesProvider": true,
        "renameProvider": { "prepareProvider": true },
        "semanticTokensProvider": { "legend": highlighting::legend(), "full": true },
    })
}
