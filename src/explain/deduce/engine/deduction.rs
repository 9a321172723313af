//! What a technique finds.

use super::slots::{AllDifferentId, SlotId};
use super::techniques::TechniqueId;
use crate::explain::deduce::Rule;
use crate::id::id_type;
use crate::wording::Finding;

id_type!(
    /// One of the facts that are being reasoned from.
    FactId
);

/// A pattern in a house: a set of unknowns that all differ, such as a row, a column or a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HousePattern {
    HiddenSingle {
        house: AllDifferentId,
        value: i64,
    },
    NakedSubset(AllDifferentId),
    /// With the bits of its values.
    HiddenSubset {
        house: AllDifferentId,
        values: u64,
    },
    Pointing {
        from: AllDifferentId,
        to: AllDifferentId,
        value: i64,
    },
}

impl HousePattern {
    /// The house in which it is seen.
    pub fn house(self) -> AllDifferentId {
        match self {
            Self::HiddenSingle { house, .. }
            | Self::NakedSubset(house)
            | Self::HiddenSubset { house, .. }
            | Self::Pointing { from: house, .. } => house,
        }
    }
}

/// Something that follows from the candidates as they stand, with its grounds not yet spelt out.
#[derive(Clone, Debug)]
pub struct RawDeduction {
    pub rule: Rule,
    pub fact: Option<FactId>,
    /// Facts that only keep unknowns apart.
    pub side_facts: Vec<FactId>,
    /// The slots that it looked at, each with the bits that mattered.
    pub reads: Vec<(SlotId, u64)>,
    /// None, for a contradiction.
    pub concludes: Vec<Finding>,
    /// The technique that found it, if that is the propagator of a clue.
    pub technique: Option<TechniqueId>,
    pub pattern: Option<HousePattern>,
}

impl RawDeduction {
    /// A deduction that looked at the whole of some slots.
    pub fn new(
        rule: Rule,
        slots: impl IntoIterator<Item = SlotId>,
        concludes: Vec<Finding>,
    ) -> Self {
        Self {
            rule,
            fact: None,
            side_facts: Vec::new(),
            reads: slots.into_iter().map(|slot| (slot, u64::MAX)).collect(),
            concludes,
            technique: None,
            pattern: None,
        }
    }

    pub fn contradiction(rule: Rule, slots: impl IntoIterator<Item = SlotId>) -> Self {
        Self::new(rule, slots, Vec::new())
    }

    /// The same, as one that turns on a fact.
    pub fn by(mut self, fact: FactId) -> Self {
        self.fact = Some(fact);
        self
    }

    pub fn seen_as(mut self, pattern: HousePattern) -> Self {
        self.pattern = Some(pattern);
        self
    }

    pub fn is_contradiction(&self) -> bool {
        self.concludes.is_empty()
    }

    /// Whether it ticks something, or ends the argument.
    pub fn is_decisive(&self) -> bool {
        self.is_contradiction() || self.concludes.iter().any(|finding| finding.settles())
    }
}
