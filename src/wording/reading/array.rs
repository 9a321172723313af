//! Elements, slices, and arrays that are written out.

use super::TreeReader;
use super::logic::is_true;
use super::phrase::{Looseness, Phrase};
use crate::lower::Referent;
use crate::model::{Kind, Value};
use crate::prose::joined;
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
            [row, column] if let Some(line) = self.whole_line(array, [row, column]) => {
                Phrase::tight(format!("the entries in {line} of {name}"))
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

    /// "row 3" or "column 3", if the other index runs from end to end of an array of unknowns.
    fn whole_line(&self, array: &Expr, indexes: [&Expr; 2]) -> Option<String> {
        let ExprKind::Name(name) = &array.kind else {
            return None;
        };
        let Referent::Unknown(unknown) = self.glossary.referent(name)? else {
            return None;
        };
        let dimensions = &self.model.unknowns[unknown].dimensions;
        let is_whole = |side: usize| {
            let (
                ExprKind::Range {
                    low,
                    high,
                    step: None,
                },
                Some([first, .., last]),
            ) = (&indexes[side].kind, dimensions.get(side).map(Vec::as_slice))
            else {
                return false;
            };
            let is = |end: &Expr, key: &Value| matches!(end.kind, ExprKind::Number(Some(number)) if *key == Value::Number(number));
            is(low, first) && is(high, last) && !self.is_collection(indexes[1 - side])
        };
        match [0, 1].map(is_whole) {
            [_, true] => Some(self.position("row", "rows", indexes[0])),
            [true, _] => Some(self.position("column", "columns", indexes[1])),
            _ => None,
        }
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
    pub(super) fn written_array(&self, cells: &[Expr]) -> Phrase {
        if cells.is_empty() {
            return Phrase::tight("the empty list");
        }
        if cells
            .iter()
            .any(|cell| matches!(cell.kind, ExprKind::Wildcard))
        {
            self.caution("a blank matches anything");
        }
        let row = |row: &[Expr]| joined(row.iter().map(|cell| self.noun(cell).item()), ", ");
        match self.rows(cells) {
            Some(rows) => {
                let rows = joined(rows.into_iter().map(row), "; ");
                Phrase::open(format!("the board with these rows: {rows}"))
            }
            None => Phrase::new(Looseness::Listed, format!("the list {}", row(cells))),
        }
    }

    /// The rows of an array that is made of arrays, or is written on several lines of one length.
    pub(super) fn rows<'e>(&self, cells: &'e [Expr]) -> Option<Vec<&'e [Expr]>> {
        let as_row = |cell: &'e Expr| match &cell.kind {
            ExprKind::Array(row) => Some(&row[..]),
            _ => None,
        };
        let line = |cell: &Expr| self.glossary.compiled.source.line(cell.span);
        let lines = || {
            cells
                .chunk_by(|this, next| line(this) == line(next))
                .collect()
        };
        let rows = cells.iter().map(as_row).collect::<Option<Vec<_>>>();
        let rows = rows.unwrap_or_else(lines);
        let is_board = rows.len() > 1 && rows.iter().all(|row| row.len() == rows[0].len());
        is_board.then_some(rows)
    }
}
