//! Something that is not the agent that its place needs.

use super::names::is_among;
use super::{Advisor, Mistake, before, did_you_mean};
use crate::diagnostic::{Code, Problem};
use crate::lower::builder::AgentIdentity;
use crate::lower::scope::Entity;
use crate::source::{Source, Span};
use crate::syntax::tree::{Expr, ExprKind, Name};
use crate::syntax::{Keyword, would_without_hint, written};

/// Words that English puts before "know", where the language has just `know`.
const FILLERS: &[&str] = &["i", "now", "still", "do", "does", "also", "already", "too"];

pub fn is_filler(name: &Name) -> bool {
    is_among(name, FILLERS)
}

/// Whether it is a keyword that opens a statement, and that a colon turns into a speaker.
pub fn takes_no_colon(name: &Name) -> bool {
    use Keyword::{Letters, Maximise, Maximize, Minimise, Minimize};
    is_among(
        name,
        &[Letters, Maximize, Maximise, Minimize, Minimise].map(Keyword::spelling),
    )
}

/// In `Ann not know, knows Bob not know`, only a colon would give the second `knows` a subject.
pub fn speaker_without_colon(facts: &[Expr]) -> Option<AgentMistake> {
    let ExprKind::Knows(first) = &facts[0].kind else {
        return None;
    };
    let speaker = first.subject.as_ref()?;
    let lacks_subject =
        |expr: &Expr| matches!(&expr.kind, ExprKind::Knows(it) if it.subject.is_none());
    let is_speech = facts.iter().any(|fact| fact.contains(&lacks_subject));
    (is_speech && matches!(speaker.kind, ExprKind::Name(_)))
        .then_some(AgentMistake::NoColon(speaker.span))
}

pub enum AgentMistake {
    Undeclared(Name),
    Filler(Name),
    /// It has no `sees` line.
    SeesNothing(AgentIdentity, Span),
    /// Several agents have this number.
    Ambiguous(Span),
    NoAgents(Span),
    /// A `knows` outside a speaker's line.
    NoSubject(Span),
    /// After this speaker.
    NoColon(Span),
    /// `someone` or `nobody` sees or speaks.
    Unspecific(Span),
    /// A set sees or speaks.
    BareSet(Span),
    /// `maximize: x`
    AfterKeyword {
        word: Span,
        colon: Span,
    },
    /// `6: Ann is red`
    ClueNumber {
        number: Span,
        colon: Span,
    },
}

impl Mistake for AgentMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        Some(match *self {
            Self::SeesNothing(..) | Self::NoAgents(_) if advisor.damage.lost_agent => return None,
            Self::Undeclared(ref name) => undeclared(advisor, name)?,
            Self::Filler(ref name) => filler(advisor.source, name),
            Self::SeesNothing(AgentIdentity::Member(member), span) => {
                not_an_agent(&advisor.member_text(member), span)
            }
            Self::SeesNothing(AgentIdentity::Number(number), span) => {
                not_an_agent(&number.to_string(), span)
            }
            Self::Ambiguous(span) => ambiguous(advisor, span),
            Self::NoAgents(span) => no_agents(span),
            Self::NoSubject(verb) => no_subject(verb),
            Self::NoColon(speaker) => no_colon(speaker),
            Self::Unspecific(span) => needs_one_agent(span, "this does not say who").help(
                "to make it public, write as in `announce nobody knows` or \
                 `announce someone knows`",
            ),
            Self::BareSet(span) => needs_one_agent(span, "this is a set")
                .help("for each of them, put `everyone in` before it")
                .fix(before(span), "everyone in "),
            Self::AfterKeyword { word, colon } => {
                let message = format!("no `:` is needed after `{}`", advisor.quote(word));
                Problem::new(Code::UnexpectedText, message)
                    .label(word, "with a colon, this is read as someone who speaks")
                    .fix(colon, " ")
            }
            Self::ClueNumber { number, colon } => clue_number(number, colon),
        })
    }
}

fn undeclared(advisor: &Advisor, name: &Name) -> Option<Problem> {
    let text = written(&name.text);
    let quantifiers = [Keyword::Everyone, Keyword::Someone, Keyword::Nobody].map(Keyword::spelling);
    if is_among(name, &["he", "she", "we", "you", "they", "did"]) {
        return Some(vague(name));
    }
    if name.is_keyword(Keyword::Would.spelling()) {
        return Some(would_without_hint(name.span));
    }
    match advisor.near_miss(name, &quantifiers, Entity::is_member) {
        Some(near) => {
            let message = format!("there is no agent called `{text}`");
            let problem = Problem::new(Code::UnknownName, message).label(name.span, "unknown name");
            Some(did_you_mean(problem, name.span, &near))
        }
        None if advisor.damage.lost_agent => None,
        None => Some(not_an_agent(&text, name.span)),
    }
}

fn vague(name: &Name) -> Problem {
    let message = format!("`{}` does not say who knows, or when", name.text);
    Problem::new(Code::EnglishWording, message)
        .label(name.span, "this is read as an agent")
        .help(
            "name the agent, as in `Ann: Bob not know`, or leave it out for the speaker; `knew` is \
             about the time before the first announcement",
        )
}

fn filler(source: &Source, name: &Name) -> Problem {
    let line = source.line_span(name.span.start());
    let rest = &source[Span::new(name.span.end(), line.end())];
    let space = usize::from(rest.starts_with(' '));

    let message = format!("`{}` is not needed here", name.text);
    Problem::new(Code::EnglishWording, message)
        .label(name.span, "leave this out")
        .help(
            "a speaker's line is about the speaker, at that moment: write just `know` or \
             `not know`",
        )
        .fix(Span::new(name.span.start(), name.span.end() + space), "")
}

fn not_an_agent(name: &str, span: Span) -> Problem {
    let message = format!("`{name}` is not an agent, because no line says what `{name}` sees");
    let help = format!(
        "add a line such as `{name} sees x` or `{name} sees nothing` above. For a narrator, write \
         `announce …`. For one who may lie, write `{name} says …`"
    );
    Problem::new(Code::NotAnAgent, message)
        .label(span, "has no `sees` line")
        .help(help)
}

fn ambiguous(advisor: &Advisor, span: Span) -> Problem {
    let text = advisor.quote(span);
    let message = format!("more than one agent has the number that `{text}` gives");
    Problem::new(Code::AmbiguousName, message)
        .label(span, "which agent?")
        .help("name the domain too, as in `child.1`, or loop over the domain itself")
}

fn no_agents(span: Span) -> Problem {
    Problem::new(Code::NotAnAgent, "this puzzle has no agents")
        .label(span, "this is about all the agents")
        .help(
            "an agent is whoever has a `sees` line, as in `Ann sees x` or \
             `everyone in child sees x`",
        )
}

fn no_subject(verb: Span) -> Problem {
    Problem::new(Code::NoSubject, "it is not clear who knows")
        .label(verb, "this needs a subject")
        .help(
            "name the agent, as in `Ann knows`; only a speaker's line, `Ann: …`, may leave it out",
        )
}

fn no_colon(speaker: Span) -> Problem {
    let place = Span::at(speaker.end());
    let message = "`:` must come after the name of a speaker";
    Problem::new(Code::MissingPunctuation, message)
        .label(place, "add `:` here")
        .help("only in a speaker's line can `knows` go without a subject")
        .fix(place, ":")
}

fn needs_one_agent(span: Span, label: &str) -> Problem {
    Problem::new(Code::NotAnAgent, "this line needs one agent, or `everyone`").label(span, label)
}

fn clue_number(number: Span, colon: Span) -> Problem {
    let message = "a clue's number ends in a full stop";
    Problem::new(Code::MissingPunctuation, message)
        .label(number, "with a colon, this is read as someone who speaks")
        .help("write it as in `4. green left_of white`")
        .fix(colon, ". ")
}
