//! The syntax tree: a file as it is written, with the span of every part. Comments are in its
//! [tokens](super::tokens).

use super::{Builtin, Operator};
use crate::amount::Measure;
use crate::limits::with_deep_stack;
use crate::source::Span;

#[derive(Clone, Debug, Default)]
pub struct Tree {
    pub statements: Vec<Statement>,
    /// Each `maximize`, `chance` and the like that was read as a keyword, and not as a name.
    pub leading_words: Vec<Span>,
}

impl Drop for Tree {
    /// Dropping a tree is as deep a recursion as building it, and may happen on any thread.
    fn drop(&mut self) {
        with_deep_stack(|| self.statements.clear());
    }
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub number: Option<ClueNumber>,
    /// Without the clue number, or a closing comma or full stop. Of a block, the part before its
    /// `{`.
    pub span: Span,
    pub kind: StatementKind,
}

impl Statement {
    /// The whole of it, with its number and its block.
    pub fn extent(&self) -> Span {
        let parts = self.number.map(|number| number.span).into_iter();
        parts.chain(self.braces()).fold(self.span, Span::to)
    }

    /// The statements inside it, if it is a block.
    pub fn body(&self) -> &[Statement] {
        match &self.kind {
            StatementKind::Block { body, .. } => body,
            _ => &[],
        }
    }

    /// Of a block, the span from its `{` to its `}`.
    pub fn braces(&self) -> Option<Span> {
        match self.kind {
            StatementKind::Block { braces, .. } => Some(braces),
            _ => None,
        }
    }
}

/// The `4.` before a statement.
#[derive(Clone, Copy, Debug)]
pub struct ClueNumber {
    pub value: u64,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum StatementKind {
    Title(Name),
    Domain {
        name: Name,
        members: Vec<MemberItem>,
        is_cycle: bool,
    },
    Table {
        name: Name,
        columns: Vec<Column>,
        rows: Vec<Row>,
    },
    Grid {
        shape: GridShape,
        domains: Vec<Name>,
    },
    /// `each guest has a drink`
    Sharing {
        holders: Name,
        holdings: Vec<Holding>,
    },
    /// `describe pet: "keeps the _", "the _ owner"`
    Describe {
        domain: Name,
        phrases: Vec<Name>,
    },
    Unknown {
        groups: Vec<Unknowns>,
        conditions: Vec<Expr>,
    },
    /// `check up to 500`
    Horizon(Expr),
    /// `letters SEND + MORE = MONEY`
    Letters(Vec<Expr>),
    Let(Definition),
    Remember {
        name: Name,
        /// With some, it keeps one element of an array.
        indexes: Vec<Expr>,
        value: Expr,
    },
    Facts(Vec<Expr>),
    Sees {
        subject: Expr,
        items: Vec<Expr>,
    },
    /// `A says F, G`: statements that may be false.
    Says {
        speaker: Expr,
        statements: Vec<Expr>,
    },
    /// `A: F, G`: a speaker's line in a story.
    Speech {
        speaker: Expr,
        clauses: Vec<Expr>,
    },
    Announce(Vec<Expr>),
    Actually(Vec<Expr>),
    /// `maximize E`, or `minimize E`
    Objective {
        goal: Goal,
        value: Expr,
    },
    Ask {
        label: Option<Name>,
        modal: Option<Modal>,
        items: Vec<Expr>,
        given: Option<Expr>,
    },
    /// After `largest`, `smallest` or `chance`, the items are what that is of, and its value.
    Expect {
        modal: Option<Modal>,
        items: Vec<Expr>,
        given: Option<Expr>,
    },
    ExpectCount {
        count: Expr,
        given: Option<Expr>,
    },
    /// `braces` runs from the `{` to the `}`.
    Block {
        header: Header,
        body: Vec<Statement>,
        braces: Span,
    },
    Broken(BrokenStatement),
}

/// What a statement that could not be read may have been meant to do. Later stages keep quiet about
/// whatever might be missing because of it.
#[derive(Clone, Debug)]
pub struct BrokenStatement {
    /// The names that it may declare.
    pub names: Vec<Name>,
    pub may_declare_grid: bool,
    pub may_declare_agent: bool,
}

/// A name in the form that is compared: without quotes or invisible characters, in NFC.
#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    pub span: Span,
    pub quoted: bool,
}

impl Name {
    /// Whether it is written as this keyword, in any case.
    pub fn is_keyword(&self, keyword: &str) -> bool {
        !self.quoted && self.text.eq_ignore_ascii_case(keyword)
    }

    /// The built-in function that it is written as. Quotes make it a plain name.
    pub fn builtin(&self) -> Option<Builtin> {
        Builtin::parse(&self.text).filter(|_| !self.quoted)
    }
}

/// One item in a `domain` list.
#[derive(Clone, Debug)]
pub enum MemberItem {
    Name(Name),
    /// `"$2.75" = 275`
    NamedNumber(Name, Expr),
    /// A number or a range.
    Values(Expr),
}

/// A column in the head of a table.
#[derive(Clone, Debug)]
pub struct Column {
    pub name: Name,
    /// The existing domain after `in`.
    pub domain: Option<Name>,
}

/// The cells of a table's row, each a name or a number.
#[derive(Clone, Debug)]
pub struct Row {
    pub cells: Vec<Expr>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum GridShape {
    Row { axis: Name },
    Circle { axis: Name },
    Match,
}

/// `a drink`, or `some topping`
#[derive(Clone, Debug)]
pub struct Holding {
    pub values: Name,
    /// It has `some`.
    pub is_set: bool,
}

/// `x, hat[person] in S`
#[derive(Clone, Debug)]
pub struct Unknowns {
    pub variables: Vec<Variable>,
    pub set: Expr,
    /// The `..` of `in 1.. where`. `set` is then only the number before it.
    pub open_end: Option<Span>,
}

/// `x`, or `hat[person]`
#[derive(Clone, Debug)]
pub struct Variable {
    pub name: Name,
    pub dimensions: Vec<Expr>,
}

/// `let name(parameters) = body`
#[derive(Clone, Debug)]
pub struct Definition {
    pub name: Name,
    pub parameters: Vec<Name>,
    pub body: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modal {
    Could,
    Must,
    /// `largest`, or `smallest`
    Extreme(Goal),
    Chance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Largest,
    Smallest,
}

/// What comes before a block's `{`.
#[derive(Clone, Debug)]
pub enum Header {
    For(Binding),
    Repeat(Expr),
    RepeatUntil {
        until: Expr,
        counter: Option<Name>,
    },
    Together,
    /// One that could not be read, and the names that it may have meant to bind.
    Broken(Vec<Name>),
}

/// `for a, b in S, c in T where C`
#[derive(Clone, Debug)]
pub struct Binding {
    pub binders: Vec<Binder>,
    pub condition: Option<Expr>,
}

/// `a, b in S`
#[derive(Clone, Debug)]
pub struct Binder {
    pub names: Vec<Name>,
    pub set: Expr,
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    /// `None` if it does not fit in 64 bits.
    Number(Option<i64>),
    /// `2.5`, `$4.50`, `9th`, `7:30 pm` or `30 minutes`
    Amount(Measure),
    Truth(bool),
    Name(Name),
    /// `fruit.orange` or `age.25`
    Qualified(Name, Box<Expr>),
    /// `_`
    Wildcard,
    /// One expression in round brackets.
    Bracketed(Box<Expr>),
    Tuple(Vec<Expr>),
    Set(Vec<Expr>),
    /// `[5 3 _ 7]`
    Array(Vec<Expr>),
    /// `age of p for p in person`
    Generator(Box<Expr>, Box<Binding>),
    Call(Name, Vec<Expr>),
    Index(Box<Expr>, Vec<Expr>),
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Initially(Box<Expr>),
    /// Operands joined by operators of one [level](super::Level). A list, so that a long sum is not
    /// a deep tree.
    Chain(Box<Expr>, Vec<Link>),
    Range {
        low: Box<Expr>,
        high: Box<Expr>,
        step: Option<Box<Expr>>,
    },
    /// The `b and c` of `a between b and c`.
    Ends(Box<Expr>, Box<Expr>),
    /// `either a or b`, or `neither a nor b`.
    Choice(Choice, Vec<Expr>),
    If {
        condition: Box<Expr>,
        then: Box<Expr>,
        otherwise: Option<Box<Expr>>,
    },
    /// `everyone`, or `someone in child`.
    Quantified(Quantifier, Option<Box<Expr>>),
    Knows(Box<Knows>),
    /// `every guest`, on one side of a relation.
    Counted(Box<Counted>),
    /// `A lies`, or `A tells the truth`
    Honesty(Box<Expr>, Honesty),
    /// `A would say F`
    WouldSay(Box<Expr>, Box<Expr>),
}

/// An operator and its right operand.
#[derive(Clone, Debug)]
pub struct Link {
    pub operator: Operator,
    /// `a not next_to b`
    pub negated: bool,
    /// Of the operator, with any `is` and `not`.
    pub span: Span,
    /// Of a relation that is measured along a scale.
    pub offset: Option<Box<Offset>>,
    pub right: Expr,
}

/// The `at least 2 days` and the `by day` of `Ann is at least 2 days after Bob by day`.
#[derive(Clone, Debug, Default)]
pub struct Offset {
    pub bound: Bound,
    pub amount: Option<Expr>,
    pub unit: Option<Name>,
    pub by: Option<Name>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Exactly,
    AtLeast,
    AtMost,
}

/// `at least 2 guests`, or `at least 2 of {Ann, Bob}`
#[derive(Clone, Debug)]
pub struct Counted {
    pub determiner: Determiner<Expr>,
    pub group: Expr,
}

/// How many of a group something is said of.
#[derive(Clone, Copy, Debug)]
pub enum Determiner<Number> {
    Every,
    Some,
    No,
    Bounded(Bound, Number),
    HowMany,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Honesty {
    TellsTheTruth,
    Lies,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Either,
    Neither,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantifier {
    Everyone,
    Someone,
    Nobody,
}

/// `A not knew whether F`, and all its shorter forms.
#[derive(Clone, Debug)]
pub struct Knows {
    /// None for the speaker.
    pub subject: Option<Expr>,
    pub negated: bool,
    /// `knew`
    pub past: bool,
    /// Of the verb, with any `not`.
    pub verb: Span,
    pub claim_kind: Option<ClaimKind>,
    pub claim: Option<Expr>,
    /// It is there just if the verb has `would`.
    pub if_told: Option<IfTold>,
}

/// `if told whether F`
#[derive(Clone, Debug)]
pub struct IfTold {
    pub kind: Option<ClaimKind>,
    pub hint: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClaimKind {
    That,
    Whether,
}

impl Expr {
    pub fn new(kind: ExprKind, span: Span) -> Self {
        Self { kind, span }
    }

    /// The expression inside any round brackets.
    pub fn unbracketed(&self) -> &Self {
        match &self.kind {
            ExprKind::Bracketed(inner) => inner.unbracketed(),
            _ => self,
        }
    }
}
