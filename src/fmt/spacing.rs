//! The gaps between neighbours on a line.

use super::line::{SpacedToken, TokenLine};
use super::roles::TokenRoles;
use crate::syntax::{Operator, TokenKind};

pub fn space(lines: &mut [TokenLine], roles: &TokenRoles) {
    for TokenLine { tokens, .. } in lines {
        for index in 1..tokens.len() {
            tokens[index].gap = gap(&tokens[index - 1], &tokens[index], roles);
        }

        for index in 0..tokens.len() {
            if starts_unspaced_number(&tokens[index..]) && !is_in_plain_list(tokens, index) {
                tokens[index + 1].gap = 0;
                tokens[index + 2].gap = 0;
            }
        }
    }
}

fn gap(left: &SpacedToken, right: &SpacedToken, roles: &TokenRoles) -> usize {
    if roles.laid_out.contains(&right.start()) && !left.is(":") {
        let least = if left.is("[") { 0 } else { 1 };
        return right.original_gap.max(least);
    }

    let is_close = clings_to_next(left, roles) || clings_to_previous(right, roles);
    if is_close { 0 } else { 1 }
}

fn clings_to_next(token: &SpacedToken, roles: &TokenRoles) -> bool {
    match token.text {
        "(" | "[" => true,
        "{" => !roles.block_braces.contains(&token.start()),
        _ if symbol(token) == Some(Operator::Minus) => roles.operands.contains(&token.start()),
        _ => is_tight_operator(token) && !roles.open_ends.contains(&token.start()),
    }
}

fn clings_to_previous(token: &SpacedToken, roles: &TokenRoles) -> bool {
    match token.text {
        "," | ";" | ":" | "." | ")" | "]" => true,
        "(" | "[" => !roles.operands.contains(&token.start()),
        "}" => !roles.block_braces.contains(&token.start()),
        _ => is_tight_operator(token) || roles.qualified.contains(&token.start()),
    }
}

fn is_tight_operator(token: &SpacedToken) -> bool {
    matches!(symbol(token), Some(Operator::To | Operator::Power))
}

/// The operator that a token is, unless it is a word.
fn symbol(token: &SpacedToken) -> Option<Operator> {
    match token.kind {
        TokenKind::Symbol => token.operator(),
        _ => None,
    }
}

/// Whether the first three tokens were written with no gaps, and say something by that: `100*E` is
/// a coefficient, and `1,250` is a slip whose warning a space would silence.
fn starts_unspaced_number(tokens: &[SpacedToken]) -> bool {
    let [first, middle, last, ..] = tokens else {
        return false;
    };
    let is_number = matches!(first.kind, TokenKind::Digits | TokenKind::Amount);
    if !is_number || middle.original_gap > 0 || last.original_gap > 0 {
        return false;
    }

    match last.kind {
        TokenKind::Word => symbol(middle) == Some(Operator::Times),
        TokenKind::Digits | TokenKind::Amount => {
            let whole = last.text.split('.').next().unwrap_or_default();
            let is_group = whole.len() == 3 && whole.bytes().all(|byte| byte.is_ascii_digit());
            first.kind == TokenKind::Digits && middle.is(",") && is_group
        }
        _ => false,
    }
}

/// Whether the two numbers from `index` on are among three or more like `100,200,300`, which nobody
/// takes for one.
fn is_in_plain_list(tokens: &[SpacedToken], index: usize) -> bool {
    let is_plain = |token: &SpacedToken| {
        token.kind == TokenKind::Digits && token.text.len() == 3 && !token.text.starts_with('0')
    };
    let starts_list = |start: usize| match &tokens[start..] {
        [first, comma, second, next_comma, third, ..] => {
            [first, second, third].into_iter().all(is_plain) && comma.is(",") && next_comma.is(",")
        }
        _ => false,
    };
    starts_list(index) || index.checked_sub(2).is_some_and(starts_list)
}
