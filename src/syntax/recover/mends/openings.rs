//! Mistakes at the start of a statement: its number, a title, a question or a description.

use super::{ErrorSite, Mend};
use crate::diagnostic::{Code, Problem};
use crate::prose::joined;
use crate::syntax::{Keyword, QUOTES, TokenKind};

/// `Clue 4:`, `(4)`, `4.Ann` or `4 Ann`
pub fn clue_number(site: &ErrorSite) -> Option<Mend> {
    let has_prefix = site.is_any(0, &["clue", "fact", "hint", "rule", "(", "["]);
    let digits = usize::from(has_prefix && !site.is_declared(0));
    let has_suffix = site.is_any(digits + 1, &[".", ":", ")", "]"]);
    let clue = digits + 1 + usize::from(has_suffix);

    let has_shape = site.is_digits(digits) && clue < site.len() && !site.is_number(clue);
    let is_marked = site.is_any(clue - 1, &[".", ":"]) || site.is_kind(0, TokenKind::Word);
    let starts_clue = site.fits(clue, "MEMBER|if|either|neither") && !site.touches_previous(clue);
    // The number in `1 knight is tall` may be a count.
    let may_be_count = clue == 1 && site.is(0, "1") && site.fits(1, "MEMBER is|has|lies|tells");
    if !has_shape || site.fault > clue + 2 || !(is_marked || starts_clue) {
        return None;
    }

    let number = site.tokens[digits].text;
    let span = site.span_of(0..clue);
    let message = format!("a clue's number is written `{number}.` and then a space");
    let mut problem = Problem::new(Code::MissingPunctuation, message).label(span, "");
    if may_be_count {
        problem = problem.help("if this is a count, write `exactly 1` or `at least 1`");
    }
    let with_gap = span.to(site.gap_before(clue));
    Some(Mend::new(problem, with_gap, format!("{number}. ")).sure_if(!may_be_count))
}

/// `puzzle Einstein's riddle`
pub fn unquoted_title(site: &ErrorSite) -> Option<Mend> {
    if !site.opens_with(Keyword::Puzzle) {
        return None;
    }
    quote_after_keyword(site, site.len(), "a title goes in double quotes")
}

/// `ask Who owns it?: x`
pub fn unquoted_question(site: &ErrorSite) -> Option<Mend> {
    if !site.opens_with(Keyword::Ask) {
        return None;
    }
    quote_after_keyword(site, site.find(&[":"])?, "a question goes in double quotes")
}

/// `describe toy as "flies the _"`, or `describe toy: flies the _`
pub fn description(site: &ErrorSite) -> Option<Mend> {
    let has_link = site.is_any(2, &[":", "=", "as", "by", "with"]);
    let phrases = 2 + usize::from(has_link)..site.len();
    if !site.opens_with(Keyword::Describe) || !site.is_domain(1) || phrases.is_empty() {
        return None;
    }

    let gap = site.after_previous(2).to(site.gap_before(phrases.start));
    if site.is_kind(phrases.start, TokenKind::Quoted) {
        let message = "`:` must come after the name of the domain";
        let problem = Problem::new(Code::MissingPunctuation, message).label(gap, "write `:`");
        return (!site.is(2, ":")).then(|| Mend::new(problem, gap, ": "));
    }

    let span = site.span_of(phrases);
    let written = &site.source[span];
    if written.contains(QUOTES) || written.contains('\n') {
        return None;
    }
    let quoted = written
        .split(',')
        .map(|it| format!("\"{}\"", it.trim().trim_matches('\'')));
    let problem = Problem::new(Code::NeedsQuotes, "a phrase goes in double quotes").label(span, "");
    Some(Mend::new(
        problem,
        gap.to(span),
        format!(": {}", joined(quoted, ", ")),
    ))
}

fn quote_after_keyword(site: &ErrorSite, end: usize, message: &str) -> Option<Mend> {
    let start = if site.is_any(1, &[":", "="]) { 2 } else { 1 };
    if end <= start || site.text(start..end).contains(QUOTES) {
        return None;
    }

    let span = site.span_of(start..end);
    let problem = Problem::new(Code::NeedsQuotes, message).label(span, "");
    let quoted = format!(" \"{}\"", &site.source[span]);
    Some(Mend::new(problem, site.after_previous(1).to(span), quoted))
}
