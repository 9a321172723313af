//! A `describe` line whose phrases cannot be made into sentences.

use super::{Advisor, Mistake};
use crate::amount::Measure;
use crate::diagnostic::{Code, Problem};
use crate::model::{DomainId, Model};
use crate::source::Span;
use crate::syntax::as_amount;
use crate::syntax::tree::Name;

const SHAPE: &str = "write what is done, with `_` where the member goes, as in `\"flies the _\"`";

pub enum DescriptionMistake {
    /// With the earlier line.
    Twice(Span, Span),
    NoBlank(Name, DomainId),
    SeveralBlanks(Name),
    HasSubject(Name),
    SecondOfItsKind(Span),
    OnlyDenied(Span),
}

impl Mistake for DescriptionMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        let bad = |span, message, label| Problem::new(Code::BadPhrase, message).label(span, label);
        Some(match *self {
            Self::Twice(again, earlier) => {
                Problem::new(Code::DeclaredTwice, "this domain is already described")
                    .label(again, "again here")
                    .label(earlier, "first here")
                    .help("put its phrases on one line, with commas between them")
            }
            Self::NoBlank(ref phrase, domain) => {
                let problem = bad(phrase.span, "this phrase has no blank", "it needs a `_`");
                let mended = with_blank(&phrase.text, advisor.model, domain);
                with_phrase(problem.help(SHAPE), phrase, mended)
            }
            Self::SeveralBlanks(ref phrase) => {
                let problem = bad(phrase.span, "a phrase has just one blank", "this has more")
                    .help("the blank is for the member; who does it is left out, as in `\"flies the _\"`");
                let rest = phrase.text.strip_prefix("_ ");
                let mended = rest.filter(|rest| rest.matches('_').count() == 1);
                with_phrase(problem, phrase, mended.map(str::to_owned))
            }
            Self::HasSubject(ref phrase) => {
                let (subject, rest) = phrase.text.trim().split_once(' ')?;
                bad(phrase.span, "a phrase leaves out who does it", "")
                    .help(format!(
                        "each sentence puts its own subject in place of `{subject}`"
                    ))
                    .fix(phrase.span, format!("\"{rest}\""))
            }
            Self::SecondOfItsKind(span) => bad(span, "two phrases do the same job", "the second")
                .help(
                    "there may be one for what is done, `\"flies the _\"`; one for its denial, \
                     `\"does not fly the _\"`; and one for who does it, `\"the _ flier\"`",
                ),
            Self::OnlyDenied(span) => bad(span, "this says only what is not done", "").help(SHAPE),
        })
    }
}

fn with_phrase(problem: Problem, written: &Name, mended: Option<String>) -> Problem {
    match mended {
        Some(mended) => problem.fix(written.span, format!("\"{mended}\"")),
        None => problem,
    }
}

/// Whether the first word of a phrase says who does it. A member in lower case may just as well be a
/// verb, as `swims` is.
pub fn is_subject(model: &Model, word: &str) -> bool {
    const PRONOUNS: [&str; 7] = ["he", "she", "it", "they", "someone", "somebody", "who"];
    let mut members = model.domains.iter().flat_map(|domain| &domain.names);
    PRONOUNS.contains(&word.to_lowercase().as_str())
        || (word.starts_with(char::is_uppercase) && members.any(|member| member == word))
}

/// The phrase with no subject, and with a blank for its one word that stands for a member: an
/// example, or another language's mark such as `{}` or `<toy>`.
fn with_blank(phrase: &str, model: &Model, domain: DomainId) -> Option<String> {
    let domain = &model.domains[domain];
    const MARKS: [&str; 6] = ["", "*", "?", "%s", "X", "x"];
    let is_member = |word: &str| {
        let number = as_amount(word).or(word.parse::<i64>().ok().map(Measure::from));
        domain.names.iter().any(|name| name == word)
            || number.is_some_and(|it| domain.position(it).is_some())
    };
    let is_mark = |word: &str| {
        let bare = word.trim_matches(['{', '}', '<', '>', '[', ']']);
        MARKS.contains(&bare) || (bare != word && bare == domain.name)
    };

    let mut words: Vec<&str> = phrase.split_whitespace().collect();
    if words.len() > 2 && is_subject(model, words[0]) {
        words.remove(0);
    }
    let blanks = (0..words.len()).filter(|&at| is_member(words[at]) || is_mark(words[at]));
    let [only] = Vec::from_iter(blanks)[..] else {
        return None;
    };
    words[only] = "_";
    Some(words.join(" "))
}
