//! The names and keywords that could be typed at the cursor.

use gen_lsp_types::{
    CompletionItem, CompletionItemKind as Kind, CompletionParams, MarkupContent, MarkupKind,
};
use rustc_hash::FxHashSet;

use super::document::Analysis;
use super::glossary;
use crate::compile::Compiled;
use crate::lower::{Reference, Referent};
use crate::model::Domain;
use crate::source::{Span, without_comment};
use crate::syntax::tree::{Statement, StatementKind};
use crate::syntax::{self, QUOTES, Token, TokenKind};

/// A name that has been declared, with its kind and a few words on it.
type Declared = (String, Kind, String);

pub fn complete(analysis: &Analysis, params: CompletionParams) -> Vec<CompletionItem> {
    let compiled = &*analysis.compiled;
    let Some(typed) = Typed::at(
        compiled,
        analysis.offset(params.text_document_position_params.position),
    ) else {
        return Vec::new();
    };
    let domains = compiled
        .model
        .domains
        .iter()
        .filter(|domain| domain.span.start() < typed.span.start());
    let names: Vec<Declared> = match &typed.qualifier {
        Some(name) => domains
            .filter(|domain| domain.name == *name)
            .flat_map(members)
            .collect(),
        None => declarations(compiled, typed.span.start())
            .chain(domains.flat_map(members))
            .collect(),
    };
    let range = analysis.range(typed.span);
    let item = |label: String, kind| CompletionItem {
        text_edit: Some(gen_lsp_types::TextEdit::new(range, label.clone()).into()),
        label,
        kind: Some(kind),
        ..CompletionItem::default()
    };
    let mut seen = FxHashSet::default();
    let names = names
        .into_iter()
        .filter(|name| seen.insert(name.clone()))
        .map(|(name, kind, detail)| {
            // The editor matches what has been typed against `filter_text`, so `Pa` finds `"Pall Mall"`.
            let (written, filter) = match typed.quote {
                Some(quote) => (format!("\"{name}\""), format!("{quote}{name}")),
                None => (syntax::written(&name).into_owned(), name),
            };
            CompletionItem {
                filter_text: Some(filter),
                detail: Some(detail),
                ..item(written, kind)
            }
        });
    let words = glossary::words()
        .filter(|_| typed.quote.is_none() && typed.qualifier.is_none())
        .map(|word| {
            let documentation = MarkupContent::new(MarkupKind::Markdown, word.meaning.to_owned());
            let kind = if word.is_function {
                Kind::Function
            } else {
                Kind::Keyword
            };
            CompletionItem {
                documentation: Some(documentation.into()),
                ..item(word.text.to_owned(), kind)
            }
        });
    // A full stop also ends clue numbers and statements, and a quote ends names. A list would then be in the way.
    let is_unasked = params
        .context
        .is_some_and(|context| context.trigger_character.is_some());
    if is_unasked && typed.quote.is_none() && typed.qualifier.is_none() {
        return Vec::new();
    }
    names.chain(words).collect()
}

/// The start of a name, as typed so far.
struct Typed {
    /// What a completion replaces.
    span: Span,
    /// The quote that it opens with.
    quote: Option<char>,
    /// The `fruit` of `fruit.or`.
    qualifier: Option<String>,
}

impl Typed {
    /// None in a comment.
    fn at(Compiled { source, .. }: &Compiled, cursor: usize) -> Option<Self> {
        let line = source.line_span(cursor);
        let (before, after) = source[line].split_at(cursor - line.start());
        if without_comment(before) != before {
            return None;
        }
        let tokens = syntax::tokens(before);
        let open_quote = tokens
            .iter()
            .find(|token| token.kind == TokenKind::Symbol && token.text.starts_with(QUOTES));
        let is_word = |token: &&Token| matches!(token.kind, TokenKind::Word | TokenKind::Keyword);
        let word = tokens
            .last()
            .filter(is_word)
            .filter(|word| word.span.end() == before.len());
        let start = open_quote
            .or(word)
            .map_or(before.len(), |token| token.span.start());
        // Editors close a quote as it is opened.
        let closing = after
            .chars()
            .next()
            .filter(|next| open_quote.is_some() && QUOTES.contains(next));
        let qualifier = match &tokens[..tokens.partition_point(|token| token.span.start() < start)]
        {
            [.., name, dot]
                if dot.is(".") && dot.span.end() == start && name.kind != TokenKind::Digits =>
            {
                Some(syntax::normalize(name.text))
            }
            _ => None,
        };
        Some(Self {
            span: Span::new(
                line.start() + start,
                cursor + closing.map_or(0, char::len_utf8),
            ),
            quote: open_quote.and_then(|quote| quote.text.chars().next()),
            qualifier,
        })
    }
}

fn members(domain: &Domain) -> impl Iterator<Item = Declared> {
    let detail = if domain.name.is_empty() {
        "member"
    } else {
        &domain.name
    };
    domain
        .names
        .iter()
        .map(move |name| (name.clone(), Kind::EnumMember, detail.to_owned()))
}

/// The names other than members that can be used at an offset.
fn declarations(compiled: &Compiled, offset: usize) -> impl Iterator<Item = Declared> {
    let current = scopes(&compiled.tree.statements, offset);
    let declared = move |reference: &Reference| {
        let is_above = reference.span.end() < offset;
        let (kind, detail) = match reference.referent {
            Referent::Domain(_) if is_above => (Kind::Enum, "domain"),
            Referent::Unknown(_) if is_above => (Kind::Variable, "unknown"),
            Referent::Definition if is_above => (Kind::Function, "definition"),
            Referent::Agent if is_above => (Kind::Module, "agent"),
            Referent::Local
                if current
                    .iter()
                    .any(|span| span.range().contains(&reference.span.start())) =>
            {
                (Kind::Variable, "local name")
            }
            _ => return None,
        };
        Some((
            syntax::normalize(&compiled.source[reference.span]),
            kind,
            detail.to_owned(),
        ))
    };
    compiled
        .references
        .iter()
        .filter(|reference| reference.span == reference.declaration)
        .filter_map(declared)
}

/// The statement at an offset, and the headers of the blocks round it.
fn scopes(statements: &[Statement], offset: usize) -> Vec<Span> {
    let holds = |span: Span| (span.start()..=span.end()).contains(&offset);
    let spans = |statement: &Statement| match &statement.kind {
        StatementKind::Block { body, braces, .. } if holds(*braces) => {
            [vec![statement.span], scopes(body, offset)].concat()
        }
        _ => Vec::from_iter(holds(statement.span).then_some(statement.span)),
    };
    statements.iter().flat_map(spans).collect()
}
