//! What each side says that it can do. What the editor leaves out, it cannot.

use serde_json::{Value, json};

use super::protocol::{INCREMENTAL_SYNC, QUICK_FIX};
use super::{NAME, semantic_tokens};

/// The editor's capabilities that bear on what it is sent.
#[derive(Clone, Copy)]
pub struct EditorAbilities {
    /// It can be told to ask for inlay hints again.
    pub refreshes_hints: bool,
    /// An edit can name the version that it is for.
    pub versioned_edits: bool,
    pub related_information: bool,
    pub markdown_in_hovers: bool,
    pub markdown_in_completions: bool,
    /// It copes with kinds of completion beyond those of the protocol's first version.
    pub later_completion_kinds: bool,
    /// A code action can be an edit, and not only a command.
    code_action_literals: bool,
    prepares_rename: bool,
}

impl EditorAbilities {
    pub fn new(capabilities: &Value) -> Self {
        let workspace = &capabilities["workspace"];
        let document = &capabilities["textDocument"];
        let completion = &document["completion"];
        // Formats are listed in the order of preference.
        let prefers_markdown = |formats: &Value| formats[0] == "markdown";
        Self {
            refreshes_hints: workspace["inlayHint"]["refreshSupport"] == true,
            versioned_edits: workspace["workspaceEdit"]["documentChanges"] == true,
            related_information: document["publishDiagnostics"]["relatedInformation"] == true,
            markdown_in_hovers: prefers_markdown(&document["hover"]["contentFormat"]),
            markdown_in_completions: prefers_markdown(
                &completion["completionItem"]["documentationFormat"],
            ),
            later_completion_kinds: completion["completionItemKind"]["valueSet"].is_array(),
            code_action_literals: document["codeAction"]["codeActionLiteralSupport"].is_object(),
            prepares_rename: document["rename"]["prepareSupport"] == true,
        }
    }
}

/// The result of `initialize`.
pub fn of_server(editor: &EditorAbilities) -> Value {
    let mut capabilities = json!({
        "positionEncoding": "utf-16",
        "textDocumentSync": {
            "openClose": true,
            "change": INCREMENTAL_SYNC,
            "save": { "includeText": true },
        },
        "completionProvider": { "triggerCharacters": [".", "\""] },
        "definitionProvider": true,
        "documentFormattingProvider": true,
        "documentHighlightProvider": true,
        "hoverProvider": true,
        "inlayHintProvider": true,
        "referencesProvider": true,
        "renameProvider": true,
        "semanticTokensProvider": { "legend": semantic_tokens::legend(), "full": true },
    });
    if editor.code_action_literals {
        capabilities["codeActionProvider"] = json!({ "codeActionKinds": [QUICK_FIX] });
    }
    if editor.prepares_rename {
        capabilities["renameProvider"] = json!({ "prepareProvider": true });
    }
    json!({
        "capabilities": capabilities,
        "serverInfo": { "name": NAME, "version": env!("CARGO_PKG_VERSION") },
    })
}
