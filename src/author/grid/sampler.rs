//! Drawing clues that are true of a solution.
//!
//! Printed puzzles imply that the things named in "neither … nor …" or "not next to" are different
//! people, and the language does not. Every clue drawn here is true on both readings.

use super::attributes;
use super::kind::{ClueKind, ordered_numbers};
use crate::author::rng::Rng;
use crate::id::Id;
use crate::model::{DomainId, Grid, Layout, Member, Model, Relation, World};
use crate::wording::{Amount, Pick, Proposition, Quantity, Sign, is_position};

/// A place is named in about one of so many spots where any member could be.
const PLACE_RARITY: usize = 6;
/// About one in so many choices is made to be between members of one domain.
const ONE_DOMAIN_RARITY: usize = 3;

/// Each method gives nothing if there is no such clue, or if its random choices fall badly.
pub struct ClueSampler<'a> {
    model: &'a Model,
    grid: &'a Grid,
    solution: &'a World,
    rng: &'a mut Rng,
}

impl<'a> ClueSampler<'a> {
    pub fn new(model: &'a Model, grid: &'a Grid, solution: &'a World, rng: &'a mut Rng) -> Self {
        Self {
            model,
            grid,
            solution,
            rng,
        }
    }

    /// A clue of one of the kinds, about one of the subjects.
    pub fn sample(&mut self, kinds: &[ClueKind], subjects: &[Member]) -> Option<Proposition> {
        let kind = self.rng.pick(kinds)?;
        let subject = self.rng.pick(subjects)?;

        let grid = self.grid;
        let here = self.place_of(subject);
        let gap = |there| distance(grid, here, there);
        let mut relate = |relation, fits: &dyn Fn(usize) -> bool| {
            let other = self.someone_elsewhere(here, fits)?;
            Some(placed(relation, vec![subject, other]))
        };

        match kind {
            ClueKind::LeftOf => relate(Relation::LeftOf, &|there| is_left_of(grid, here, there)),
            ClueKind::RightOf => relate(Relation::RightOf, &|there| is_left_of(grid, there, here)),
            ClueKind::Before => relate(Relation::Before, &|there| here < there),
            ClueKind::After => relate(Relation::After, &|there| here > there),
            ClueKind::Opposite => relate(Relation::Opposite, &|there| gap(there) == grid.size / 2),
            ClueKind::NextTo => relate(Relation::NextTo, &|there| gap(there) == 1),
            ClueKind::NotNextTo => {
                relate(Relation::NextTo, &|there| gap(there) > 1).map(Proposition::negated)
            }
            ClueKind::At => Some(Proposition::same(subject, self.at(grid.axis(), here), true)),
            ClueKind::Same => self.pairing(subject, true),
            ClueKind::NotSame => self.pairing(subject, false),
            ClueKind::Between => self.between(subject),
            ClueKind::Distance => self.distance(subject),
            ClueKind::Either => self.choice(subject, Pick::ExactlyOne),
            ClueKind::Neither => self.choice(subject, Pick::None),
            ClueKind::Pairs => self.pair_off(subject),
            ClueKind::Distinct => self.distinct(subject),
            ClueKind::Compare => self.compare(subject),
            ClueKind::Difference => self.difference(subject),
        }
    }

    fn pairing(&mut self, subject: Member, holds: bool) -> Option<Proposition> {
        let place = self.own_or_other_place(subject, holds)?;
        let other = self.someone_or_place(place, &[subject])?;
        let [first, second] = self.in_order([subject, other]);
        Some(Proposition::same(first, second, holds))
    }

    fn between(&mut self, subject: Member) -> Option<Proposition> {
        let here = self.place_of(subject);
        let left = self.someone_elsewhere(here, |there| there < here)?;
        let right = self.someone_elsewhere(here, |there| there > here)?;
        let [one, other] = self.in_order([left, right]);
        Some(placed(Relation::Between, vec![subject, one, other]))
    }

    fn distance(&mut self, subject: Member) -> Option<Proposition> {
        let grid = self.grid;
        let here = self.place_of(subject);
        let other = self.someone_elsewhere(here, |there| distance(grid, here, there) > 1)?;
        let gap = distance(grid, here, self.place_of(other));
        Some(Proposition::Compare {
            left: Quantity::Distance(subject, other).into(),
            sign: Sign::Equal,
            right: Amount::number(gap as i64),
        })
    }

    /// Offers the subject two things at different places. At most the first is its own.
    fn choice(&mut self, subject: Member, pick: Pick) -> Option<Proposition> {
        let first = self.own_or_other_place(subject, pick != Pick::None)?;
        let second = self.elsewhere(self.place_of(subject), |there| there != first)?;

        let one = self.someone_or_place(first, &[subject])?;
        let other = if is_position(self.model, one) || self.rng.one_in(ONE_DOMAIN_RARITY) {
            self.at(one.domain, second)
        } else {
            self.someone(second)?
        };

        if other.domain == subject.domain || self.is_whole_domain([one, other]) {
            return None;
        }
        Some(Proposition::Choice {
            subject,
            pick,
            choices: self.in_order([one, other]).to_vec(),
        })
    }

    fn pair_off(&mut self, subject: Member) -> Option<Proposition> {
        let here = self.place_of(subject);
        let other = self.someone_elsewhere(here, anywhere)?;
        let left = self.in_order([subject, other]);

        let partner = self.someone_or_place(here, &left)?;
        let others_partner = self.someone_or_place(self.place_of(other), &left)?;
        let right = self.in_order([partner, others_partner]);

        let says_nothing = self.is_whole_domain(left) && self.is_whole_domain(right);
        (!says_nothing).then_some(Proposition::PairOff { left, right })
    }

    /// Three or four members, each of its own domain.
    fn distinct(&mut self, subject: Member) -> Option<Proposition> {
        let here = self.place_of(subject);
        let domains = self.rng.shuffled(self.attributes_besides(&[subject]));
        let places = (0..self.grid.size).filter(|&place| place != here);
        let places = self.rng.shuffled(places);
        let others = 2 + self.rng.below(2);

        let mut members = vec![subject];
        for (domain, place) in domains.into_iter().zip(places).take(others) {
            members.push(self.at(domain, place));
        }
        members.sort_unstable();
        (members.len() > 2).then_some(Proposition::Apart(members))
    }

    /// Which of the subject and someone else has the greater number.
    fn compare(&mut self, subject: Member) -> Option<Proposition> {
        let (domain, other, gap) = self.measure(subject, attributes(self.grid))?;
        let of = |member| Quantity::Of { domain, member };
        Some(Proposition::Compare {
            left: of(subject).into(),
            sign: if gap < 0 { Sign::Less } else { Sign::Greater },
            right: of(other).into(),
        })
    }

    /// By how much the numbers of the subject and someone else differ. A row's places count too.
    fn difference(&mut self, subject: Member) -> Option<Proposition> {
        let grid = self.grid;
        let is_row = grid.layout == Layout::Row;
        let domains = if is_row {
            &grid.domains
        } else {
            attributes(grid)
        };
        let (domain, other, gap) = self.measure(subject, domains)?;

        // "One place right of" is `right_of`, put clumsily.
        let is_plain = self.model.domains[domain].denomination.is_none();
        if is_row && domain == grid.axis() && is_plain && gap.abs() == 1 {
            return None;
        }
        let of = |member| Quantity::Of { domain, member };
        Some(Proposition::Compare {
            left: of(subject).into(),
            sign: Sign::Equal,
            right: Amount::shifted(of(other), gap).held_in(self.model.domains[domain].denomination),
        })
    }

    /// One of the domains that has numbers, someone else, and the subject's number less theirs.
    fn measure(
        &mut self,
        subject: Member,
        domains: &[DomainId],
    ) -> Option<(DomainId, Member, i64)> {
        let model = self.model;
        let with_numbers = |&domain| Some((domain, ordered_numbers(&model.domains[domain])?));
        let numbered: Vec<(DomainId, _)> = domains.iter().filter_map(with_numbers).collect();
        let (domain, numbers) = self.rng.pick(&numbered)?;
        let other = self.someone_elsewhere(self.place_of(subject), anywhere)?;
        if subject.domain == domain || other.domain == domain {
            return None;
        }

        let number = |member| numbers.nth(self.at(domain, self.place_of(member)).index as u64);
        let gap = number(subject).checked_sub(number(other))?;
        // The language writes a gap as a sign and a size, and the least `i64` has no size.
        (gap != i64::MIN).then_some((domain, other, gap))
    }

    /// One of the attributes of whoever is at a place.
    fn someone(&mut self, place: usize) -> Option<Member> {
        let domain = self.rng.pick(attributes(self.grid))?;
        Some(self.at(domain, place))
    }

    /// The same, or now and then the place itself, but of no domain that is already `named`.
    fn someone_or_place(&mut self, place: usize, named: &[Member]) -> Option<Member> {
        let free = self.attributes_besides(named);
        let has_places = self.grid.layout != Layout::Match;
        let domain = if has_places && (free.is_empty() || self.rng.one_in(PLACE_RARITY)) {
            self.grid.axis()
        } else {
            self.rng.pick(&free)?
        };
        Some(self.at(domain, place))
    }

    fn someone_elsewhere(&mut self, here: usize, fits: impl Fn(usize) -> bool) -> Option<Member> {
        let there = self.elsewhere(here, fits)?;
        self.someone(there)
    }

    fn own_or_other_place(&mut self, subject: Member, is_own: bool) -> Option<usize> {
        let here = self.place_of(subject);
        if is_own {
            Some(here)
        } else {
            self.elsewhere(here, anywhere)
        }
    }

    fn elsewhere(&mut self, here: usize, fits: impl Fn(usize) -> bool) -> Option<usize> {
        let is_option = |&there: &usize| there != here && fits(there);
        let options: Vec<usize> = (0..self.grid.size).filter(is_option).collect();
        self.rng.pick(&options)
    }

    fn attributes_besides(&self, named: &[Member]) -> Vec<DomainId> {
        let mut domains = attributes(self.grid).to_vec();
        domains.retain(|&domain| named.iter().all(|member| member.domain != domain));
        domains
    }

    /// The member of a domain that is at a place.
    fn at(&self, domain: DomainId, place: usize) -> Member {
        let mut vars = self.model.domains[domain].places.iter();
        let found = vars.position(|var| self.solution[var.index()] == place as i64);
        // The axis has no variables: its member k is at place k.
        let index = found.unwrap_or(place);
        Member { domain, index }
    }

    fn place_of(&self, member: Member) -> usize {
        self.model.place(member, self.solution)
    }

    /// Puts the earlier domain first, which in a theme makes a name the subject, and a place last.
    fn in_order(&self, mut members: [Member; 2]) -> [Member; 2] {
        members.sort_by_key(|&member| (is_position(self.model, member), member));
        members
    }

    /// Whether two members are all that their domain has, so that a choice of them says nothing.
    fn is_whole_domain(&self, [one, other]: [Member; 2]) -> bool {
        self.grid.size == 2 && one.domain == other.domain
    }
}

fn placed(relation: Relation, members: Vec<Member>) -> Proposition {
    Proposition::Placed {
        relation,
        members,
        holds: true,
    }
}

fn anywhere(_place: usize) -> bool {
    true
}

fn is_left_of(grid: &Grid, left: usize, right: usize) -> bool {
    match grid.layout {
        Layout::Circle => (left + 1) % grid.size == right,
        Layout::Row | Layout::Match => left + 1 == right,
    }
}

fn distance(grid: &Grid, a: usize, b: usize) -> usize {
    let direct = a.abs_diff(b);
    match grid.layout {
        Layout::Circle => direct.min(grid.size - direct),
        Layout::Row | Layout::Match => direct,
    }
}
