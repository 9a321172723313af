//! A block written as in Python or in English, with no `{`.

use super::{Mend, Site};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::recover::extent::window;
use crate::syntax::recover::junk::tokens_in;
use crate::syntax::{Token, TokenKind};

/// The junk is the header alone, so the edit that adds the `}` lies beyond it.
pub fn missing_brace(site: &Site) -> Vec<Mend> {
    let only_filler_is_left =
        (site.fault..site.len()).all(|at| site.is_any(at, &["times", "do", ":", ","]));
    if !site.opens_with(&["for", "repeat", "together"]) || site.fault == 0 || !only_filler_is_left {
        return Vec::new();
    }
    let opening = site.before(site.fault).to(site.before(site.len()));
    let message = format!("what `{}` covers goes between `{{` and `}}`", site.opener);
    let mend = Problem::new(Code::MissingPunctuation, message)
        .label(opening, "add `{` here")
        .mend(opening, " {");
    let rest = tokens_in(
        site.source,
        window(site.source, Span::new(site.span.end(), site.part.end())),
    );
    let mut lines = rest.split(|token| token.kind == TokenKind::Newline);
    let same_line = lines.next().unwrap_or_default();
    if same_line
        .last()
        .unwrap_or(&site.tokens[site.len() - 1])
        .is("{")
    {
        return Vec::new();
    }
    if let [.., last] = same_line {
        return vec![mend.and(Span::at(last.span.end()), " }")];
    }
    // The body is the lines indented under the header, or else the next one.
    let (indent, mut end) = (margin(site, &site.tokens[0]), None);
    for line in lines {
        match line {
            [] => {}
            [only] if only.is("}") && margin(site, only) == indent => return vec![mend],
            [only] if only.is("end") && margin(site, only) == indent => {
                return vec![mend.and(only.span, "}")];
            }
            [first, .., last] | [first @ last]
                if margin(site, first).len() > indent.len() || end.is_none() =>
            {
                end = Some(Span::at(last.span.end()));
            }
            _ => break,
        }
    }
    end.map(|end| mend.and(end, format!("{}{indent}}}", site.source.line_end())))
        .into_iter()
        .collect()
}

/// The white space at the start of a token's line.
fn margin<'a>(site: &'a Site, token: &Token) -> &'a str {
    let line = &site.source[site.source.line_span(token.span.start())];
    &line[..line.len() - line.trim_start().len()]
}
