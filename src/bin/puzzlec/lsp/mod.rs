//! The language server: the library's `editor` module, served over the Language Server Protocol.
//!
//! The [`server`]'s thread takes each message in order, and does nothing slow. Each version
//! of a document is analysed and solved in the [`background`], and a request is held
//! until its [`snapshot`] is ready.

mod background;
mod capabilities;
mod diagnostics;
mod document;
mod editor_process;
mod line_index;
mod message;
mod protocol;
mod query;
mod requests;
mod semantic_tokens;
mod server;
mod snapshot;
mod transport;

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};

use puzzlec::Diagnostics;

use crate::threads;
use capabilities::EditorAbilities;
use message::{Incoming, RequestError, RequestMessage};
use protocol::ErrorCode;
use server::Server;

/// How the server names itself to the editor.
const NAME: &str = env!("CARGO_PKG_NAME");

/// How a conversation with an editor ended.
pub enum Disconnection {
    AfterShutdown,
    Abrupt,
    /// The input did not start with a message.
    NotAnEditor,
}

/// What the server's thread waits for.
enum Wakeup {
    Message(Incoming),
    /// The work on some document has come further.
    Progress,
    /// The editor has said `exit`, or has gone.
    End,
    NotAnEditor,
}

/// Serves one editor on standard input and output.
pub fn serve(editor_process: Option<i32>) -> Result<Disconnection, Diagnostics> {
    let (waker, wakeups) = mpsc::channel();
    let reader_waker = waker.clone();
    threads::spawn(move || reader_waker.send(read_messages(&reader_waker)).is_ok())?;
    editor_process::watch(editor_process, waker.clone());

    let initialize = match await_initialize(&wakeups) {
        Ok(request) => request,
        Err(disconnection) => return Ok(disconnection),
    };
    let parent = serde_json::from_value(initialize.params["processId"].clone());
    editor_process::watch(parent.ok(), waker.clone());
    let editor = EditorAbilities::new(&initialize.params["capabilities"]);
    message::respond(&initialize.id, Ok(capabilities::of_server(&editor)));
    Ok(Server::new(editor, waker).run(&wakeups))
}

/// Passes on each message, and gives the reason why there are no more.
fn read_messages(waker: &Sender<Wakeup>) -> Wakeup {
    let mut input = io::stdin().lock();
    if !transport::may_start_message(&mut input) {
        return Wakeup::NotAnEditor;
    }
    while let Some(body) = transport::read(&mut input) {
        match Incoming::parse(&body) {
            Incoming::Notification { method, .. } if method == "exit" => break,
            message => _ = waker.send(Wakeup::Message(message)),
        }
    }
    Wakeup::End
}

/// Until `initialize` comes, requests are refused and notifications are dropped.
fn await_initialize(wakeups: &Receiver<Wakeup>) -> Result<RequestMessage, Disconnection> {
    for wakeup in wakeups {
        match wakeup {
            Wakeup::Message(Incoming::Request(request)) if request.method == "initialize" => {
                return Ok(request);
            }
            Wakeup::Message(Incoming::Request(request)) => {
                let reason = "the first request must be `initialize`";
                RequestError::new(ErrorCode::ServerNotInitialized, reason).send(&request.id);
            }
            Wakeup::Message(Incoming::Malformed { id, error }) => error.send(&id),
            Wakeup::Message(_) | Wakeup::Progress => {}
            Wakeup::End => break,
            Wakeup::NotAnEditor => return Err(Disconnection::NotAnEditor),
        }
    }
    Err(Disconnection::Abrupt)
}
