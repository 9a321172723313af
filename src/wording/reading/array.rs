//! Elements, slices, and arrays that are written out.

use super::TreeReader;
use super::logic::is_true;
use super::phrase::{Looseness, Phrase};
use crate::model::Kind;
use crate::prose::joined;
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind};

impl TreeReader<'_> {
    /// "the hat of Ann", "entry 3 of code" or "the entry of cell in row 1, column 2".
    pub(super) fn element(&self, array: &Expr, indexes: &[Expr]) -> Phrase {
        let name = self.noun(array).operand();
        let is_slice = indexes.iter().any(|index| self.is_collection(index));
        let entry = if is_slice { "entries" } else { "entry" };
        match indexes {
            [_] | [_, _] if !is_slice && self.are_members(indexes) => {
                let owners = indexes.iter().map(|index| self.noun(index).operand());
                Phrase::list(owners, "and").after(format!("the {name} of"))
            }
            [only] if !self.are_members(indexes) => {
                let position = self.position("entry", "entries", only);
                Phrase::tight(format!("{position} of {name}"))
            }
            [row, column] if !self.are_members(indexes) => {
                let row = self.position("row", "rows", row);
                let column = self.position("column", "columns", column);
                let text = format!("the {entry} of {name} in {row} and {column}");
                Phrase::new(Looseness::Joined, text)
            }
            _ => {
                let keys = indexes.iter().map(|index| self.keys(index));
                Phrase::list(keys, "and").after(format!("the {entry} of {name} for"))
            }
        }
    }

    /// "muddy is true of Ann", or "entry 3 of lit is false".
    pub(super) fn element_holds(&self, array: &Expr, indexes: &[Expr], holds: bool) -> Phrase {
        if let [speaker, number] = indexes
            && self.is_of_statements(array)
        {
            let number = self.noun(number).operand();
            let statement = self.noun(speaker).after(format!("statement {number} of"));
            return statement.does(is_true(holds));
        }
        if !self.are_members(indexes) {
            return self.element(array, indexes).does(is_true(holds));
        }
        let owners = indexes.iter().map(|index| self.noun(index).operand());
        let predicate = Phrase::list(owners, "and").after(format!("is {holds} of"));
        self.noun(array).does(predicate)
    }

    pub(super) fn is_collection(&self, expr: &Expr) -> bool {
        self.glossary.guesses.of(expr).is_collection
    }

    /// Whether any of some indexes is a member of a domain, and not a mere number.
    fn are_members(&self, indexes: &[Expr]) -> bool {
        let kind = |index| self.glossary.guesses.of(index).kind;
        indexes
            .iter()
            .any(|index| matches!(kind(index), Some(Kind::Member(_))))
    }

    /// "row 3", or "rows 1 to 9".
    fn position(&self, one: &str, many: &str, index: &Expr) -> String {
        match &index.unbracketed().kind {
            ExprKind::Range {
                low,
                high,
                step: None,
            } => {
                let [low, high] = [low, high].map(|end| self.noun(end).operand());
                format!("{many} {low} to {high}")
            }
            _ if self.is_collection(index) => format!("{many} {}", self.noun(index).operand()),
            _ => format!("{one} {}", self.noun(index).operand()),
        }
    }

    /// "Ann", or "every person".
    fn keys(&self, index: &Expr) -> Phrase {
        match self.glossary.as_domain(index) {
            Some(_) => self.noun(index).after("every"),
            None => self.noun(index),
        }
    }

    /// `[5 3 _ 7]`
    pub(super) fn written_array(&self, cells: &[Expr], span: Span) -> Phrase {
        if cells.is_empty() {
            return Phrase::tight("the empty list");
        }
        if cells
            .iter()
            .any(|cell| matches!(cell.kind, ExprKind::Wildcard))
        {
            self.caution("a blank matches anything");
        }
        let source = &self.glossary.compiled.source;
        let shares_line =
            |this: &Expr, next: &Expr| source.line(this.span) == source.line(next.span);
        let row = |row: &[Expr]| joined(row.iter().map(|cell| self.noun(cell).item()), ", ");
        let rows = joined(cells.chunk_by(shares_line).map(row), "; ");
        if self.glossary.height(span) > 1 {
            Phrase::open(format!("the list that runs, line by line: {rows}"))
        } else {
            Phrase::new(Looseness::Listed, format!("the list {rows}"))
        }
    }
}
