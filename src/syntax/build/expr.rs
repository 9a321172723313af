//! Grouping a flat run of operands and operators into a tree, by precedence climbing.

use super::children::Children;
use super::phrase::Infix;
use super::{Built, TreeBuilder, errors, keyword};
use crate::source::Span;
use crate::syntax::grammar::{Rule, RulePair};
use crate::syntax::tree::{
    Choice, ClaimKind, Expr, ExprKind, Honesty, IfTold, Knows, Link, Quantifier,
};
use crate::syntax::{Keyword, Level, Operator};

impl TreeBuilder<'_> {
    pub(super) fn expr(&self, pair: RulePair) -> Built<Expr> {
        self.grouped(Children::of(pair))
    }

    /// The two sides of the last `=` that is outside brackets.
    pub(super) fn equation(&self, pair: RulePair) -> Built<Vec<Expr>> {
        let is_equals = |part: &RulePair| {
            part.as_rule() == Rule::relation
                && Operator::parse(part.as_str().trim_end()) == Some(Operator::Equal)
        };
        let parts = pair.clone().into_inner().enumerate();
        let Some((at, _)) = parts.filter(|(_, part)| is_equals(part)).last() else {
            return Err(errors::nothing_expected(self.tight_span(&pair)).into());
        };

        let sides = [0..at, at + 1..usize::MAX].into_iter();
        let side = |positions| self.grouped(Children::part_of(pair.clone(), positions));
        sides.map(side).collect()
    }

    fn grouped(&self, rest: Children) -> Built<Expr> {
        let mut parser = ExprParser {
            builder: self,
            rest,
            lookahead: None,
        };
        let expr = parser.climb(Level::Iff)?;

        if let Some(infix) = parser.peek_operator()? {
            return Err(errors::misplaced(infix.operator, infix.span, expr.span).into());
        }
        let Some(left_over) = parser.rest.next() else {
            return Ok(expr);
        };
        let span = self.tight_span(&left_over);
        Err(Box::new(match left_over.as_rule() {
            Rule::measured_by => errors::misplaced_by(span),
            Rule::if_told => errors::hint_without_would(span),
            _ => errors::second_verb(span),
        }))
    }
}

struct ExprParser<'b, 'i> {
    builder: &'b TreeBuilder<'b>,
    /// The operands and operators that have not been grouped yet.
    rest: Children<'i>,
    /// An operator that has been read from `rest`, but not yet used.
    lookahead: Option<Infix>,
}

impl ExprParser<'_, '_> {
    /// Takes in as much as binds at least as tightly as `loosest`.
    fn climb(&mut self, loosest: Level) -> Built<Expr> {
        let mut left = self.operand()?;
        loop {
            let next = self.peek_operator()?.map(|infix| infix.operator.level());
            left = match next {
                Some(Level::Term) => break,
                Some(level) if level < loosest => break,
                Some(Level::Range) if matches!(left.kind, ExprKind::Range { .. }) => break,
                Some(Level::Range) => self.range(left)?,
                Some(level) => self.chain(left, level)?,
                None => match self.rest.peek_rule() {
                    Some(Rule::verb) if loosest <= Level::Not => self.knows(Some(left))?,
                    Some(Rule::would_say) if loosest <= Level::Not => self.would_say(left)?,
                    Some(Rule::honesty) if loosest <= Level::Relation => self.honesty(left)?,
                    _ => break,
                },
            };
        }
        Ok(left)
    }

    fn operand(&mut self) -> Built<Expr> {
        if self.is_at_verb() {
            return self.knows(None);
        }

        let first = self.rest.required();
        let span = self.builder.span(&first);
        match first.as_rule() {
            Rule::kw_not => self.prefixed(span, Level::Not, ExprKind::Not),
            Rule::kw_initially => self.prefixed(span, Level::Not, ExprKind::Initially),
            Rule::minus => self.prefixed(span, Level::Negate, ExprKind::Negate),
            Rule::choice => self.builder.nested(span, || self.choice(&first)),
            Rule::quantifier => self.builder.nested(span, || self.quantified(&first)),
            Rule::counted => self.builder.nested(span, || self.builder.counted(first)),
            _ => self.builder.term(first, &mut self.rest),
        }
    }

    /// `not p`, `initially p` or `-x`
    fn prefixed(
        &mut self,
        prefix: Span,
        level: Level,
        kind: fn(Box<Expr>) -> ExprKind,
    ) -> Built<Expr> {
        let inner = self.builder.nested(prefix, || self.climb(level))?;
        let span = prefix.to(inner.span);
        Ok(Expr::new(kind(Box::new(inner)), span))
    }

    /// `a + b - c`
    fn chain(&mut self, first: Expr, level: Level) -> Built<Expr> {
        // Most chains have one link, and a large file has millions.
        let mut links = Vec::with_capacity(1);
        let mut span = first.span;

        while let Some(infix) = self.take_operator_if(|next| next.operator.level() == level)? {
            let right = match infix.operator {
                Operator::Between => self.ends(infix.span)?,
                _ => self.climb(level.tighter())?,
            };
            span = span.to(right.span);
            links.push(infix.joining(right));
        }

        if level == Level::Relation
            && let Some(by) = self.measured_by(&mut links)?
        {
            span = span.to(by);
        }
        Ok(Expr::new(ExprKind::Chain(Box::new(first), links), span))
    }

    /// Gives a closing `by price` to each relation of a chain that can take it.
    fn measured_by(&mut self, links: &mut [Link]) -> Built<Option<Span>> {
        if self.lookahead.is_some() {
            return Ok(None);
        }
        let Some(pair) = self.rest.optional(Rule::measured_by) else {
            return Ok(None);
        };
        let span = self.builder.tight_span(&pair);
        let scale = self.builder.names(pair).pop();

        if !links.last().is_some_and(|last| last.operator.takes_scale()) {
            return Err(errors::misplaced_by(span).into());
        }
        for link in links.iter_mut().filter(|link| link.operator.takes_scale()) {
            link.offset.get_or_insert_default().by = scale.clone();
        }
        Ok(Some(span))
    }

    /// `lies` or `tells the truth`, after its subject. Like any relation but a few, it does not
    /// chain.
    fn honesty(&mut self, subject: Expr) -> Built<Expr> {
        let words = self.rest.required();
        let span = subject.span.to(self.builder.tight_span(&words));
        let honesty = match Children::of(words).peek_rule() {
            Some(Rule::kw_lies) => Honesty::Lies,
            _ => Honesty::TellsTheTruth,
        };

        if let Some(next) = self.peek_operator()?
            && next.operator.level() >= Level::Relation
        {
            return Err(errors::operator_after_honesty(span, next.span).into());
        }
        Ok(Expr::new(
            ExprKind::Honesty(Box::new(subject), honesty),
            span,
        ))
    }

    /// `would say p`, after its subject
    fn would_say(&mut self, subject: Expr) -> Built<Expr> {
        let words = self.builder.tight_span(&self.rest.required());
        let claim = self.builder.nested(words, || self.climb(Level::Not))?;
        let span = subject.span.to(claim.span);
        let kind = ExprKind::WouldSay(Box::new(subject), Box::new(claim));
        Ok(Expr::new(kind, span))
    }

    /// `1..9 step 2`
    fn range(&mut self, low: Expr) -> Built<Expr> {
        self.take_operator(Operator::To)?;
        let high = self.climb(Level::Sum)?;
        let step = match self.take_operator(Operator::Step)? {
            Some(_) => Some(self.climb(Level::Sum)?),
            None => None,
        };

        let span = low.span.to(step.as_ref().unwrap_or(&high).span);
        let kind = ExprKind::Range {
            low: Box::new(low),
            high: Box::new(high),
            step: step.map(Box::new),
        };
        Ok(Expr::new(kind, span))
    }

    /// The `b and c` after `between`.
    fn ends(&mut self, between: Span) -> Built<Expr> {
        let first = self.climb(Level::Range)?;
        if self.take_operator(Operator::And)?.is_none() {
            return Err(errors::between_lacks_an_end(between.to(first.span)).into());
        }
        let second = self.climb(Level::Range)?;

        let span = first.span.to(second.span);
        let kind = ExprKind::Ends(Box::new(first), Box::new(second));
        Ok(Expr::new(kind, span))
    }

    /// `either a or b`, or `neither a nor b`
    fn choice(&mut self, word: &RulePair) -> Built<Expr> {
        let choice = match keyword(word) {
            Keyword::Either => Choice::Either,
            _ => Choice::Neither,
        };

        let mut options = vec![self.climb(Level::Range)?];
        while self.take_operator(choice.joiner())?.is_some() {
            options.push(self.climb(Level::Range)?);
        }

        let span = self.builder.span(word).to(options[options.len() - 1].span);
        if options.len() > 1 {
            return Ok(Expr::new(ExprKind::Choice(choice, options), span));
        }

        let is_joiner = |next: &Infix| matches!(next.operator, Operator::Or | Operator::Nor);
        let problem = match self.take_operator_if(is_joiner)? {
            Some(joiner) => errors::wrong_joiner(choice, joiner.span),
            None => errors::one_choice(choice, &options[0], span),
        };
        Err(problem.into())
    }

    /// `everyone`, or `someone in child`
    fn quantified(&mut self, word: &RulePair) -> Built<Expr> {
        let quantifier = match keyword(word) {
            Keyword::Everyone => Quantifier::Everyone,
            Keyword::Someone => Quantifier::Someone,
            _ => Quantifier::Nobody,
        };
        let span = self.builder.span(word);

        let is_plain_in = |next: &Infix| next.operator == Operator::In && !next.negated;
        if self.take_operator_if(is_plain_in)?.is_none() {
            return Ok(Expr::new(ExprKind::Quantified(quantifier, None), span));
        }

        let set = self.climb(Level::Range)?;
        let span = span.to(set.span);
        let kind = ExprKind::Quantified(quantifier, Some(Box::new(set)));
        Ok(Expr::new(kind, span))
    }

    /// `not know whether p`, after any subject
    fn knows(&mut self, mut subject: Option<Expr>) -> Built<Expr> {
        let verb_pair = self.rest.required();
        let mut verb = self.builder.tight_span(&verb_pair);
        if let Some(subject) = &subject
            && matches!(subject.kind, ExprKind::Knows(_))
        {
            return Err(errors::second_verb(verb).into());
        }

        let mut verb_words = Children::of(verb_pair);
        let mut has_would = verb_words.optional(Rule::kw_would).is_some();
        let negated = verb_words.optional(Rule::kw_not).is_some();
        let past = verb_words.optional(Rule::kw_knew).is_some();
        let claim_kind = claim_kind(&mut self.rest);
        let claim = self.claim(verb)?;

        if !has_would
            && self.is_at_hint()
            && let Some(would) = subject.take_if(|subject| is_would(subject))
        {
            verb = would.span.to(verb);
            has_would = true;
        }
        if has_would && (past || !self.is_at_hint()) {
            return Err(errors::would_without_hint(verb).into());
        }
        let if_told = has_would.then(|| self.if_told()).transpose()?;

        let hint = if_told.iter().map(|it| &it.hint);
        let parts = subject.iter().chain(&claim).chain(hint);
        let span = parts.fold(verb, |span, part| span.to(part.span));
        let knows = Knows {
            subject,
            negated,
            past,
            verb,
            claim_kind,
            claim,
            if_told,
        };
        Ok(Expr::new(ExprKind::Knows(Box::new(knows)), span))
    }

    /// `if told whether p`
    fn if_told(&mut self) -> Built<IfTold> {
        let words = self.rest.required();
        let span = self.builder.tight_span(&words);
        let kind = claim_kind(&mut Children::part_of(words, 2..3));
        let hint = self.builder.nested(span, || self.climb(Level::Not))?;
        Ok(IfTold { kind, hint })
    }

    fn is_at_hint(&mut self) -> bool {
        self.lookahead.is_none() && self.rest.peek_rule() == Some(Rule::if_told)
    }

    fn claim(&mut self, verb: Span) -> Built<Option<Expr>> {
        if self.peek_operator()?.is_some() || self.rest.peek_rule().is_none() || self.is_at_hint() {
            return Ok(None);
        }
        let claim = self.builder.nested(verb, || self.climb(Level::Not))?;
        Ok(Some(claim))
    }

    fn is_at_verb(&mut self) -> bool {
        self.rest.peek_rule() == Some(Rule::verb)
    }

    fn peek_operator(&mut self) -> Built<Option<&Infix>> {
        use Rule::{arithmetic_operator, logic_operator, relation};
        if self.lookahead.is_none()
            && let Some(relation | arithmetic_operator | logic_operator) = self.rest.peek_rule()
        {
            self.lookahead = Some(self.builder.infix(self.rest.required())?);
        }
        Ok(self.lookahead.as_ref())
    }

    fn take_operator(&mut self, operator: Operator) -> Built<Option<Infix>> {
        self.take_operator_if(|next| next.operator == operator)
    }

    fn take_operator_if(&mut self, is_wanted: impl Fn(&Infix) -> bool) -> Built<Option<Infix>> {
        self.peek_operator()?;
        Ok(self.lookahead.take_if(|next| is_wanted(next)))
    }
}

fn claim_kind(words: &mut Children) -> Option<ClaimKind> {
    match keyword(&words.optional(Rule::claim_kind)?) {
        Keyword::That => Some(ClaimKind::That),
        _ => Some(ClaimKind::Whether),
    }
}

fn is_would(subject: &Expr) -> bool {
    matches!(&subject.kind, ExprKind::Name(name) if name.is_keyword(Keyword::Would.spelling()))
}

impl Choice {
    /// What stands between its options.
    pub(super) fn joiner(self) -> Operator {
        match self {
            Self::Either => Operator::Or,
            Self::Neither => Operator::Nor,
        }
    }
}
