//! The English for how the members of a grid are matched and placed.

use super::{Convention, EnglishClause, EnglishWriter};
use crate::model::{Member, Relation};
use crate::prose::list;
use crate::wording::described::is_of_people;
use crate::wording::{Pick, is_position};

impl EnglishWriter<'_> {
    /// A clause that starts with some members: "Ann and the baker", and then the predicate.
    pub(super) fn about(&self, subjects: &[Member], predicate: &str) -> EnglishClause {
        self.starting_with(subjects[0], &self.wording.nouns(subjects, "and"), predicate)
    }

    /// The same for a predicate that only someone, and no thing, can be the subject of.
    pub(super) fn about_holder(&self, member: Member, predicate: &str) -> EnglishClause {
        self.starting_with(member, &self.wording.holder(member), predicate)
    }

    fn starting_with(&self, first: Member, subject: &str, predicate: &str) -> EnglishClause {
        let text = format!("{subject} {predicate}");
        match self.wording.words_for(first.domain) {
            Some(words) if !words.holder.before.is_empty() => EnglishClause::plain(text),
            _ => EnglishClause::keeping_case(text),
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

        if let [only] = *choices
            && self.is_better_subject(only, subject)
        {
            return self.choice(only, pick, &[subject]);
        }

        let holds = pick != Pick::None;
        let shared = wording.predicate(choices[0], holds);
        let shares_it = |&choice: &Member| wording.predicate(choice, holds) == shared;
        let predicate = if choices.iter().all(shares_it) {
            let labels = choices.iter().map(|&choice| wording.label(choice));
            let labels = Vec::from_iter(labels);
            let has_words = wording.words_for(choices[0].domain).is_some();
            if has_words && pick == Pick::ExactlyOne && choices.len() > 1 {
                shared.filled_with_either(&labels)
            } else {
                shared.filled_with_list(&labels, "or")
            }
        } else {
            let options = choices.iter().map(|&choice| self.goes_with(choice, true));
            if holds {
                format!("either {}", list(options, "or"))
            } else {
                format!("neither {}", list(options, "nor"))
            }
        };

        let clause = if choices.iter().all(is_place) {
            self.about(&[subject], &predicate)
        } else {
            self.about_holder(subject, &predicate)
        };
        clause.followed_by(how_many(pick, choices))
    }

    /// "Ann keeps the cat" reads better than "the cat owner is Ann".
    fn is_better_subject(&self, member: Member, than: Member) -> bool {
        let words = [member, than].map(|it| self.wording.words_for(it.domain));
        let is_better =
            matches!(words, [Some(this), Some(that)] if this.prominence < that.prominence);
        is_better && !is_position(self.wording.model, member)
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
        let both = list(left.map(|member| self.wording.holder(member)), "and");
        let [one, other] = right.map(|member| self.goes_with(member, true));
        EnglishClause::plain(format!("of {both}, one {one} and the other {other}"))
    }

    pub(super) fn apart(&self, members: &[Member]) -> EnglishClause {
        let model = self.wording.model;
        if let Some(grid) = model.domains[members[0].domain].grid
            && self.wording.words_for(members[0].domain).is_some()
        {
            let holders = list(members.iter().map(|&it| self.wording.holder(it)), "and");
            let predicate = match (members.len(), is_of_people(model, &model.grids[grid])) {
                (2, true) => "are different people",
                (2, false) => "are not the same",
                // The number shows that "Ann, the baker and the vet" are not two.
                (3, true) => "are three different people",
                (4, true) => "are four different people",
                (_, true) => "are all different people",
                (_, false) => "are all different",
            };
            return self.starting_with(members[0], &holders, predicate);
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
