//! Forms that have the right parts, put together in another way.

use super::{ErrorSite, Mend};
use crate::diagnostic::{Code, Fix, Problem};
use crate::prose::singulars;
use crate::source::Span;
use crate::syntax::{Keyword, Level, TokenKind, normalize, written};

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
    let word = site.find(&["if", "when", "whenever"])?;
    let end = site.len_without_full_stop();
    let is_plain_fact =
        !site.is_keyword_statement() && !site.has(&[":", "for", "else", "says", "then"]);
    let is_in_brackets = !site.open_brackets(word).is_empty();
    let is_part_of_phrase = site.follows(word, "know|knows|knew|START|FOREIGN|exactly");
    if word + 1 >= end || !is_plain_fact || is_in_brackets || is_part_of_phrase {
        return None;
    }

    // In `A and B if C`, the condition may be on B alone.
    let is_connective = |at| site.operator(at).is_some_and(|it| it.level() <= Level::And);
    let parts_clauses = |at| site.is(at, ",") && site.open_brackets(at).is_empty();
    let has_one_reading = !(0..word).any(is_connective) && !(0..end).any(parts_clauses);

    let message = "a condition comes first, as in `if … then …`";
    let problem = Problem::new(Code::EnglishWording, message)
        .label(site.tokens[word].span, "")
        .help("after `then`, put all that depends on the condition");
    let condition = site.text(word + 1..end);
    let ours = format!("if {condition} then {}", site.text(0..word));
    Some(Mend::new(problem, site.span_of(0..end), ours).sure_if(has_one_reading))
}

/// `unknown coin in heads, tails`
pub fn set_without_braces(site: &ErrorSite) -> Option<Mend> {
    let start = site.find(&["in", ":"])? + 1;
    let end = site.find(&["where"]).unwrap_or(site.len());
    let is_list = start + 2 < end && (start + 1..end).step_by(2).all(|at| site.is(at, ","));
    if !site.opens_with(Keyword::Unknown) || !is_list || site.is_any(start, &["true", "false"]) {
        return None;
    }

    let span = site.span_of(start..end);
    let rest = &site.source[Span::new(span.end(), site.part.end())];
    let is_half_closed = rest.trim_start_matches(' ').starts_with('}');

    let message = "a list of values goes between `{` and `}`";
    let problem = Problem::new(Code::MissingPunctuation, message)
        .label(span, "")
        .help("write `{1, 9}` for just those values, or `1..9` for all from one to the other");
    let may_be_range = site.is_number(start) && end == start + 3;
    Some(
        Mend::new(problem, span, format!("{{{}}}", &site.source[span]))
            .sure_if(!may_be_range && !is_half_closed),
    )
}

/// `Ann, Bob sees x`
pub fn several_agents(site: &ErrorSite) -> Option<Mend> {
    let verb = site.find(&["sees", "see", ":"])?;
    if verb < 3 || verb.is_multiple_of(2) {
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

/// `all guests are tea`
pub fn all_of_a_group(site: &ErrorSite) -> Option<Mend> {
    let words = site.search("all of? the? GROUP are|have|lie|tell")?;
    let [group, verb] = [2, 1].map(|back| site.tokens[words.end - back].text);
    let group = singulars(group).find(|name| site.declared.has(name))?;
    let verb = match Keyword::parse(verb)? {
        Keyword::Are => Keyword::Is,
        Keyword::Have => Keyword::Has,
        Keyword::Lie => Keyword::Lies,
        _ => Keyword::Tells,
    };

    let message = "a clue about all of a group starts with `every`";
    Some(reword(
        message,
        site.span_of(words),
        format!("every {group} {verb}"),
    ))
}

/// `distinct a, b, c`
pub fn distinct_without_brackets(site: &ErrorSite) -> Option<Mend> {
    let end = site.len_without_full_stop();
    if !site.fits(0, "distinct NAME") || (1..end).any(|at| site.is_relation(at)) {
        return None;
    }

    let arguments = site.span_of(1..end);
    let message = "what `distinct` is about goes between `(` and `)`";
    let problem = Problem::new(Code::MissingPunctuation, message).label(arguments, "");
    Some(Mend::new(problem, site.gap_before(1), "(").and(Span::at(arguments.end()), ")"))
}

/// `cell = [5 . . 3]`. In `[53..7]` the digits have run together too.
pub fn blank_cells(site: &ErrorSite) -> Option<Mend> {
    let is_blank = |at: usize| site.is_any(at, &[".", "?"]);
    let open = site.open_brackets(site.fault).pop()?;
    let is_array = site.is(open, "[") && !site.touches_previous(open);
    let close = site.skip_while(open, |at| !site.is(at, "]"));
    let is_crowded =
        |at: usize| is_blank(at) && site.touches_previous(at) && site.is_number(at - 1);
    if !is_array
        || !(open..close).contains(&site.fault)
        || !is_blank(site.fault)
        || (open..close).any(is_crowded)
    {
        return None;
    }

    let blanks = (open..close).filter(|&at| is_blank(at));
    let underscore = |at: usize| Fix {
        span: site.tokens[at].span,
        replacement: "_".into(),
    };
    let problem = Problem::new(Code::ForeignSymbol, "an empty cell is written `_`")
        .label(site.tokens[site.fault].span, "write `_`");
    Some(Mend::with_edits(problem, blanks.map(underscore).collect()))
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
