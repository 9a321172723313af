//! Building terms: names, numbers and everything in brackets.

use super::children::Children;
use super::{Built, TreeBuilder, errors, keyword};
use crate::limits;
use crate::syntax::grammar::{Rule, RulePair};
use crate::syntax::tree::{Binder, Binding, Expr, ExprKind};
use crate::syntax::{Keyword, amount};

impl TreeBuilder<'_> {
    /// Builds the term that starts with `first`, and takes what it needs of the pairs that follow.
    pub(super) fn term(&self, first: RulePair, rest: &mut Children) -> Built<Expr> {
        let mut term = self.primary(first, rest)?;

        let mut depth = 0;
        while let Some(indexes) = rest.optional(Rule::indexes) {
            let span = term.span.to(self.span(&indexes));
            if depth == limits::NESTING {
                return Err(errors::too_deep(span).into());
            }
            term = Expr::new(ExprKind::Index(Box::new(term), self.items(indexes)?), span);
            depth += 1;
        }
        Ok(term)
    }

    /// The term that is all of a pair's children.
    pub(super) fn inner_term(&self, pair: RulePair) -> Built<Expr> {
        let mut children = Children::of(pair);
        self.term(children.required(), &mut children)
    }

    fn primary(&self, pair: RulePair, rest: &mut Children) -> Built<Expr> {
        let span = self.span(&pair);
        let kind = match pair.as_rule() {
            Rule::name => return self.named(&pair, rest),
            Rule::named_cell => return self.inner_term(pair),
            Rule::conditional => return self.conditional(pair),
            Rule::number | Rule::integer => ExprKind::Number(integer(pair.as_str())),
            Rule::amount | Rule::signed_amount | Rule::amount_in_words => {
                let measure = amount::read(pair.as_str());
                ExprKind::Amount(measure.map_err(|flaw| errors::bad_amount(flaw, span))?)
            }
            Rule::truth => ExprKind::Truth(keyword(&pair) == Keyword::True),
            Rule::wildcard => ExprKind::Wildcard,
            Rule::set => ExprKind::Set(self.items(pair)?),
            Rule::array => ExprKind::Array(self.nested(span, || self.cells(pair))?),
            Rule::brackets => match <[Expr; 1]>::try_from(self.items(pair)?) {
                Ok([only]) => ExprKind::Bracketed(Box::new(only)),
                Err(items) => ExprKind::Tuple(items),
            },
            rule => unreachable!("{rule:?} does not start a term"),
        };
        Ok(Expr::new(kind, span))
    }

    /// `red`, `color.red` or `f(x)`
    fn named(&self, pair: &RulePair, rest: &mut Children) -> Built<Expr> {
        let name = self.name(pair);
        let mut span = name.span;

        let in_cell = rest.optional(Rule::in_domain);
        let kind = if let Some(qualifier) = in_cell.or_else(|| rest.optional(Rule::qualifier)) {
            span = span.to(self.span(&qualifier));
            ExprKind::Qualified(name, Box::new(self.inner_term(qualifier)?))
        } else if let Some(arguments) = rest.optional(Rule::arguments) {
            span = span.to(self.span(&arguments));
            ExprKind::Call(name, self.items(arguments)?)
        } else {
            ExprKind::Name(name)
        };
        Ok(Expr::new(kind, span))
    }

    fn conditional(&self, pair: RulePair) -> Built<Expr> {
        let span = self.tight_span(&pair);
        let mut children = Children::of(pair);

        self.nested(span, || {
            let condition = self.expr(children.seek(Rule::expr))?;
            let then = self.expr(children.seek(Rule::expr))?;
            let otherwise = self.last_expr(children)?;
            let kind = ExprKind::If {
                condition: Box::new(condition),
                then: Box::new(then),
                otherwise: otherwise.map(Box::new),
            };
            Ok(Expr::new(kind, span))
        })
    }

    /// The cells of an array or of a table's row.
    pub(super) fn cells(&self, pair: RulePair) -> Built<Vec<Expr>> {
        let mut children = Children::of(pair);
        let mut cells = Vec::new();
        while let Some(first) = children.next() {
            cells.push(self.term(first, &mut children)?);
        }
        Ok(cells)
    }

    /// The items between a pair of brackets.
    pub(super) fn items(&self, brackets: RulePair) -> Built<Vec<Expr>> {
        self.nested(self.span(&brackets), || {
            brackets.into_inner().map(|item| self.item(item)).collect()
        })
    }

    /// An expression, or a generator.
    pub(super) fn item(&self, pair: RulePair) -> Built<Expr> {
        let mut children = Children::of(pair);
        let expr = self.expr(children.required())?;
        let Some(binding) = children.next() else {
            return Ok(expr);
        };

        let span = expr.span.to(self.tight_span(&binding));
        let kind = ExprKind::Generator(Box::new(expr), Box::new(self.binding(binding)?));
        Ok(Expr::new(kind, span))
    }

    pub(super) fn binding(&self, pair: RulePair) -> Built<Binding> {
        let mut children = Children::of(pair);
        children.seek(Rule::kw_for);
        let binders = children.list(Rule::binder, |binder| self.binder(binder))?;
        let condition = self.last_expr(children)?;
        Ok(Binding { binders, condition })
    }

    fn binder(&self, pair: RulePair) -> Built<Binder> {
        let names = self.names(pair.clone());
        let set = self.expr(Children::of(pair).seek(Rule::expr))?;
        Ok(Binder { names, set })
    }

    /// The expression after a closing `else` or `where`, if there is one.
    fn last_expr(&self, children: Children) -> Built<Option<Expr>> {
        children.last().map(|expr| self.expr(expr)).transpose()
    }
}

/// Digits, after any kind of minus sign. None if they do not fit in 64 bits.
pub fn integer(text: &str) -> Option<i64> {
    let digits = text.trim_start_matches(|character: char| !character.is_ascii_digit());
    let magnitude: i128 = digits.parse().ok()?;
    let has_sign = digits.len() < text.len();
    let value = if has_sign { -magnitude } else { magnitude };
    value.try_into().ok()
}
