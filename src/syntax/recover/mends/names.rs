//! Names that need quotes, and words that should be keywords.

use std::ops::Range;

use super::{ErrorSite, Mend};
use crate::diagnostic::{Code, NearMiss, Problem};
use crate::syntax::{Keyword, QUOTES, Reservation, TokenKind, normalize, written};

/// `Pall Mall` or `July 16`, when that is the name of something.
pub fn declared_but_unquoted(site: &ErrorSite) -> Vec<Mend> {
    let is_name = |run: &Range<usize>| {
        let text = site.text(run.clone());
        !text.contains(QUOTES) && site.declared.has(&normalize(text)) && written(text) != text
    };
    let names = site.runs_near_fault().into_iter().filter(is_name);
    names.map(|name| in_quotes(site, name)).collect()
}

/// `domain state: CA, OR`
pub fn reserved(site: &ErrorSite) -> Vec<Mend> {
    let nearest = site.near_fault().take(2);
    nearest
        .filter(|&at| site.is_kind(at, TokenKind::Keyword) && is_being_declared(site, at))
        .map(|at| in_quotes(site, at..at + 1))
        .collect()
}

fn is_being_declared(site: &ErrorSite, at: usize) -> bool {
    use Keyword::{For, Let, Remember, Unknown};
    match site.opener {
        _ if at == 0 => site.is(1, "sees"),
        Some(Keyword::Letters) => site.tokens[at].text.chars().all(char::is_uppercase),
        Some(Unknown | For) => site.is_any(at + 1, &[",", "in", "[", "}"]),
        Some(Let | Remember) => site.is_any(at + 1, &["=", "(", ",", ")"]),
        Some(opener) => site.lists_members() || opener.opens_grid(),
        None => false,
    }
}

/// `O'Brien`, where a new name may stand.
pub fn with_symbols(site: &ErrorSite) -> Vec<Mend> {
    let runs = site.runs_near_fault().into_iter();
    runs.filter(|run| may_be_new_name(site, run.clone()))
        .map(|name| in_quotes(site, name))
        .collect()
}

fn may_be_new_name(site: &ErrorSite, run: Range<usize>) -> bool {
    let text = site.text(run.clone());
    let fits_name = |c: char| c.is_alphanumeric() || "'’-&.".contains(c);
    let is_wordy = site.is_undeclared(run.start) && text.ends_with(char::is_alphabetic);
    let declares = site.opener.is_some_and(Keyword::opens_declaration) || site.is(run.end, "sees");
    declares && is_wordy && text.chars().all(fits_name) && written(text) != text
}

/// `domain eye color: …`, `unknown x in {light blue, …}` or `Mr Smith sees …`
pub fn in_two_words(site: &ErrorSite) -> Option<Mend> {
    if let Some(head) = site.fit(0, "domain|cycle WORD WORD :") {
        return Some(in_quotes(site, 1..head.end - 1));
    }

    let in_set = site.search("{|, NEW NEW ,|}").map(|run| run.start + 1);
    let in_set = in_set.filter(|_| site.opens_with(Keyword::Unknown));
    let start = in_set.or(site.fits(0, "NEW NEW sees").then_some(0))?;
    let mut mend = in_quotes(site, start..start + 2).guess();
    mend.problem = mend
        .problem
        .help("put it in quotes if it is one name; two names need a comma");
    Some(mend)
}

/// Puts a name in quotes, and says why it needs them.
pub fn in_quotes(site: &ErrorSite, name: Range<usize>) -> Mend {
    let is_keyword = name.len() == 1 && site.is_kind(name.start, TokenKind::Keyword);
    let span = site.span_of(name);
    let text = &site.source[span];

    let problem = if is_keyword {
        let message = format!("`{text}` is a keyword, so as a name it needs double quotes");
        Problem::new(Code::ReservedWord, message)
    } else {
        let reason = match text.chars().find(|&c| !c.is_alphanumeric() && c != '_') {
            Some(space) if space.is_whitespace() => "has a space in it".to_owned(),
            Some(symbol) => format!("has `{symbol}` in it"),
            None => "starts with a digit".to_owned(),
        };
        let message = format!("the name `{text}` {reason}, so it needs double quotes");
        Problem::new(Code::NeedsQuotes, message)
    };

    let quoted = format!("\"{text}\"");
    let help = format!("write `{quoted}` wherever you use it");
    Mend::new(problem.label(span, "").help(help), span, quoted)
}

/// `domian`
pub fn misspelt_keyword(site: &ErrorSite) -> Vec<Mend> {
    let nearest = site.near_fault().take(4);
    nearest.filter_map(|at| as_keyword(site, at)).collect()
}

fn as_keyword(site: &ErrorSite, at: usize) -> Option<Mend> {
    let token = site.tokens[at];
    if !site.fits(at, "FOREIGN") || site.is_plural(at) {
        return None;
    }

    // Too many English words are one letter from `is`, `no` or `has`.
    let is_distinctive = |keyword: &&Keyword| match keyword.reservation() {
        Reservation::Reserved => keyword.spelling().len() > 2,
        Reservation::Contextual => keyword.spelling().len() > 3,
        Reservation::Predeclared => false,
    };
    let keywords = Keyword::ALL.iter().filter(is_distinctive);
    let word = normalize(token.text);
    let near = NearMiss::of_word(&word, keywords.map(|keyword| keyword.spelling()))?;
    let keyword = near.meant[0];

    let message = if word.eq_ignore_ascii_case(keyword) {
        format!("`{keyword}` has an unseen character inside it")
    } else {
        format!("`{}` is not a keyword", token.text)
    };
    let problem = Problem::new(Code::MisspeltKeyword, message)
        .label(token.span, "")
        .help(near.question());
    Some(Mend::new(problem, token.span, keyword).sure_if(near.is_sure))
}
