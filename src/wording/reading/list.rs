//! The functions of digits, lists and boards.

use super::TreeReader;
use super::phrase::{Looseness, Phrase};
use crate::syntax::tree::Expr;

impl TreeReader<'_> {
    /// "the digits of n", where "the digits of" is the `lead`.
    pub(super) fn of_operand(&self, lead: &str, arguments: &[Expr]) -> Phrase {
        self.nouns(arguments, "and").operand().after(lead)
    }

    /// `number(a, b, c)`
    pub(super) fn number_with(&self, digits: &[Expr]) -> Phrase {
        let number = self.items(digits).after("the number written with");
        number.loosened(Looseness::Listed)
    }

    /// `sorted(list)`
    pub(super) fn sorted(&self, list: &[Expr]) -> Phrase {
        let items = self.items(list).operand();
        Phrase::new(Looseness::Joined, format!("{items} in rising order"))
    }

    /// `neighbours(b, r, c)` or `around(b, r, c)`, whose cells share a `border` with that one.
    pub(super) fn cells_beside(&self, border: &str, arguments: &[Expr]) -> Phrase {
        let Some((board, place)) = arguments.split_first() else {
            return Phrase::tight("nothing");
        };
        let board = self.noun(board).operand();
        let place = ["row", "column"].into_iter().zip(place);
        let place = place.map(|(word, index)| self.noun(index).operand().after(word));
        let lead = format!("the entries of {board} that share {border} with the one in");
        Phrase::list(place, "and").after(lead)
    }

    /// `runs(line) = [1 3]`
    pub(super) fn has_runs(&self, line: &[Expr], lengths: &[Expr]) -> Phrase {
        let listed = self.nouns(lengths, "and");
        let runs = match lengths.len() {
            0 => Phrase::tight("no run of true values"),
            1 => listed.after("just one run of true values, of length"),
            _ => listed
                .after("runs of true values with the lengths")
                .with_remark(", in that order"),
        };
        self.items(line).does(runs.after("have"))
    }

    /// `connected(b)`, or `connected(b, v)`
    pub(super) fn connected(&self, arguments: &[Expr], holds: bool) -> Phrase {
        let mut nouns = self.each_noun(arguments).into_iter().map(Phrase::operand);
        let board = Phrase::list(nouns.next(), "and");
        let value = nouns.next().unwrap_or_else(|| Phrase::tight(true));
        self.caution("a piece is joined by sides, not corners, and may be empty");
        let not = if holds { "" } else { "do not " };
        let clause = format!("the entries of {board} that are {value} {not}form one piece");
        Phrase::new(Looseness::Joined, clause)
    }
}
