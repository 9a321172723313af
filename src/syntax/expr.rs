//! Grouping a flat run of operands and operators into a tree, by precedence climbing.

use super::grammar::{Pair, Rule};
use super::reader::{Parts, Read, Reader};
use super::tree::{Choice, ClaimKind, Expr, ExprKind, Knows, Link, Quantifier};
use super::{Level, Operator};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;

impl Reader<'_> {
    pub fn expr(&self, pair: Pair) -> Read<Expr> {
        let mut run = Run {
            reader: self,
            parts: Parts::of(pair),
            ahead: None,
        };
        let expr = run.at_level(Level::Iff)?;
        match run.peek_operator() {
            Some(stray) => Err(misplaced(stray, &expr).into()),
            None => match run.parts.next() {
                Some(verb) => Err(second_verb(self.tight_span(&verb)).into()),
                None => Ok(expr),
            },
        }
    }
}

/// The part of an expression that has not been grouped yet.
struct Run<'r, 'i> {
    reader: &'r Reader<'r>,
    parts: Parts<'i>,
    /// An operator that has been read, but belongs to a looser level.
    ahead: Option<Infix>,
}

#[derive(Clone, Copy)]
struct Infix {
    operator: Operator,
    negated: bool,
    span: Span,
}

impl Run<'_, '_> {
    /// Reads as much as binds at least as tightly as `loosest`.
    fn at_level(&mut self, loosest: Level) -> Read<Expr> {
        let mut left = self.operand()?;
        loop {
            left = match self.peek_operator().map(|infix| infix.operator.level()) {
                Some(Level::Term) => break,
                Some(level) if level < loosest => break,
                Some(Level::Range) if matches!(left.kind, ExprKind::Range { .. }) => break,
                Some(Level::Range) => self.range(left)?,
                Some(level) => self.chain(left, level)?,
                None if loosest <= Level::Not && self.next_is(Rule::verb) => {
                    self.knows(Some(left))?
                }
                None => break,
            };
        }
        Ok(left)
    }

    fn operand(&mut self) -> Read<Expr> {
        if self.next_is(Rule::verb) {
            return self.knows(None);
        }
        let first = self.parts.required();
        let start = self.reader.span(&first);
        let mut prefixed = |level, kind: fn(Box<Expr>) -> ExprKind| {
            let inner = self.reader.nested(start, || self.at_level(level))?;
            Ok(Expr {
                span: start.to(inner.span),
                kind: kind(Box::new(inner)),
            })
        };
        match first.as_rule() {
            Rule::kw_not => prefixed(Level::Not, ExprKind::Not),
            Rule::kw_initially => prefixed(Level::Not, ExprKind::Initially),
            Rule::minus => prefixed(Level::Negate, ExprKind::Negate),
            Rule::choice => self.reader.nested(start, || self.choice(&first)),
            Rule::quantifier => self.reader.nested(start, || self.quantified(&first)),
            _ => self.reader.term(first, &mut self.parts),
        }
    }

    fn chain(&mut self, first: Expr, level: Level) -> Read<Expr> {
        // Most chains have one link, and a large file has millions.
        let (mut links, mut span) = (Vec::with_capacity(1), first.span);
        while let Some(Infix {
            operator,
            negated,
            span: at,
        }) = self.take_operator(|next| next.level() == level)
        {
            let right = match operator {
                Operator::Between => self.ends(at)?,
                _ => self.at_level(level.tighter())?,
            };
            span = span.to(right.span);
            links.push(Link {
                operator,
                negated,
                span: at,
                right,
            });
        }
        Ok(Expr {
            span,
            kind: ExprKind::Chain(Box::new(first), links),
        })
    }

    fn range(&mut self, low: Expr) -> Read<Expr> {
        self.ahead = None;
        let high = self.at_level(Level::Sum)?;
        let step = self
            .take_operator(|next| next == Operator::Step)
            .map(|_| self.at_level(Level::Sum))
            .transpose()?;
        let span = low.span.to(step.as_ref().unwrap_or(&high).span);
        Ok(Expr {
            span,
            kind: ExprKind::Range {
                low: Box::new(low),
                high: Box::new(high),
                step: step.map(Box::new),
            },
        })
    }

    fn ends(&mut self, between: Span) -> Read<Expr> {
        let first = self.at_level(Level::Range)?;
        if self.take_operator(|next| next == Operator::And).is_none() {
            let error = Problem::new(
                Code::Unfinished,
                "`between` needs two ends, with `and` between them",
            )
            .label(between.to(first.span), "only one end is given")
            .help("write it as in `Ann between Bob and Cy`");
            return Err(error.into());
        }
        let second = self.at_level(Level::Range)?;
        Ok(Expr {
            span: first.span.to(second.span),
            kind: ExprKind::Ends(Box::new(first), Box::new(second)),
        })
    }

    fn choice(&mut self, word: &Pair) -> Read<Expr> {
        let (choice, joiner, other) = match word.as_str().eq_ignore_ascii_case("either") {
            true => (Choice::Either, Operator::Or, Operator::Nor),
            false => (Choice::Neither, Operator::Nor, Operator::Or),
        };
        let mut options = vec![self.at_level(Level::Range)?];
        while self.take_operator(|next| next == joiner).is_some() {
            options.push(self.at_level(Level::Range)?);
        }
        let span = self.reader.span(word).to(options[options.len() - 1].span);
        if options.len() > 1 {
            return Ok(Expr {
                span,
                kind: ExprKind::Choice(choice, options),
            });
        }
        let (word, joiner) = (word.as_str().to_lowercase(), joiner.text());
        let error = Problem::new(
            Code::MisusedChoice,
            format!("`{word}` needs two or more choices, joined by `{joiner}`"),
        );
        Err(Box::new(match self.take_operator(|next| next == other) {
            Some(wrong) => error
                .label(wrong.span, format!("this should be `{joiner}`"))
                .fix(wrong.span, joiner),
            None => error
                .label(span, "only one choice follows")
                .help(choice.usage()),
        }))
    }

    fn quantified(&mut self, word: &Pair) -> Read<Expr> {
        let quantifier = match word.as_str().to_ascii_lowercase().as_str() {
            "everyone" => Quantifier::Everyone,
            "someone" => Quantifier::Someone,
            _ => Quantifier::Nobody,
        };
        let plain_in = self
            .peek_operator()
            .is_some_and(|infix| infix.operator == Operator::In && !infix.negated);
        let set = self
            .ahead
            .take_if(|_| plain_in)
            .map(|_| self.at_level(Level::Range))
            .transpose()?;
        let span = set
            .iter()
            .fold(self.reader.span(word), |span, set| span.to(set.span));
        Ok(Expr {
            span,
            kind: ExprKind::Quantified(quantifier, set.map(Box::new)),
        })
    }

    fn knows(&mut self, subject: Option<Expr>) -> Read<Expr> {
        let pair = self.parts.required();
        let verb = self.reader.tight_span(&pair);
        if subject
            .as_ref()
            .is_some_and(|subject| matches!(subject.kind, ExprKind::Knows(_)))
        {
            return Err(second_verb(verb).into());
        }
        let mut words = Parts::of(pair);
        let (negated, past) = (
            words.optional(Rule::kw_not).is_some(),
            words.optional(Rule::kw_knew).is_some(),
        );
        let claim_kind = self.parts.optional(Rule::claim_kind).map(|word| {
            if word.as_str().eq_ignore_ascii_case("that") {
                ClaimKind::That
            } else {
                ClaimKind::Whether
            }
        });
        let has_claim = self.peek_operator().is_none() && self.parts.peek().is_some();
        let claim = has_claim
            .then(|| self.reader.nested(verb, || self.at_level(Level::Not)))
            .transpose()?;
        let span = subject
            .iter()
            .chain(&claim)
            .fold(verb, |span, part| span.to(part.span));
        Ok(Expr {
            span,
            kind: ExprKind::Knows(Box::new(Knows {
                subject,
                negated,
                past,
                verb,
                claim_kind,
                claim,
            })),
        })
    }

    fn next_is(&mut self, rule: Rule) -> bool {
        self.parts.peek().is_some_and(|pair| pair.as_rule() == rule)
    }

    fn take_operator(&mut self, wanted: impl Fn(Operator) -> bool) -> Option<Infix> {
        self.peek_operator();
        self.ahead.take_if(|infix| wanted(infix.operator))
    }

    fn peek_operator(&mut self) -> Option<Infix> {
        if self.ahead.is_none()
            && let Rule::relation | Rule::arithmetic_operator | Rule::logic_operator =
                self.parts.peek()?.as_rule()
        {
            let pair = self.parts.required();
            let mut infix = Infix {
                operator: Operator::Is,
                negated: false,
                span: self.reader.tight_span(&pair),
            };
            let whole = (pair.as_rule() != Rule::relation).then(|| pair.clone());
            for word in pair.into_inner().chain(whole) {
                match Operator::parse(word.as_str()) {
                    Some(operator) => infix.operator = operator,
                    None => infix.negated = true,
                }
            }
            self.ahead = Some(infix);
        }
        self.ahead
    }
}

impl Choice {
    /// How to use it, for the help of an error.
    pub fn usage(self) -> &'static str {
        match self {
            Self::Either => {
                "`either` chooses between members, as in `Ann is either red or blue`; between whole statements, \
                 write `A xor B` for exactly one, or `A or B` for at least one"
            }
            Self::Neither => {
                "`neither` rules out members, as in `Ann is neither red nor blue`; for whole statements, write \
                 `not A and not B`"
            }
        }
    }
}

fn misplaced(infix: Infix, before: &Expr) -> Problem {
    let error = |what: &str| {
        Problem::new(
            Code::UnexpectedText,
            format!("`{}` {what}", infix.operator.text()),
        )
        .label(infix.span, "here")
    };
    match infix.operator {
        Operator::Nor => error("has no `neither` before it").help(Choice::Neither.usage()),
        Operator::Step => error("belongs after a range").help("write it as in `10..50 step 10`"),
        _ => error("cannot follow a range")
            .label(before.span, "a range has just two ends")
            .help("write it as in `1..9`"),
    }
}

fn second_verb(verb: Span) -> Problem {
    Problem::new(Code::UnexpectedText, "it is not clear who knows this")
        .label(verb, "this needs a subject of its own")
        .help("name the agent before it, and put a comma or `and` between two claims")
}
