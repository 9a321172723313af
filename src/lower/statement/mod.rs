//! Running statements: what may stand where, and facts.

mod block;
mod clue;
mod lookalike;
mod question;
mod remember;
mod story;

pub use clue::Clues;
pub use story::Timeline;

use super::Lowerer;
use super::fault::Lowered;
use crate::diagnostic::{Code, Problem};
use crate::model::{ExprId, Fact};
use crate::source::Span;
use crate::syntax::tree::{Expr, Header, Name, Statement, StatementKind};

/// What encloses the statement being run.
#[derive(Clone, Copy, Default)]
pub struct Context {
    /// The statement at the top level of the file.
    pub outermost: Option<Span>,
    /// The innermost block of each kind.
    pub in_for: Option<Span>,
    in_repeat: Option<Span>,
    in_together: Option<Span>,
    /// The statement that counts as the clue, and its number.
    clue: (Span, Option<u64>),
}

impl<'a> Lowerer<'a> {
    pub fn statement(&mut self, statement: &'a Statement) {
        let outer = self.context;
        self.context.outermost.get_or_insert(statement.span);
        if self.enter_clue(statement) {
            let result = self
                .spend(1, statement.span)
                .and_then(|()| self.check_place(statement));
            let is_misplaced = self.settle(result).is_err();
            // A misplaced declaration still declares, so that its uses are no further mistakes.
            if !self.faults.halted && (!is_misplaced || is_declaration(&statement.kind)) {
                let result = self.run(statement);
                self.settle(result).ok();
            }
        }
        self.context = outer;
    }

    fn run(&mut self, statement: &'a Statement) -> Lowered<()> {
        let span = statement.span;
        match &statement.kind {
            StatementKind::Title(title) => self.title(title),
            StatementKind::Domain { name, members } => self.domain(name, members),
            StatementKind::Table {
                name,
                columns,
                rows,
            } => self.table(name, columns, rows),
            StatementKind::Grid { shape, domains } => self.grid(shape, domains, span),
            StatementKind::Unknown { groups, conditions } => {
                self.each(groups, Self::unknowns).ok();
                if self.is_left_out(statement) {
                    Ok(())
                } else {
                    self.facts(conditions, statement)
                }
            }
            StatementKind::Let(definition) => self.define(definition),
            StatementKind::Remember { name, value } => self.remember(name, value, span),
            StatementKind::Facts(facts) => self.facts(facts, statement),
            StatementKind::Sees { subject, items } => self.sees(subject, items, span),
            StatementKind::Says { speaker, clauses } => self.says(speaker, clauses, span),
            StatementKind::Announce(clauses) => self.announce(clauses, span),
            StatementKind::Actually(facts) => self.actually(facts, span),
            StatementKind::Ask {
                label,
                modal,
                items,
                given,
            } => self.ask(label.as_ref(), *modal, items, given.as_ref(), span),
            StatementKind::Expect {
                modal,
                items,
                given,
            } => self.expect(*modal, items, given.as_ref(), span),
            StatementKind::ExpectCount { count, given } => {
                self.expect_count(count, given.as_ref(), span)
            }
            StatementKind::Block { header, body, .. } => match header {
                Header::For(binding) => self.for_block(binding, body, span),
                Header::Repeat(times) => self.repeat(times, body, span),
                Header::RepeatUntil { until, counter } => {
                    self.repeat_until(until, counter.as_ref(), body, span)
                }
                Header::Together => self.together(body, span),
                Header::Broken(names) => {
                    names.iter().for_each(|name| self.spoil(name));
                    self.faults.lost_agent = true;
                    self.only_check(|this| this.block(body));
                    Ok(())
                }
            },
            StatementKind::Broken(broken) => {
                broken.names.iter().for_each(|name| self.spoil(name));
                self.faults.lost_grid |= broken.may_declare_grid;
                self.faults.lost_agent |= broken.may_declare_agent;
                Ok(())
            }
        }
    }

    fn check_place(&self, statement: &Statement) -> Lowered<()> {
        use StatementKind::*;
        let Context {
            in_for,
            in_repeat,
            in_together,
            ..
        } = self.context;
        let (block, message, help) = match &statement.kind {
            kind if is_declaration(kind) => (
                in_together.or(in_repeat).or(in_for),
                "a block cannot hold a declaration",
                "move it above the block",
            ),
            Says { .. }
            | Announce(_)
            | Sees { .. }
            | Broken(_)
            | Block {
                header: Header::For(_) | Header::Broken(_),
                ..
            } => {
                return Ok(());
            }
            _ if in_together.is_some() => (
                in_together,
                "`together` holds only announcements, `sees` lines and `for`",
                "move it out of the block",
            ),
            Facts(_) => (
                in_repeat,
                "`repeat` cannot hold a fact",
                "write `announce …` to tell everyone, or move it above the story",
            ),
            Ask { .. } | Expect { .. } | ExpectCount { .. } => (
                in_repeat,
                "`repeat` cannot hold a question",
                "a question is about the end of the story, so move it below the block",
            ),
            _ => return Ok(()),
        };
        let Some(block) = block else { return Ok(()) };
        let error = Problem::new(Code::MisplacedStatement, message)
            .label(statement.span, "not allowed here");
        Err(error.label(block, "inside this block").help(help).into())
    }

    fn title(&mut self, title: &Name) -> Lowered<()> {
        if self.model.title.is_some() {
            let error = Problem::new(Code::DeclaredTwice, "the puzzle already has a title")
                .label(title.span, "a second title");
            return Err(error.help("a file holds one puzzle").into());
        }
        self.model.title = Some(title.text.clone());
        Ok(())
    }

    fn facts(&mut self, facts: &'a [Expr], statement: &Statement) -> Lowered<()> {
        let in_declaration = is_declaration(&statement.kind);
        if !in_declaration {
            self.check_are_facts(facts)?;
        }
        let exprs = self.each(facts, Self::formula)?;
        let Some(first) = facts.first() else {
            return Ok(());
        };
        let offer = |error: Problem, word| {
            if in_declaration {
                error
            } else {
                error.fix(Span::at(first.span.start()), word)
            }
        };
        if let Some(announcement) = self.timeline.first_announcement {
            let error = Problem::new(Code::FactAfterStory, "a fact cannot come after the story has begun")
                .label(first.span.to(statement.span), "this is a fact")
                .label(announcement, "the story begins here")
                .help(
                    "write `announce …` if everyone hears it now, or `actually …` if only the reader is told; move it \
                     above the story if everyone knew it from the start",
                );
            return Err(offer(error, "announce ").into());
        }
        if let Some((fact, _)) = facts
            .iter()
            .zip(&exprs)
            .find(|(_, expr)| self.model.graph.needs_story(**expr))
        {
            let error = Problem::new(Code::KnowledgeInFact, "a fact cannot be about what someone knows")
                .label(fact.span, "this is about knowledge")
                .help("write `announce …` if everyone hears it, `Ann: …` if Ann says it, or `actually …` if only the reader is told");
            return Err(offer(error, "announce ").into());
        }
        if !self.frame.only_checking {
            let clue = self.clue(in_declaration);
            for (fact, expr) in facts.iter().zip(exprs) {
                self.warn_if_constant(expr, fact.span);
                if expr != ExprId::TRUE || self.context.in_for.is_none() {
                    self.model.facts.push(Fact {
                        expr,
                        clue,
                        span: fact.span,
                    });
                }
            }
        }
        Ok(())
    }
}

fn is_declaration(kind: &StatementKind) -> bool {
    use StatementKind::*;
    matches!(
        kind,
        Title(_)
            | Domain { .. }
            | Table { .. }
            | Grid { .. }
            | Unknown { .. }
            | Let(_)
            | Remember { .. }
            | Block {
                header: Header::RepeatUntil {
                    counter: Some(_),
                    ..
                },
                ..
            }
    )
}
