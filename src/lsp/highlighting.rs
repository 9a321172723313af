//! Semantic tokens: the class of each piece of text, for the editor to colour.

use gen_lsp_types::{SemanticToken, SemanticTokens, SemanticTokensLegend, SemanticTokensParams};

use super::document::Analysis;
use super::{glossary, position};
use crate::lower::Referent;
use crate::syntax::{self, Operator, Token, TokenKind};

#[derive(Clone, Copy)]
enum Class {
    Keyword,
    Comment,
    Number,
    Operator,
    Text,
    Domain,
    Member,
    Unknown,
    Function,
    Agent,
    Local,
}

/// The protocol's nearest name for each class, in the same order.
const NAMES: [&str; Class::Local as usize + 1] = [
    "keyword",
    "comment",
    "number",
    "operator",
    "string",
    "type",
    "enumMember",
    "variable",
    "function",
    "namespace",
    "parameter",
];

pub fn legend() -> SemanticTokensLegend {
    SemanticTokensLegend::new(NAMES.map(str::to_owned).into(), Vec::new())
}

pub fn tokens(analysis: &Analysis, _: SemanticTokensParams) -> SemanticTokens {
    let text = analysis.text();
    let mut data = Vec::new();
    // Each token is placed from the start of the one before it, or of its own line.
    let (mut delta_line, mut from) = (0, 0);
    for token in syntax::tokens(text) {
        if token.kind == TokenKind::Newline {
            (delta_line, from) = (delta_line + 1, token.span.end());
        } else if let Some(class) = class(analysis, &token) {
            data.push(SemanticToken {
                delta_line,
                delta_start: position::length(&text[from..token.span.start()]),
                length: position::length(token.text),
                token_type: class as u32,
                token_modifiers_bitset: 0,
            });
            (delta_line, from) = (0, token.span.start());
        }
    }
    SemanticTokens {
        result_id: None,
        data,
    }
}

fn class(analysis: &Analysis, token: &Token) -> Option<Class> {
    let references = &analysis.compiled.references;
    let referent = references
        .binary_search_by_key(&token.span, |reference| reference.span)
        .ok();
    Some(
        match (token.kind, referent.map(|index| references[index].referent)) {
            (TokenKind::Keyword, _) => Class::Keyword,
            (TokenKind::Comment, _) => Class::Comment,
            (TokenKind::Digits, _) => Class::Number,
            (TokenKind::Symbol | TokenKind::Newline, _) => {
                Operator::parse(token.text).map(|_| Class::Operator)?
            }
            (_, Some(Referent::Domain(_))) => Class::Domain,
            (_, Some(Referent::Member(_))) => Class::Member,
            (_, Some(Referent::Unknown(_))) => Class::Unknown,
            (_, Some(Referent::Definition)) => Class::Function,
            (_, Some(Referent::Agent)) => Class::Agent,
            (_, Some(Referent::Local)) => Class::Local,
            (TokenKind::Quoted, None) => Class::Text,
            (TokenKind::Word, None) if glossary::look_up(token.text)?.is_function => {
                Class::Function
            }
            (TokenKind::Word, None) => Class::Keyword,
        },
    )
}
