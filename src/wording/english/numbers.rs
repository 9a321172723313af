//! The English for amounts, and for how they compare.

use super::{Convention, EnglishClause, EnglishWriter, is};
use crate::amount::{Denomination, Unit};
use crate::model::{DomainId, Layout, Member};
use crate::prose::{counted, list};
use crate::wording::formula::{formula, leftmost};
use crate::wording::{Amount, Property, Proposition, Quantity, Sign};

/// How one member stands to another by some domain.
#[derive(Clone, Copy)]
struct Difference {
    is_more: bool,
    /// By how much, if that is said.
    gap: Option<u64>,
}

impl Difference {
    /// From `domain of a`, a sign, and `domain of b + offset`.
    fn new(sign: Sign, offset: i64) -> Option<Self> {
        let (is_more, gap) = match (sign, offset) {
            (Sign::Less, 0) => (false, None),
            (Sign::Greater, 0) => (true, None),
            (Sign::Equal, _) if offset != 0 => (offset > 0, Some(offset.unsigned_abs())),
            _ => return None,
        };
        Some(Self { is_more, gap })
    }

    /// "older", or "exactly 2 years older".
    fn in_words(self, more: &str, less: &str, in_units: impl Fn(u64) -> String) -> String {
        let direction = if self.is_more { more } else { less };
        match self.gap {
            Some(gap) => format!("exactly {} {direction}", in_units(gap)),
            None => direction.to_owned(),
        }
    }
}

impl EnglishWriter<'_> {
    /// An amount as a noun: "the age of Ann + 2".
    pub fn amount(&self, amount: &Amount) -> String {
        formula(amount, &|quantity| self.atom(quantity))
    }

    fn atom(&self, quantity: &Quantity) -> String {
        let wording = self.wording;
        match *quantity {
            Quantity::Of { domain, member } => {
                let domain = &wording.model.domains[domain].name;
                format!("the {domain} of {}", wording.noun(member))
            }
            Quantity::Unknown(var) => wording.unknown_name(var),
            Quantity::Distance(a, b) => {
                format!("the distance between {}", wording.nouns(&[a, b], "and"))
            }
            Quantity::Count(ref parts) => {
                let cases = self.cases(parts);
                format!("the number of true statements among ({cases})")
            }
            Quantity::Abs(_) | Quantity::Operation(..) => {
                unreachable!("`formula` writes arithmetic")
            }
        }
    }

    /// A clause that starts with some amounts, and then has the predicate.
    fn about_amounts(&self, subjects: &[&Amount], predicate: &str) -> EnglishClause {
        let nouns = subjects.iter().map(|amount| self.amount(amount));
        let text = format!("{} {predicate}", list(nouns, "and"));
        match leftmost(subjects[0]) {
            Some(Quantity::Of { .. } | Quantity::Distance(..) | Quantity::Count(_)) => {
                EnglishClause::plain(text)
            }
            _ => EnglishClause::keeping_case(text),
        }
    }

    pub(super) fn distinct(&self, amounts: &[Amount]) -> EnglishClause {
        match self.wording.slice_name(amounts) {
            Some(slice) => EnglishClause::plain(format!("the values of {slice} are all different")),
            None => self.about_amounts(&Vec::from_iter(amounts), "are all different"),
        }
    }

    pub(super) fn has(&self, amount: &Amount, property: Property, holds: bool) -> EnglishClause {
        let parity = if holds { "even" } else { "odd" };
        let predicate = match property {
            Property::Even if let Some(members) = self.as_gap_in_row(amount) => {
                self.rely_on(Convention::CountingPlaces);
                let or_none = if holds { " (or together)" } else { "" };
                let predicate = format!("are an {parity} number of places apart{or_none}");
                return self.about(&members, &predicate);
            }
            Property::Even => format!("is {parity}"),
            Property::Prime => format!("{} prime", is(holds)),
            Property::Square => format!("{} a square", is(holds)),
        };
        self.about_amounts(&[amount], &predicate)
    }

    pub(super) fn comparison(&self, left: &Amount, sign: Sign, right: &Amount) -> EnglishClause {
        if let Some(clause) = self.idiomatic_comparison(left, sign, right) {
            return clause;
        }
        let named_domain = |quantity| self.wording.named_domain(quantity);
        let verb = match left.single().and_then(named_domain) {
            Some(_) => verb_for_names(sign),
            None => verb_for_numbers(sign),
        };
        self.about_amounts(&[left], &format!("{verb} {}", self.amount(right)))
    }

    /// The comparisons that English has a better way to put than "is less than".
    fn idiomatic_comparison(
        &self,
        left: &Amount,
        sign: Sign,
        right: &Amount,
    ) -> Option<EnglishClause> {
        let offset = right.constant.checked_sub(left.constant)?;
        let is_against_number = right.terms.is_empty();
        match *left.single()? {
            Quantity::Of { domain, member } => {
                let other = member_measured_by(domain, right.single()?)?;
                let difference = Difference::new(sign, offset)?;
                if let Some(clause) = self.described_comparison(domain, [member, other], difference)
                {
                    return Some(clause);
                }
                let comparative = self.comparative(domain, difference);
                let other = self.wording.noun(other);
                Some(self.about(&[member], &format!("{comparative} {other}")))
            }
            Quantity::Distance(member, other) if is_against_number => {
                let bound = bound(sign)?;
                let verb = &self.wording.vocabulary.is;
                let places = self.places(offset.into());
                let other = self.wording.noun(other);
                let predicate = format!("{verb} {bound} {places} away from {other}");
                Some(self.about(&[member], &predicate))
            }
            Quantity::Count(ref parts) if is_against_number => self.count(parts, sign, offset),
            _ => None,
        }
    }

    /// "Ann pays exactly $2 more than the cat owner".
    fn described_comparison(
        &self,
        domain: DomainId,
        [member, other]: [Member; 2],
        Difference { is_more, gap }: Difference,
    ) -> Option<EnglishClause> {
        let held_in = self.wording.model.domains[domain].denomination;
        let gap = gap.map(i64::try_from).transpose().ok()?;
        let gap = gap.map(|gap| held_in.unwrap_or(Denomination::WHOLE).difference(gap).value);
        let comparative = self.wording.compared(domain, is_more, gap)?;
        let other = self.wording.holder(other);
        Some(self.about_holder(member, &format!("{comparative} {other}")))
    }

    /// "is higher in rank than", or "lives exactly 2 places left of".
    fn comparative(&self, domain: DomainId, difference: Difference) -> String {
        let declared = &self.wording.model.domains[domain];
        let in_places = |gap: u64| self.places(gap.into());

        if self.is_numbered_row(domain) {
            let verb = &self.wording.vocabulary.is;
            let side = difference.in_words("right", "left", in_places);
            match difference.gap {
                Some(_) => format!("{verb} {side} of"),
                None => format!("{verb} somewhere {side} of"),
            }
        } else if declared.numbers.is_some() {
            let held_in = declared.denomination.unwrap_or(Denomination::WHOLE);
            let in_units = |gap: u64| match i64::try_from(gap) {
                Ok(gap) => held_in.difference(gap).to_string(),
                Err(_) => gap.to_string(),
            };
            let degree = match held_in.unit {
                Unit::Clock(_) | Unit::Ordinal => difference.in_words("later", "earlier", in_units),
                Unit::Duration => difference.in_words("longer", "shorter", in_units),
                Unit::Plain | Unit::Money(_) => difference.in_words("higher", "lower", in_units),
            };
            format!("is {degree} in {} than", declared.name)
        } else {
            let degree = difference.in_words("later", "earlier", in_places);
            format!("is {degree} in {} than", declared.name)
        }
    }

    /// "exactly 2 of these are true: …".
    fn count(&self, parts: &[Proposition], sign: Sign, number: i64) -> Option<EnglishClause> {
        let bound = bound(sign)?;
        let verb = if number == 1 { "is" } else { "are" };
        let rest = match self.alike_truths(parts) {
            Some((names, truth)) => format!("{names} {verb} {truth}"),
            None => format!("these {verb} true: {}", self.cases(parts)),
        };

        let text = format!("{bound} {number} of {rest}");
        Some(match sign {
            Sign::Less | Sign::Greater => EnglishClause::keeping_case(text),
            _ => EnglishClause::plain(text),
        })
    }

    /// "2 places".
    fn places(&self, count: i128) -> String {
        if count != 1 {
            self.rely_on(Convention::CountingPlaces);
        }
        counted(count, "place")
    }

    /// The two members, if an amount is the place of one in a row less that of the other.
    fn as_gap_in_row(&self, amount: &Amount) -> Option<[Member; 2]> {
        let [(1, Quantity::Of { domain, member }), (-1, subtracted)] = &amount.terms[..] else {
            return None;
        };
        let other = member_measured_by(*domain, subtracted)?;
        (amount.constant == 0 && self.is_numbered_row(*domain)).then_some([*member, other])
    }

    /// Whether a domain is the axis of a row, and its members are just 1, 2, 3 and so on.
    fn is_numbered_row(&self, domain: DomainId) -> bool {
        let model = self.wording.model;
        let declared = &model.domains[domain];
        let (Some(grid), Some(numbers)) = (declared.grid, &declared.numbers) else {
            return false;
        };
        let grid = &model.grids[grid];

        let is_axis_of_row = grid.layout == Layout::Row && grid.axis() == domain;
        let is_plain = declared.names.is_empty() && declared.denomination.is_none();
        is_axis_of_row && is_plain && numbers.iter().eq(1..=grid.size as i64)
    }
}

/// The member, if a quantity is `wanted of member`.
fn member_measured_by(wanted: DomainId, quantity: &Quantity) -> Option<Member> {
    match *quantity {
        Quantity::Of { domain, member } if domain == wanted => Some(member),
        _ => None,
    }
}

/// The words before a count.
fn bound(sign: Sign) -> Option<&'static str> {
    match sign {
        Sign::Equal => Some("exactly"),
        Sign::Less => Some("fewer than"),
        Sign::AtMost => Some("at most"),
        Sign::Greater => Some("more than"),
        Sign::AtLeast => Some("at least"),
        Sign::Unequal => None,
    }
}

fn verb_for_numbers(sign: Sign) -> &'static str {
    match sign {
        Sign::Equal => "is",
        Sign::Unequal => "is not",
        Sign::Less => "is less than",
        Sign::AtMost => "is at most",
        Sign::Greater => "is more than",
        Sign::AtLeast => "is at least",
    }
}

/// Members with no numbers compare by their order in their domain.
fn verb_for_names(sign: Sign) -> &'static str {
    match sign {
        Sign::Equal => "is the same as",
        Sign::Unequal => "is not the same as",
        Sign::Less => "comes before",
        Sign::AtMost => "does not come after",
        Sign::Greater => "comes after",
        Sign::AtLeast => "does not come before",
    }
}
