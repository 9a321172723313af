//! A block written as in Python or in English, with no `{`.

use super::{ErrorSite, Mend};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::Token;
use crate::syntax::recover::extent::{code_tokens, window};

/// `for p in person:`. The bad statement is the header alone, so the edit for `}` lies beyond it.
pub fn missing_braces(site: &ErrorSite) -> Option<Mend> {
    let opener = site.opener.filter(|opener| opener.opens_block())?;
    let is_filler = |at| site.is_any(at, &["times", "do", ":", ","]);
    if site.fault == 0 || !(site.fault..site.len()).all(is_filler) {
        return None;
    }

    let opening = site
        .after_previous(site.fault)
        .to(site.after_previous(site.len()));
    let message = format!("what `{opener}` covers goes between `{{` and `}}`");
    let problem = Problem::new(Code::MissingPunctuation, message)
        .label(opening, "add `{` here")
        .help("add `}` after the last statement that it covers");
    let mend = Mend::new(problem, opening, " {");

    let rest = Span::new(site.span.end(), site.part.end());
    let tokens = code_tokens(site.source, window(site.source, rest));
    let mut lines = tokens.split(Token::is_newline);
    match lines.next()?.last() {
        Some(last) if last.is("{") => None,
        Some(last) => Some(mend.and(Span::at(last.span.end()), " }")),
        None => close_below(site, lines, mend),
    }
}

/// Adds the `}` for a body that is the lines indented under the header, or else guesses that it
/// is the next one.
fn close_below<'a>(
    site: &ErrorSite,
    lines: impl Iterator<Item = &'a [Token<'a>]>,
    mend: Mend,
) -> Option<Mend> {
    let indent = indentation(site, &site.tokens[0]);
    let mut body_end = None;
    let mut is_indented = false;

    for line in lines.filter(|line| !line.is_empty()) {
        let first = &line[0];
        let is_alone_under_header = line.len() == 1 && indentation(site, first) == indent;
        if is_alone_under_header && first.is("}") {
            return Some(mend);
        }
        if is_alone_under_header && first.is("end") {
            return Some(mend.and(first.span, "}"));
        }
        let is_under = indentation(site, first).len() > indent.len();
        if body_end.is_some() && !is_under {
            break;
        }
        is_indented |= is_under;
        body_end = line.last().map(|last| Span::at(last.span.end()));
    }

    let closing_line = format!("{}{indent}}}", site.source.line_end());
    Some(mend.and(body_end?, closing_line).sure_if(is_indented))
}

/// The white space at the start of a token's line.
fn indentation<'a>(site: &'a ErrorSite, token: &Token) -> &'a str {
    let line = &site.source[site.source.line_span(token.span.start())];
    &line[..line.len() - line.trim_start().len()]
}
