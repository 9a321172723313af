//! Relations between members that are written out, in the words of a `describe` line.
//!
//! Each method gives nothing if there are no such words, or a side has to be worked out. The general
//! reading is used then.

use super::TreeReader;
use super::logic::denied_unless;
use super::noun::literal;
use super::phrase::{Looseness, Phrase};
use super::verb::Plurality;
use crate::amount::{Fraction, Unit};
use crate::model::{DomainId, GridId, Member, Sense};
use crate::prose::quoted;
use crate::syntax::tree::{Bound, Choice, Expr, ExprKind, Link, Name, Offset};
use crate::syntax::{Operator, minutes_in};
use crate::wording::described::for_several;
use crate::wording::{Pick, Proposition};

impl TreeReader<'_> {
    /// The `describe` line itself, by all that comes of it for one member.
    pub(super) fn description(&self, name: &Name) -> Option<String> {
        let domain = self.glossary.domain_named(name)?;
        let wording = &self.glossary.wording;
        let words = wording.words_for(domain)?;
        let first = self.model.members(domain).next()?;
        let label = wording.label(first);

        let [does, does_not] = [&words.does, &words.does_not].map(|it| quoted(&it.filled(&label)));
        let mut clause = format!(
            "for {}, reports say {does} or {does_not}",
            wording.bare_noun(first)
        );
        if !self.model.is_shared(domain) {
            clause += &format!(", and speak of {}", quoted(&wording.noun(first)));
        }
        self.remind("this changes no answer");
        Some(self.sentence(clause))
    }

    pub(super) fn described_clause(&self, left: &Expr, link: &Link, holds: bool) -> Option<Phrase> {
        let wording = &self.glossary.wording;
        let is_affirmed = holds != link.negated;
        if let Some(Sense::Held(values)) = self.glossary.sense(link) {
            return self.described_holding(values, left, link, holds);
        }

        let grid = self.grid_meant(left, link)?;
        if let Some(offset) = &link.offset {
            return self
                .described_offset(grid, left, link, offset)
                .filter(|_| is_affirmed);
        }
        let proposition = self.pairing(grid, left, link)?;
        Some(match proposition {
            Proposition::Placed { .. } if is_affirmed => joined(wording.english(&proposition)),
            Proposition::Placed { .. } => joined(wording.english(&proposition.negated())),
            _ => denied_unless(is_affirmed, Phrase::open(wording.english(&proposition))),
        })
    }

    /// "drinks tea" or "do not drink tea", whatever the subject is.
    pub(super) fn described_predicate(
        &self,
        left: &Expr,
        link: &Link,
        subject: Plurality,
        holds: bool,
    ) -> Option<Phrase> {
        let member = match (link.operator, self.glossary.sense(link)?) {
            _ if link.offset.is_some() => return None,
            (Operator::Is, Sense::Held(values)) => self.member_in(values, &link.right)?,
            (Operator::Is | Operator::At, Sense::Paired(_) | Sense::Placed(_)) => {
                self.target(self.grid_meant(left, link)?, link.operator, &link.right)?
            }
            _ => return None,
        };
        let wording = &self.glossary.wording;
        wording.words_for(member.domain)?;
        let (phrase, label) = (wording.predicate(member, holds), wording.label(member));
        Some(Phrase::tight(match subject {
            Plurality::Singular => phrase.filled(&label),
            Plurality::Plural => for_several(&phrase, &label),
        }))
    }

    /// "guests who drink tea", or just "knights".
    pub(super) fn described_group(
        &self,
        values: DomainId,
        holders: &str,
        value: &Phrase,
        plurality: Plurality,
    ) -> Option<String> {
        let does = &self.glossary.wording.words_for(values)?.does;
        let value = value.to_string();
        Some(match plurality {
            _ if matches!(does.before.as_str(), "is a " | "is an ") => {
                plurality.inflected(&format!("{value}{}", does.after))
            }
            Plurality::Singular => format!("{holders} who {}", does.filled(&value)),
            Plurality::Plural => format!("{holders} who {}", for_several(does, &value)),
        })
    }

    pub(super) fn described_apart(&self, exprs: &[Expr]) -> Option<Phrase> {
        let grid = self.glossary.grid_of(&Vec::from_iter(exprs))?;
        let members = exprs.iter().map(|expr| self.described_member(grid, expr));
        let apart = Proposition::Apart(members.collect::<Option<_>>()?);
        Some(joined(self.glossary.wording.english(&apart)))
    }

    /// "Ann drinks tea", or "Ann does not drink tea or milk".
    fn described_holding(
        &self,
        values: DomainId,
        left: &Expr,
        link: &Link,
        holds: bool,
    ) -> Option<Phrase> {
        let words = self.glossary.wording.words_for(values)?;
        let is_counted = self.glossary.guesses.as_counted(left).is_some();
        if is_counted || matches!(left.unbracketed().kind, ExprKind::Choice(..)) {
            return None;
        }

        let subject = self.member(self.grid_meant(left, link), left);
        let ExprKind::Choice(choice, options) = &link.right.unbracketed().kind else {
            let is_affirmed = holds != link.negated;
            return Some(subject.does(self.described_predicate(
                left,
                link,
                Plurality::Singular,
                is_affirmed,
            )?));
        };
        let label = |option| Some(self.glossary.wording.label(self.member_in(values, option)?));
        let labels: Vec<String> = options.iter().map(label).collect::<Option<_>>()?;
        let predicate = match choice {
            Choice::Neither => words.does_not.filled_with_list(&labels, "or"),
            Choice::Either if self.is_shared_as_set(values) => return None,
            Choice::Either => words.does.filled_with_either(&labels),
        };
        Some(denied_unless(
            holds,
            subject.does(Phrase::new(Looseness::Listed, predicate)),
        ))
    }

    /// What an `is`, an `at` or an `in` says, but for any `not`.
    fn pairing(&self, grid: GridId, left: &Expr, link: &Link) -> Option<Proposition> {
        use Operator::{At, In, Is};
        if !matches!(link.operator, Is | At | In)
            || self.glossary.sense(link) == Some(Sense::Varies)
        {
            return None;
        }
        let each = |operator, exprs: &[Expr]| -> Option<Vec<Member>> {
            exprs
                .iter()
                .map(|expr| self.target(grid, operator, expr))
                .collect()
        };
        let choice = |pick, options| {
            Some(Proposition::Choice {
                subject: self.described_member(grid, left)?,
                pick,
                choices: each(link.operator, options).filter(|it| !it.is_empty())?,
            })
        };
        match (
            &left.unbracketed().kind,
            link.operator,
            &link.right.unbracketed().kind,
        ) {
            (ExprKind::Set(these), Is, ExprKind::Set(those)) => Some(Proposition::PairOff {
                left: each(Is, these)?.try_into().ok()?,
                right: each(Is, those)?.try_into().ok()?,
            }),
            (_, Is | At, ExprKind::Choice(Choice::Either, options)) => {
                choice(Pick::ExactlyOne, options)
            }
            (_, Is | At, ExprKind::Choice(Choice::Neither, options)) => choice(Pick::None, options),
            (_, In | At, ExprKind::Set(options)) => choice(Pick::AtLeastOne, options),
            (_, Is | At, _) => {
                let object = self.target(grid, link.operator, &link.right)?;
                Some(Proposition::same(
                    self.described_member(grid, left)?,
                    object,
                    true,
                ))
            }
            _ => None,
        }
    }

    /// "Ann pays exactly $2 more than Cy"
    fn described_offset(
        &self,
        grid: GridId,
        left: &Expr,
        link: &Link,
        offset: &Offset,
    ) -> Option<Phrase> {
        let Some(Sense::Measured {
            scale: Some(scale),
            counts_members: false,
            wraps: false,
        }) = self.glossary.sense(link)
        else {
            return None;
        };
        let unit = self.model.domains[scale].unit()?;
        let is_more = match link.operator {
            _ if offset.bound != Bound::Exactly => return None,
            Operator::MoreThan => true,
            Operator::LessThan => false,
            Operator::After if unit.is_clock() => true,
            Operator::Before if unit.is_clock() => false,
            _ => return None,
        };
        let gap = match &offset.amount {
            Some(amount) => Some(gap_in(unit, amount, offset.unit.as_ref())?),
            None => None,
        };

        let wording = &self.glossary.wording;
        let holder = |side| Some(wording.holder(self.described_member(grid, side)?));
        let comparative = wording.compared(scale, is_more, gap)?;
        Some(joined(format!(
            "{} {comparative} {}",
            holder(left)?,
            holder(&link.right)?
        )))
    }
}

fn joined(clause: String) -> Phrase {
    Phrase::new(Looseness::Joined, clause)
}

/// The size of an offset, in the numbers of a scale that has this unit.
fn gap_in(unit: Unit, amount: &Expr, word: Option<&Name>) -> Option<Fraction> {
    let minutes = word
        .and_then(|word| minutes_in(&word.text))
        .filter(|_| unit.is_time());
    let value = literal(amount)?.value;
    Some(Fraction::new(
        value.numer().checked_mul(minutes.unwrap_or(1))?,
        *value.denom(),
    ))
}
