//! What an islander may say: its meaning, its line in a file, and its English.

use std::fmt;

use crate::author::cast::spelt;
use crate::author::rng::Rng;
use crate::prose::sentence;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nature {
    Knight,
    Knave,
}

impl fmt::Display for Nature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Knight => "knight",
            Self::Knave => "knave",
        })
    }
}

/// One way for the islanders to be. They are known by their indexes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Islanders {
    size: usize,
    /// A bit for each knight.
    knights: usize,
}

impl Islanders {
    /// One of the `2^size` ways.
    pub fn nth(size: usize, index: usize) -> Self {
        Self {
            size,
            knights: index,
        }
    }

    pub fn nature(self, islander: usize) -> Nature {
        match self.knights >> islander & 1 {
            1 => Nature::Knight,
            _ => Nature::Knave,
        }
    }

    fn count(self, nature: Nature) -> usize {
        let knights = self.knights.count_ones() as usize;
        match nature {
            Nature::Knight => knights,
            Nature::Knave => self.size - knights,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Remark {
    pub speaker: usize,
    pub claim: RemarkClaim,
}

/// The two islanders in a claim differ, and only the second may be the speaker.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RemarkClaim {
    Is(usize, Nature),
    Both([usize; 2], Nature),
    AtLeastOne([usize; 2], Nature),
    /// Whether they have the same nature.
    Alike([usize; 2], bool),
    If((usize, Nature), (usize, Nature)),
    /// The first would say that the second is so.
    WouldSay([usize; 2], Nature),
    /// So many of them all are so.
    Exactly(usize, Nature),
    AtLeast(usize, Nature),
}

impl Remark {
    /// One that the speaker could make in this world.
    pub fn random(speaker: usize, world: Islanders, rng: &mut Rng) -> Self {
        loop {
            let claim = random_claim(speaker, world.size, rng);
            let remark = Self { speaker, claim };
            if remark.fits(world) {
                return remark;
            }
        }
    }

    pub fn fits(self, world: Islanders) -> bool {
        let is = |islander, nature| world.nature(islander) == nature;
        let is_true = match self.claim {
            RemarkClaim::Is(a, nature) => is(a, nature),
            RemarkClaim::Both([a, b], nature) => is(a, nature) && is(b, nature),
            RemarkClaim::AtLeastOne([a, b], nature) => is(a, nature) || is(b, nature),
            RemarkClaim::Alike([a, b], alike) => is(a, world.nature(b)) == alike,
            RemarkClaim::If((a, this), (b, that)) => !is(a, this) || is(b, that),
            RemarkClaim::WouldSay([a, b], nature) => is(a, Nature::Knight) == is(b, nature),
            RemarkClaim::Exactly(count, nature) => world.count(nature) == count,
            RemarkClaim::AtLeast(count, nature) => world.count(nature) >= count,
        };
        is_true == is(self.speaker, Nature::Knight)
    }

    /// The speaker, and those who are spoken of.
    pub fn involved(self, size: usize) -> Vec<usize> {
        use RemarkClaim::*;
        match self.claim {
            Is(a, _) => vec![self.speaker, a],
            Both([a, b], _)
            | AtLeastOne([a, b], _)
            | Alike([a, b], _)
            | WouldSay([a, b], _)
            | If((a, _), (b, _)) => {
                vec![self.speaker, a, b]
            }
            Exactly(..) | AtLeast(..) => (0..size).collect(),
        }
    }

    pub fn code(self, names: &[&str]) -> String {
        let is = |islander: usize, nature| format!("{} is {nature}", names[islander]);
        let counted = |count, nature| match count {
            1 => format!("1 islander is {nature}"),
            _ => format!("{count} islanders are {nature}"),
        };
        let claim = match self.claim {
            RemarkClaim::Is(a, nature) => is(a, nature),
            RemarkClaim::Both([a, b], nature) => format!("{} and {}", is(a, nature), is(b, nature)),
            RemarkClaim::AtLeastOne([a, b], nature) => {
                format!("{} or {}", is(a, nature), is(b, nature))
            }
            RemarkClaim::Alike([a, b], alike) => {
                let sign = if alike { "=" } else { "!=" };
                format!("kind of {} {sign} kind of {}", names[a], names[b])
            }
            RemarkClaim::If((a, this), (b, that)) => {
                format!("if {} then {}", is(a, this), is(b, that))
            }
            RemarkClaim::WouldSay([a, b], nature) => {
                format!("{} would say {}", names[a], is(b, nature))
            }
            RemarkClaim::Exactly(count, nature) if count == names.len() => {
                format!("every islander is {nature}")
            }
            RemarkClaim::Exactly(count, nature) => format!("exactly {}", counted(count, nature)),
            RemarkClaim::AtLeast(count, nature) => format!("at least {}", counted(count, nature)),
        };
        format!("{} says {claim}", names[self.speaker])
    }

    pub fn english(self, names: &[&str]) -> String {
        let name = |islander: usize| {
            if islander == self.speaker {
                "I"
            } else {
                names[islander]
            }
        };
        let is = |islander: usize, nature| match name(islander) {
            "I" => format!("I am a {nature}"),
            name => format!("{name} is a {nature}"),
        };
        let both = |[a, b]: [usize; 2]| format!("{} and {}", name(a), name(b));
        let of_us = |count, nature| match count {
            1 => format!("one of us is a {nature}"),
            _ => format!("{} of us are {nature}s", spelt(count)),
        };
        let claim = match self.claim {
            RemarkClaim::Is(a, nature) => is(a, nature),
            RemarkClaim::Both(pair, nature) => format!("{} are both {nature}s", both(pair)),
            RemarkClaim::AtLeastOne([a, b], nature) => {
                format!("{}, or {}, or both", is(a, nature), is(b, nature))
            }
            RemarkClaim::Alike(pair, true) => format!("{} are of the same kind", both(pair)),
            RemarkClaim::Alike(pair, false) => format!("{} are of different kinds", both(pair)),
            RemarkClaim::If((a, this), (b, that)) => {
                format!("if {}, then {}", is(a, this), is(b, that))
            }
            RemarkClaim::WouldSay([a, b], nature) => {
                format!("{} would say that {}", name(a), is(b, nature))
            }
            RemarkClaim::Exactly(count, nature) if count == names.len() => {
                format!("we are all {nature}s")
            }
            RemarkClaim::Exactly(count, nature) => format!("exactly {}", of_us(count, nature)),
            RemarkClaim::AtLeast(count, nature) => format!("at least {}", of_us(count, nature)),
        };
        format!("{}: “{}”", names[self.speaker], sentence(&claim))
    }
}

fn random_claim(speaker: usize, size: usize, rng: &mut Rng) -> RemarkClaim {
    let someone_but = |other: usize, rng: &mut Rng| (other + 1 + rng.below(size - 1)) % size;
    let first = someone_but(speaker, rng);
    let second = someone_but(first, rng);
    let mut pair = [first, second];
    pair.sort_by_key(|&islander| (islander == speaker, islander));
    let [nature, other_nature] = [(); 2].map(|()| rng.one_of(&[Nature::Knight, Nature::Knave]));

    // Of two islanders, "both" and "at least one" already say all that a count could.
    let forms = if size == 2 { 12 } else { 15 };
    match rng.below(forms) {
        0..=2 => RemarkClaim::Is(first, nature),
        3..=5 => RemarkClaim::Both(pair, nature),
        6 | 7 => RemarkClaim::Alike(pair, rng.one_in(2)),
        8 | 9 => RemarkClaim::AtLeastOne(pair, nature),
        10 => RemarkClaim::If((first, nature), (second, other_nature)),
        11 => RemarkClaim::WouldSay([first, second], nature),
        12 | 13 => RemarkClaim::Exactly(1 + rng.below(size), nature),
        _ => RemarkClaim::AtLeast(1 + rng.below(size - 1), nature),
    }
}
