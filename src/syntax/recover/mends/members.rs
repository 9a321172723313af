//! The list in `domain color: …`, where anything between two commas is meant as one member.

use std::ops::Range;

use super::{ErrorSite, Mend, names};
use crate::diagnostic::{Code, Fix, Problem};
use crate::prose::same_noun;
use crate::source::Span;
use crate::syntax::recover::extent::{code_tokens, window};
use crate::syntax::{QUOTES, TokenKind, as_amount, written};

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
    let is_in_list = site.lists_members() && site.fault >= 2;
    (is_in_list && is_enclosed && !site.has(&[":"])).then_some(open)
}

/// `5 kg, 10 kg`
pub fn with_units(site: &ErrorSite) -> Option<Mend> {
    let items = MemberList::at(site)?.items;
    let unit = site.tokens.get(items[0].start + 1)?;
    let has_the_unit = |item: &Range<usize>| {
        let is_pair = item.len() == 2 && site.is_number(item.start);
        is_pair && same_noun(site.tokens[item.start + 1].text, unit.text)
    };
    let is_unit = unit.text.chars().all(char::is_lowercase) || unit.is_any(&["%", "°", "¢"]);
    if !is_unit || unit.keyword().is_some() || !items.iter().all(has_the_unit) {
        return None;
    }

    let problem = Problem::new(Code::BadAmount, "a domain lists its numbers without a unit")
        .label(unit.span, "leave this out")
        .help("the unit goes in a comparison, as in `Ann is 5 kg more than Bob`");
    let leave_out = |item: &Range<usize>| Fix {
        span: site.with_gap_before(item.start + 1),
        replacement: String::new(),
    };
    Some(Mend::with_edits(
        problem,
        items.iter().map(leave_out).collect(),
    ))
}

/// `red green, blue`, or `red, green and blue`
pub fn run_together(site: &ErrorSite) -> Option<Mend> {
    let list = MemberList::at(site)?;
    let item = list.faulty.clone();
    // Only in lower case: `OR` may be Oregon.
    let is_joiner = |at: usize| matches!(site.tokens[at].text, "and" | "or") && at + 1 < item.end;
    let members: Vec<usize> = item.clone().filter(|&at| !is_joiner(at)).collect();

    let could_be_member = |&at: &usize| {
        let is_word = !matches!(site.tokens[at].kind, TokenKind::Symbol | TokenKind::Keyword);
        let is_repeated = site.is(at + 1, site.tokens[at].text);
        is_word
            && !is_repeated
            && !site.is(at, "to")
            && (at == item.start || !site.touches_previous(at))
    };
    if !members.iter().all(could_be_member) || is_measure(site, &item) {
        return None;
    }

    let has_joiner = members.len() < item.len();
    let is_sure = members.len() == 1 || are_several(site, &list, &members);
    if item.len() < 2 || !(is_sure || has_joiner) {
        return None;
    }

    let message = "the members of a domain have commas between them, and nothing else";
    let problem = Problem::new(Code::MissingPunctuation, message)
        .label(site.span_of(item.clone()), "")
        .help("put a comma between each two; if this is one name, put it in double quotes");
    let part = |at: usize| match at {
        _ if at == item.start && is_joiner(at) => Some((site.with_gap_before(at), "")),
        _ if is_joiner(at) => Some((site.with_gap_before(at), ",")),
        _ if at == item.start || is_joiner(at - 1) => None,
        _ => Some((site.after_previous(at), ",")),
    };
    let edits = item.clone().filter_map(part).map(|(span, text)| Fix {
        span,
        replacement: text.into(),
    });
    Some(Mend::with_edits(problem, edits.collect()).sure_if(is_sure))
}

/// Whether the words of an item are surely several members, and not one name.
fn are_several(site: &ErrorSite, list: &MemberList, words: &[usize]) -> bool {
    let is_quoted = |&at: &usize| site.is_kind(at, TokenKind::Quoted);
    if words.iter().all(|&at| site.is_number(at)) || words.iter().any(is_quoted) {
        return true;
    }
    if list.has_other_long_names() || is_used_below(site, list.faulty.clone()) {
        return false;
    }

    // A domain of one member is unlikely, and the rest of the file may use the words apart.
    let rest = code_tokens(site.source, rest_of_file(site));
    let is_used = |&at: &usize| rest.iter().any(|token| token.text == site.tokens[at].text);
    (list.items.len() == 1 && words.len() > 2) || words.iter().any(is_used)
}

/// Whether any two neighbours among some tokens also stand together further down.
fn is_used_below(site: &ErrorSite, tokens: Range<usize>) -> bool {
    let rest = &site.source[rest_of_file(site)];
    (tokens.start..tokens.end - 1).any(|at| rest.contains(site.text(at..at + 2)))
}

fn rest_of_file(site: &ErrorSite) -> Span {
    window(site.source, Span::new(site.span.end(), site.part.end()))
}

/// `50 cents` or `1 to 5`, which quotes would turn into a name with no number.
fn is_measure(site: &ErrorSite, item: &Range<usize>) -> bool {
    let is_unit =
        |at: usize| site.tokens[at].text.starts_with(char::is_lowercase) || site.is(at, "¢");
    let is_list = site.fits(item.start, "NUMBER and|or NUMBER");
    item.len() > 1 && site.is_number(item.start) && is_unit(item.start + 1) && !is_list
}

/// `Pall Mall`, or `5-star = 5`
pub fn unquoted(site: &ErrorSite) -> Option<Mend> {
    let list = MemberList::at(site)?;
    let item = list.faulty.clone();
    let equals = item.clone().find(|&at| site.is(at, "="));
    let name = item.start..equals.unwrap_or(item.end);
    if name.is_empty() {
        return None;
    }

    let text = site.text(name.clone());
    let has_marks = text.contains([':', '.']) || !text.contains(char::is_alphabetic);
    let is_mistyped_number = has_marks && !text.starts_with(char::is_alphabetic);
    let is_other_mistake = text.contains(QUOTES)
        || text.contains(['\n', '\r', '，', '、', '：'])
        || text.contains("..")
        || is_mistyped_number
        || text.starts_with(['\'', '‘', '{', '[', '('])
        || as_amount(text).is_some()
        || is_measure(site, &name);
    if is_other_mistake || written(text) == text {
        return None;
    }

    let is_plain_words = name.len() > 1 && name.clone().all(|at| site.fits(at, "WORD"));
    let is_one_name =
        !is_plain_words || list.has_other_long_names() || is_used_below(site, name.clone());
    let is_date = site.fit(name.start, "WORD NUMBER") == Some(name.clone());

    let mut mend = names::in_quotes(site, name);
    if is_date {
        let help = "put each in quotes; or, to speak of the parts, name them as in `domain \
            date(month, day): May 15, May 16`";
        mend.problem = mend.problem.help(help);
    } else if !is_one_name {
        let help = format!("write `\"{text}\"` if it is one member, or else put in commas");
        mend.problem = mend.problem.help(help);
    }
    Some(mend.sure_if(is_one_name))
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
        if !site.lists_members() || is_table || site.fault < start {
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

    fn has_other_long_names(&self) -> bool {
        let is_other = |item: &&Range<usize>| **item != self.faulty;
        self.items
            .iter()
            .filter(is_other)
            .any(|item| item.len() > 1)
    }
}

/// The runs of tokens between commas.
fn split_at_commas(site: &ErrorSite, tokens: Range<usize>) -> Vec<Range<usize>> {
    let commas = tokens.clone().filter(|&at| site.is(at, ","));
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
