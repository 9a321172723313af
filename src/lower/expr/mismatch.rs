//! What to tell a writer who compares things that cannot be compared.

use super::equality::Word;
use crate::diagnostic::{Code, Problem};
use crate::lower::Lowerer;
use crate::lower::fault::Fault;
use crate::lower::value::{Form, Sort, Value};
use crate::source::Span;
use crate::syntax::{Operator, written};

impl Word {
    fn offer(self, error: Problem, instead: &str) -> Problem {
        match self.span {
            Some(span) => error.fix(span, instead),
            None => error,
        }
    }
}

impl Lowerer<'_> {
    pub fn warn_of_declaration_order(&mut self, left: &Value, word: Word, right: &Value) {
        let message = format!(
            "`{}` compares the order in which these are declared, not their places",
            word.operator.text()
        );
        let warning = Problem::new(Code::DeclarationOrder, message)
            .label(left.span.to(right.span), "the same in every world")
            .help(self.how_to_order(left, word, right));
        self.report(warning);
    }

    fn how_to_order(&self, left: &Value, word: Word, right: &Value) -> String {
        let (this, that) = (self.text(left.span), self.text(right.span));
        let relation = if matches!(word.operator, Operator::Less | Operator::AtMost) {
            "before"
        } else {
            "after"
        };
        let numbers = left.domain().and_then(|domain| self.numbers_beside(domain));
        let by_number = numbers
            .map(|numbers| written(&self.model.domains[numbers].name))
            .map(|numbers| {
                format!(
                    "; to compare numbers, write `{numbers} of {this} {} {numbers} of {that}`",
                    word.operator.text()
                )
            });
        format!(
            "for places in a row, write `{this} {relation} {that}`{}",
            by_number.unwrap_or_default()
        )
    }

    pub fn not_comparable(&self, left: &Value, word: Word, right: &Value) -> Fault {
        if let Some(number) = [(left, right), (right, left)]
            .into_iter()
            .find(|(number, other)| {
                self.literal_number(number).is_some()
                    && self.named_domain(other).is_some()
                    && self.grid_of(other).is_none()
            })
            && word.operator != Operator::Is
        {
            return self.not_a_member(number.0.span, number.1.domain().expect("it is a member"));
        }
        let columns = left.domain().and_then(|table| self.tables.get(&table));
        let column = columns.and_then(|columns| {
            columns
                .iter()
                .find(|column| Some(column.domain) == right.domain())
        });
        let (this, that) = (self.describe(left), self.describe(right));
        let error = Problem::new(
            Code::NotComparable,
            format!("{this} cannot be compared with {that}"),
        )
        .label(right.span, format!("this is {that}"))
        .label(left.span, format!("this is {this}"));
        if let Some(column) = column {
            let part = format!("{} of ", written(&column.name.text));
            return error
                .help("compare just that column of the row")
                .fix(Span::at(left.span.start()), part)
                .into();
        }
        let is_order = !matches!(
            word.operator,
            Operator::Is | Operator::Equal | Operator::NotEqual
        );
        let negated = word.operator == Operator::NotEqual;
        let in_a_grid = self.grid_of(left).or(self.grid_of(right)).is_some();
        let ungridded = [left, right]
            .into_iter()
            .filter(|side| side.literal && self.grid_of(side).is_none())
            .find_map(Value::domain);
        Fault::from(match ungridded {
            _ if is_order => error.help(self.how_to_order(left, word, right)),
            _ if matches!((left.form(), right.form()), (Some(Form::Set), Some(Form::Set))) => {
                word.offer(error.help("`is` pairs off two sets in some order"), if negated { "is not" } else { "is" })
            }
            _ if right.is_collection() && !left.is_collection() => {
                word.offer(error.help("to say that it is one of them, use `in`"), if negated { "not in" } else { "in" })
            }
            _ if left.is_collection() => {
                error.help(format!("compare one thing at a time, or say `all(… for x in {})`", self.text(left.span)))
            }
            _ if left.sort() == Some(Sort::Truth) || right.sort() == Some(Sort::Truth) => {
                error.help("a truth value is compared only with another; `count(p, q)` gives how many are true")
            }
            Some(_) if self.faults.lost_grid => return Fault::Known,
            Some(domain) if left.literal && right.literal => error.help(format!(
                "`is` pairs members of different domains, once they are in one grid: {}",
                self.how_to_make_a_grid(domain)
            )),
            _ if in_a_grid
                && word.operator != Operator::Is
                && (self.grid_of(left) == self.grid_of(right) || self.is_numeric(right)) =>
            {
                word.offer(
                    error.help("to say that they belong together, use `is`"),
                    if negated { "is not" } else { "is" },
                )
            }
            _ if self.faults.lost_grid => return Fault::Known,
            _ => match left.domain() {
                Some(domain) => {
                    error.help(format!("`{}` is one of {}", self.text(left.span), self.member_list(domain)))
                }
                None => error,
            },
        })
    }
}
