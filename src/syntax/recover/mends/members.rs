//! The list in `domain color: …`, where anything between two commas is meant as one member.

use std::ops::Range;

use super::{ErrorSite, Mend, names};
use crate::diagnostic::{Code, Fix, Problem};
use crate::source::Span;
use crate::syntax::grammar::{self, Rule};
use crate::syntax::recover::amount;
use crate::syntax::{Keyword, QUOTES, TokenKind, written};

/// `domain pet = {cat, dog}`
pub fn in_brackets(site: &ErrorSite) -> Option<Mend> {
    let open = opening_bracket(site)?;
    let close = site.len() - 1;

    let message = "a domain's members come after a `:`, without brackets";
    let problem = Problem::new(Code::MissingPunctuation, message)
        .label(site.span_of(2..open + 1), "write `:`");
    let opening = site.after_previous(2).to(site.tokens[open].span);
    let colon = if site.touches_previous(open + 1) {
        ": "
    } else {
        ":"
    };
    Some(Mend::new(problem, opening, colon).and(site.with_gap_before(close), ""))
}

/// The bracket that opens a domain's members, if they are all in brackets with no `:` before.
fn opening_bracket(site: &ErrorSite) -> Option<usize> {
    let open = if site.is(2, "=") { 3 } else { 2 };
    let close = site.len() - 1;
    let is_enclosed = open + 1 < close && site.opens_bracket(open) && site.closes_bracket(close);
    let is_in_list = site.opens_with(Keyword::Domain) && site.fault >= 2;
    (is_in_list && is_enclosed && !site.has(&[":"])).then_some(open)
}

/// `1 to 5`
pub fn worded_range(site: &ErrorSite) -> Option<Mend> {
    let item = MemberList::at(site)?.faulty;
    let word = item.start + 1;
    if item.len() < 3 || !site.is_digits(item.start) || !site.is_any(word, &["to", "through"]) {
        return None;
    }

    let problem = Problem::new(Code::EnglishWording, "a range is written with `..`")
        .label(site.tokens[word].span, "")
        .help("write it as in `1..9`, which includes both ends");
    let with_spaces = site
        .after_previous(word)
        .to(site.span_to_remove(word..word + 1));
    Some(Mend::new(problem, with_spaces, ".."))
}

/// `$2.75, $3.50`
pub fn amounts(site: &ErrorSite) -> Option<Mend> {
    let items = MemberList::at(site)?.items;
    let texts: Vec<&str> = items.iter().map(|item| site.text(item.clone())).collect();
    let numbers = amount::as_numbers(&texts)?;
    let first = texts
        .iter()
        .position(|text| !grammar::matches(Rule::integer, text))?;

    let mut edits = Vec::new();
    for (item, number) in items.into_iter().zip(numbers) {
        let span = site.span_of(item);
        let replacement = format!("\"{}\" = {number}", &site.source[span]);
        edits.push(Fix { span, replacement });
    }

    let message = format!("`{}` is neither a name nor a whole number", texts[first]);
    let example = &edits[first].replacement;
    let help =
        format!("put each amount in quotes, with a whole number to reckon by, as in `{example}`");
    let problem = Problem::new(Code::NeedsQuotes, message)
        .label(edits[first].span, "")
        .help(help);
    Some(Mend::with_edits(problem, edits))
}

/// `red, green and blue`
pub fn and_before_last(site: &ErrorSite) -> Option<Mend> {
    let item = MemberList::at(site)?.faulty;
    if item.end + 1 < site.len() {
        return None;
    }
    // Only in lower case: `OR` may be Oregon.
    let is_joiner = |&at: &usize| matches!(site.tokens[at].text, "and" | "or");
    let at = (item.start..item.end - 1).find(is_joiner)?;
    let joiner = site.tokens[at];

    let message = "the members of a domain have only commas between them";
    let help = format!(
        "leave out `{}`; if it is part of a name, put the name in double quotes",
        joiner.text
    );
    let problem = Problem::new(Code::EnglishWording, message)
        .label(joiner.span, "")
        .help(help);
    let comma = if at == item.start { "" } else { "," };
    Some(Mend::new(problem, site.with_gap_before(at), comma))
}

/// `red green, blue`
pub fn missing_commas(site: &ErrorSite) -> Option<Mend> {
    let list = MemberList::at(site)?;
    let item = list.faulty.clone();
    let gaps = item.start + 1..item.end;

    let could_be_member =
        |at: usize| !matches!(site.tokens[at].kind, TokenKind::Symbol | TokenKind::Keyword);
    let is_spaced = gaps.clone().all(|at| !site.touches_previous(at));
    let could_be_several = item.len() > 1 && is_spaced && item.clone().all(could_be_member);
    if !could_be_several || !is_several_members(site, &list) {
        return None;
    }

    let message = "the members of a domain need commas between them";
    let problem = Problem::new(Code::MissingPunctuation, message)
        .label(site.span_of(item), "")
        .help("add the commas; if this is one name, put it in double quotes");
    let comma = |at| Fix {
        span: site.after_previous(at),
        replacement: ",".into(),
    };
    Some(Mend::with_edits(problem, gaps.map(comma).collect()))
}

/// Whether an item of several words is more likely to be several members than one name.
fn is_several_members(site: &ErrorSite, list: &MemberList) -> bool {
    let item = || list.faulty.clone();
    let is_quoted = |at| site.is_kind(at, TokenKind::Quoted);
    if item().all(|at| site.is_digits(at)) || item().any(is_quoted) {
        return true;
    }

    // A domain of one member is unlikely, unless more follow on the lines below.
    let first_line = site.source.line(site.span);
    let is_on_first_line = site.source.line(site.span_of(item())) == first_line;
    if list.items.len() == 1 && (item().len() > 2 || is_on_first_line) {
        return true;
    }

    // The rest of the file may use the words apart, and never together.
    let rest = &site.source[Span::new(site.span.end(), site.part.end())];
    let words = || rest.split(|c: char| !c.is_alphanumeric());
    let is_used = |at: usize| words().any(|word| word == site.tokens[at].text);
    let is_only_long_item = list.items.iter().filter(|item| item.len() > 1).count() == 1;
    is_only_long_item && !rest.contains(site.text(item())) && item().all(is_used)
}

/// `Pall Mall`, or `$5 = 500`
pub fn unquoted(site: &ErrorSite) -> Option<Mend> {
    let item = MemberList::at(site)?.faulty;
    let equals = item.clone().find(|&at| site.is(at, "="));
    let name = item.start..equals.unwrap_or(item.end);
    if name.is_empty() {
        return None;
    }

    let text = site.text(name.clone());
    let is_other_mistake = text.contains(QUOTES)
        || text.contains(['\n', '\r', '，', '、', '：'])
        || text.contains("..")
        || text.starts_with(['\'', '‘', '{', '[', '(']);
    if is_other_mistake || written(text) == text {
        return None;
    }

    let second = name.start + 1;
    let is_date = name.len() == 2 && site.is_digits(second) && !site.touches_previous(second);
    let mut mend = names::in_quotes(site, name);
    if is_date {
        let help = "put each in quotes; or, to speak of the parts, name them as in `domain \
            date(month, day): May 15, May 16`";
        mend.problem = mend.problem.help(help);
    }
    Some(mend)
}

/// A domain's members, each as a run of tokens.
struct MemberList {
    items: Vec<Range<usize>>,
    /// The one in which the parser stops.
    faulty: Range<usize>,
}

impl MemberList {
    /// The list, if the parser stops in one.
    fn at(site: &ErrorSite) -> Option<Self> {
        let has_colon = site.is_any(2, &[":", "=", "in", "is", "are"]);
        let start = if has_colon { 3 } else { 2 };
        let is_table = site.is(2, "(");
        if !site.opens_with(Keyword::Domain) || is_table || site.fault < start {
            return None;
        }
        if opening_bracket(site).is_some() || !site.open_brackets(site.len()).is_empty() {
            return None;
        }

        let items = split_at_commas(site, start..site.len_without_full_stop());
        let faulty = items.iter().find(|item| item.end > site.fault);
        let faulty = faulty.or(items.last())?.clone();
        Some(Self { items, faulty })
    }
}

/// The runs of tokens between commas, but for the comma in `$1,000`.
fn split_at_commas(site: &ErrorSite, tokens: Range<usize>) -> Vec<Range<usize>> {
    let is_in_number = |comma: usize| {
        let next = comma + 1;
        let is_group = site.is_digits(next) && site.tokens[next].text.len() == 3;
        is_group && site.touches_previous(next) && site.is_digits(comma - 1)
    };
    let commas = tokens
        .clone()
        .filter(|&at| site.is(at, ",") && !is_in_number(at));

    let mut items = Vec::new();
    let mut start = tokens.start;
    for end in commas.chain([tokens.end]) {
        if start < end {
            items.push(start..end);
        }
        start = end + 1;
    }
    items
}
