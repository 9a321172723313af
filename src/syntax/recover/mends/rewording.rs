//! Forms that have the right parts, put together in another way.

use super::{ErrorSite, Mend};
use crate::diagnostic::{Code, Fix, Problem};
use crate::source::Span;
use crate::syntax::{Keyword, TokenKind, normalize, written};

/// `Ann's age`
pub fn possessive(site: &ErrorSite) -> Option<Mend> {
    let word = |at: usize| normalize(site.tokens[at].text);
    let at = site
        .near_fault()
        .take(2)
        .find(|&at| word(at).ends_with("'s"))?;
    let owner = word(at).strip_suffix("'s")?.to_owned();

    let is_attribute = site.is_declared(at + 1) && !site.is_member(at + 1);
    if !site.declared.has(&owner) || !is_attribute {
        return None;
    }

    let message = "what belongs to a member is written with `of`";
    let ours = format!("{} of {}", site.tokens[at + 1].text, written(&owner));
    Some(reword(message, site.span_of(at..at + 2), ours))
}

/// `Ann is red if Bob is blue`
pub fn trailing_if(site: &ErrorSite) -> Option<Mend> {
    let word = site.fault;
    let end = site.len_without_full_stop();
    if !site.is_any(word, &["if", "when", "whenever"]) || word == 0 || word + 1 >= end {
        return None;
    }

    let is_plain_fact = !site.is_keyword_statement() && !site.has(&[":", "for", "else"]);
    let is_in_brackets = !site.open_brackets(word).is_empty();
    let means_whether = site.is_any(word - 1, &["know", "knows", "knew"]);
    if !is_plain_fact || is_in_brackets || means_whether {
        return None;
    }

    let message = "a condition comes first, as in `if … then …`";
    let problem = Problem::new(Code::EnglishWording, message).label(site.tokens[word].span, "");
    let condition = site.text(word + 1..end);
    let ours = format!("if {condition} then {}", site.text(0..word));
    Some(Mend::new(problem, site.span_of(0..end), ours))
}

/// `unknown coin in heads, tails`
pub fn set_without_braces(site: &ErrorSite) -> Option<Mend> {
    let start = site.find(&["in", ":"])? + 1;
    let end = site.find(&["where"]).unwrap_or(site.len());
    let is_list = site.is(start + 1, ",") && start + 2 < end;
    if !site.opens_with(Keyword::Unknown) || !is_list {
        return None;
    }

    let span = site.span_of(start..end);
    let is_truth = |at| site.is_any(at, &["true", "false"]);
    if end == start + 3 && is_truth(start) && is_truth(start + 2) {
        let message = "the set of `true` and `false` is called `bool`";
        return Some(reword(message, span, Keyword::Bool.to_string()));
    }

    let message = "a list of values goes between `{` and `}`";
    let problem = Problem::new(Code::MissingPunctuation, message).label(span, "");
    let set = format!("{{{}}}", &site.source[span]);
    Some(Mend::new(problem, span, set))
}

/// `unknown x between 1 and 9`
pub fn range_with_between(site: &ErrorSite) -> Option<Mend> {
    let word = site.find(&["between"])?;
    if !site.opens_with_any(&[Keyword::Unknown, Keyword::For]) || !site.is(word + 2, "and") {
        return None;
    }

    let low = site.tokens[word + 1].text;
    let high = site.tokens.get(word + 3)?.text;
    let message = "the values to choose from are given by `in` and a range";
    let span = site.span_of(word..word + 4);
    Some(reword(message, span, format!("in {low}..{high}")))
}

/// `Ann, Bob sees x`
pub fn several_agents(site: &ErrorSite) -> Option<Mend> {
    let verb = site.find(&["sees", "see", ":"])?;
    if verb != site.fault || verb < 3 || verb.is_multiple_of(2) {
        return None;
    }

    let names = (0..verb).step_by(2);
    let mut joiners = (1..verb).step_by(2);
    let is_list = names.clone().all(|at| site.is_kind(at, TokenKind::Word))
        && joiners.all(|at| site.is_any(at, &[",", "and"]));
    if !is_list {
        return None;
    }

    let names: Vec<&str> = names.map(|at| site.tokens[at].text).collect();
    let ending = if site.is(verb, ":") { ":" } else { " sees" };
    let ours = format!("everyone in {{{}}}{ending}", names.join(", "));
    let message = "several agents are written with `everyone in`";
    Some(reword(message, site.span_of(0..verb + 1), ours))
}

/// `distinct a, b, c`
pub fn call_without_brackets(site: &ErrorSite) -> Option<Mend> {
    let start = site.fault;
    let function = start.checked_sub(1)?;
    let end = site.skip_while(start, |at| !site.is_relation(at));
    let is_function = site.is_any(function, &["distinct", "abs"]) && site.is_undeclared(function);
    if !is_function || start == end {
        return None;
    }

    let name = site.tokens[function].text;
    let arguments = site.span_of(start..end);
    let message = format!("what `{name}` is about goes between `(` and `)`");
    let problem = Problem::new(Code::MissingPunctuation, message).label(arguments, "");
    Some(Mend::new(problem, site.gap_before(start), "(").and(Span::at(arguments.end()), ")"))
}

/// `cell = [5 . . 3]`
pub fn blank_cells(site: &ErrorSite) -> Option<Mend> {
    let is_blank = |at: usize| site.is_any(at, &[".", "..", "...", "?", "*"]);
    let open = site.open_brackets(site.fault).pop()?;
    let is_array = site.is(open, "[") && !site.touches_previous(open);
    if !is_array || !is_blank(site.fault) {
        return None;
    }

    let close = site.skip_while(open, |at| !site.is(at, "]"));
    let blanks = (open..close).filter(|&at| is_blank(at));
    let underscores = |at: usize| Fix {
        span: site.tokens[at].span,
        replacement: vec!["_"; site.tokens[at].text.len()].join(" "),
    };

    let problem = Problem::new(Code::ForeignSymbol, "an empty cell is written `_`")
        .label(site.tokens[site.fault].span, "write `_`");
    Some(Mend::with_edits(problem, blanks.map(underscores).collect()))
}

/// `unknown cell[1..9][1..9]`
pub fn brackets_for_each_index(site: &ErrorSite) -> Option<Mend> {
    let close = site.fault.checked_sub(1)?;
    if !site.is(close, "]") || !site.is(close + 1, "[") {
        return None;
    }

    let span = site.span_of(close..close + 2);
    let message = "all the indexes of an array go in one pair of brackets";
    let problem = Problem::new(Code::BadIndex, message)
        .label(span, "write `,`")
        .help("write it as in `unknown cell[1..9, 1..9] in 1..9`");
    Some(Mend::new(problem, span, ", "))
}

fn reword(message: &str, span: Span, ours: String) -> Mend {
    let label = format!("write `{ours}`");
    let problem = Problem::new(Code::EnglishWording, message).label(span, label);
    Mend::new(problem, span, ours)
}
