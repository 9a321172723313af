//! JSON-RPC: what kind of message a body is, and the messages that are sent.

use serde_json::{Value, json};

use super::protocol::ErrorCode;
use super::transport;

/// A number or a string, which is only compared and sent back.
pub type RequestId = Value;

pub enum Incoming {
    Request(RequestMessage),
    Notification {
        method: String,
        params: Value,
    },
    /// The answer to one of the server's own requests, none of which needs it.
    Response,
    /// Its `id` is null if none could be read.
    Malformed {
        id: RequestId,
        error: RequestError,
    },
}

pub struct RequestMessage {
    pub id: RequestId,
    pub method: String,
    pub params: Value,
}

/// Why a request has no result.
pub struct RequestError {
    code: ErrorCode,
    message: String,
}

impl Incoming {
    pub fn parse(body: &str) -> Self {
        let parsed = serde_json::from_str(body);
        match parsed.or_else(|_| serde_json::from_str(&without_lone_surrogates(body))) {
            Ok(message) => Self::classify(message),
            Err(error) => Self::Malformed {
                id: Value::Null,
                error: RequestError::new(ErrorCode::ParseError, error),
            },
        }
    }

    fn classify(mut message: Value) -> Self {
        let mut take = |field| message.get_mut(field).map(Value::take);
        let is_response = take("result").or(take("error")).is_some();
        let is_id = |id: &Value| id.is_number() || id.is_string();
        let params = take("params").unwrap_or_default();
        match (take("method"), take("id")) {
            (Some(Value::String(method)), None) => Self::Notification { method, params },
            (Some(Value::String(method)), Some(id)) if is_id(&id) => {
                Self::Request(RequestMessage { id, method, params })
            }
            (None, _) if is_response => Self::Response,
            (_, id) => Self::Malformed {
                id: id.filter(is_id).unwrap_or_default(),
                error: RequestError::new(ErrorCode::InvalidRequest, "this is not a request"),
            },
        }
    }
}

/// An editor's text is UTF-16, and may have half of a pair in it. The replacement character has the
/// same length, so that positions still agree.
fn without_lone_surrogates(json: &str) -> String {
    const ESCAPE: usize = r"\u0000".len();

    let unit = |at: usize| {
        let digits = json.get(at..at + ESCAPE)?.strip_prefix(r"\u")?;
        u16::from_str_radix(digits, 16).ok()
    };
    let mut mended = json.to_owned();
    let mut at = 0;
    while let Some(distance) = json.get(at..).and_then(|rest| rest.find('\\')) {
        at += distance;
        at += match (unit(at), unit(at + ESCAPE)) {
            (Some(0xD800..0xDC00), Some(0xDC00..0xE000)) => 2 * ESCAPE,
            (Some(0xD800..0xE000), _) => {
                mended.replace_range(at..at + ESCAPE, r"\uFFFD");
                ESCAPE
            }
            _ => r"\\".len(),
        };
    }
    mended
}

impl RequestError {
    pub fn new(code: ErrorCode, message: impl ToString) -> Self {
        let message = message.to_string();
        Self { code, message }
    }

    pub fn send(self, id: &RequestId) {
        respond(id, Err(self));
    }
}

pub fn respond(id: &RequestId, reply: Result<Value, RequestError>) {
    send(match reply {
        Ok(result) => json!({ "id": id, "result": result }),
        Err(RequestError { code, message }) => {
            json!({ "id": id, "error": { "code": code as i32, "message": message } })
        }
    });
}

pub fn notify(method: &str, params: Value) {
    send(json!({ "method": method, "params": params }));
}

pub fn request(id: u32, method: &str) {
    send(json!({ "id": id, "method": method }));
}

fn send(mut message: Value) {
    message["jsonrpc"] = json!("2.0");
    transport::write(&message.to_string());
}
