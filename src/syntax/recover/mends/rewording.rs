//! Forms that have the right parts, put together in another way.

use super::{ErrorSite, Mend};
use crate::diagnostic::{Code, Problem};
use crate::prose::singulars;
use crate::source::Span;
use crate::syntax::{Keyword, normalize, written};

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

/// `all guests are tea`
pub fn all_of_a_group(site: &ErrorSite) -> Option<Mend> {
    let mut words = site.search("all of? the? GROUP are|have|lie|tell")?;
    let singular = |at: usize| singulars(site.tokens[at].text).find(|name| site.declared.has(name));
    let group = singular(words.end - 2)?;
    let verb = match Keyword::parse(site.tokens[words.end - 1].text)? {
        Keyword::Are => Keyword::Is,
        Keyword::Have => Keyword::Has,
        Keyword::Lie => Keyword::Lies,
        _ => Keyword::Tells,
    };

    let mut ours = format!("every {group} {verb}");
    if site.fits(words.end, "NEW")
        && let Some(value) = singular(words.end)
    {
        ours = format!("{ours} {value}");
        words.end += 1;
    }
    let message = "a clue about all of a group starts with `every`";
    Some(reword(message, site.span_of(words), ours))
}

fn reword(message: &str, span: Span, ours: String) -> Mend {
    let label = format!("write `{ours}`");
    let problem = Problem::new(Code::EnglishWording, message).label(span, label);
    Mend::new(problem, span, ours)
}
