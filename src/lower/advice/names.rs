//! A name that is declared twice or not at all, and what the writer meant by it.

use super::stray_words::stray_word;
use super::{Advisor, Mistake, did_you_mean};
use crate::diagnostic::{Code, Problem};
use crate::lower::scope::Scopes;
use crate::source::{Source, Span};
use crate::syntax::tree::{Expr, ExprKind, Link, Name};
use crate::syntax::{Builtin, Keyword, Operator, normalize, written};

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
    if let Some(stray) = stray_word(advisor, name) {
        return stray.problem(advisor, name);
    }

    let keywords = Keyword::ALL.iter().filter(|word| word.is_value());
    let mut keywords: Vec<&str> = keywords.map(|word| word.spelling()).collect();
    if advisor.word_before(name.span) == "is" {
        keywords.extend(
            [Builtin::Even, Builtin::Odd, Builtin::Prime, Builtin::Square].map(Builtin::spelling),
        );
    }
    let problem = not_declared(&written(&name.text), name.span);
    match advisor.near_miss(name, &keywords, |_| true) {
        Some(near) => did_you_mean(problem, name.span, &near),
        None if is_among(name, &["inf", "infty", "infinite", "oo"]) => {
            problem.help("for no upper bound, write as in `unknown a in 1..infinity`")
        }
        None => {
            problem.help("list it in a `domain` line, or declare it above with `unknown` or `let`")
        }
    }
}

pub fn is_among(name: &Name, words: &[&str]) -> bool {
    words.iter().any(|word| name.is_keyword(word))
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
