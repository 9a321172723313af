//! Arithmetic in the notation of the language, which the English uses too.

use super::{Amount, Quantity};
use crate::model::BinaryOp;
use crate::syntax::{Builtin, Keyword};

/// Writes a quantity that is not arithmetic, such as an unknown.
type WriteAtom<'a> = &'a dyn Fn(&Quantity) -> String;

/// How an operation is written.
enum Notation {
    Infix(&'static str),
    Function(Builtin),
}

fn notation(op: BinaryOp) -> Notation {
    match op {
        BinaryOp::Multiply => Notation::Infix("*"),
        BinaryOp::Divide => Notation::Infix(Keyword::Div.spelling()),
        BinaryOp::Modulo => Notation::Infix(Keyword::Mod.spelling()),
        BinaryOp::Power => Notation::Infix("^"),
        BinaryOp::Gcd => Notation::Function(Builtin::Gcd),
        BinaryOp::Min => Notation::Function(Builtin::Min),
        BinaryOp::Max => Notation::Function(Builtin::Max),
    }
}

/// An amount as a sum, such as `x - 2 * y + 1`.
pub fn formula(amount: &Amount, atom: WriteAtom) -> String {
    let mut text = String::new();
    for (factor, quantity) in &amount.terms {
        let term = match factor {
            1 => unbracketed(quantity, atom),
            -1 => bracketed(quantity, atom),
            _ => format!("{} * {}", factor.unsigned_abs(), bracketed(quantity, atom)),
        };
        push_term(&mut text, *factor < 0, &term);
    }

    if amount.constant != 0 || amount.terms.is_empty() {
        let constant = exact(&amount.measure(amount.constant).to_string());
        let size = constant.strip_prefix('-');
        push_term(&mut text, size.is_some(), size.unwrap_or(&constant));
    }
    text
}

/// An amount that prints as `5/6`, written so that it is not rounded when it is read back.
pub fn exact(amount: &str) -> String {
    match amount.split_once('/') {
        Some((above, below)) => match below.split_once(' ') {
            Some((below, unit)) => format!("{above} {unit} {} {below}", Keyword::Over),
            None => format!("{above} {} {below}", Keyword::Over),
        },
        None => amount.to_owned(),
    }
}

/// The quantity that is leftmost in an amount's formula, looking inside infix operations.
pub fn leftmost(amount: &Amount) -> Option<&Quantity> {
    let (_, quantity) = amount.terms.first()?;
    match quantity {
        Quantity::Operation(op, left, _) if is_infix(*op) => leftmost(left),
        _ => Some(quantity),
    }
}

fn is_infix(op: BinaryOp) -> bool {
    matches!(notation(op), Notation::Infix(_))
}

fn push_term(sum: &mut String, is_negative: bool, term: &str) {
    let sign = match (sum.is_empty(), is_negative) {
        (true, false) => "",
        (true, true) => "-",
        (false, false) => " + ",
        (false, true) => " - ",
    };
    sum.push_str(sign);
    sum.push_str(term);
}

fn unbracketed(quantity: &Quantity, atom: WriteAtom) -> String {
    match quantity {
        Quantity::Abs(inner) => format!("{}({})", Builtin::Abs, formula(inner, atom)),
        Quantity::Operation(op, left, right) => match notation(*op) {
            Notation::Infix(symbol) => {
                format!("{} {symbol} {}", operand(left, atom), operand(right, atom))
            }
            Notation::Function(function) => {
                format!("{function}({})", arguments(*op, [left, right], atom))
            }
        },
        _ => atom(quantity),
    }
}

/// A quantity, in brackets if it is an infix operation.
fn bracketed(quantity: &Quantity, atom: WriteAtom) -> String {
    let text = unbracketed(quantity, atom);
    match quantity {
        Quantity::Operation(op, ..) if is_infix(*op) => format!("({text})"),
        _ => text,
    }
}

fn operand(amount: &Amount, atom: WriteAtom) -> String {
    if let Some(quantity) = amount.as_quantity() {
        bracketed(quantity, atom)
    } else if let Some(number @ 0..) = amount.as_number() {
        number.to_string()
    } else {
        format!("({})", formula(amount, atom))
    }
}

/// The core builds the least or the greatest of many from pairs. They are one list again here.
fn arguments(op: BinaryOp, pair: [&Amount; 2], atom: WriteAtom) -> String {
    let takes_many = matches!(op, BinaryOp::Min | BinaryOp::Max);
    let written = pair.map(|amount| match amount.as_quantity() {
        Some(Quantity::Operation(inner, left, right)) if takes_many && *inner == op => {
            arguments(op, [left, right], atom)
        }
        _ => formula(amount, atom),
    });
    written.join(", ")
}
