//! The operators that stand between two operands, and how tightly each binds.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Iff,
    Implies,
    Or,
    Xor,
    And,
    Is,
    In,
    At,
    LeftOf,
    RightOf,
    Before,
    After,
    NextTo,
    Opposite,
    Between,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Plus,
    Minus,
    Times,
    Divide,
    Modulo,
    Power,
    Of,
    /// The last three are parts of larger forms, and never appear in a tree.
    To,
    Step,
    Nor,
}

/// From the loosest to the tightest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Iff,
    Implies,
    Or,
    And,
    /// `not`, `initially` and knowledge.
    Not,
    Relation,
    Range,
    Sum,
    Product,
    Negate,
    Power,
    Of,
    Term,
}

/// Each operator's level and spellings, the usual one first.
const OPERATORS: &[(Operator, Level, &[&str])] = &[
    (Operator::Is, Level::Relation, &["is"]),
    (Operator::At, Level::Relation, &["at"]),
    (Operator::Of, Level::Of, &["of"]),
    (Operator::In, Level::Relation, &["in"]),
    (Operator::LeftOf, Level::Relation, &["left_of"]),
    (Operator::RightOf, Level::Relation, &["right_of"]),
    (Operator::Before, Level::Relation, &["before"]),
    (Operator::After, Level::Relation, &["after"]),
    (Operator::NextTo, Level::Relation, &["next_to"]),
    (Operator::Opposite, Level::Relation, &["opposite"]),
    (Operator::Between, Level::Relation, &["between"]),
    (Operator::Equal, Level::Relation, &["=", "=="]),
    (
        Operator::NotEqual,
        Level::Relation,
        &["!=", "≠", "=\u{338}"],
    ),
    (Operator::Less, Level::Relation, &["<"]),
    (Operator::AtMost, Level::Relation, &["<=", "≤"]),
    (Operator::Greater, Level::Relation, &[">"]),
    (Operator::AtLeast, Level::Relation, &[">=", "≥"]),
    (Operator::Plus, Level::Sum, &["+"]),
    (Operator::Minus, Level::Sum, &["-", "−", "–"]),
    (Operator::Times, Level::Product, &["*", "×"]),
    (Operator::Divide, Level::Product, &["/", "÷"]),
    (Operator::Modulo, Level::Product, &["mod"]),
    (Operator::Power, Level::Power, &["^"]),
    (Operator::And, Level::And, &["and"]),
    (Operator::Or, Level::Or, &["or"]),
    (Operator::Xor, Level::Or, &["xor"]),
    (Operator::Implies, Level::Implies, &["implies"]),
    (Operator::Iff, Level::Iff, &["iff"]),
    (Operator::To, Level::Range, &["..", "...", "…"]),
    (Operator::Step, Level::Term, &["step"]),
    (Operator::Nor, Level::Term, &["nor"]),
];

impl Operator {
    pub fn parse(text: &str) -> Option<Self> {
        let spelt = |spellings: &[&str]| {
            spellings
                .iter()
                .any(|spelling| spelling.eq_ignore_ascii_case(text))
        };
        OPERATORS
            .iter()
            .find(|(_, _, spellings)| spelt(spellings))
            .map(|&(operator, ..)| operator)
    }

    pub fn level(self) -> Level {
        self.entry().1
    }

    pub fn text(self) -> &'static str {
        self.entry().2[0]
    }

    /// `=`, `<` and the like.
    pub fn is_comparison(self) -> bool {
        matches!(
            self,
            Self::Equal
                | Self::NotEqual
                | Self::Less
                | Self::AtMost
                | Self::Greater
                | Self::AtLeast
        )
    }

    fn entry(self) -> &'static (Self, Level, &'static [&'static str]) {
        OPERATORS
            .iter()
            .find(|entry| entry.0 == self)
            .expect("every operator is listed")
    }
}

impl Level {
    pub fn tighter(self) -> Self {
        use Level::*;
        const ORDER: [Level; 13] = [
            Iff, Implies, Or, And, Not, Relation, Range, Sum, Product, Negate, Power, Of, Term,
        ];
        ORDER[(self as usize + 1).min(Term as usize)]
    }
}
