//! `describe pet: "keeps the _", "the _ owner"`: how a domain is spoken of.
//!
//! The phrases may come in any order. Each is told by its shape to be a verb, its denial or a noun.

use super::domain_named;
use crate::lower::advice::{DescriptionMistake, is_subject};
use crate::lower::context::Lowering;
use crate::lower::fault::Lowered;
use crate::model::{DomainId, DomainPhrases, Model, PhraseTemplate};
use crate::syntax::tree::Name;

const ARTICLES: [&str; 3] = ["the", "a", "an"];
/// What a blank is made of.
const BLANK: char = '_';

pub fn description(cx: &mut Lowering, name: &Name, phrases: &[Name]) -> Lowered<()> {
    let domain = domain_named(cx, &cx.scopes.in_other_number(name))?;
    let model = cx.builder.model();
    if let Some(earlier) = &model.domains[domain].phrasing {
        return Err(DescriptionMistake::Twice(name.span, earlier.span).into());
    }

    let mut phrasing = DomainPhrases {
        span: name.span,
        verb: None,
        denial: None,
        noun: None,
    };
    for phrase in phrases {
        let template = template(model, domain, phrase)?;
        let slot = if is_noun(&template) {
            &mut phrasing.noun
        } else if is_denial(&template) {
            &mut phrasing.denial
        } else {
            &mut phrasing.verb
        };
        if slot.replace(template).is_some() {
            return Err(DescriptionMistake::SecondOfItsKind(phrase.span).into());
        }
    }

    if phrasing.verb.is_none() && phrasing.denial.is_some() {
        return Err(DescriptionMistake::OnlyDenied(phrases[0].span).into());
    }
    cx.builder.describe(domain, phrasing);
    Ok(())
}

fn template(model: &Model, domain: DomainId, phrase: &Name) -> Lowered<PhraseTemplate> {
    let text = phrase.text.trim().replace("...", "_").replace('…', "_");
    let Some((before, rest)) = text.split_once(BLANK) else {
        return Err(DescriptionMistake::NoBlank(phrase.clone(), domain).into());
    };
    let template = PhraseTemplate::new(before, rest.trim_start_matches(BLANK));
    if template.after.contains(BLANK) {
        return Err(DescriptionMistake::SeveralBlanks(phrase.clone()).into());
    }

    let (first_word, rest) = template.opening();
    if is_subject(model, first_word) && !rest.is_empty() {
        return Err(DescriptionMistake::HasSubject(phrase.clone()).into());
    }
    Ok(uncapitalised(template))
}

/// A phrase may have to stand in the middle of a sentence.
fn uncapitalised(template: PhraseTemplate) -> PhraseTemplate {
    let (first_word, rest) = template.opening();
    if first_word.is_empty() || is_title(&template) {
        return template;
    }
    template.starting(format!("{} {rest}", first_word.to_lowercase()))
}

/// "the _ owner", "_" or "Mr _"
fn is_noun(template: &PhraseTemplate) -> bool {
    let (first_word, _) = template.opening();
    first_word.is_empty() || ARTICLES.contains(&first_word) || is_title(template)
}

/// "Mrs _" or "Team _", but not "Drinks _".
fn is_title(template: &PhraseTemplate) -> bool {
    let (word, rest) = template.opening();
    let is_other = ARTICLES.contains(&word.to_lowercase().as_str())
        || word.ends_with("ed")
        || (word.ends_with('s') && !["Mrs", "Ms", "Miss"].contains(&word));
    word.starts_with(char::is_uppercase) && rest.is_empty() && !is_other
}

fn is_denial(template: &PhraseTemplate) -> bool {
    let denies = |word: &str| ["not", "never", "cannot"].contains(&word) || word.ends_with("n't");
    template.before.split(' ').any(denies)
}
