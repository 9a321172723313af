//! An editor with one document, which speaks the Language Server Protocol to the binary.

use std::io::BufReader;
use std::sync::mpsc::{self, Receiver};
use std::{iter, thread};

use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};

use super::{PATIENCE, Running};
use crate::support::command;

const URI: &str = "file:///a.puzzle";

pub struct Client {
    server: Running,
    inbox: Receiver<Value>,
    /// Messages that came while another was awaited.
    unread: Vec<Value>,
    pub text: String,
    version: i32,
    requests: i32,
}

impl Client {
    pub fn open(text: &str) -> Self {
        let mut server = Running::start(&mut command(&["lsp"]));
        let (mut stdout, (sender, inbox)) = (
            BufReader::new(server.0.stdout.take().unwrap()),
            mpsc::channel(),
        );
        thread::spawn(move || {
            iter::from_fn(|| Message::read(&mut stdout).ok()?)
                .try_for_each(|message| sender.send(json!(message)))
        });
        let mut client = Self {
            server,
            inbox,
            unread: Vec::new(),
            text: text.to_owned(),
            version: 1,
            requests: 0,
        };
        client.request(
            "initialize",
            json!({ "capabilities": { "workspace": { "inlayHint": { "refreshSupport": true } } } }),
        );
        client.notify("initialized", json!({}));
        let document = json!({ "uri": URI, "languageId": "puzzle", "version": 1, "text": text });
        client.notify("textDocument/didOpen", json!({ "textDocument": document }));
        client
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(Notification::new(method.to_owned(), params).into());
    }

    /// The whole response.
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        self.requests += 1;
        let id = self.requests;
        self.send(Request::new(id.into(), method.to_owned(), params).into());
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
        params["position"] =
            self.position(self.text.find(&format!("{before}{after}")).expect(place) + before.len());
        self.ask(method, params)
    }

    pub fn whole_range(&self) -> Value {
        json!({ "start": self.position(0), "end": self.position(self.text.len()) })
    }

    /// Replaces some text, as typing does.
    pub fn edit(&mut self, old: &str, new: &str) {
        let start = self.text.find(old).expect(old);
        let range =
            json!({ "start": self.position(start), "end": self.position(start + old.len()) });
        self.text = self.text.replacen(old, new, 1);
        self.version += 1;
        let document = json!({ "uri": URI, "version": self.version });
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": [{ "range": range, "text": new }] }),
        );
    }

    pub fn close(&mut self) {
        self.notify(
            "textDocument/didClose",
            json!({ "textDocument": { "uri": URI } }),
        );
    }

    /// The next diagnostics of the latest text.
    pub fn diagnostics(&mut self) -> Vec<Value> {
        let version = self.version;
        let message = self.receive(|message| message["params"]["version"] == version);
        message["params"]["diagnostics"].as_array().unwrap().clone()
    }

    /// Waits until the server says that there is a new result.
    pub fn solved(mut self) -> Self {
        self.receive(|message| message["method"] == "workspace/inlayHint/refresh");
        self
    }

    /// The text with its inlay hints written in.
    pub fn hinted(&mut self) -> String {
        let hints = self.ask("inlayHint", json!({ "range": self.whole_range() }));
        let as_edit = |hint: &Value| {
            let range = json!({ "start": hint["position"], "end": hint["position"] });
            json!({ "range": range, "newText": format!(" «{}»", hint["label"].as_str().unwrap()) })
        };
        self.applied(
            &hints["result"]
                .as_array()
                .unwrap()
                .iter()
                .map(as_edit)
                .collect(),
        )
    }

    /// The text after a list of edits in file order, or a workspace edit.
    pub fn applied(&self, edits: &Value) -> String {
        let edits = edits
            .as_array()
            .or(edits["changes"][URI].as_array())
            .unwrap_or_else(|| panic!("no edits: {edits}"));
        let mut text = self.text.clone();
        for edit in edits.iter().rev() {
            text.replace_range(
                self.offsets(&edit["range"]),
                edit["newText"].as_str().unwrap(),
            );
        }
        text
    }

    /// The line, from 1, and the text of something that has a range.
    pub fn quote(&self, located: &Value) -> String {
        let range = &located["range"];
        format!(
            "{}: {}",
            range["start"]["line"].as_u64().unwrap() + 1,
            &self.text[self.offsets(range)]
        )
    }

    pub fn receive(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Some(index) = self.unread.iter().position(&is_wanted) {
                return self.unread.remove(index);
            }
            self.unread.push(self.inbox.recv_timeout(PATIENCE).unwrap());
        }
    }

    pub fn exit(mut self) -> Option<i32> {
        self.notify("exit", Value::Null);
        self.server.0.wait().unwrap().code()
    }

    fn send(&mut self, message: Message) {
        message
            .write(self.server.0.stdin.as_mut().unwrap())
            .unwrap();
    }

    fn position(&self, offset: usize) -> Value {
        let before = &self.text[..offset];
        let line = before.rsplit('\n').next().unwrap();
        json!({ "line": before.matches('\n').count(), "character": line.encode_utf16().count() })
    }

    fn offsets(&self, range: &Value) -> std::ops::Range<usize> {
        let offset = |end| {
            let mut offsets =
                (0..=self.text.len()).filter(|&offset| self.text.is_char_boundary(offset));
            offsets
                .find(|&offset| self.position(offset) == range[end])
                .unwrap_or_else(|| panic!("no such range: {range}"))
        };
        offset("start")..offset("end")
    }
}
