//! The English for how the members of a grid are matched and placed.

use super::{Convention, EnglishClause, EnglishWriter};
use crate::model::{Member, Relation};
use crate::prose::list;
use crate::wording::{Pick, is_position};

impl EnglishWriter<'_> {
    /// A clause that starts with some members: "Ann and the baker", and then the predicate.
    pub(super) fn about(&self, subjects: &[Member], predicate: &str) -> EnglishClause {
        let text = format!("{} {predicate}", self.wording.nouns(subjects, "and"));
        match self.wording.words_for(subjects[0].domain) {
            Some(_) => EnglishClause::plain(text),
            None => EnglishClause::keeping_case(text),
        }
    }

    pub(super) fn placed(
        &self,
        relation: Relation,
        members: &[Member],
        holds: bool,
    ) -> EnglishClause {
        let (subject, others) = members.split_at(1);
        let position = match relation {
            Relation::Same | Relation::Distance => {
                return self.choice(subject[0], Pick::any(holds), others);
            }
            Relation::LeftOf => "immediately left of",
            Relation::RightOf => "immediately right of",
            Relation::Before if holds => "somewhere left of",
            Relation::Before => "anywhere left of",
            Relation::After if holds => "somewhere right of",
            Relation::After => "anywhere right of",
            Relation::NextTo => "next to",
            Relation::Opposite => "opposite",
            Relation::Between if holds => "somewhere between",
            Relation::Between => "anywhere between",
        };
        if relation == Relation::Between {
            self.rely_on(Convention::Between);
        }

        let words = &self.wording.vocabulary;
        let verb = if holds { &words.is } else { &words.is_not };
        let others = self.wording.nouns(others, "and");
        self.about(subject, &format!("{verb} {position} {others}"))
    }

    pub(super) fn choice(&self, subject: Member, pick: Pick, choices: &[Member]) -> EnglishClause {
        let wording = self.wording;
        let is_place = |&member: &Member| is_position(wording.model, member);
        if is_place(&subject) && !choices.iter().any(is_place) {
            return self.choice_at(subject, pick, choices);
        }

        let holds = pick != Pick::None;
        let shared = wording.predicate(choices[0], holds);
        let shares_it = |&choice: &Member| wording.predicate(choice, holds) == shared;
        let predicate = if choices.iter().all(shares_it) {
            let labels = choices.iter().map(|&choice| wording.label(choice));
            shared.filled(&list(labels, "or"))
        } else {
            let options = choices.iter().map(|&choice| self.goes_with(choice, true));
            if holds {
                format!("either {}", list(options, "or"))
            } else {
                format!("neither {}", list(options, "nor"))
            }
        };

        self.about(&[subject], &predicate)
            .followed_by(how_many(pick, choices))
    }

    /// A choice of what is at a place, which reads better with the place last.
    fn choice_at(&self, place: Member, pick: Pick, choices: &[Member]) -> EnglishClause {
        let nouns = |conjunction| self.wording.nouns(choices, conjunction);
        let subjects = match (pick, choices.len()) {
            (_, 1) => return self.about(choices, &self.goes_with(place, pick != Pick::None)),
            (Pick::None, 2) => format!("neither {}", nouns("nor")),
            (Pick::None, _) => format!("none of {}", nouns("and")),
            _ => format!("either {}", nouns("or")),
        };
        let predicate = self.goes_with(place, true);
        EnglishClause::plain(format!("{subjects} {predicate}{}", how_many(pick, choices)))
    }

    pub(super) fn pair_off(&self, left: [Member; 2], right: [Member; 2]) -> EnglishClause {
        let both = self.wording.nouns(&left, "and");
        let [one, other] = right.map(|member| self.goes_with(member, true));
        EnglishClause::plain(format!("of {both}, one {one} and the other {other}"))
    }

    pub(super) fn apart(&self, members: &[Member]) -> EnglishClause {
        let is_themed = !self.wording.vocabulary.domains.is_empty();
        if is_themed {
            return self.about(members, "are all different people");
        }
        let nouns = self.wording.nouns(members, "and");
        EnglishClause::plain(format!("no two of {nouns} go together"))
    }

    /// "owns the cat", or "does not go with tea".
    fn goes_with(&self, member: Member, holds: bool) -> String {
        let predicate = self.wording.predicate(member, holds);
        predicate.filled(&self.wording.label(member))
    }
}

/// What "or" leaves unsaid. Members of one domain exclude each other anyway.
fn how_many(pick: Pick, choices: &[Member]) -> &'static str {
    let domain = choices[0].domain;
    if choices.iter().all(|choice| choice.domain == domain) {
        return "";
    }
    match (pick, choices.len()) {
        (Pick::None, _) => "",
        (Pick::ExactlyOne, 2) => ", but not both",
        (Pick::ExactlyOne, _) => ", but only one of them",
        (Pick::AtLeastOne, 2) => ", or both",
        (Pick::AtLeastOne, _) => ", or several of them",
    }
}
