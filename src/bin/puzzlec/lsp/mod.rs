//! The language server: the library's `editor` module, served over the Language Server Protocol.
//!
//! One thread answers every message in order. It analyses a document when a request needs that, or
//! when the typing pauses, and each version is [solved](background) on a thread of its own until
//! the next edit.

mod background;
mod diagnostics;
mod document;
mod line_index;
mod protocol;
mod requests;
mod semantic_tokens;
mod server;

use std::io;

use lsp_server::Connection;
use serde_json::{Value, json};

use server::Server;

/// How the server names itself to the editor.
const NAME: &str = env!("CARGO_PKG_NAME");

/// How a conversation with an editor ended.
pub enum Disconnection {
    AfterShutdown,
    Abrupt,
}

/// Serves one editor on standard input and output.
pub fn serve() -> io::Result<Disconnection> {
    let (connection, threads) = Connection::stdio();
    let disconnection = converse(connection);
    threads.join()?;
    Ok(disconnection)
}

fn converse(connection: Connection) -> Disconnection {
    let Ok((id, params)) = connection.initialize_start() else {
        return Disconnection::Abrupt;
    };
    let server = Server::new(connection, &params["capabilities"]);
    let result = json!({
        "capabilities": capabilities(),
        "serverInfo": { "name": NAME, "version": env!("CARGO_PKG_VERSION") },
    });
    server.respond(id, Ok(result));
    server.run()
}

fn capabilities() -> Value {
    json!({
        "positionEncoding": "utf-16",
        "textDocumentSync": { "openClose": true, "change": protocol::INCREMENTAL_SYNC },
        "codeActionProvider": { "codeActionKinds": [protocol::QUICK_FIX] },
        "completionProvider": { "triggerCharacters": [".", "\""] },
        "definitionProvider": true,
        "documentFormattingProvider": true,
        "documentHighlightProvider": true,
        "hoverProvider": true,
        "inlayHintProvider": true,
        "referencesProvider": true,
        "renameProvider": { "prepareProvider": true },
        "semanticTokensProvider": { "legend": semantic_tokens::legend(), "full": true },
    })
}
