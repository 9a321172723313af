//! Dialogues that are made up. Each speaker is told one column of a table. They take turns, first to
//! say that they do not know the row, and then that they do.

use crate::author::rng::Rng;

/// About one in so many who do not know also speak for someone else.
const INSIGHT_RARITY: usize = 3;

/// A speaker is known by the index of the column that they are told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DialogueLine {
    pub speaker: usize,
    pub avowal: Avowal,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Avowal {
    Unsure,
    /// "I do not know, and I know that this other speaker does not."
    UnsureOfBoth(usize),
    Sure,
    /// "At first I did not know, but now I know."
    NewlySure,
}

pub fn random_dialogue(speakers: usize, length: usize, rng: &mut Rng) -> Vec<DialogueLine> {
    let doubts = length - (1 + rng.below(speakers)).min(length - 1);
    let mut lines = Vec::new();
    for turn in 0..length {
        let speaker = turn % speakers;
        // A third speaker can be left behind, and tell the last one something by that.
        let lags = turn > doubts && turn + 1 < length && rng.one_in(2);
        let avowal = if lags {
            Avowal::Unsure
        } else if turn >= doubts && turn < speakers {
            Avowal::NewlySure
        } else if turn >= doubts {
            Avowal::Sure
        } else if rng.one_in(if turn == 0 { 2 } else { INSIGHT_RARITY }) {
            Avowal::UnsureOfBoth((speaker + 1 + rng.below(speakers - 1)) % speakers)
        } else {
            Avowal::Unsure
        };
        lines.push(DialogueLine { speaker, avowal });
    }
    lines
}

impl DialogueLine {
    pub fn code(self, names: &[&str]) -> String {
        let said = match self.avowal {
            Avowal::Unsure => "not know".to_owned(),
            Avowal::UnsureOfBoth(other) => format!("not know, knows {} not know", names[other]),
            Avowal::Sure => "know".to_owned(),
            Avowal::NewlySure => "initially not know, know".to_owned(),
        };
        format!("{}: {said}", names[self.speaker])
    }

    /// `mystery` is what there is to know, and is named only in the first line.
    pub fn english(self, earlier: &[Self], names: &[&str], mystery: &str) -> String {
        let has_spoken = |speaker| earlier.iter().any(|line| line.speaker == speaker);
        let follows_knower = earlier.iter().any(|line| line.is_sure());
        let is_known_unsure = earlier
            .iter()
            .any(|line| line.avowal == Avowal::UnsureOfBoth(self.speaker));
        let follows_newly_sure = earlier
            .last()
            .is_some_and(|line| line.avowal == Avowal::NewlySure);
        let doubt = match earlier {
            [] => format!("I do not know {mystery}"),
            _ if has_spoken(self.speaker) || is_known_unsure || follows_knower => {
                "I still do not know".to_owned()
            }
            _ if self.avowal == Avowal::Unsure => "I do not know either".to_owned(),
            _ => "I do not know".to_owned(),
        };
        let too = if follows_knower { " too" } else { "" };

        let said = match self.avowal {
            Avowal::Unsure => doubt,
            Avowal::UnsureOfBoth(other) if has_spoken(other) => {
                format!(
                    "{doubt}, but I know that {} does not know yet either",
                    names[other]
                )
            }
            Avowal::UnsureOfBoth(other) => format!(
                "{doubt}, but I know that {} does not know either",
                names[other]
            ),
            Avowal::Sure => format!("Now I know{too}"),
            Avowal::NewlySure if follows_newly_sure => {
                "Nor did I at first, but now I know too".to_owned()
            }
            Avowal::NewlySure => format!("At first I did not know, but now I know{too}"),
        };
        format!("{}: “{said}.”", names[self.speaker])
    }

    fn is_sure(self) -> bool {
        matches!(self.avowal, Avowal::Sure | Avowal::NewlySure)
    }
}
