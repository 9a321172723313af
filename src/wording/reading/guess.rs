//! Roughly what type an expression has, as far as its words depend on that.
//!
//! Lowering knows the types, but only pass by pass and call by call. A reading is of the text, so a
//! loop name counts as an item of its set, and a parameter as its first argument.

use std::borrow::Cow;
use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::sources::{ValueSource, sources};
use crate::amount::Denomination;
use crate::compile::Compiled;
use crate::lower::Referent;
use crate::model::{DomainId, Kind, Sharing};
use crate::source::Span;
use crate::syntax::tree::{Bound, Counted, Determiner, Expr, ExprKind, Link, Name, StatementKind};
use crate::syntax::{Builtin, Keyword, Level, Operator};

/// The type of a value, or of the items of a collection.
#[derive(Clone, Copy, Debug, Default)]
pub struct Guess {
    pub kind: Option<Kind>,
    pub is_collection: bool,
}

impl Guess {
    fn one(kind: Kind) -> Self {
        Self {
            kind: Some(kind),
            is_collection: false,
        }
    }

    fn many(mut self) -> Self {
        self.is_collection = true;
        self
    }

    fn item(mut self) -> Self {
        self.is_collection = false;
        self
    }

    pub fn has_truths(self) -> bool {
        self.kind == Some(Kind::Truth)
    }

    pub fn is_truth(self) -> bool {
        self.has_truths() && !self.is_collection
    }

    pub fn is_number(self) -> bool {
        matches!(self.kind, Some(Kind::Number | Kind::Measure(_)))
    }

    pub fn domain(self) -> Option<DomainId> {
        match self.kind? {
            Kind::Member(domain) => Some(domain),
            _ => None,
        }
    }
}

pub struct Guesses<'a> {
    compiled: &'a Compiled,
    /// By where each name is declared.
    sources: FxHashMap<Span, ValueSource<'a>>,
    known: RefCell<FxHashMap<Span, Guess>>,
}

impl<'a> Guesses<'a> {
    pub fn new(compiled: &'a Compiled) -> Self {
        let guesses = Self {
            compiled,
            sources: sources(compiled),
            known: RefCell::default(),
        };
        // From the top down, so that a long line of definitions is no deep recursion.
        for reference in &compiled.references {
            guesses.of_declared(reference.declaration);
        }
        guesses
    }

    pub fn of(&self, expr: &Expr) -> Guess {
        use ExprKind::*;
        match &expr.kind {
            Number(_) | Negate(_) => Guess::one(Kind::Number),
            Amount(measure) => Guess::one(Kind::Measure(Denomination {
                unit: measure.unit,
                per: 1,
            })),
            _ if is_how_many(expr) => Guess::one(Kind::Number),
            Truth(_) | Not(_) | Initially(_) | Knows(_) | Honesty(..) | WouldSay(..) => {
                Guess::one(Kind::Truth)
            }
            Counted(counted) => self.of_counted(counted),
            Chain(..) if let Some(counted) = self.as_counted(expr) => self.of_counted(&counted),
            Wildcard | Quantified(..) => Guess::default(),
            Name(name) => self.of_name(name),
            Qualified(domain, _) => self.of_name(domain).item(),
            Bracketed(inner) | If { then: inner, .. } => self.of(inner),
            Choice(..) | Ends(..) => self.of_any(expr.children()),
            Tuple(_) | Set(_) | Array(_) | Range { .. } => self.of_any(expr.children()).many(),
            Generator(item, _) => self.of(item).many(),
            Index(array, indexes) => Guess {
                is_collection: indexes.iter().any(|index| self.of(index).is_collection),
                ..self.of(array)
            },
            Call(name, arguments) => self.of_call(name, arguments),
            Chain(first, links) => self.of_chain(first, links),
        }
    }

    /// The domain, if it is a member that has a name and no number.
    pub fn named_domain(&self, guess: Guess) -> Option<DomainId> {
        let domains = &self.compiled.model.domains;
        guess.domain().filter(|&id| domains[id].numbers.is_none())
    }

    /// The domain, if adding to it moves along the members: they have only names, or come round.
    pub fn stepped_domain(&self, guess: Guess) -> Option<DomainId> {
        let cycle = guess
            .domain()
            .filter(|&id| self.compiled.model.domains[id].is_cycle);
        cycle.or(self.named_domain(guess))
    }

    /// A member that is shifted is a member, and two of them are a number of places apart.
    pub fn of_sum(&self, left: Guess, operator: Operator, right: Guess) -> Guess {
        match [left, right].map(|side| self.stepped_domain(side)) {
            [Some(_), None] => left,
            [None, Some(_)] if operator == Operator::Plus => right,
            _ => Guess::one(Kind::Number),
        }
    }

    /// The sharing, if a group is one of its values and so stands for those who have that.
    pub fn holders_of(&self, group: &Expr) -> Option<&'a Sharing> {
        let guess = self.of(group);
        let values = guess.domain().filter(|_| !guess.is_collection)?;
        let mut sharings = self.compiled.model.sharings.iter();
        sharings.find(|sharing| sharing.values == values)
    }

    /// The group, if an expression starts with a determiner. To the grammar, `some of S` is like any
    /// other `of`.
    pub fn as_counted<'e>(&self, expr: &'e Expr) -> Option<Cow<'e, Counted>> {
        let (word, links) = match &expr.unbracketed().kind {
            ExprKind::Counted(counted) => return Some(Cow::Borrowed(counted)),
            ExprKind::Chain(word, links) if links[0].operator == Operator::Of => (word, links),
            _ => return None,
        };
        let keyword = |name: &Name| {
            let is_declared = self.compiled.reference(name.span).is_some();
            Keyword::parse(&name.text).filter(|_| !is_declared)
        };
        let determiner = match &word.kind {
            ExprKind::Name(name) => Determiner::of_word(keyword(name)?)?,
            ExprKind::Call(name, numbers) if keyword(name)? == Keyword::Exactly => {
                Determiner::Bounded(Bound::Exactly, numbers.first()?.clone())
            }
            _ => return None,
        };

        let mut group = links[0].right.clone();
        if links.len() > 1 {
            group = Expr::new(
                ExprKind::Chain(Box::new(group), links[1..].to_vec()),
                expr.span,
            );
        }
        Some(Cow::Owned(Counted { determiner, group }))
    }

    fn of_counted(&self, counted: &Counted) -> Guess {
        match self.holders_of(&counted.group) {
            Some(sharing) => Guess::one(Kind::Member(sharing.holders)),
            None => self.of(&counted.group).item(),
        }
    }

    fn of_any(&self, exprs: Vec<&Expr>) -> Guess {
        let mut guesses = exprs.into_iter().map(|expr| self.of(expr));
        let known = guesses.find(|guess| guess.kind.is_some());
        known.unwrap_or_default()
    }

    fn of_name(&self, name: &Name) -> Guess {
        let Some(reference) = self.compiled.reference(name.span) else {
            let is_bool = name.is_keyword(Keyword::Bool.spelling());
            let truths = is_bool.then(|| Guess::one(Kind::Truth).many());
            return truths.unwrap_or_default();
        };
        match reference.referent {
            Referent::Domain(domain) => Guess::one(Kind::Member(domain)).many(),
            Referent::Member(member) => Guess::one(Kind::Member(member.domain)),
            Referent::Unknown(id) => {
                let unknown = &self.compiled.model.unknowns[id];
                Guess {
                    kind: Some(unknown.kind),
                    is_collection: !unknown.dimensions.is_empty(),
                }
            }
            _ => self.of_declared(reference.declaration),
        }
    }

    fn of_declared(&self, name: Span) -> Guess {
        let Some(&source) = self.sources.get(&name) else {
            return Guess::default();
        };
        if let Some(&known) = self.known.borrow().get(&name) {
            return known;
        }

        // A function's first argument may be a call of that function.
        self.known.borrow_mut().insert(name, Guess::default());
        let guess = match source {
            ValueSource::Same(expr) => self.of(expr),
            ValueSource::ArrayOf(element) => Guess {
                is_collection: true,
                ..self.of(element)
            },
            ValueSource::ItemOf(set) => self.of(set).item(),
        };
        self.known.borrow_mut().insert(name, guess);
        guess
    }

    fn of_call(&self, name: &Name, arguments: &[Expr]) -> Guess {
        use Builtin::*;
        match self.builtin(name) {
            None => match self.returned_parameter(name) {
                Some(index) if let Some(argument) = arguments.get(index) => self.of(argument),
                _ => self.of_name(name),
            },
            Some(Min | Max) => self.of_any(arguments.iter().collect()).item(),
            Some(Reverse | Sorted | Neighbours | Neighbors | Around) => {
                self.of_any(arguments.iter().take(1).collect())
            }
            Some(Digits | Runs) => Guess::one(Kind::Number).many(),
            Some(Count | Sum | Product | Abs | Gcd | Distance) => Guess::one(Kind::Number),
            Some(Truths | Lies | Number | Length) => Guess::one(Kind::Number),
            Some(All | Any | Distinct | Common | Connected) => Guess::one(Kind::Truth),
            Some(Prime | Square | Even | Odd) => Guess::one(Kind::Truth),
        }
    }

    /// Which argument a function may give back as it is, so that its type differs from call to call.
    pub fn returned_parameter(&self, function: &Name) -> Option<usize> {
        let declaration = self.compiled.reference(function.span)?.declaration;
        let StatementKind::Let(definition) = &self.compiled.tree.statement_at(declaration)?.kind
        else {
            return None;
        };
        let mut result = definition.body.unbracketed();
        while let ExprKind::If {
            then,
            otherwise: Some(_),
            ..
        } = &result.kind
        {
            result = then.unbracketed();
        }
        let ExprKind::Name(name) = &result.kind else {
            return None;
        };
        let mut parameters = definition.parameters.iter();
        parameters.position(|parameter| parameter.text == name.text)
    }

    /// The built-in function that is called, unless the file has its own of that name.
    pub fn builtin(&self, name: &Name) -> Option<Builtin> {
        let is_declared = self.compiled.reference(name.span).is_some();
        name.builtin().filter(|_| !is_declared)
    }

    fn of_chain(&self, first: &Expr, links: &[Link]) -> Guess {
        match links[0].operator.level() {
            Level::Of => {
                let part = self.of(first);
                let sharings = &self.compiled.model.sharings;
                let is_set = |it: &Sharing| it.is_set && Some(it.values) == part.domain();
                Guess {
                    is_collection: sharings.iter().any(is_set),
                    ..part
                }
            }
            Level::Sum => links.iter().fold(self.of(first), |left, link| {
                self.of_sum(left, link.operator, self.of(&link.right))
            }),
            level if level <= Level::Relation => Guess::one(Kind::Truth),
            _ => Guess::one(Kind::Number),
        }
    }
}

/// Whether a relation starts with `how many`, and so is a number.
pub fn is_how_many(expr: &Expr) -> bool {
    let subject = match &expr.kind {
        ExprKind::Chain(subject, _) | ExprKind::Honesty(subject, _) => subject,
        _ => return false,
    };
    matches!(&subject.kind, ExprKind::Counted(it) if matches!(it.determiner, Determiner::HowMany))
}
