//! Forms that have the right parts, put together in another way.

use super::{Mend, Site};
use crate::diagnostic::{Code, Fix, Problem};
use crate::source::Span;
use crate::syntax::{Token, TokenKind, normalize, written};

pub fn all(site: &Site) -> Vec<Mend> {
    let rules = [
        possessive,
        trailing_if,
        bare_set,
        between_ends,
        several_agents,
        bare_call,
        blanks,
        indexes,
    ];
    rules.iter().filter_map(|rule| rule(site)).collect()
}

fn reworded(message: &str, span: Span, ours: String) -> Mend {
    Problem::new(Code::EnglishWording, message)
        .label(span, format!("write `{ours}`"))
        .mend(span, ours)
}

/// `Ann's age`
fn possessive(site: &Site) -> Option<Mend> {
    let owner = |at: usize| {
        normalize(site.tokens[at].text)
            .strip_suffix("'s")
            .map(str::to_owned)
    };
    let (at, owner) = site.near().take(2).find_map(|at| Some((at, owner(at)?)))?;
    let has_value = site.known.has(&owner)
        && site.is_declared(at + 1)
        && site.known.member(site.tokens[at + 1].text).is_none();
    has_value.then(|| {
        let ours = format!("{} of {}", site.tokens[at + 1].text, written(&owner));
        reworded(
            "what belongs to a member is written with `of`",
            site.span_of(at..at + 2),
            ours,
        )
    })
}

/// `Ann is red if Bob is blue`
fn trailing_if(site: &Site) -> Option<Mend> {
    let (word, end) = (
        site.fault,
        site.len() - usize::from(site.is(site.len() - 1, ".")),
    );
    let is_plain = !site.has_keyword()
        && site.find(&[":", "for", "else"]).is_none()
        && site.open_brackets(word).is_empty();
    (is_plain && site.is_any(word, &["if", "when", "whenever"]) && word > 0 && word + 1 < end).then(
        || {
            let ours = format!(
                "if {} then {}",
                site.text(word + 1..end),
                site.text(0..word)
            );
            let error = Problem::new(
                Code::EnglishWording,
                "a condition comes first, as in `if … then …`",
            );
            error
                .label(site.tokens[word].span, "")
                .mend(site.span_of(0..end), ours)
        },
    )
}

/// `unknown coin in heads, tails`
fn bare_set(site: &Site) -> Option<Mend> {
    let (start, end) = (
        site.find(&["in", ":"])? + 1,
        site.find(&["where"]).unwrap_or(site.len()),
    );
    let is_list = site.opener == "unknown" && site.is(start + 1, ",") && start + 2 < end;
    is_list.then(|| {
        let span = site.span_of(start..end);
        let error = Problem::new(
            Code::MissingPunctuation,
            "a list of values goes between `{` and `}`",
        );
        match end == start + 3
            && [start, end - 1]
                .iter()
                .all(|&at| site.is_any(at, &["true", "false"]))
        {
            true => reworded(
                "the set of `true` and `false` is called `bool`",
                span,
                "bool".to_owned(),
            ),
            false => error
                .label(span, "")
                .mend(span, format!("{{{}}}", site.text(start..end))),
        }
    })
}

/// `unknown x between 1 and 9`
fn between_ends(site: &Site) -> Option<Mend> {
    let word = site
        .find(&["between"])
        .filter(|&word| site.opens_with(&["unknown", "for"]) && site.is(word + 2, "and"))?;
    let ours = format!(
        "in {}..{}",
        site.tokens[word + 1].text,
        site.tokens.get(word + 3)?.text
    );
    Some(reworded(
        "the values to choose from are given by `in` and a range",
        site.span_of(word..word + 4),
        ours,
    ))
}

/// `Ann, Bob sees x`
fn several_agents(site: &Site) -> Option<Mend> {
    let verb = site
        .find(&["sees", "see", ":"])
        .filter(|&verb| verb >= 3 && verb % 2 == 1 && verb == site.fault)?;
    let alternates = |at: usize| {
        if at.is_multiple_of(2) {
            site.is_kind(at, TokenKind::Word)
        } else {
            site.is_any(at, &[",", "and"])
        }
    };
    (0..verb).all(alternates).then(|| {
        let names: Vec<&str> = site.tokens[..verb]
            .iter()
            .step_by(2)
            .map(|token| token.text)
            .collect();
        let ours = format!(
            "everyone in {{{}}}{}",
            names.join(", "),
            if site.is(verb, ":") { ":" } else { " sees" }
        );
        reworded(
            "several agents are written with `everyone in`",
            site.span_of(0..verb + 1),
            ours,
        )
    })
}

/// `distinct a, b, c`
fn bare_call(site: &Site) -> Option<Mend> {
    let function = site
        .fault
        .checked_sub(1)
        .filter(|&at| site.is_any(at, &["distinct", "abs"]) && site.is_stray(at))?;
    let end = (site.fault..site.len())
        .find(|&at| site.is_relation(at))
        .unwrap_or(site.len());
    (site.fault < end).then(|| {
        let message = format!(
            "what `{}` is about goes between `(` and `)`",
            site.tokens[function].text
        );
        let span = site.span_of(site.fault..end);
        let error = Problem::new(Code::MissingPunctuation, message).label(span, "");
        error
            .mend(site.before(site.fault).to(Span::at(span.start())), "(")
            .and(Span::at(span.end()), ")")
    })
}

/// `cell = [5 . . 3]`
fn blanks(site: &Site) -> Option<Mend> {
    let is_blank = |&at: &usize| site.is_any(at, &[".", "..", "...", "?", "*"]);
    let open = site
        .open_brackets(site.fault)
        .pop()
        .filter(|&open| site.is(open, "[") && !site.touches(open))?;
    let error = Problem::new(Code::ForeignSymbol, "an empty cell is written `_`");
    let error = error.label(
        site.tokens[Some(site.fault).filter(is_blank)?].span,
        "write `_`",
    );
    let cells = (open..site.len())
        .take_while(|&at| !site.is(at, "]"))
        .filter(is_blank)
        .map(|at| site.tokens[at]);
    let blank = |token: Token| Fix {
        span: token.span,
        replacement: vec!["_"; token.text.len()].join(" "),
    };
    Some(error.mend_all(cells.map(blank).collect()))
}

/// `unknown cell[1..9][1..9]`
fn indexes(site: &Site) -> Option<Mend> {
    let gap = site
        .fault
        .checked_sub(1)
        .filter(|&at| site.is(at, "]") && site.is(at + 1, "["))?;
    let span = site.span_of(gap..gap + 2);
    let error = Problem::new(
        Code::BadIndex,
        "all the indexes of an array go in one pair of brackets",
    )
    .label(span, "write `,`")
    .help("write it as in `unknown cell[1..9, 1..9] in 1..9`");
    Some(error.mend(span, ", "))
}
