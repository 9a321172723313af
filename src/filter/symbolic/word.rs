//! Whole numbers that depend on the world: one diagram for each bit.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::diagrams::{Bdd, Diagrams};
use super::limits;
use crate::control::Stop;
use crate::model::Bounds;

/// A number in two's complement, lowest bit first. The last bit is the sign, and repeats for ever.
#[derive(Clone, PartialEq, Eq)]
pub struct Word(Vec<Bdd>);

impl Word {
    fn new(mut bits: Vec<Bdd>) -> Self {
        while matches!(&bits[..], [.., below, sign] if below == sign) {
            bits.pop();
        }
        Self(bits)
    }

    fn build(width: usize, bit: impl FnMut(usize) -> Result<Bdd, Stop>) -> Result<Self, Stop> {
        (0..width).map(bit).collect::<Result<_, _>>().map(Self::new)
    }

    fn width(&self) -> usize {
        self.0.len()
    }

    fn bit(&self, place: usize) -> &Bdd {
        &self.0[place.min(self.width() - 1)]
    }

    pub fn is_negative(&self) -> &Bdd {
        self.bit(usize::MAX)
    }

    /// Where a truth value is true.
    pub fn truth(&self) -> Bdd {
        self.bit(0).clone()
    }

    pub fn map(&self, mut change: impl FnMut(&Bdd) -> Result<Bdd, Stop>) -> Result<Self, Stop> {
        Self::build(self.width(), |place| change(self.bit(place)))
    }
}

/// The bits that every number within the bounds fits in, with its sign.
pub fn width(bounds: Bounds) -> usize {
    let needed = |value: i64| 65 - (value ^ (value >> 63)).leading_zeros() as usize;
    needed(bounds.low).max(needed(bounds.high))
}

/// Arithmetic. Where an operation takes a `width`, it wraps at that many bits.
impl Diagrams<'_> {
    pub fn number(&self, value: i64) -> Word {
        Word(
            (0..width(Bounds::exactly(value)))
                .map(|place| self.constant(value >> place & 1 == 1))
                .collect(),
        )
    }

    /// The number with these bits, lowest first, and no sign.
    pub fn unsigned(&self, bits: impl IntoIterator<Item = Bdd>) -> Word {
        Word::new(bits.into_iter().chain([self.constant(false)]).collect())
    }

    pub fn choose_word(
        &self,
        condition: &Bdd,
        then: &Word,
        otherwise: &Word,
    ) -> Result<Word, Stop> {
        let width = then.width().max(otherwise.width());
        Word::build(width, |place| {
            self.choose(condition, then.bit(place), otherwise.bit(place))
        })
    }

    pub fn equal(&self, left: &Word, right: &Word) -> Result<Bdd, Stop> {
        (0..left.width().max(right.width())).try_fold(self.constant(true), |equal, place| {
            self.and(&self.xor(left.bit(place), right.bit(place))?.not(), &equal)
        })
    }

    pub fn less(&self, left: &Word, right: &Word) -> Result<Bdd, Stop> {
        let sign = left.width().max(right.width()) - 1;
        (0..=sign).try_fold(self.constant(false), |less, place| {
            let (left, right) = (left.bit(place), right.bit(place));
            self.choose(
                &self.xor(left, right)?,
                if place == sign { left } else { right },
                &less,
            )
        })
    }

    /// `constant + factor * word + …`, added from the bottom up.
    pub fn sum(
        &self,
        mut terms: Vec<(i64, Word)>,
        constant: i64,
        width: usize,
    ) -> Result<Word, Stop> {
        terms.sort_by_cached_key(|(_, word)| Reverse(word.0.iter().map(Bdd::top).min()));
        terms
            .iter()
            .try_fold(self.number(constant), |sum, (factor, word)| {
                let mut places =
                    (0..width.min(64)).filter(|place| factor.unsigned_abs() >> place & 1 == 1);
                places.try_fold(sum, |sum, place| {
                    self.add_shifted(&sum, word, place, *factor < 0, width)
                })
            })
    }

    pub fn product(&self, left: &Word, right: &Word, width: usize) -> Result<Word, Stop> {
        (0..right.width()).try_fold(self.number(0), |product, place| {
            let part = left.map(|bit| self.and(bit, right.bit(place)))?;
            self.add_shifted(&product, &part, place, place + 1 == right.width(), width)
        })
    }

    /// The quotient, rounded down, and the remainder, by long division. The divisor must be positive.
    pub fn divide(&self, dividend: &Word, divisor: &Word) -> Result<(Word, Word), Stop> {
        // The endless run of sign bits is 0 or -1, and -1 leaves one less than the divisor.
        let sign = dividend.is_negative();
        let one_less = self.sum(vec![(1, divisor.clone())], -1, divisor.width())?;
        let mut remainder = self.choose_word(sign, &one_less, &self.number(0))?;
        let mut quotient = vec![sign.clone(); dividend.width()];
        for place in (0..dividend.width() - 1).rev() {
            remainder.0.insert(0, dividend.bit(place).clone());
            let rest = self.add_shifted(&remainder, divisor, 0, true, divisor.width() + 1)?;
            quotient[place] = rest.is_negative().not();
            remainder = self.choose_word(&quotient[place], &rest, &remainder)?;
        }
        Ok((Word::new(quotient), remainder))
    }

    /// `sum + (term << shift)`, or `sum - (term << shift)`.
    fn add_shifted(
        &self,
        sum: &Word,
        term: &Word,
        shift: usize,
        subtract: bool,
        width: usize,
    ) -> Result<Word, Stop> {
        let mut carry = self.constant(subtract);
        Word::build(
            width.min(sum.width().max(term.width() + shift) + 1),
            |place| {
                let Some(term_place) = place.checked_sub(shift) else {
                    return Ok(sum.bit(place).clone());
                };
                let added = term.bit(term_place).is(!subtract);
                // The term and the carry go together first: in a count, that is a small function of the new item.
                let differ = self.xor(&added, &carry)?;
                carry = self.choose(&differ, sum.bit(place), &added)?;
                self.xor(&differ, sum.bit(place))
            },
        )
    }

    /// Any function of some words, worked out for each combination of values that they take.
    pub fn tabulate(
        &self,
        operands: &[Word],
        function: impl Fn(&[i64]) -> i64,
    ) -> Result<Word, Stop> {
        let (mut result, mut cases) = (self.number(0), 0);
        self.for_each_case(self.constant(true), operands, |values, case| {
            cases += 1;
            if cases > self.budget.cases() {
                return Err(limits::too_many_cases(self.budget.cases()).into());
            }
            result = self.choose_word(case, &self.number(function(values)), &result)?;
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(result)
    }

    /// Visits each list of values that `words` take in `set`, in rising order, with the part of `set` that gives it.
    pub fn for_each_case(
        &self,
        set: Bdd,
        words: &[Word],
        mut visit: impl FnMut(&[i64], &Bdd) -> Result<ControlFlow<()>, Stop>,
    ) -> Result<(), Stop> {
        let places = |(index, word): (usize, &Word)| {
            (0..word.width()).rev().map(move |place| (index, place))
        };
        let bits: Vec<(usize, usize)> = words.iter().enumerate().flat_map(places).collect();
        let mut values = vec![0; words.len()];
        // Each branch has settled the bits before `depth`, and is about to give the next one the value `on`.
        let branches = |set: Bdd, depth: usize| {
            let (index, place) = bits[depth];
            let is_sign = place + 1 == words[index].width();
            [(set.clone(), depth, !is_sign), (set, depth, is_sign)]
        };
        let mut pending = match (set.is_empty(), bits.is_empty()) {
            (true, _) => return Ok(()),
            (_, true) => return visit(&[], &set).map(drop),
            _ => Vec::from(branches(set, 0)),
        };
        while let Some((set, depth, on)) = pending.pop() {
            let (index, place) = bits[depth];
            let part = self.and(&set, &words[index].bit(place).is(on))?;
            if part.is_empty() {
                continue;
            }
            // This bit and all below it are written; the sign fills the whole number.
            let higher = if place + 1 == words[index].width() {
                0
            } else {
                -2i64 << place
            };
            values[index] = values[index] & higher | if on { !higher & (-1 << place) } else { 0 };
            if depth + 1 < bits.len() {
                pending.extend(branches(part, depth + 1));
            } else if visit(&values, &part)?.is_break() {
                break;
            }
        }
        Ok(())
    }
}
