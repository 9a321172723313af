//! A block written as in Python or in English, with no `{`.

use super::{Mend, Site};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Span;

pub fn missing_brace(site: &Site) -> Vec<Mend> {
    let (at, last) = (site.fault, site.len() - 1);
    if !site.opens_with(&["for", "repeat", "together"]) || at == 0 || at > last || site.is(last, "{") {
        return Vec::new();
    }
    let body = (at..last).find(|&at| !site.is_any(at, &["times", "do", ":", ","])).unwrap_or(last);
    let opening = site.before(at).to(site.before(body));
    let error =
        Diagnostic::new(Code::MissingPunctuation, format!("what `{}` covers goes between `{{` and `}}`", site.opener))
            .label(opening, "add `{` here");
    let (mend, end) = (error.mend(opening, " {"), Span::at(site.span.end()));
    let mend = if site.is(last, "}") && site.open_brackets(last).is_empty() {
        mend
    } else if site.is(last, "end") && body < last {
        mend.and(site.tokens[last].span, "}")
    } else if site.source.line(end) == site.source.line(site.span) {
        mend.and(end, " }")
    } else {
        let line = site.source.line_span(site.span.start());
        let margin = &site.source[line][..site.source[line].len() - site.source[line].trim_start().len()];
        mend.and(end, format!("{}{margin}}}", site.source.line_end()))
    };
    vec![mend]
}
