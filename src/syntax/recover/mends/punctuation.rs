//! Colons, commas and the like that are missing, doubled or the wrong ones.

use super::{ErrorSite, Mend};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::recover::usage::with_usage;
use crate::syntax::{Keyword, TokenKind};

/// What people put between a name and what it is declared as.
const LINKS: &[&str] = &[
    ":", "=", "==", "is", "are", "in", "be", "as", "of", "from", "-",
];

/// `domain color red, green` or `unknown x: 1..9`
pub fn after_declared_name(site: &ErrorSite) -> Option<Mend> {
    let at = site.fault;
    let (mark, what) = mark_after_name(site)?;
    // Neither `domain a, b` nor `unknown x = 3` is just a mark away from what was meant.
    let is_other_slip = site.is(at, ",") || (mark == "in" && site.fits(at, "=|is? NUMBER END"));
    let is_past_names =
        !site.open_brackets(at).is_empty() || site.find(&["where"]).is_some_and(|it| it < at);
    if at == 0 || at == site.len() || is_other_slip || is_past_names || has_mark_already(site, mark)
    {
        return None;
    }

    let message = format!("`{mark}` must come after {what}");
    let problem = Problem::new(Code::MissingPunctuation, message);
    let problem = with_usage(problem, site.opener?.spelling());
    let space_before = if mark == ":" { "" } else { " " };

    // The `-` of `unknown x -5..5` is a sign.
    let touches_next = site.touches_previous(at + 1);
    if site.is_any(at, LINKS) && !(site.is(at, "-") && touches_next) {
        let problem = problem.label(site.tokens[at].span, format!("write `{mark}`"));
        let space_after = if touches_next { " " } else { "" };
        let spaced = format!("{space_before}{mark}{space_after}");
        return Some(Mend::new(problem, site.with_gap_before(at), spaced));
    }

    // In `domain eye color: …` and `unknown x y in …`, the mark is there, further on.
    let comes_later = |found: usize| found > at && !site.touches_previous(found + 1);
    if site.find(&[mark]).is_some_and(comes_later) {
        return None;
    }
    let place = site.after_previous(at);
    let problem = problem.label(place, format!("add `{mark}` here"));
    Some(Mend::new(problem, place, format!("{space_before}{mark}")))
}

/// The mark that follows the name in this kind of statement, and what to call that name.
fn mark_after_name(site: &ErrorSite) -> Option<(&'static str, &'static str)> {
    let follows_label = site.fault == 2 && site.is_kind(1, TokenKind::Quoted);
    Some(match site.opener? {
        Keyword::Domain | Keyword::Cycle => (":", "the name of a domain"),
        Keyword::Row | Keyword::Circle => (":", "the name of the places"),
        Keyword::Ask if follows_label => (":", "a question's text"),
        Keyword::Unknown => ("in", "the name of an unknown"),
        Keyword::For => ("in", "the name in a loop"),
        Keyword::Let | Keyword::Remember => ("=", "the name that is defined"),
        _ => return None,
    })
}

/// Whether the mark comes before the fault. An `in` serves only up to the next comma.
fn has_mark_already(site: &ErrorSite, mark: &str) -> bool {
    let last_comma = (0..site.fault).rfind(|&at| site.is(at, ","));
    let start = last_comma.filter(|_| mark == "in").unwrap_or(0);
    (start..site.fault).any(|at| site.is(at, mark))
}

/// `is is`, `,,`, or a colon after a keyword that takes none.
pub fn not_needed(site: &ErrorSite) -> Option<Mend> {
    let at = site.fault;
    let previous = site.tokens[..at].last()?;
    let token = site.tokens.get(at)?;

    // `x x` may be a product, `<<` is not `<`, and `a, , b` may have lost an item.
    let is_mark = token.is_any(&[":", "="]) || (token.is(",") && site.touches_previous(at));
    let is_after_verb = site.follows(at, "says|say|sees") && site.touches_previous(at);
    let is_after_opener = at == 1 && site.is_keyword_statement();
    let message = if previous.is(token.text) && (token.kind == TokenKind::Keyword || is_mark) {
        format!("`{}` is written twice", token.text)
    } else if (token.is(":") && is_after_opener) || (token.is_any(&[":", ","]) && is_after_verb) {
        format!("no `{}` is needed after `{}`", token.text, previous.text)
    } else if token.is(",") && site.is_any(at + 1, &["then", "else"]) {
        format!("no `,` is needed before `{}`", site.tokens[at + 1].text)
    } else {
        return None;
    };

    let problem = Problem::new(Code::UnexpectedText, message).label(token.span, "leave this out");
    Some(Mend::new(problem, site.span_to_remove(at..at + 1), ""))
}

/// `if p, q`
pub fn missing_then(site: &ErrorSite) -> Option<Mend> {
    let at = site.fault;
    let token = site.tokens.get(at)?;
    // `if Ann lives in red` is not `if Ann then lives in red`.
    let is_other_slip = site.has(&["then", "sees", "says"]) || site.fits(at, "{|FOREIGN");
    if site.find(&["if"])? >= at || is_other_slip {
        return None;
    }

    let is_in_its_place = token.is_any(&[",", ":"]);
    let place = if is_in_its_place {
        token.span
    } else {
        site.after_previous(at)
    };
    let mut mend = put_mark(
        "then",
        " then",
        place,
        "`if` needs `then` after its condition",
    );
    mend.problem = mend
        .problem
        .help("join the parts on each side of `then` with `and`");

    // In `if A, B, C`, B may be on either side.
    let parts_clauses = |at| site.is(at, ",") && site.open_brackets(at).is_empty();
    Some(mend.sure_if(!(at + 1..site.len()).any(parts_clauses)))
}

/// `2x` or `(x + 1)(x - 1)`
pub fn missing_times(site: &ErrorSite) -> Option<Mend> {
    let has_value = |at| site.is_declared(at) && !site.is_domain(at);
    let is_factor = |&at: &usize| (has_value(at) || site.is(at, "(")) && site.touches_previous(at);
    let factor = [site.fault, site.fault + 1].into_iter().find(is_factor)?;
    let follows_factor = site.is_digits(factor - 1) || site.is(factor - 1, ")");

    // `1/2x` could be `1/(2*x)` or `(1/2)*x`.
    let is_ambiguous =
        factor >= 2 && site.is_any(factor - 2, &["/", "÷", "^", "over", "div", "mod"]);
    if !follows_factor || is_ambiguous {
        return None;
    }
    let place = site.after_previous(factor);
    Some(put_mark("*", " * ", place, "multiplying needs a `*`"))
}

/// `Ann I don't know`, in a story
pub fn missing_colon(site: &ErrorSite) -> Option<Mend> {
    if !site.declared.has_agents || !site.fits(0, "NAME NAME|i|(") || site.is_domain(0) {
        return None;
    }
    let is_of_knowledge = site.has(&["know", "knows", "knew"]);
    if site.fault > 3 || !(is_of_knowledge || (2..site.len()).any(|at| site.is_relation(at))) {
        return None;
    }

    let message = "`:` must come after the name of a speaker";
    let mut mend = put_mark(":", ":", site.after_previous(1), message);
    let help = "write `Ann: x > 1` if Ann says it; if this is a clue, it lacks an operator";
    mend.problem.help = (!is_of_knowledge).then(|| help.into());
    Some(mend.sure_if(is_of_knowledge))
}

/// A comma that is left out, or has something else in its place.
pub fn missing_comma(site: &ErrorSite) -> Option<Mend> {
    let at = site.fault;
    if at == 0 || at == site.len() || site.is(at - 1, site.tokens[at].text) {
        return None;
    }
    let lists_names =
        site.opens_with(Keyword::Unknown) || site.opener.is_some_and(Keyword::opens_grid);
    let are_apart = !site.touches_previous(at);

    let place = if lists_names && site.is_any(at, &["and", "with", "&"]) {
        site.with_gap_before(at)
    } else if lists_names && are_apart && site.fits(at, "WORD ,|in|END") {
        site.after_previous(at)
    } else if site.is(at - 1, ".") && are_apart && is_between_clues(site) {
        site.tokens[at - 1].span
    } else if are_apart && (is_between_clues(site) || is_between_items(site)) {
        site.after_previous(at)
    } else {
        return None;
    };
    Some(put_mark(",", ",", place, "these need a comma between them"))
}

/// Whether a whole clue ends at the fault and another starts, and nothing before reaches over both.
fn is_between_clues(site: &ErrorSite) -> bool {
    let at = site.fault;
    let follows_clue = site.follows(at, "NAME|NUMBER .?") && !site.follows(at, ", NAME|NUMBER");
    let starts_clue = site.fits(at, "NAME") && (site.is_relation(at + 1) || site.is(at + 1, "not"));
    let reaches_far = site.has(&[
        "if", "for", "says", "could", "given", "or", "implies", "iff", "knows", "(",
    ]);
    follows_clue && starts_clue && !reaches_far && (0..at).any(|index| site.is_relation(index))
}

/// `{red green}` or `count(p q)`. Elsewhere the space of `pet Ann` or `2 x` may be an operator.
fn is_between_items(site: &ErrorSite) -> bool {
    let at = site.fault;
    let Some(open) = site.open_brackets(at).pop() else {
        return false;
    };
    let is_list = site.is_any(open, &["{", "["]) || site.follows(open, "count|distinct|all|any");
    let follows_item = site.follows(at, "{|[|(|, NAME|NUMBER") && !site.is_domain(at - 1);
    let may_be_product = site.is_number(at - 1) && !site.is_number(at);
    is_list && follows_item && !may_be_product && site.fits(at, "NAME|NUMBER ,|}|]|)")
}

/// Puts a mark, with its spaces, in an empty place or in place of something else.
fn put_mark(mark: &str, spaced: &str, place: Span, message: &str) -> Mend {
    let label = if place.range().is_empty() {
        format!("add `{mark}` here")
    } else {
        format!("write `{mark}`")
    };
    let problem = Problem::new(Code::MissingPunctuation, message).label(place, label);
    Mend::new(problem, place, spaced)
}
