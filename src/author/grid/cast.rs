//! Drawing clues that are true of a solution.
//!
//! Printed puzzles imply that the things named in "neither … nor …" or "not next to" are different people, and the
//! language does not. Every clue drawn here is true on both readings.

use super::kind::ClueKind;
use crate::author::dice::Dice;
use crate::id::Id;
use crate::model::{DomainId, Grid, Layout, Member, Model, Relation, World};
use crate::wording::{Amount, Pick, Quantity, Sign, Statement, is_position};

/// A place is named in about one of so many spots where any member could be.
const PLACE_RARITY: usize = 6;

/// The domains that describe who is at a place: all but the axis of a row or a circle.
pub fn traits(grid: &Grid) -> &[DomainId] {
    &grid.domains[usize::from(grid.layout != Layout::Match)..]
}

/// Who is where in one solution.
pub struct Cast<'a> {
    pub model: &'a Model,
    pub grid: &'a Grid,
    pub world: &'a World,
}

impl Cast<'_> {
    /// The member of a domain that is at a place.
    fn at(&self, domain: DomainId, place: usize) -> Member {
        let places = &self.model.domains[domain].places;
        let index = places
            .iter()
            .position(|var| self.world[var.index()] == place as i64);
        Member {
            domain,
            index: index.unwrap_or(place),
        }
    }

    fn place(&self, member: Member) -> usize {
        self.model.place(member, self.world)
    }

    /// A true clue of this kind about the subject, unless the dice fall badly or there is none.
    pub fn clue(&self, kind: ClueKind, subject: Member, dice: &mut Dice) -> Option<Statement> {
        let (here, size) = (self.place(subject), self.grid.size);
        let is_left_of = |left: usize, right: usize| {
            left + 1 == right || (self.is_round() && left + 1 == right + size)
        };
        let mut relate = |relation, holds, fits: &dyn Fn(usize) -> bool| {
            let other = self.someone(self.elsewhere(here, fits, dice)?, dice)?;
            Some(Statement::Placed {
                relation,
                members: vec![subject, other],
                holds,
            })
        };
        match kind {
            ClueKind::At => Some(Statement::same(
                subject,
                self.at(self.grid.axis(), here),
                true,
            )),
            ClueKind::LeftOf => relate(Relation::LeftOf, true, &|there| is_left_of(here, there)),
            ClueKind::RightOf => relate(Relation::RightOf, true, &|there| is_left_of(there, here)),
            ClueKind::Before => relate(Relation::Before, true, &|there| here < there),
            ClueKind::After => relate(Relation::After, true, &|there| here > there),
            ClueKind::NextTo => relate(Relation::NextTo, true, &|there| {
                self.distance(here, there) == 1
            }),
            ClueKind::NotNextTo => relate(Relation::NextTo, false, &|there| {
                self.distance(here, there) > 1
            }),
            ClueKind::Opposite => relate(Relation::Opposite, true, &|there| {
                self.distance(here, there) == size / 2
            }),
            ClueKind::Same => {
                Some(self.pairing(subject, self.aspect(here, &[subject], dice)?, true))
            }
            ClueKind::NotSame => Some(self.pairing(
                subject,
                self.aspect(self.away(here, dice)?, &[subject], dice)?,
                false,
            )),
            ClueKind::Between => self.between(subject, dice),
            ClueKind::Distance => self.apart_by(subject, dice),
            ClueKind::Either => self.choice(subject, Pick::ExactlyOne, here, dice),
            ClueKind::Neither => self.choice(subject, Pick::None, self.away(here, dice)?, dice),
            ClueKind::Pairs => self.pairs(subject, dice),
            ClueKind::Distinct => self.distinct(subject, dice),
            ClueKind::Compare | ClueKind::Difference => self.measure(kind, subject, dice),
        }
    }

    /// Puts the earlier domain first, which in a theme makes a name the subject, and a place last.
    fn pairing(&self, a: Member, b: Member, holds: bool) -> Statement {
        let [first, second] = self.in_order([a, b]);
        Statement::same(first, second, holds)
    }

    fn in_order(&self, mut members: [Member; 2]) -> [Member; 2] {
        members.sort_by_key(|&member| (is_position(self.model, member), member));
        members
    }

    fn between(&self, subject: Member, dice: &mut Dice) -> Option<Statement> {
        let here = self.place(subject);
        let left = self.someone(self.elsewhere(here, &|there| there < here, dice)?, dice)?;
        let right = self.someone(self.elsewhere(here, &|there| there > here, dice)?, dice)?;
        let [one, other] = self.in_order([left, right]);
        Some(Statement::Placed {
            relation: Relation::Between,
            members: vec![subject, one, other],
            holds: true,
        })
    }

    fn apart_by(&self, subject: Member, dice: &mut Dice) -> Option<Statement> {
        let here = self.place(subject);
        let there = self.elsewhere(here, &|there| self.distance(here, there) > 1, dice)?;
        let left = Quantity::Distance(subject, self.someone(there, dice)?).into();
        Some(Statement::Compare {
            left,
            sign: Sign::Equal,
            right: Amount::number(self.distance(here, there) as i64),
        })
    }

    /// Offers the subject something at the `first` place, and something that is neither there nor its own.
    fn choice(
        &self,
        subject: Member,
        pick: Pick,
        first: usize,
        dice: &mut Dice,
    ) -> Option<Statement> {
        let second = self.elsewhere(self.place(subject), &|there| there != first, dice)?;
        let one = self.aspect(first, &[subject], dice)?;
        let is_alike = is_position(self.model, one) || dice.one_in(3);
        let other = if is_alike {
            self.at(one.domain, second)
        } else {
            self.someone(second, dice)?
        };
        let choices = self.in_order([one, other]).to_vec();
        // With two places, a choice between the members of one domain says nothing.
        let is_idle = self.grid.size == 2 && one.domain == other.domain;
        (other.domain != subject.domain && !is_idle).then_some(Statement::Choice {
            subject,
            pick,
            choices,
        })
    }

    fn pairs(&self, subject: Member, dice: &mut Dice) -> Option<Statement> {
        let here = self.place(subject);
        let there = self.away(here, dice)?;
        let left = self.in_order([subject, self.someone(there, dice)?]);
        let right = self.in_order([
            self.aspect(here, &left, dice)?,
            self.aspect(there, &left, dice)?,
        ]);
        let is_idle = self.grid.size == 2
            && left[0].domain == left[1].domain
            && right[0].domain == right[1].domain;
        (!is_idle).then_some(Statement::PairOff { left, right })
    }

    fn distinct(&self, subject: Member, dice: &mut Dice) -> Option<Statement> {
        let domains = dice.shuffled(
            traits(self.grid)
                .iter()
                .filter(|&&domain| domain != subject.domain),
        );
        let places =
            dice.shuffled((0..self.grid.size).filter(|&place| place != self.place(subject)));
        let others = domains
            .into_iter()
            .zip(places)
            .map(|(&domain, place)| self.at(domain, place));
        let mut members: Vec<Member> = others.take(2 + dice.below(2)).chain([subject]).collect();
        members.sort_unstable();
        (members.len() > 2).then_some(Statement::Apart(members))
    }

    /// Compares the subject with someone else by a domain of numbers, or gives the difference between them.
    fn measure(&self, kind: ClueKind, subject: Member, dice: &mut Dice) -> Option<Statement> {
        let counts_places = kind == ClueKind::Difference && self.grid.layout == Layout::Row;
        let domains = if counts_places {
            &self.grid.domains
        } else {
            traits(self.grid)
        };
        let numbered =
            |&domain: &DomainId| Some((domain, self.model.domains[domain].numbers.as_ref()?));
        let (domain, numbers) =
            dice.pick(&domains.iter().filter_map(numbered).collect::<Vec<_>>())?;
        let other = self.someone(self.away(self.place(subject), dice)?, dice)?;
        let number = |member| numbers.nth(self.at(domain, self.place(member)).index as u64);
        let gap = number(subject)
            .checked_sub(number(other))
            .filter(|&gap| gap != i64::MIN)?;
        let (sign, shift) = match kind {
            ClueKind::Difference => (Sign::Equal, gap),
            _ => (if gap < 0 { Sign::Less } else { Sign::Greater }, 0),
        };
        let of = |member| Quantity::Of { domain, member };
        let statement = Statement::Compare {
            left: of(subject).into(),
            sign,
            right: Amount::shifted(of(other), shift),
        };
        // "One place right of" is `right_of`, put clumsily.
        let is_clumsy = domain == self.grid.axis() && counts_places && gap.abs() == 1;
        (subject.domain != domain && other.domain != domain && !is_clumsy).then_some(statement)
    }

    /// One of the traits of whoever is at a place.
    fn someone(&self, place: usize, dice: &mut Dice) -> Option<Member> {
        Some(self.at(dice.pick(traits(self.grid))?, place))
    }

    /// The same, or now and then the place itself, but of no domain that is already `named`.
    fn aspect(&self, place: usize, named: &[Member], dice: &mut Dice) -> Option<Member> {
        let is_free = |domain: &DomainId| named.iter().all(|member| member.domain != *domain);
        let free: Vec<DomainId> = traits(self.grid).iter().copied().filter(is_free).collect();
        let is_place =
            self.grid.layout != Layout::Match && (free.is_empty() || dice.one_in(PLACE_RARITY));
        Some(self.at(
            if is_place {
                self.grid.axis()
            } else {
                dice.pick(&free)?
            },
            place,
        ))
    }

    fn away(&self, here: usize, dice: &mut Dice) -> Option<usize> {
        self.elsewhere(here, &|_| true, dice)
    }

    fn elsewhere(
        &self,
        here: usize,
        fits: &dyn Fn(usize) -> bool,
        dice: &mut Dice,
    ) -> Option<usize> {
        dice.pick(
            &(0..self.grid.size)
                .filter(|&there| there != here && fits(there))
                .collect::<Vec<_>>(),
        )
    }

    fn is_round(&self) -> bool {
        self.grid.layout == Layout::Circle
    }

    fn distance(&self, a: usize, b: usize) -> usize {
        let direct = a.abs_diff(b);
        if self.is_round() {
            direct.min(self.grid.size - direct)
        } else {
            direct
        }
    }
}
