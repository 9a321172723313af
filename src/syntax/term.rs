//! Reading operands: names, numbers and everything in brackets.

use super::grammar::{Pair, Rule};
use super::reader::{Parts, Read, Reader, too_deep};
use super::tree::{Binder, Binding, Expr, ExprKind};
use crate::limits;

impl Reader<'_> {
    /// Reads the operand that starts with `first`, and takes what it needs of the parts that follow.
    pub fn term(&self, first: Pair, rest: &mut Parts) -> Read<Expr> {
        let mut span = self.span(&first);
        let kind = match first.as_rule() {
            Rule::name => {
                let name = self.name(&first);
                if let Some(qualifier) = rest.optional(Rule::qualifier) {
                    span = span.to(self.span(&qualifier));
                    let mut parts = Parts::of(qualifier);
                    ExprKind::Qualified(name, Box::new(self.term(parts.required(), &mut parts)?))
                } else if let Some(arguments) = rest.optional(Rule::arguments) {
                    span = span.to(self.span(&arguments));
                    ExprKind::Call(name, self.items(arguments)?)
                } else {
                    ExprKind::Name(name)
                }
            }
            Rule::number | Rule::integer => ExprKind::Number(integer(first.as_str())),
            Rule::truth => ExprKind::Truth(first.as_str().eq_ignore_ascii_case("true")),
            Rule::wildcard => ExprKind::Wildcard,
            Rule::set => ExprKind::Set(self.items(first)?),
            Rule::array => ExprKind::Array(self.nested(span, || self.cells(first))?),
            Rule::brackets => match <[Expr; 1]>::try_from(self.items(first)?) {
                Ok([only]) => ExprKind::Bracketed(Box::new(only)),
                Err(items) => ExprKind::Tuple(items),
            },
            Rule::conditional => {
                span = self.tight_span(&first);
                self.nested(span, || self.conditional(first))?
            }
            rule => unreachable!("{rule:?} does not start a term"),
        };
        let mut term = Expr { kind, span };
        for (count, indexes) in std::iter::from_fn(|| rest.optional(Rule::indexes)).enumerate() {
            let span = span.to(self.span(&indexes));
            if count == limits::NESTING {
                return Err(too_deep(span).into());
            }
            term = Expr {
                span,
                kind: ExprKind::Index(Box::new(term), self.items(indexes)?),
            };
        }
        Ok(term)
    }

    /// The items between a pair of brackets.
    pub fn items(&self, brackets: Pair) -> Read<Vec<Expr>> {
        self.nested(self.span(&brackets), || {
            brackets.into_inner().map(|item| self.item(item)).collect()
        })
    }

    /// An expression, or a generator.
    pub fn item(&self, pair: Pair) -> Read<Expr> {
        let mut parts = Parts::of(pair);
        let expr = self.expr(parts.required())?;
        let Some(binding) = parts.next() else {
            return Ok(expr);
        };
        let span = expr.span.to(self.tight_span(&binding));
        Ok(Expr {
            span,
            kind: ExprKind::Generator(Box::new(expr), Box::new(self.binding(binding)?)),
        })
    }

    pub fn binding(&self, pair: Pair) -> Read<Binding> {
        let mut parts = Parts::of(pair);
        parts.required();
        let binders = parts.list(Rule::binder, |binder| {
            Ok(Binder {
                names: self.names(binder.clone()),
                set: self.expr(Parts::of(binder).seek(Rule::expr))?,
            })
        })?;
        Ok(Binding {
            binders,
            condition: parts
                .last()
                .map(|condition| self.expr(condition))
                .transpose()?,
        })
    }

    /// The cells of an array or of a table's row.
    pub fn cells(&self, pair: Pair) -> Read<Vec<Expr>> {
        let (mut parts, mut cells) = (Parts::of(pair), Vec::new());
        while let Some(first) = parts.next() {
            cells.push(self.term(first, &mut parts)?);
        }
        Ok(cells)
    }

    fn conditional(&self, pair: Pair) -> Read<ExprKind> {
        let mut parts = Parts::of(pair);
        let condition = Box::new(self.expr(parts.seek(Rule::expr))?);
        let then = Box::new(self.expr(parts.seek(Rule::expr))?);
        let otherwise = parts
            .last()
            .map(|otherwise| self.expr(otherwise))
            .transpose()?
            .map(Box::new);
        Ok(ExprKind::If {
            condition,
            then,
            otherwise,
        })
    }
}

/// Digits, after any kind of minus sign.
pub fn integer(text: &str) -> Option<i64> {
    let digits = text.trim_start_matches(|character: char| !character.is_ascii_digit());
    let magnitude: i128 = digits.parse().ok()?;
    (if digits.len() < text.len() {
        -magnitude
    } else {
        magnitude
    })
    .try_into()
    .ok()
}
