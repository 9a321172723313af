//! Roughly what type an expression has, as far as its words depend on that.
//!
//! Lowering knows the types, but only pass by pass and call by call. A reading is of the text, so a
//! loop name counts as an item of its set, and a parameter as its first argument.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::compile::Compiled;
use crate::lower::Referent;
use crate::model::{DomainId, Kind};
use crate::source::Span;
use crate::syntax::tree::{Binding, Expr, ExprKind, Header, Link, Name, StatementKind};
use crate::syntax::walk::SyntaxNode;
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
        self.kind == Some(Kind::Number)
    }

    pub fn domain(self) -> Option<DomainId> {
        match self.kind? {
            Kind::Member(domain) => Some(domain),
            _ => None,
        }
    }
}

/// Where a definition, a parameter or a loop name gets its value.
#[derive(Clone, Copy)]
enum ValueSource<'a> {
    Same(&'a Expr),
    ItemOf(&'a Expr),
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
            Truth(_) | Not(_) | Initially(_) | Knows(_) => Guess::one(Kind::Truth),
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

    /// A named member that is shifted is a member, and two of them are a number of places apart.
    pub fn of_sum(&self, left: Guess, operator: Operator, right: Guess) -> Guess {
        match [left, right].map(|side| self.named_domain(side)) {
            [Some(_), None] => left,
            [None, Some(_)] if operator == Operator::Plus => right,
            _ => Guess::one(Kind::Number),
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
            ValueSource::ItemOf(set) => self.of(set).item(),
        };
        self.known.borrow_mut().insert(name, guess);
        guess
    }

    fn of_call(&self, name: &Name, arguments: &[Expr]) -> Guess {
        use Builtin::*;
        match self.builtin(name) {
            None => self.of_name(name),
            Some(Min | Max) => self.of_any(arguments.iter().collect()).item(),
            Some(Count | Sum | Product | Abs | Gcd | Distance) => Guess::one(Kind::Number),
            Some(All | Any | Distinct | Prime | Square | Even | Odd | Common) => {
                Guess::one(Kind::Truth)
            }
        }
    }

    /// The built-in function that is called, unless the file has its own of that name.
    pub fn builtin(&self, name: &Name) -> Option<Builtin> {
        let is_declared = self.compiled.reference(name.span).is_some();
        name.builtin().filter(|_| !is_declared)
    }

    fn of_chain(&self, first: &Expr, links: &[Link]) -> Guess {
        match links[0].operator.level() {
            Level::Of => self.of(first).item(),
            Level::Sum => links.iter().fold(self.of(first), |left, link| {
                self.of_sum(left, link.operator, self.of(&link.right))
            }),
            level if level <= Level::Relation => Guess::one(Kind::Truth),
            _ => Guess::one(Kind::Number),
        }
    }
}

fn sources(compiled: &Compiled) -> FxHashMap<Span, ValueSource<'_>> {
    let mut sources = FxHashMap::default();
    let mut uncalled = FxHashMap::default();
    for node in compiled.tree.nodes() {
        match node {
            SyntaxNode::Statement(statement) => match &statement.kind {
                StatementKind::Let(definition) => {
                    sources.insert(definition.name.span, ValueSource::Same(&definition.body));
                    uncalled.insert(definition.name.span, &definition.parameters);
                }
                StatementKind::Remember { name, value } => {
                    sources.insert(name.span, ValueSource::Same(value));
                }
                StatementKind::Block {
                    header: Header::For(binding),
                    ..
                } => sources.extend(loop_names(binding)),
                _ => {}
            },
            SyntaxNode::Expr(expr) => match &expr.kind {
                ExprKind::Generator(_, binding) => sources.extend(loop_names(binding)),
                ExprKind::Call(name, arguments)
                    if let Some(function) = compiled.reference(name.span)
                        && let Some(parameters) = uncalled.remove(&function.declaration) =>
                {
                    let names = parameters.iter().map(|parameter| parameter.span);
                    sources.extend(names.zip(arguments.iter().map(ValueSource::Same)));
                }
                _ => {}
            },
        }
    }
    sources
}

fn loop_names(binding: &Binding) -> impl Iterator<Item = (Span, ValueSource<'_>)> {
    binding.binders.iter().flat_map(|binder| {
        let source = ValueSource::ItemOf(&binder.set);
        binder.names.iter().map(move |name| (name.span, source))
    })
}
