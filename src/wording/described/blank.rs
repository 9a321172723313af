//! Filling the blank of a phrase.

use super::PREPOSITIONS;
use crate::model::PhraseTemplate;
use crate::prose::list;

impl PhraseTemplate {
    /// "a" and "an" are made to agree with the member.
    pub(in crate::wording) fn filled(&self, label: &str) -> String {
        let (lead, article) = self.article();
        let article = match article {
            "a " | "an " if starts_with_vowel(label) => "an ",
            "a " | "an " => "a ",
            other => other,
        };
        [lead, article, label, &self.after].concat()
    }

    /// "drinks tea or milk", or "wears the red hat or the blue hat".
    pub(in crate::wording) fn filled_with_list(
        &self,
        labels: &[String],
        conjunction: &str,
    ) -> String {
        let (lead, article) = self.article();
        if article.is_empty() {
            return self.filled(&list(labels, conjunction));
        }
        let object = self.starting(article);
        lead.to_owned() + &list(labels.iter().map(|label| object.filled(label)), conjunction)
    }

    /// "drinks either tea or milk", where the phrase has room for the "either".
    pub(in crate::wording) fn filled_with_either(&self, labels: &[String]) -> String {
        let whole = self.filled_with_list(labels, "or");
        let (lead, _) = self.article();
        let mut words = lead.split_whitespace().rev();
        let is_after_verb = words.next().is_some_and(|last| {
            words.next().is_none() || last == "to" || PREPOSITIONS.contains(&last)
        });
        if is_after_verb && lead.ends_with(' ') {
            format!("{lead}either {}", &whole[lead.len()..])
        } else {
            whole
        }
    }

    /// What comes before the article that stands just before the blank, and that article if any.
    pub(super) fn article(&self) -> (&str, &str) {
        let last_word = self.before.split_inclusive(' ').next_back();
        let article = last_word.filter(|word| ["the ", "a ", "an "].contains(word));
        self.before
            .split_at(self.before.len() - article.map_or(0, str::len))
    }
}

/// By its sound, as far as its spelling tells.
fn starts_with_vowel(word: &str) -> bool {
    let word = word.to_lowercase();
    let starts = |starts: &[&str]| starts.iter().any(|start| word.starts_with(start));
    starts(&["hour", "honest", "heir", "8"])
        || (starts(&["a", "e", "i", "o", "u"]) && !starts(&["uni", "uk", "us", "eu", "ewe", "one"]))
}
