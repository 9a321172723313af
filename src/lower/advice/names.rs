//! A name that is declared twice or not at all, and what the writer meant by it.

use super::{Advisor, Mistake, did_you_mean};
use crate::diagnostic::{Code, Problem};
use crate::lower::scope::{Entity, Scopes};
use crate::prose::joined;
use crate::source::{Source, Span};
use crate::syntax::tree::{Expr, ExprKind, Link, Name};
use crate::syntax::{Keyword, Operator, Reservation, normalize, written};

// Words that English, or another solver, has where the language has none or another.
const NUMBER_WORDS: &[&str] = &[
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
];
const WORDS_FOR_BOOL: &[&str] = &["boolean", "booleans", "bools"];
const WORDS_FOR_INTEGER: &[&str] = &["int", "integer", "integers", "nat", "number", "numbers"];
const NEEDLESS_WORDS: &[&str] = &["now", "too", "also", "yet", "already", "it", "solve"];

pub enum NameMistake {
    Undeclared(Name),
    NeedsQuotes(Name),
    Taken {
        name: Name,
        earlier: Span,
    },
    /// In one domain.
    MemberTwice {
        name: Name,
        earlier: Span,
    },
    /// Among one definition's parameters, or one table's columns.
    Repeated {
        name: Name,
        earlier: Span,
    },
}

impl Mistake for NameMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        Some(match self {
            Self::Undeclared(name) => undeclared(advisor, name),
            Self::NeedsQuotes(name) => needs_quotes(name),
            Self::Taken { name, earlier } => twice(name, "is already declared", *earlier)
                .help("a name can mean only one thing: give one of them another name"),
            Self::MemberTwice { name, earlier } => twice(name, "is listed twice", *earlier)
                .help("a domain holds each member once: remove one, or give it another name"),
            Self::Repeated { name, earlier } => {
                twice(name, "is listed twice", *earlier).help("give each its own name")
            }
        })
    }
}

fn twice(name: &Name, predicate: &str, earlier: Span) -> Problem {
    let message = format!("`{}` {predicate}", written(&name.text));
    Problem::new(Code::DeclaredTwice, message)
        .label(name.span, "again here")
        .label(earlier, "first here")
}

pub fn not_declared(text: &str, span: Span) -> Problem {
    Problem::new(Code::UnknownName, format!("`{text}` is not declared")).label(span, "unknown name")
}

fn undeclared(advisor: &Advisor, name: &Name) -> Problem {
    if let Some((help, instead)) = borrowed_word(advisor.scopes, name) {
        return not_declared(&name.text, name.span)
            .help(help)
            .fix(name.span, instead);
    }

    let is_a_value = |word: &&Keyword| {
        word.reservation() == Reservation::Predeclared
            || matches!(word, Keyword::True | Keyword::False)
    };
    let keywords = Keyword::ALL.iter().filter(is_a_value);
    let keywords: Vec<&str> = keywords.map(|word| word.spelling()).collect();

    let problem = not_declared(&written(&name.text), name.span);
    match advisor.nearest_name(name, &keywords, |_| true) {
        Some(near) => did_you_mean(problem, name.span, &near),
        None => problem.help(how_to_declare(name)),
    }
}

pub fn is_among(name: &Name, words: &[&str]) -> bool {
    words.iter().any(|word| name.is_keyword(word))
}

/// For a word from English, algebra or another solver: some help, and what to write instead.
pub fn borrowed_word(scopes: &Scopes, name: &Name) -> Option<(&'static str, String)> {
    let is_unknown = |letter: char| match &scopes.lookup_global(&letter.to_string(), name.span)[..]
    {
        [only] => matches!(only.entity, Entity::Unknown(..)),
        _ => false,
    };

    if let Some(number) = NUMBER_WORDS.iter().position(|word| name.is_keyword(word)) {
        Some(("write a number in digits", number.to_string()))
    } else if is_among(name, WORDS_FOR_BOOL) {
        let help = "the set of true and false is called `bool`";
        Some((help, Keyword::Bool.to_string()))
    } else if is_among(name, NEEDLESS_WORDS) {
        let help = "the language has no such word, and needs none here: leave it out";
        Some((help, String::new()))
    } else if name.text.chars().count() == 2 && name.text.chars().all(is_unknown) {
        Some(("write `*` to multiply", joined(name.text.chars(), " * ")))
    } else {
        None
    }
}

fn how_to_declare(name: &Name) -> String {
    let text = written(&name.text);
    if is_among(name, WORDS_FOR_INTEGER) {
        "every unknown has a least and a greatest value, so give a range that is wide enough, as \
         in `1..1000`"
            .to_owned()
    } else if name.quoted && name.text.ends_with('?') {
        format!(
            "a question's text is followed by a colon and what is asked, as in \
             `ask {text}: pet of Ann`"
        )
    } else {
        format!(
            "list it in a `domain` line, or declare it as in `unknown {text} in 1..9` or \
             `let {text} = 5`"
        )
    }
}

/// Once the whole file has been read, a better error for a name that was not declared in time.
pub fn declared_too_late(source: &Source, scopes: &Scopes, name: &Name) -> Option<Problem> {
    let mut declarations = scopes.lookup_anywhere(name).iter();
    let declared = declarations.find(|found| !found.entity.is_poisoned())?.span;
    let text = written(&name.text);

    let problem = if declared <= name.span {
        let message = format!("`{text}` is used in its own declaration");
        Problem::new(Code::UsedBeforeDeclared, message)
            .help("a declaration may use only the names above it")
    } else {
        let message = format!("`{text}` is used before it is declared");
        let help = format!("move line {} above this one", source.line(declared));
        Problem::new(Code::UsedBeforeDeclared, message).help(help)
    };
    Some(
        problem
            .label(name.span, "used here")
            .label(declared, "declared here"),
    )
}

/// The name that `guinea-pig` or `r/b` would be in quotes, if it is written with no spaces and has
/// a part that is not declared.
pub fn joined_name(advisor: &Advisor, first: &Expr, links: &[Link]) -> Option<Name> {
    let mut span = first.span;
    let mut count = 0;
    for Link {
        operator,
        span: sign,
        right,
        ..
    } in links
    {
        let joins = matches!(
            operator,
            Operator::Minus | Operator::Divide | Operator::Plus
        ) && sign.start() == span.end()
            && right.span.start() == sign.end()
            && matches!(right.kind, ExprKind::Name(_) | ExprKind::Number(_));
        if !joins {
            break;
        }
        span = span.to(right.span);
        count += 1;
    }

    let is_undeclared = |part: &Expr| {
        advisor
            .scopes
            .new_name(part)
            .is_some_and(|name| !name.quoted)
    };
    let mut later_parts = links[..count].iter().map(|link| &link.right);
    let is_a_name = count > 0 && (is_undeclared(first) || later_parts.any(is_undeclared));
    is_a_name.then(|| Name {
        text: normalize(&advisor.source[span]),
        span,
        quoted: false,
    })
}

fn needs_quotes(name: &Name) -> Problem {
    let quoted = written(&name.text);
    Problem::new(Code::NeedsQuotes, format!("the name {quoted} needs quotes"))
        .label(name.span, "without quotes, this is read as arithmetic")
        .help("put a name in double quotes if it holds anything but letters, digits and `_`")
        .fix(name.span, quoted)
}
