//! The list in `domain color: …`, where anything between two commas is meant as one member.

use std::ops::Range;

use super::{Mend, Site, amount, names};
use crate::diagnostic::{Code, Fix, Problem};
use crate::syntax::grammar::{self, Rule};
use crate::syntax::name::QUOTES;
use crate::syntax::recover::junk::{CLOSING, OPENING};
use crate::syntax::{TokenKind, written};

pub fn list(site: &Site) -> Vec<Mend> {
    if let Some(mend) = bracketed(site) {
        return vec![mend];
    }
    let start = if site.is_any(2, &[":", "=", "in", "is", "are"]) {
        3
    } else {
        2
    };
    if site.opener != "domain"
        || site.is(2, "(")
        || site.fault < start
        || !site.open_brackets(site.len()).is_empty()
    {
        return Vec::new();
    }
    let items = items(site, start);
    let Some(item) = items
        .iter()
        .find(|item| item.end > site.fault)
        .or(items.last())
    else {
        return Vec::new();
    };
    let mends = [
        worded_range(site, item),
        amounts(site, &items),
        last_item(site, item),
        commas(site, item, &items),
    ];
    mends
        .into_iter()
        .chain([quoted(site, item)])
        .flatten()
        .collect()
}

/// `domain pet = {cat, dog}`
fn bracketed(site: &Site) -> Option<Mend> {
    let (open, close) = (2 + usize::from(site.is(2, "=")), site.len() - 1);
    let is_list = site.opener == "domain"
        && site.fault >= 2
        && site.is_any(open, OPENING)
        && site.is_any(close, CLOSING);
    (is_list && open + 1 < close && site.find(&[":"]).is_none()).then(|| {
        let error = Problem::new(
            Code::MissingPunctuation,
            "a domain's members come after a `:`, without brackets",
        );
        let mend = error.label(site.span_of(2..open + 1), "write `:`");
        let mend = mend.mend(
            site.before(2).to(site.tokens[open].span),
            if site.touches(open + 1) { ": " } else { ":" },
        );
        mend.and(site.before(close).to(site.tokens[close].span), "")
    })
}

/// The runs of tokens between commas, but for the comma in `$1,000`.
fn items(site: &Site, start: usize) -> Vec<Range<usize>> {
    let end = site.len() - usize::from(site.is(site.len() - 1, "."));
    let (mut items, mut from) = (Vec::new(), start);
    for at in start..=end {
        let in_number = || {
            let is_group =
                site.is_kind(at + 1, TokenKind::Digits) && site.tokens[at + 1].text.len() == 3;
            is_group && site.touches(at + 1) && site.is_kind(at - 1, TokenKind::Digits)
        };
        if at == end || (site.is(at, ",") && !in_number()) {
            items.extend((from < at).then_some(from..at));
            from = at + 1;
        }
    }
    items
}

/// `1 to 5`
fn worded_range(site: &Site, item: &Range<usize>) -> Option<Mend> {
    let word = item.start + 1;
    if item.len() < 3
        || !site.is_kind(item.start, TokenKind::Digits)
        || !site.is_any(word, &["to", "through"])
    {
        return None;
    }
    let error = Problem::new(Code::EnglishWording, "a range is written with `..`")
        .label(site.tokens[word].span, "")
        .help("write it as in `1..9`, which includes both ends");
    Some(error.mend(site.before(word).to(site.with_space(word..word + 1)), ".."))
}

/// `$2.75, $3.50`
fn amounts(site: &Site, items: &[Range<usize>]) -> Option<Mend> {
    let texts: Vec<&str> = items.iter().map(|item| site.text(item.clone())).collect();
    let numbers = amount::numbers(&texts)?;
    let edit = |index: usize| Fix {
        span: site.span_of(items[index].clone()),
        replacement: format!("\"{}\" = {}", texts[index], numbers[index]),
    };
    let first = texts
        .iter()
        .position(|text| !grammar::matches(Rule::integer, text))?;
    let error = Problem::new(
        Code::NeedsQuotes,
        format!("`{}` is neither a name nor a whole number", texts[first]),
    )
    .label(edit(first).span, "")
    .help(format!(
        "put each amount in quotes, with a whole number to reckon by, as in `{}`",
        edit(first).replacement
    ));
    Some(error.mend_all((0..items.len()).map(edit).collect()))
}

/// `red, green and blue`
fn last_item(site: &Site, item: &Range<usize>) -> Option<Mend> {
    let is_joiner =
        |&at: &usize| ["and", "or"].contains(&site.tokens[at].text) && at + 1 < item.end;
    let word = item
        .clone()
        .find(is_joiner)
        .filter(|_| item.end + 1 >= site.len())?;
    let error = Problem::new(
        Code::EnglishWording,
        "the members of a domain have only commas between them",
    )
    .label(site.tokens[word].span, "")
    .help(format!(
        "leave out `{}`; if it is part of a name, put the name in double quotes",
        site.tokens[word].text
    ));
    Some(error.mend(
        site.before(word).to(site.tokens[word].span),
        if word == item.start { "" } else { "," },
    ))
}

/// `red green, blue`: are these two members, or one name? The rest of the file may tell.
fn commas(site: &Site, item: &Range<usize>, items: &[Range<usize>]) -> Option<Mend> {
    let is_whole =
        |at| !site.is_kind(at, TokenKind::Symbol) && !site.is_kind(at, TokenKind::Keyword);
    if item.len() < 2
        || !item
            .clone()
            .all(|at| is_whole(at) && (at == item.start || !site.touches(at)))
    {
        return None;
    }
    let rest = &site.source[site.part][site.span.end() - site.part.start()..];
    let is_used = |at: usize| {
        rest.split(|c: char| !c.is_alphanumeric())
            .any(|word| word == site.tokens[at].text)
    };
    let is_odd_one = items.iter().filter(|item| item.len() > 1).count() == 1;
    let apart = item.clone().all(|at| site.is_kind(at, TokenKind::Digits))
        || item.clone().any(|at| site.is_kind(at, TokenKind::Quoted))
        || (items.len() == 1
            && (item.len() > 2
                || site.source.line(site.span) == site.source.line(site.tokens[item.start].span)))
        || (is_odd_one && !rest.contains(site.text(item.clone())) && item.clone().all(is_used));
    let gap = |at| Fix {
        span: site.before(at),
        replacement: ",".into(),
    };
    let error = Problem::new(
        Code::MissingPunctuation,
        "the members of a domain need commas between them",
    )
    .label(site.span_of(item.clone()), "")
    .help("add the commas; if this is one name, put it in double quotes");
    apart.then(|| error.mend_all(item.clone().skip(1).map(gap).collect()))
}

fn quoted(site: &Site, item: &Range<usize>) -> Option<Mend> {
    let name = item.start
        ..item
            .clone()
            .find(|&at| site.is(at, "="))
            .unwrap_or(item.end);
    let text = (!name.is_empty()).then(|| site.text(name.clone()))?;
    let is_other_slip = text.contains(QUOTES)
        || text.contains(['\n', '\r', '，', '、', '：'])
        || text.contains("..");
    if is_other_slip || written(text) == text || text.starts_with(['\'', '‘', '{', '[', '(']) {
        return None;
    }
    let is_date = name.len() == 2
        && site.is_kind(name.start + 1, TokenKind::Digits)
        && !site.touches(name.start + 1);
    let mut mend = names::in_quotes(site, name);
    if is_date {
        let help = "put each in quotes; or, to speak of the parts, name them as in `domain date(month, day): May 15, May 16`";
        mend.diagnostic = mend.diagnostic.help(help);
    }
    Some(mend)
}
