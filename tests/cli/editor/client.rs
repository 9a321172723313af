//! An editor with one document, which speaks the Language Server Protocol to the binary.

use std::io::{BufRead, Read, Write};
use std::ops::Range;

use serde_json::{Value, json};

use super::process::{Output, Running};
use crate::support::{command, items};

pub const URI: &str = "file:///a.puzzle";

pub struct Client {
    server: Running<Value>,
    /// The server's.
    pub capabilities: Value,
    /// Messages that came while another was awaited.
    unread: Vec<Value>,
    text: String,
    version: i32,
    requests_sent: i32,
}

/// The messages.
impl Client {
    /// A server that has been sent nothing yet.
    pub fn start(flags: &[&str]) -> Self {
        Self {
            server: Running::start(command(&["lsp"]).args(flags), read_message),
            capabilities: Value::Null,
            unread: Vec::new(),
            text: String::new(),
            version: 1,
            requests_sent: 0,
        }
    }

    pub fn open(text: &str) -> Self {
        let capabilities = json!({
            "workspace": { "inlayHint": { "refreshSupport": true } },
            "textDocument": {
                "hover": { "contentFormat": ["markdown", "plaintext"] },
                "publishDiagnostics": { "relatedInformation": true },
            },
        });
        Self::open_with(text, capabilities)
    }

    pub fn open_with(text: &str, capabilities: Value) -> Self {
        let mut client = Self::start(&[]);
        let mut response = client.request("initialize", json!({ "capabilities": capabilities }));
        client.capabilities = response["result"]["capabilities"].take();
        client.notify("initialized", json!({}));

        client.text = text.to_owned();
        let document = json!({ "uri": URI, "languageId": "puzzle", "version": 1, "text": text });
        client.notify("textDocument/didOpen", json!({ "textDocument": document }));
        client
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(json!({ "jsonrpc": "2.0", "method": method, "params": params }));
    }

    /// The whole response.
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let id = self.send_request(method, params);
        self.response(id)
    }

    /// Gives its id.
    pub fn send_request(&mut self, method: &str, params: Value) -> i32 {
        self.requests_sent += 1;
        let id = self.requests_sent;
        self.send(json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params }));
        id
    }

    pub fn response(&mut self, id: i32) -> Value {
        self.receive(|message| message["id"] == id && message["method"].is_null())
    }

    /// The response to a request about the document.
    pub fn ask(&mut self, method: &str, mut params: Value) -> Value {
        params["textDocument"] = json!({ "uri": URI });
        self.request(&format!("textDocument/{method}"), params)
    }

    /// The response to a request about a place, which is given as some text with a `|` in it.
    pub fn ask_at(&mut self, method: &str, place: &str, mut params: Value) -> Value {
        let (before, after) = place.split_once('|').unwrap();
        let start = self.text.find(&format!("{before}{after}")).expect(place);
        params["position"] = self.position(start + before.len());
        self.ask(method, params)
    }

    /// Replaces some text, as typing does.
    pub fn edit(&mut self, old: &str, new: &str) {
        let start = self.text.find(old).expect(old);
        let bytes = start..start + old.len();
        let change = json!({ "range": self.range(bytes.clone()), "text": new });
        self.text.replace_range(bytes, new);
        self.version += 1;

        let document = json!({ "uri": URI, "version": self.version });
        let params = json!({ "textDocument": document, "contentChanges": [change] });
        self.notify("textDocument/didChange", params);
    }

    pub fn close(&mut self) {
        let params = json!({ "textDocument": { "uri": URI } });
        self.notify("textDocument/didClose", params);
    }

    /// The next diagnostics of the latest text.
    pub fn diagnostics(&mut self) -> Vec<Value> {
        let version = self.version;
        let message = self.receive(|message| message["params"]["version"] == version);
        items(&message["params"]["diagnostics"]).to_vec()
    }

    /// The first diagnostic that is published, for any text.
    pub fn first_diagnostic(&mut self) -> Value {
        let mut published = self.receive(|message| message["params"]["diagnostics"][0].is_object());
        published["params"]["diagnostics"][0].take()
    }

    /// Waits until the server says that there is a new result.
    pub fn solved(mut self) -> Self {
        self.receive(|message| message["method"] == "workspace/inlayHint/refresh");
        self
    }

    /// The text with its inlay hints written in.
    pub fn hinted(&mut self) -> String {
        let hints = self.ask("inlayHint", json!({ "range": self.whole_range() }));
        let mut text = self.text.clone();
        for hint in items(&hints["result"]).iter().rev() {
            let label = hint["label"].as_str().unwrap();
            text.insert_str(self.offset(&hint["position"]), &format!(" «{label}»"));
        }
        text
    }

    pub fn receive(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Some(index) = self.unread.iter().position(&is_wanted) {
                return self.unread.remove(index);
            }
            self.unread.push(self.server.next_message());
        }
    }

    pub fn exit(mut self) -> Option<i32> {
        self.notify("exit", Value::Null);
        self.exit_status()
    }

    pub fn exit_status(mut self) -> Option<i32> {
        self.server.exit_status()
    }

    #[cfg(unix)]
    pub fn process_id(&self) -> u32 {
        self.server.id()
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.server.input().write_all(bytes).unwrap();
    }

    fn send(&mut self, message: Value) {
        self.send_bytes(&framed(message.to_string()));
    }
}

pub fn framed(body: impl AsRef<[u8]>) -> Vec<u8> {
    let header = format!("Content-Length: {}\r\n\r\n", body.as_ref().len());
    [header.as_bytes(), body.as_ref()].concat()
}

fn read_message(output: &mut Output) -> Option<Value> {
    let mut header = String::new();
    while !header.ends_with("\r\n\r\n") {
        output.read_line(&mut header).ok().filter(|&n| n > 0)?;
    }
    let length = header.strip_prefix("Content-Length: ")?.trim().parse();
    let message: Value = serde_json::from_reader(output.take(length.ok()?)).ok()?;
    (message["jsonrpc"] == "2.0").then_some(message)
}

/// Places in the text.
impl Client {
    pub fn whole_range(&self) -> Value {
        self.range(0..self.text.len())
    }

    /// The text after some edits, which are in file order.
    pub fn after_edits(&self, edits: &[Value]) -> String {
        let mut text = self.text.clone();
        for edit in edits.iter().rev() {
            let new_text = edit["newText"].as_str().unwrap();
            text.replace_range(self.bytes(&edit["range"]), new_text);
        }
        text
    }

    pub fn after_workspace_edit(&self, edit: &Value) -> String {
        self.after_edits(items(&edit["changes"][URI]))
    }

    /// The line, from 1, and the text of something that has a range.
    pub fn quote(&self, located: &Value) -> String {
        let range = &located["range"];
        let line = range["start"]["line"].as_u64().unwrap() + 1;
        format!("{line}: {}", &self.text[self.bytes(range)])
    }

    pub fn quote_each(&self, located: &[Value]) -> Vec<String> {
        located.iter().map(|each| self.quote(each)).collect()
    }

    fn position(&self, offset: usize) -> Value {
        let before = &self.text[..offset];
        let line = before.rsplit('\n').next().unwrap();
        json!({ "line": before.matches('\n').count(), "character": line.encode_utf16().count() })
    }

    fn range(&self, bytes: Range<usize>) -> Value {
        json!({ "start": self.position(bytes.start), "end": self.position(bytes.end) })
    }

    fn offset(&self, position: &Value) -> usize {
        (0..=self.text.len())
            .filter(|&offset| self.text.is_char_boundary(offset))
            .find(|&offset| self.position(offset) == *position)
            .unwrap_or_else(|| panic!("no such position: {position}"))
    }

    fn bytes(&self, range: &Value) -> Range<usize> {
        self.offset(&range["start"])..self.offset(&range["end"])
    }
}
