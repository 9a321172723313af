//! Where a statement stands, and what may stand there.

use crate::lower::advice::{Misplaced, PlacementRule};
use crate::lower::builder::ClueSource;
use crate::lower::fault::{Fault, Lowered};
use crate::source::Span;
use crate::syntax::tree::{Header, Statement, StatementKind};

#[derive(Clone, Copy, Default)]
pub struct StatementSite {
    pub span: Span,
    /// The statement itself, or the numbered block that it is part of.
    pub clue: ClueSource,
    /// The innermost enclosing block of each kind.
    pub in_for: Option<Span>,
    pub in_repeat: Option<Span>,
    pub in_together: Option<Span>,
}

impl StatementSite {
    /// The site of a statement inside this one.
    pub fn enter(mut self, statement: &Statement) -> Self {
        self.span = statement.span;

        let number = statement.number.map(|number| number.value);
        if number.is_some() || self.clue.number.is_none() {
            let span = match statement.braces() {
                Some(braces) if number.is_some() => self.span.to(braces),
                _ => self.span,
            };
            let is_declaration = matches!(
                statement.kind,
                StatementKind::Unknown { .. }
                    | StatementKind::Letters(_)
                    | StatementKind::Remember { .. }
            );
            self.clue = ClueSource {
                span,
                number,
                is_declaration,
            };
        }
        self
    }

    pub fn check_allows(self, statement: &Statement) -> Lowered<()> {
        use StatementKind::*;
        let in_any = self.in_together.or(self.in_repeat).or(self.in_for);
        let (block, rule) = match &statement.kind {
            Remember { indexes, .. } if indexes.is_empty() => {
                (in_any, PlacementRule::NoMemoryInBlock)
            }
            Remember { .. } => (
                self.in_together.or(self.in_repeat),
                PlacementRule::NoMemoryInBlock,
            ),
            kind if is_declaration(kind) => (in_any, PlacementRule::NoDeclarationInBlock),
            Says { .. } => (self.in_repeat, PlacementRule::NoStatementInRepeat),
            Speech { .. } | Announce(_) | Sees { .. } | Broken(_) => return Ok(()),
            Block {
                header: Header::For(_) | Header::Broken(_),
                ..
            } => return Ok(()),
            _ if self.in_together.is_some() => {
                (self.in_together, PlacementRule::OnlyStoryInTogether)
            }
            Facts(_) => (self.in_repeat, PlacementRule::NoFactInRepeat),
            Objective { .. } => (self.in_repeat, PlacementRule::NoQuestionInRepeat),
            kind if is_question(kind) => (self.in_repeat, PlacementRule::NoQuestionInRepeat),
            _ => return Ok(()),
        };

        let statement = statement.span;
        match block {
            Some(block) => Err(Fault::from(Misplaced {
                statement,
                block,
                rule,
            })),
            None => Ok(()),
        }
    }
}

pub fn is_declaration(kind: &StatementKind) -> bool {
    use StatementKind::*;
    match kind {
        Title(_) | Domain { .. } | Table { .. } | Grid { .. } | Sharing { .. } => true,
        Describe { .. } => true,
        Unknown { .. } | Horizon(_) | Letters(_) | Let(_) | Remember { .. } => true,
        Block {
            header: Header::RepeatUntil { counter, .. },
            ..
        } => counter.is_some(),
        _ => false,
    }
}

pub fn is_question(kind: &StatementKind) -> bool {
    use StatementKind::*;
    matches!(kind, Ask { .. } | Expect { .. } | ExpectCount { .. })
}
