//! An operand that is not the kind of thing that its place needs.

use super::{Advisor, Mistake};
use crate::diagnostic::{Code, Problem};
use crate::lower::fault::Fault;
use crate::lower::operand::{Operand, Shape, Sort};
use crate::lower::scope::{Declaration, Entity};
use crate::model::Member;
use crate::prose::joined;
use crate::source::Span;
use crate::syntax::{Level, Operator, TokenKind, normalize, tokens};

pub enum TypeMistake {
    Wrong(Operand, Needed),
    /// Two that must be of one kind.
    Mixed(Operand, Operand),
    DotAfterNonDomain {
        owner: Operand,
        member: Span,
        span: Span,
    },
}

#[derive(Clone, Copy)]
pub enum Needed {
    OneValue,
    Truth,
    /// After the `then` of an `if` with no `else`.
    TruthOrElse,
    Number,
    Set,
    /// Something that has items in an order.
    List,
    Board,
    Domain,
    Agent,
    Speaker,
    /// Something that can be seen or known.
    Observable,
}

impl Needed {
    pub fn but_found(self, value: &Operand) -> Fault {
        TypeMistake::Wrong(value.clone(), self).into()
    }
}

impl Mistake for TypeMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        Some(match self {
            Self::Wrong(value, needed) => wrong(advisor, value, *needed),
            Self::Mixed(first, other) => mixed(advisor, first, other),
            Self::DotAfterNonDomain {
                owner,
                member,
                span,
            } => dot_after_non_domain(advisor, owner, *member, *span),
        })
    }
}

fn wrong(advisor: &Advisor, value: &Operand, needed: Needed) -> Problem {
    let needs = |needed| advisor.wrong_type(value, needed);
    match needed {
        Needed::OneValue => not_one_value(advisor, value),
        Needed::Truth => not_a_truth(advisor, value),
        Needed::TruthOrElse => {
            not_a_truth(advisor, value).help("to choose between values, add an `else`")
        }
        Needed::Number => needs("a number").help(how_to_get_a_number(advisor, value)),
        Needed::Set => not_a_set(advisor, value),
        Needed::List => needs("a list").help(
            "a list is an array, a slice, a generator, or the digits of a number: `digits(n)`",
        ),
        Needed::Board => needs("a board").help(
            "a board has two indexes, as in `unknown cell[1..5, 1..5] in bool`, or is an array \
             that is written on several lines",
        ),
        Needed::Domain => {
            needs("a domain").help("a domain is declared as in `domain color: red, green`")
        }
        Needed::Agent => needs("an agent").help(
            "an agent is one name or member; for several, write as in `everyone in {Ann, Bob}`",
        ),
        Needed::Speaker => needs("a speaker").help(
            "a speaker is one member of a domain, as in `domain islander: A, B`; of several, say \
             as in `every islander lies`",
        ),
        Needed::Observable => needs("a value").help(say_whose(advisor, value)),
    }
}

fn say_whose(advisor: &Advisor, domain: &Operand) -> String {
    format!(
        "say whose it is, as in `{} of …`",
        advisor.quote(domain.span)
    )
}

/// `person opposite Bob` asks who, or says something of them all.
fn say_which(advisor: &Advisor, domain: &Operand) -> String {
    let [next, _] = advisor.words_after(domain.span);
    let is_subject = Operator::parse(&next)
        .is_some_and(|it| it.level() == Level::Relation && !it.is_comparison());
    if !is_subject {
        return say_whose(advisor, domain);
    }
    let name = advisor.quote(domain.span);
    match advisor.word_before(domain.span).as_str() {
        "ask" | ":" => {
            let asking = format!("who for who in {name} where who");
            format!(
                "to ask who, write `{}`",
                advisor.reworded(domain.span, &asking)
            )
        }
        _ => format!("name one member, or say how many, as in `every {name}` or `some {name}`"),
    }
}

fn not_one_value(advisor: &Advisor, value: &Operand) -> Problem {
    let problem = advisor.wrong_type(value, "one value");
    match &value.shape {
        Shape::Ambiguous(members) => ambiguous(advisor, value.span, members),
        Shape::Wildcard => advisor
            .wrong_type(value, "a value")
            .help("`_` stands for anything only in a comparison, as in `code = [1 _ 3]`"),
        Shape::Domain(_) => problem.help(say_which(advisor, value)),
        _ if value.is_array() => {
            let text = advisor.quote(value.span);
            problem.help(format!("pick one element, as in `{text}[…]`"))
        }
        _ => problem,
    }
}

fn ambiguous(advisor: &Advisor, span: Span, members: &[Member]) -> Problem {
    let qualified = |&member: &Member| {
        let domain = advisor.domain_name(member.domain);
        format!("`{domain}.{}`", advisor.member_text(member))
    };
    let options = joined(members.iter().map(qualified), " or ");

    let message = format!(
        "`{}` is a member of more than one domain",
        advisor.quote(span)
    );
    Problem::new(Code::AmbiguousName, message)
        .label(span, "which one?")
        .help(format!("write {options}"))
}

pub fn not_a_truth(advisor: &Advisor, value: &Operand) -> Problem {
    let text = advisor.quote(value.span);
    let help = match value.sort() {
        _ if value.is_sequence() => {
            format!("for truth values, write `all({text})` or `any({text})`")
        }
        Some(Sort::Number) if text.to_lowercase().starts_with("how many") => {
            format!("to ask it, start the line with `ask`; to compare it, write `({text}) = …`")
        }
        Some(Sort::Number | Sort::Measure { .. } | Sort::Amount(_)) => {
            format!("compare it with something, as in `{text} = …`")
        }
        _ => format!("say something about it, as in `{text} is …`"),
    };
    advisor
        .wrong_type(value, "something true or false")
        .help(help)
}

fn how_to_get_a_number(advisor: &Advisor, value: &Operand) -> String {
    if value.is_truth() {
        return "truth values are not numbers: `count(p, q)` gives how many are true".to_owned();
    }
    if let Some(numbers) = value
        .domain()
        .and_then(|domain| advisor.numbers_beside(domain))
    {
        let numbers = advisor.domain_name(numbers);
        let text = advisor.quote(value.span);
        return format!("for its number in the grid, write `{numbers} of {text}`");
    }
    "members have numbers only if their domain gives them, as in \
     `domain size: small = 1, large = 5`"
        .to_owned()
}

fn not_a_set(advisor: &Advisor, value: &Operand) -> Problem {
    let problem = advisor.wrong_type(value, "a set");
    if let [low, dash, high] = tokens(&advisor.source.quote(value.span))[..]
        && [low.kind, high.kind] == [TokenKind::Digits; 2]
        && matches!(dash.text, "-" | "–")
    {
        let range = format!("{}..{}", low.text, high.text);
        return problem
            .help("a range is written with two dots")
            .fix(value.span, range);
    }

    if value.domain().is_some() {
        return problem.help("for one member, use `is`; for several, write as in `{red, green}`");
    }
    problem
        .help("a set is a domain, a range such as `1..9`, `bool`, or a list such as `{red, green}`")
}

fn mixed(advisor: &Advisor, first: &Operand, other: &Operand) -> Problem {
    let expected = advisor.describe(first);
    let found = advisor.describe(other);
    let message = format!("these must be of one kind, but they are {expected} and {found}");
    Problem::new(Code::WrongType, message)
        .label(other.span, format!("this is {found}"))
        .label(first.span, format!("this is {expected}"))
}

fn dot_after_non_domain(advisor: &Advisor, owner: &Operand, member: Span, span: Span) -> Problem {
    let [whole, part] = [owner.span, member].map(|span| advisor.source.quote(span));
    let named = advisor.scopes.lookup_global(&normalize(&part), member);
    let is_domain = |found: &Declaration| matches!(found.entity, Entity::Domain(_));

    let message = format!(
        "a dot follows only a domain, and `{}` is not one",
        advisor.quote(owner.span)
    );
    let label = format!(
        "`{}` is {}",
        advisor.quote(owner.span),
        advisor.describe(owner)
    );
    let problem = Problem::new(Code::WrongType, message).label(span, label);

    let mended = if owner.is_array() {
        format!("{whole}[{part}]")
    } else if named.iter().any(is_domain) {
        format!("{part} of {whole}")
    } else {
        return problem
            .help("between two clues, put a comma; a name with a dot needs double quotes");
    };
    problem.help(format!("write `{mended}`")).fix(span, mended)
}
