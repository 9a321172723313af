//! The gaps between neighbours on a line.

use super::line::{Line, Word};
use super::roles::Roles;
use crate::syntax::{Operator, TokenKind};

pub fn space(lines: &mut [Line], roles: &Roles) {
    for Line { words, .. } in lines {
        for index in 1..words.len() {
            words[index].gap = gap(&words[index - 1], &words[index], roles);
        }
        for index in 0..words.len().saturating_sub(2) {
            if is_one_piece(&words[index..index + 3]) && !is_in_plain_list(words, index) {
                (words[index + 1].gap, words[index + 2].gap) = (0, 0);
            }
        }
    }
}

fn gap(left: &Word, right: &Word, roles: &Roles) -> usize {
    if roles.laid_out.contains(&right.start) && left.text != ":" {
        return right.original_gap.max(usize::from(left.text != "["));
    }
    usize::from(!(holds_next(left, roles) || holds_previous(right, roles)))
}

fn holds_next(word: &Word, roles: &Roles) -> bool {
    match word.text {
        "(" | "[" => true,
        "{" => !roles.block_braces.contains(&word.start),
        _ if operator(word) == Some(Operator::Minus) => roles.operands.contains(&word.start),
        _ => is_tight_operator(word),
    }
}

fn holds_previous(word: &Word, roles: &Roles) -> bool {
    match word.text {
        "," | ";" | ":" | "." | ")" | "]" => true,
        "(" | "[" => !roles.operands.contains(&word.start),
        "}" => !roles.block_braces.contains(&word.start),
        _ => is_tight_operator(word) || roles.qualified.contains(&word.start),
    }
}

fn is_tight_operator(word: &Word) -> bool {
    matches!(operator(word), Some(Operator::To | Operator::Power))
}

fn operator(word: &Word) -> Option<Operator> {
    if word.kind == TokenKind::Symbol {
        Operator::parse(word.text)
    } else {
        None
    }
}

/// Whether three words were written with no gaps, and say something by that: `100*E` is a coefficient, and `1,250` is
/// a slip whose warning a space would silence.
fn is_one_piece(words: &[Word]) -> bool {
    let [number, middle, last] = words else {
        return false;
    };
    let is_close =
        number.kind == TokenKind::Digits && middle.original_gap == 0 && last.original_gap == 0;
    is_close
        && match last.kind {
            TokenKind::Word => operator(middle) == Some(Operator::Times),
            TokenKind::Digits => middle.text == "," && last.text.len() == 3,
            _ => false,
        }
}

/// Whether the two numbers from `index` on are among three or more like `100,200,300`, which nobody takes for one.
fn is_in_plain_list(words: &[Word], index: usize) -> bool {
    let is_plain = |word: &Word| {
        word.kind == TokenKind::Digits && word.text.len() == 3 && !word.text.starts_with('0')
    };
    let is_list = |start: usize| match words.get(start..start + 5) {
        Some([a, comma, b, other, c]) => {
            [a, b, c].into_iter().all(is_plain) && comma.is(",") && other.is(",")
        }
        _ => false,
    };
    is_list(index) || index.checked_sub(2).is_some_and(is_list)
}
