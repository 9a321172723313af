//! The names and keywords that could be typed at the cursor.

use std::ops::Range;

use indexmap::IndexSet;

use super::{Analysis, Category, Description, touches};
use crate::compile::Compiled;
use crate::lower::Referent;
use crate::model::Domain;
use crate::prose::plural;
use crate::source::{Source, Span, without_comment};
use crate::syntax::tree::{Statement, StatementKind};
use crate::syntax::{self, Builtin, Keyword, QUOTES, Token, TokenKind};

/// A word that could be typed at the cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completion {
    /// What has been typed so far, which `text` replaces.
    pub range: Range<usize>,
    /// The word, in quotes if it needs them.
    pub text: String,
    /// What to match the typing against, so that `Pa` finds `"Pall Mall"`.
    pub filter: String,
    /// What the word is.
    pub category: Category,
    /// A keyword's meaning, or a word or two on a name.
    pub description: Description,
}

/// Why completions are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CompletionTrigger {
    /// The writer asked for them, or is typing a word.
    Request,
    /// The writer typed a full stop or a quote. These also end clue numbers and names, where a list
    /// would be in the way, so there are completions only if a name must follow.
    Punctuation,
}

impl Analysis {
    /// Every word that could stand at an offset. It is for the editor to narrow them down by what
    /// has been typed.
    pub fn completions(&self, offset: usize, trigger: CompletionTrigger) -> Vec<Completion> {
        let Some(word) = PartialWord::at(&self.compiled.source, self.cursor(offset)) else {
            return Vec::new();
        };
        let must_be_name = word.quote.is_some() || word.qualifier.is_some();
        if trigger == CompletionTrigger::Punctuation && !must_be_name {
            return Vec::new();
        }

        let mut completions = Vec::new();
        for name in visible_names(&self.compiled, &word) {
            completions.push(word.to_name(name));
        }
        if must_be_name {
            return completions;
        }
        for keyword in Keyword::ALL {
            let meaning = keyword.description();
            completions.push(word.to_word(keyword.spelling(), Category::Keyword, meaning));
        }
        for function in Builtin::ALL {
            let meaning = function.description();
            completions.push(word.to_word(function.spelling(), Category::Function, meaning));
        }
        completions
    }
}

/// The start of a word, as typed so far.
struct PartialWord {
    /// What a completion replaces.
    span: Span,
    /// The quote that it opens with.
    quote: Option<char>,
    /// The `fruit` of `fruit.or`.
    qualifier: Option<String>,
    /// It comes after a number or `many`, as a group or a unit in the plural does.
    follows_count: bool,
}

impl PartialWord {
    /// None in a comment.
    fn at(source: &Source, cursor: usize) -> Option<Self> {
        let line = source.line_span(cursor);
        let (before, after) = source[line].split_at(cursor - line.start());
        if without_comment(before) != before {
            return None;
        }

        let tokens = syntax::tokens(before);
        let open_quote = tokens.iter().find(|token| is_open_quote(token));
        let last_word = tokens
            .last()
            .filter(|token| is_word_ending_at(token, before.len()));
        let start = match open_quote.or(last_word) {
            Some(token) => token.span.start(),
            None => before.len(),
        };

        // Editors close a quote as it is opened.
        let end = match after.chars().next() {
            Some(next) if open_quote.is_some() && QUOTES.contains(&next) => {
                cursor + next.len_utf8()
            }
            _ => cursor,
        };
        Some(Self {
            span: Span::new(line.start() + start, end),
            quote: open_quote.and_then(|quote| quote.text.chars().next()),
            qualifier: qualifier_before(&tokens, start),
            follows_count: tokens
                .iter()
                .rfind(|it| it.span.end() < start)
                .is_some_and(is_count),
        })
    }

    fn to_name(&self, visible: VisibleName) -> Completion {
        let name = visible.name;
        let (text, filter) = match self.quote {
            Some(quote) => (format!("\"{name}\""), format!("{quote}{name}")),
            None => (syntax::written(&name).into_owned(), name),
        };
        Completion {
            range: self.span.range(),
            text,
            filter,
            category: visible.category,
            description: Description::Plain(visible.detail.to_owned()),
        }
    }

    fn to_word(&self, spelling: &str, category: Category, meaning: &str) -> Completion {
        Completion {
            range: self.span.range(),
            text: spelling.to_owned(),
            filter: spelling.to_owned(),
            category,
            description: Description::Markdown(meaning.to_owned()),
        }
    }
}

/// A quote that is closed is part of a `Quoted` token instead.
fn is_open_quote(token: &Token) -> bool {
    token.kind == TokenKind::Symbol && token.text.starts_with(QUOTES)
}

fn is_count(token: &Token) -> bool {
    token.kind == TokenKind::Digits || token.keyword() == Some(Keyword::Many)
}

fn is_word_ending_at(token: &Token, end: usize) -> bool {
    matches!(token.kind, TokenKind::Word | TokenKind::Keyword) && token.span.end() == end
}

/// The name before a full stop that ends at `start`.
fn qualifier_before(tokens: &[Token], start: usize) -> Option<String> {
    let earlier = tokens.partition_point(|token| token.span.start() < start);
    let [.., name, dot] = &tokens[..earlier] else {
        return None;
    };
    let is_clue_number = name.kind == TokenKind::Digits;
    let is_qualifier = dot.is(".") && dot.span.end() == start && !is_clue_number;
    is_qualifier.then(|| syntax::normalize(name.text))
}

/// A declared name that can be used at the cursor.
#[derive(PartialEq, Eq, Hash)]
struct VisibleName<'a> {
    name: String,
    category: Category,
    detail: &'a str,
}

fn visible_names<'a>(compiled: &'a Compiled, word: &PartialWord) -> IndexSet<VisibleName<'a>> {
    let start = word.span.start();
    let mut names = IndexSet::new();
    if word.qualifier.is_none() {
        names.extend(declared_names(compiled, start));
    }
    for domain in compiled.model.domains.iter() {
        let is_above = domain.span.start() < start;
        let is_meant = word
            .qualifier
            .as_ref()
            .is_none_or(|name| *name == domain.name);
        if is_above && is_meant {
            names.extend(members(domain));
        }
        if is_above && word.follows_count && word.qualifier.is_none() && !domain.name.is_empty() {
            names.insert(VisibleName {
                name: plural(&domain.name),
                category: Category::Domain,
                detail: "domain",
            });
        }
    }
    names
}

fn members(domain: &Domain) -> impl Iterator<Item = VisibleName<'_>> {
    let detail = match domain.name.as_str() {
        "" => "member",
        name => name,
    };
    domain.names.iter().map(move |name| VisibleName {
        name: name.clone(),
        category: Category::Member,
        detail,
    })
}

/// The names other than members that can be used at an offset.
fn declared_names(compiled: &Compiled, offset: usize) -> Vec<VisibleName<'_>> {
    let scopes = enclosing_statements(&compiled.tree.statements, offset);
    let is_in_scope = |name: Span| {
        scopes
            .iter()
            .any(|scope| scope.range().contains(&name.start()))
    };

    let mut names = Vec::new();
    for reference in &compiled.references {
        if reference.span != reference.declaration {
            continue;
        }
        let is_above = reference.span.end() < offset;
        let detail = match reference.referent {
            Referent::Domain(_) if is_above => "domain",
            Referent::Unknown(_) if is_above => "unknown",
            Referent::Definition if is_above => "definition",
            Referent::Agent if is_above => "agent",
            // A generator declares its names after it uses them.
            Referent::Local if is_in_scope(reference.span) => "local name",
            _ => continue,
        };
        names.push(VisibleName {
            name: syntax::normalize(&compiled.source[reference.span]),
            category: Category::of(reference.referent),
            detail,
        });
    }
    names
}

/// The statement at an offset, and the headers of the blocks round it.
fn enclosing_statements(statements: &[Statement], offset: usize) -> Vec<Span> {
    let mut spans = Vec::new();
    for statement in statements {
        if let StatementKind::Block { body, braces, .. } = &statement.kind
            && touches(*braces, offset)
        {
            spans.push(statement.span);
            spans.extend(enclosing_statements(body, offset));
        } else if touches(statement.span, offset) {
            spans.push(statement.span);
        }
    }
    spans
}
