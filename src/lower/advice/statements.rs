//! A statement, or talk of knowledge, where it cannot stand.

use super::{Advisor, Mistake};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;

pub struct Misplaced {
    pub statement: Span,
    pub block: Span,
    pub rule: PlacementRule,
}

#[derive(Clone, Copy)]
pub enum PlacementRule {
    NoDeclarationInBlock,
    NoMemoryInBlock,
    OnlyStoryInTogether,
    NoFactInRepeat,
    NoStatementInRepeat,
    NoQuestionInRepeat,
}

impl Mistake for Misplaced {
    fn word(&self, _: &Advisor) -> Option<Problem> {
        let (message, help) = match self.rule {
            PlacementRule::NoDeclarationInBlock => (
                "a block cannot hold a declaration",
                "move it above the block",
            ),
            PlacementRule::NoMemoryInBlock => (
                "`remember` can stand in a block only to keep a value for each pass of a `for`",
                "write it as in `for p in person { remember sure[p] = p knows }`, or move it out of \
                 the block",
            ),
            PlacementRule::OnlyStoryInTogether => (
                "`together` holds only announcements, `sees` lines and `for`",
                "move it out of the block",
            ),
            PlacementRule::NoFactInRepeat => (
                "`repeat` cannot hold a fact",
                "write `announce …` to tell everyone, or move it above the story",
            ),
            PlacementRule::NoStatementInRepeat => (
                "`repeat` cannot hold `says`, since each statement is true or false on its own",
                "use `for`, as in `for round in 1..3 { … }`; for an honest speaker, write `A: …`",
            ),
            PlacementRule::NoQuestionInRepeat => (
                "`repeat` cannot hold a question",
                "a question is about the end of the story, so move it below the block",
            ),
        };
        let problem = Problem::new(Code::MisplacedStatement, message)
            .label(self.statement, "not allowed here")
            .label(self.block, "inside this block");
        Some(problem.help(help))
    }
}

#[derive(Clone, Copy)]
pub enum KnowledgeMistake {
    FactAfterStory {
        fact: Span,
        story: Span,
    },
    KnowledgeInFact {
        fact: Span,
    },
    RememberedTooLate {
        span: Span,
        declared: Span,
    },
    /// A second pass of a loop keeps this element.
    RememberedTwice(Span),
    /// An `everyone` or the like with no `knows`.
    LoneQuantifier(Span),
}

impl Mistake for KnowledgeMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        Some(match *self {
            Self::FactAfterStory { fact, story } => fact_after_story(fact, story),
            Self::KnowledgeInFact { fact } => knowledge_in_fact(fact),
            Self::RememberedTooLate { span, declared } => remembered_too_late(span, declared),
            Self::RememberedTwice(element) => remembered_twice(element),
            Self::LoneQuantifier(span) => lone_quantifier(advisor, span),
        })
    }
}

fn fact_after_story(fact: Span, story: Span) -> Problem {
    let message = "a fact cannot come after the story has begun";
    Problem::new(Code::FactAfterStory, message)
        .label(fact, "this is a fact")
        .label(story, "the story begins here")
        .help(
            "write `Ann: …` if Ann says it, `announce …` if everyone is told, or `actually …` if \
             only the reader is; move it above the story if everyone knew it from the start",
        )
}

fn knowledge_in_fact(fact: Span) -> Problem {
    let message = "a fact cannot be about what someone knows";
    Problem::new(Code::KnowledgeInFact, message)
        .label(fact, "this is about knowledge")
        .help(
            "write `announce …` if everyone hears it, `Ann: …` if Ann says it, or `actually …` if \
             only the reader is told",
        )
}

fn remembered_too_late(span: Span, declared: Span) -> Problem {
    let message = "this looks back to the start, but uses a value from later in the story";
    Problem::new(Code::RememberedTooLate, message)
        .label(span, "about the start of the story")
        .label(declared, "this has a value only from here on")
        .help("use `remember` above the first announcement, or leave out `initially` or `knew`")
}

fn remembered_twice(element: Span) -> Problem {
    Problem::new(
        Code::DeclaredTwice,
        "two passes of the loop remember the same element",
    )
    .label(element, "this is the same in both")
    .help("give it an index for each name of the loops around it, as in `sure[round, p]`")
}

fn lone_quantifier(advisor: &Advisor, span: Span) -> Problem {
    let text = advisor.quote(span);
    let message = format!("`{text}` is about what agents know, so `knows` must follow it");
    Problem::new(Code::WrongType, message)
        .label(span, "no `knows` follows")
        .help(
            "to say something of every, some or no member, name the group, as in `every guest is \
             tea`, `some islander lies` or `no child next_to Ann`",
        )
}
