//! The operators that stand between two operands, and how tightly each binds.

use super::Keyword;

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
    From,
    MoreThan,
    LessThan,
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
    Over,
    Div,
    Modulo,
    Power,
    Of,
    /// The last three are parts of larger forms, and never appear in a tree.
    To,
    Step,
    Nor,
}

/// How tightly an operator binds, from the loosest to the tightest.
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

/// Each operator's precedence and spellings, the usual one first.
#[rustfmt::skip]
const OPERATORS: &[(Operator, Level, &[&str])] = &[
    (Operator::Is,       Level::Relation, &[Keyword::Is.spelling(), Keyword::Has.spelling(),
                                            Keyword::Are.spelling(), Keyword::Have.spelling()]),
    (Operator::At,       Level::Relation, &[Keyword::At.spelling()]),
    (Operator::Of,       Level::Of,       &[Keyword::Of.spelling()]),
    (Operator::In,       Level::Relation, &[Keyword::In.spelling()]),
    (Operator::LeftOf,   Level::Relation, &[Keyword::LeftOf.spelling()]),
    (Operator::RightOf,  Level::Relation, &[Keyword::RightOf.spelling()]),
    (Operator::Before,   Level::Relation, &[Keyword::Before.spelling()]),
    (Operator::After,    Level::Relation, &[Keyword::After.spelling()]),
    (Operator::NextTo,   Level::Relation, &[Keyword::NextTo.spelling()]),
    (Operator::Opposite, Level::Relation, &[Keyword::Opposite.spelling()]),
    (Operator::Between,  Level::Relation, &[Keyword::Between.spelling()]),
    (Operator::From,     Level::Relation, &[Keyword::From.spelling()]),
    (Operator::MoreThan, Level::Relation, &[Keyword::More.spelling()]),
    (Operator::LessThan, Level::Relation, &[Keyword::Less.spelling(), Keyword::Fewer.spelling()]),
    (Operator::Equal,    Level::Relation, &["=", "=="]),
    (Operator::NotEqual, Level::Relation, &["!=", "≠", "=\u{338}"]),
    (Operator::Less,     Level::Relation, &["<"]),
    (Operator::AtMost,   Level::Relation, &["<=", "≤"]),
    (Operator::Greater,  Level::Relation, &[">"]),
    (Operator::AtLeast,  Level::Relation, &[">=", "≥"]),
    (Operator::Plus,     Level::Sum,      &["+"]),
    (Operator::Minus,    Level::Sum,      &["-", "−", "–"]),
    (Operator::Times,    Level::Product,  &["*", "×"]),
    (Operator::Divide,   Level::Product,  &["/", "÷"]),
    (Operator::Over,     Level::Product,  &[Keyword::Over.spelling()]),
    (Operator::Div,      Level::Product,  &[Keyword::Div.spelling()]),
    (Operator::Modulo,   Level::Product,  &[Keyword::Mod.spelling()]),
    (Operator::Power,    Level::Power,    &["^"]),
    (Operator::And,      Level::And,      &[Keyword::And.spelling()]),
    (Operator::Or,       Level::Or,       &[Keyword::Or.spelling()]),
    (Operator::Xor,      Level::Or,       &[Keyword::Xor.spelling()]),
    (Operator::Implies,  Level::Implies,  &[Keyword::Implies.spelling()]),
    (Operator::Iff,      Level::Iff,      &[Keyword::Iff.spelling()]),
    (Operator::To,       Level::Range,    &["..", "...", "…"]),
    (Operator::Step,     Level::Term,     &[Keyword::Step.spelling()]),
    (Operator::Nor,      Level::Term,     &[Keyword::Nor.spelling()]),
];

impl Operator {
    /// The operator that is spelt so, in any case.
    pub fn parse(text: &str) -> Option<Self> {
        let is_text = |spelling: &&str| spelling.eq_ignore_ascii_case(text);
        let (operator, ..) = OPERATORS
            .iter()
            .find(|(_, _, spellings)| spellings.iter().any(is_text))?;
        Some(*operator)
    }

    pub fn level(self) -> Level {
        let (_, level, _) = self.entry();
        *level
    }

    /// Its usual spelling.
    pub fn text(self) -> &'static str {
        let (_, _, spellings) = self.entry();
        spellings[0]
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

    /// Whether it can be measured along a scale, and so take `by`.
    pub fn takes_scale(self) -> bool {
        use Operator::*;
        matches!(
            self,
            LeftOf | RightOf | Before | After | NextTo | Between | From | MoreThan | LessThan
        )
    }

    fn entry(self) -> &'static (Self, Level, &'static [&'static str]) {
        OPERATORS
            .iter()
            .find(|(operator, ..)| *operator == self)
            .expect("every operator is listed")
    }
}

impl Level {
    /// The next tighter one, if there is one.
    pub fn tighter(self) -> Self {
        match self {
            Self::Iff => Self::Implies,
            Self::Implies => Self::Or,
            Self::Or => Self::And,
            Self::And => Self::Not,
            Self::Not => Self::Relation,
            Self::Relation => Self::Range,
            Self::Range => Self::Sum,
            Self::Sum => Self::Product,
            Self::Product => Self::Negate,
            Self::Negate => Self::Power,
            Self::Power => Self::Of,
            Self::Of | Self::Term => Self::Term,
        }
    }
}
