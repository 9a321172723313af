//! The parts of the protocol's messages that the server reads, and its constants.
//!
//! The names are those of the specification, version 3.17. Replies are written with `json!` where
//! they are made. A crate of all the protocol's types would be among the slowest to compile.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

/// A `TextDocumentSyncKind`: the editor sends only the text that has changed.
pub const INCREMENTAL_SYNC: u8 = 2;

/// A `CodeActionKind`.
pub const QUICK_FIX: &str = "quickfix";

/// A `MessageType`.
pub const WARNING_MESSAGE: u8 = 2;

#[derive(Clone, Copy)]
pub enum ErrorCode {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    ServerNotInitialized = -32002,
    RequestCancelled = -32800,
    ContentModified = -32801,
    RequestFailed = -32803,
}

pub mod diagnostic_severity {
    pub const ERROR: u8 = 1;
    pub const WARNING: u8 = 2;
}

pub mod completion_item_kind {
    pub const TEXT: u8 = 1;
    pub const FUNCTION: u8 = 3;
    pub const VARIABLE: u8 = 6;
    pub const MODULE: u8 = 9;
    pub const VALUE: u8 = 12;
    pub const ENUM: u8 = 13;
    pub const KEYWORD: u8 = 14;
    pub const ENUM_MEMBER: u8 = 20;
}

/// The name of a document. It is only compared and sent back, so it is never parsed.
pub type Uri = String;

/// Lines and characters count from 0, and characters are UTF-16 units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub line: usize,
    pub character: usize,
}

/// The specification's `Range`.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct PositionRange {
    pub start: Position,
    pub end: Position,
}

/// What every message about a document has.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TextDocumentParams {
    pub text_document: TextDocumentIdentifier,
}

#[derive(Deserialize)]
pub struct TextDocumentIdentifier {
    pub uri: Uri,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DidOpenParams {
    pub text_document: TextDocumentItem,
}

#[derive(Deserialize)]
pub struct TextDocumentItem {
    pub uri: Uri,
    pub version: i32,
    pub text: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DidChangeParams {
    pub text_document: VersionedTextDocumentIdentifier,
    pub content_changes: Vec<ContentChange>,
}

#[derive(Deserialize)]
pub struct VersionedTextDocumentIdentifier {
    pub version: i32,
}

#[derive(Deserialize)]
pub struct ContentChange {
    /// None for the whole document.
    pub range: Option<PositionRange>,
    pub text: String,
}

/// For a request that needs nothing but its document.
pub type NoParams = IgnoredAny;

#[derive(Deserialize)]
pub struct PositionParams {
    pub position: Position,
}

#[derive(Deserialize)]
pub struct InlayHintParams {
    pub range: PositionRange,
}

#[derive(Deserialize)]
pub struct CodeActionParams {
    pub range: PositionRange,
    pub context: CodeActionContext,
}

#[derive(Deserialize)]
pub struct CodeActionContext {
    /// The kinds of action that are wanted, unless all are.
    pub only: Option<Vec<String>>,
}

#[derive(Deserialize)]
pub struct CompletionParams {
    pub position: Position,
    pub context: Option<CompletionContext>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CompletionContext {
    pub trigger_character: Option<String>,
}

#[derive(Deserialize)]
pub struct ReferenceParams {
    pub position: Position,
    pub context: ReferenceContext,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ReferenceContext {
    pub include_declaration: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RenameParams {
    pub position: Position,
    pub new_name: String,
}
