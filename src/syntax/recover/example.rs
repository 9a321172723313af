//! The examples in a topic's help, in the statement's own names where it is plain enough.
//!
//! | blank | is filled with |
//! |---|---|
//! | `⟨1⟩`, `⟨2⟩`, `⟨3⟩` | the statement's members in order, if it has just as many as the help |
//! | `⟨time/day⟩` | a domain among the topic's words, or else the first of these that is declared |
//! | `⟨…before…⟩` | the statement, with this in the place of the topic's words |

use std::ops::Range;

use super::declared::NameClass;
use super::site::ErrorSite;
use crate::syntax::TokenKind;

const STAND_INS: [&str; 3] = ["Ann", "Bob", "red"];
/// The most tokens in a statement that is repeated.
const LONGEST: usize = 16;

/// `words` are the tokens that showed the topic.
pub fn filled_in(help: &str, site: &ErrorSite, words: Range<usize>) -> String {
    let is_member = |&at: &usize| site.is_member(at) || site.is_kind(at, TokenKind::Quoted);
    let members = (0..site.len()).filter(is_member);
    let mut members: Vec<&str> = members.map(|at| site.tokens[at].text).collect();
    if members.len() != 2 + usize::from(help.contains("⟨3⟩")) {
        members = STAND_INS.to_vec();
    }

    let fill = |blank: &str| match blank.parse::<usize>() {
        Ok(number) => members[number - 1].to_owned(),
        _ if blank.starts_with('…') => reworded(site, &words, blank.trim_matches('…')),
        _ => domain(site, &words, blank).to_owned(),
    };
    let pieces = help.split(['⟨', '⟩']).enumerate();
    pieces
        .map(|(index, piece)| {
            if index % 2 == 0 {
                piece.to_owned()
            } else {
                fill(piece)
            }
        })
        .collect()
}

fn reworded(site: &ErrorSite, words: &Range<usize>, ours: &str) -> String {
    let end = site.len_without_full_stop();
    let is_plain = site.meaningless_words().all(|at| words.contains(&at));
    // The help may add a `by`, so the object has to be last.
    if !is_plain || words.start == 0 || words.end + 1 != end || end > LONGEST {
        return format!("Ann is {ours} Bob");
    }
    let sides = [0..words.start, words.end..end];
    let [before, after] = sides.map(|side| site.source.quote(site.span_of(side)));
    format!("{before} {ours} {after}")
}

fn domain<'a>(site: &ErrorSite<'a>, words: &Range<usize>, likely: &'a str) -> &'a str {
    let named = words.clone().map(|at| site.tokens[at].text);
    let is_domain = |name: &&str| site.declared.class(name) == Some(NameClass::Domain);
    let declared = named.chain(likely.split('/')).find(is_domain);
    declared.or(likely.split('/').next()).unwrap_or(likely)
}
