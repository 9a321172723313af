//! The language server's side of the protocol: framing, the life cycle, and what an editor can do.

use serde_json::{Value, json};

use super::ENDLESS;
use super::client::{Client, URI, framed};
use crate::support::{each, items, piped};

const PARSE_ERROR: i32 = -32700;
const INVALID_REQUEST: i32 = -32600;
const METHOD_NOT_FOUND: i32 = -32601;
const INVALID_PARAMS: i32 = -32602;
const NOT_INITIALIZED: i32 = -32002;
const REQUEST_CANCELLED: i32 = -32800;
const CONTENT_MODIFIED: i32 = -32801;
const REQUEST_FAILED: i32 = -32803;

const SMALL: &str = "unknown x in 1..2 where x > 1\nask x";
const CLASH: &str = "domain d: Ann, Bob\nrow r: d\nAnn left_of Bob\nBob at first\n";

/// Its loops take far longer to write out than a few messages take to answer.
const SLOW_TO_READ: &str =
    "unknown x in 1..9\nfor a in 1..3000 { for b in 1..3000 { x != a * b } }";

fn is_error(message: &Value) -> bool {
    message["error"].is_object()
}

#[test]
fn bad_requests_get_errors_and_the_server_goes_on() {
    let mut client = Client::open(SMALL);
    client.notify("textDocument/didChange", json!(7));

    let unheard_of = client.request("puzzle/guess", Value::Null);
    assert_eq!(unheard_of["error"]["code"], METHOD_NOT_FOUND);

    let nowhere = client.ask("hover", json!({}));
    assert_eq!(nowhere["error"]["code"], INVALID_PARAMS);

    let far = json!({ "position": { "line": 999, "character": 999 } });
    assert_eq!(client.ask("hover", far.clone())["error"], Value::Null);

    client.close();
    assert_eq!(client.ask("hover", far)["error"]["code"], INVALID_PARAMS);
}

#[test]
fn a_message_that_cannot_be_read_gets_an_error_and_the_server_goes_on() {
    let mut client = Client::open(SMALL);
    for (message, id, code) in [
        (framed("{oops"), Value::Null, PARSE_ERROR),
        (framed(b"\xFF"), Value::Null, PARSE_ERROR),
        (framed(""), Value::Null, PARSE_ERROR),
        (framed("[".repeat(9999)), Value::Null, PARSE_ERROR),
        (framed("[]"), Value::Null, INVALID_REQUEST),
        (
            framed(r#"{"id": {}, "method": "x"}"#),
            Value::Null,
            INVALID_REQUEST,
        ),
        (
            framed(r#"{"id": "a", "method": 1}"#),
            json!("a"),
            INVALID_REQUEST,
        ),
        (
            framed(r#"{"id": 5000000000, "method": "x"}"#),
            json!(5_000_000_000_u64),
            METHOD_NOT_FOUND,
        ),
        (
            b"content-length:2\r\n\r\n{\"a\": 1}".into(),
            Value::Null,
            PARSE_ERROR,
        ),
    ] {
        client.send_bytes(&message);
        let response = client.receive(is_error);
        assert_eq!(response.get("id"), Some(&id));
        assert_eq!(response["error"]["code"], code, "{response}");
    }

    client.send_bytes(b"Content-Length: many\r\n\r\n{}");
    client.send_bytes(&framed(
        r#"{"id": null, "error": {"code": 1, "message": ""}}"#,
    ));
    assert!(client.solved().hinted().contains("«→ 2»"));
}

#[test]
fn half_a_character_keeps_its_place_in_the_text() {
    let mut client = Client::open("");
    let text = r#"ask \"\ud83e\ud83e\udd93\\ud83e\": y"#;
    let document = format!(r#"{{"uri": "{URI}", "version": 1, "text": "{text}"}}"#);
    let open = format!(
        r#"{{"method": "textDocument/didOpen", "params": {{"textDocument": {document}}}}}"#
    );
    client.send_bytes(&framed(open));

    let error = client.first_diagnostic();
    assert_eq!(error["code"], "unknown-name");
    assert_eq!(error["range"]["start"]["character"], 17);
}

#[test]
fn a_uri_comes_back_as_it_was_sent() {
    let mut client = Client::open("");
    for uri in ["file:///C%3a/x/../é b.puzzle", "untitled:Untitled-1"] {
        let document = json!({ "uri": uri, "version": 1, "text": SMALL });
        client.notify("textDocument/didOpen", json!({ "textDocument": document }));
        let position = json!({ "line": 1, "character": 4 });
        let params = json!({ "textDocument": document, "position": position });
        let response = client.request("textDocument/definition", params);
        assert_eq!(response["result"]["uri"], uri);
    }
}

#[test]
fn after_a_change_that_cannot_be_read_nothing_is_edited_until_the_text_is_sent_again() {
    let mut client = Client::open(SMALL);
    let start = json!({ "line": 0, "character": 0 });
    for range in [
        json!({ "start": start }),
        json!({ "start": start, "end": { "line": -1, "character": 0 } }),
    ] {
        let document = json!({ "uri": URI, "version": 2 });
        let change = json!({ "range": range, "text": "y=1" });
        let params = json!({ "textDocument": document, "contentChanges": [change] });
        client.notify("textDocument/didChange", params);
        client.receive(|message| message["method"] == "window/showMessage");
        let refusal = client.ask("formatting", json!({}));
        assert_eq!(refusal["error"]["code"], REQUEST_FAILED);

        let params = json!({ "textDocument": document, "text": SMALL });
        client.notify("textDocument/didSave", params);
        let edits = &client.ask("formatting", json!({}))["result"];
        assert_eq!(client.after_edits(items(edits)), format!("{SMALL}\n"));
    }
}

#[test]
fn a_text_that_is_slow_to_read_blocks_no_reply() {
    let mut client = Client::open(SLOW_TO_READ);
    let params = json!({ "textDocument": { "uri": URI } });
    let [cancelled, outdated] =
        [(); 2].map(|()| client.send_request("textDocument/semanticTokens/full", params.clone()));

    client.notify("$/cancelRequest", json!({ "id": cancelled }));
    assert_eq!(
        client.response(cancelled)["error"]["code"],
        REQUEST_CANCELLED
    );
    client.edit(SLOW_TO_READ, SMALL);
    assert_eq!(client.response(outdated)["error"]["code"], CONTENT_MODIFIED);
    assert!(client.solved().hinted().contains("«→ 2»"));
}

#[test]
fn an_editor_that_cannot_refresh_its_hints_gets_them_when_they_are_ready() {
    let mut client = Client::open_with(ENDLESS, json!({}));
    let params = json!({ "textDocument": { "uri": URI }, "range": client.whole_range() });
    let held = client.send_request("textDocument/inlayHint", params);
    assert!(client.ask("semanticTokens/full", json!({}))["result"].is_object());

    client.edit(ENDLESS, SMALL);
    assert_eq!(client.response(held)["error"]["code"], CONTENT_MODIFIED);
    assert!(client.hinted().ends_with("«→ 2»"));
}

#[test]
fn an_editor_is_sent_only_what_it_says_that_it_can_show() {
    const LAST_OF_THE_FIRST_KINDS: u64 = 18;

    let mut client = Client::open_with(CLASH, json!({}));
    assert_eq!(client.capabilities["renameProvider"], true);
    assert_eq!(client.capabilities.get("codeActionProvider"), None);

    let hover = &client.ask_at("hover", "left|_of", json!({}))["result"]["contents"];
    assert_eq!(hover["kind"], "plaintext");
    assert!(hover["value"].to_string().contains("a is immediately left"));

    let completions = &client.ask_at("completion", "at |first", json!({}))["result"];
    let kinds = each(completions, "kind").into_iter().map(Value::as_u64);
    assert!(kinds.max().unwrap() <= Some(LAST_OF_THE_FIRST_KINDS));
    assert!(
        !each(completions, "documentation")
            .iter()
            .any(|it| it.is_object())
    );

    let conflict = client.first_diagnostic();
    assert_eq!(conflict.get("relatedInformation"), None);
    assert!(conflict["message"].as_str().unwrap().contains("\nline 4: "));
}

#[test]
fn an_editor_that_can_do_more_is_offered_more() {
    let mut client = Client::open_with(
        SMALL,
        json!({
            "workspace": { "workspaceEdit": { "documentChanges": true } },
            "textDocument": {
                "codeAction": { "codeActionLiteralSupport": {} },
                "completion": { "completionItem": { "documentationFormat": ["markdown"] } },
                "rename": { "prepareSupport": true },
            },
        }),
    );
    assert_eq!(
        client.capabilities["renameProvider"]["prepareProvider"],
        true
    );
    assert!(client.capabilities["codeActionProvider"].is_object());

    let completions = &client.ask_at("completion", "ask |x", json!({}))["result"];
    let documentation = each(completions, "documentation");
    assert!(documentation.iter().any(|it| it["kind"] == "markdown"));

    let renamed = client.ask_at("rename", "ask |x", json!({ "newName": "y" }));
    let change = &renamed["result"]["documentChanges"][0];
    assert_eq!(change["textDocument"], json!({ "uri": URI, "version": 1 }));
    assert_eq!(
        client.after_edits(items(&change["edits"])),
        SMALL.replace('x', "y")
    );
}

#[test]
fn initialize_comes_first_and_once() {
    let mut client = Client::start(&[]);
    let early = client.request("shutdown", Value::Null);
    assert_eq!(early["error"]["code"], NOT_INITIALIZED);

    let params = json!({ "capabilities": {} });
    assert!(!is_error(&client.request("initialize", params.clone())));
    let again = client.request("initialize", params);
    assert_eq!(again["error"]["code"], INVALID_REQUEST);
}

#[test]
fn the_exit_status_says_whether_there_was_a_shutdown() {
    let mut client = Client::open(ENDLESS);
    client.request("shutdown", Value::Null);
    let too_late = client.ask("semanticTokens/full", json!({}));
    assert_eq!(too_late["error"]["code"], INVALID_REQUEST);
    assert_eq!(client.exit(), Some(0));

    assert_eq!(Client::open(SMALL).exit(), Some(1));
    assert_eq!(Client::start(&[]).exit(), Some(1));
    piped(&["lsp"], "").exits(1);
    piped(&["lsp"], "Content-Length: 99999999999999\r\n\r\n").exits(1);
    piped(&["lsp"], SMALL).exits(2).says("puzzlec run");
}

#[cfg(unix)]
#[test]
fn the_server_ends_when_the_editor_dies() {
    for is_flag in [true, false] {
        // Any process that waits will do for an editor.
        let editor = Client::start(&[]);
        let id = editor.process_id();
        let flag = format!("--clientProcessId={id}");
        let mut client = Client::start(&[if is_flag { &flag } else { "--stdio" }]);
        let params = json!({ "processId": (!is_flag).then_some(id), "capabilities": {} });
        client.request("initialize", params);

        drop(editor);
        assert_eq!(client.exit_status(), Some(1));
    }
}
