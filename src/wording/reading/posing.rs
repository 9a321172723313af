//! Parts of a file as they are put to someone who is to solve it.

use super::{Glossary, TreeReader};
use crate::lower::Referent;
use crate::model::{Fact, UnknownId};
use crate::syntax::Operator;
use crate::syntax::tree::{Expr, ExprKind, Link, Statement, StatementKind};

impl Glossary<'_> {
    /// A statement without any remarks on how the language takes it.
    pub fn gist(&self, statement: &Statement) -> Option<String> {
        Some(TreeReader::new(self).statement(statement)?.join(" "))
    }

    /// What the file asks, in whole sentences.
    pub fn questions(&self) -> Vec<String> {
        let spans = self.compiled.model.questions.iter().map(|it| it.span);
        let statements = spans.filter_map(|span| self.compiled.tree.statement_at(span));
        let mut questions = Vec::from_iter(statements.filter_map(|it| self.question(it)));
        questions.dedup();
        questions
    }

    fn question(&self, statement: &Statement) -> Option<String> {
        match &statement.kind {
            StatementKind::Ask {
                label: Some(label), ..
            } => Some(label.text.clone()),
            StatementKind::Ask {
                modal: None,
                items,
                given: None,
                ..
            } => {
                let reader = TreeReader::new(self);
                Some(reader.sentence(reader.nouns(items, "and").after("find")))
            }
            _ => self.gist(statement),
        }
    }

    /// What is said, if a fact is that of a statement which may be a lie.
    pub fn words_of(&self, fact: &Fact) -> Option<String> {
        let statement = self.compiled.tree.statement_at(fact.span)?;
        let StatementKind::Says { statements, .. } = &statement.kind else {
            return None;
        };
        let said = statements.iter().find(|it| fact.span.contains(it.span))?;
        let passes = &self.compiled.model.passes;
        let reader = TreeReader {
            pass: fact.pass.map_or(&[], |pass| &passes[pass]),
            ..TreeReader::new(self)
        };
        Some(reader.sentence(reader.clause(said)))
    }

    /// The board that a statement fills in, if it is like `cell = [5 3 _ …]`.
    pub fn board_filled_by(&self, statement: &Statement) -> Option<UnknownId> {
        if let StatementKind::Facts(facts) = &statement.kind
            && let [
                Expr {
                    kind: ExprKind::Chain(board, links),
                    ..
                },
            ] = &facts[..]
            && let (ExprKind::Name(name), [link]) = (&board.kind, &links[..])
            && matches!(link.operator, Operator::Equal | Operator::Is)
            && !link.negated
            && let ExprKind::Array(_) = link.right.kind
            && let Some(Referent::Unknown(unknown)) = self.referent(name)
        {
            let is_board = self.compiled.model.unknowns[unknown].dimensions.len() == 2;
            return is_board.then_some(unknown);
        }
        None
    }

    /// The words of a fact such as `SEND + MORE = MONEY`, with the total last.
    pub fn words_added(fact: &Expr) -> Option<Vec<String>> {
        let is_all = |links: &[Link], operator| {
            links
                .iter()
                .all(|it| it.operator == operator && !it.negated)
        };
        let word = |expr: &Expr| match &expr.kind {
            ExprKind::Name(name) => Some(name.text.clone()),
            _ => None,
        };
        if let ExprKind::Chain(sum, equals) = &fact.kind
            && let ([total], ExprKind::Chain(_, additions)) = (&equals[..], &sum.kind)
            && is_all(equals, Operator::Equal)
            && is_all(additions, Operator::Plus)
        {
            return sum
                .children()
                .into_iter()
                .chain([&total.right])
                .map(word)
                .collect();
        }
        None
    }

    /// The rows of a board that is written out. A blank is an empty text.
    pub fn written_board(&self, board: &Expr) -> Option<Vec<Vec<String>>> {
        let ExprKind::Array(cells) = &board.kind else {
            return None;
        };
        let reader = TreeReader::new(self);
        let text = |cell: &Expr| match cell.kind {
            ExprKind::Wildcard => String::new(),
            _ => reader.noun(cell).to_string(),
        };
        let rows = reader.rows(cells)?.into_iter();
        Some(rows.map(|row| row.iter().map(text).collect()).collect())
    }
}
