//! The forms of a writer's own verb, from the one that goes with "Ann".

use crate::model::PhraseTemplate;
use crate::prose::plural;

/// These take a "not" after them.
const AUXILIARIES: [&str; 8] = [
    "is", "was", "will", "would", "could", "should", "must", "may",
];

/// Pasts whose stems no rule gives, each before its stem.
const PASTS: &str = "ate eat, arrived arrive, baked bake, bought buy, brought bring, built build, \
    came come, caught catch, chose choose, cost cost, danced dance, did do, drank drink, drew draw, \
    drove drive, flew fly, found find, gave give, got get, grew grow, had have, held hold, \
    hired hire, kept keep, left leave, liked like, lived live, lost lose, loved love, made make, \
    met meet, ordered order, paid pay, ran run, read read, received receive, rode ride, sang sing, \
    sat sit, saw see, scored score, sent send, sold sell, spent spend, spoke speak, stood stand, \
    swam swim, taught teach, took take, travelled travel, traveled travel, used use, \
    visited visit, went go, won win, wore wear, wrote write";

/// A stem that ends so has no silent "e" and no doubled letter to lose before "ed".
const PLAIN_ENDINGS: [&str; 20] = [
    "ck", "sk", "lk", "rk", "nk", "ook", "nt", "rt", "ct", "pt", "nd", "rn", "wn", "mp", "lp",
    "sh", "gh", "w", "x", "ay",
];

/// "does not fly the _". If the verb's stem is in doubt, this still says the right thing: "is not
/// the one who hoped for the _".
pub fn denied(does: &PhraseTemplate) -> PhraseTemplate {
    let (verb, rest) = does.opening();
    let next_word = rest.split(' ').next().unwrap_or_default();
    let is_perfect = matches!(verb, "has" | "had") && is_participle(next_word);
    let denial = match verb {
        "can" => "cannot".to_owned(),
        _ if AUXILIARIES.contains(&verb) || is_perfect => format!("{verb} not"),
        _ if let Some(stem) = stem_of_past(verb) => format!("did not {stem}"),
        _ if let Some(stem) = stem_of_present(verb) => format!("does not {stem}"),
        _ => format!("is not the one who {verb}"),
    };
    does.starting(format!("{denial} {rest}"))
}

/// A phrase about a member, after a subject in the plural: "fly the kite", or "are knights".
pub fn for_several(phrase: &PhraseTemplate, label: &str) -> String {
    let (verb, rest) = phrase.opening();
    let agreeing = match verb {
        "is" => "are".to_owned(),
        "was" => "were".to_owned(),
        _ => stem_of_present(verb).unwrap_or_else(|| verb.to_owned()),
    };
    let phrase = phrase.starting(format!("{agreeing} {rest}"));
    match phrase.article() {
        (lead @ ("are " | "are not " | "were " | "were not "), "a " | "an ") => {
            lead.to_owned() + &plural(&format!("{label}{}", phrase.after))
        }
        _ => phrase.filled(label),
    }
}

/// Whether a word after "has" makes a tense with it, as in "has visited".
pub fn is_participle(word: &str) -> bool {
    const OTHERS: [&str; 9] = [
        "been", "chosen", "eaten", "seen", "taken", "done", "gone", "flown", "written",
    ];
    let is_regular = word.len() > 4 && word.ends_with("ed") && !word.ends_with("eed");
    is_regular || OTHERS.contains(&word) || irregular_stem(word).is_some()
}

fn stem_of_present(verb: &str) -> Option<String> {
    if matches!(verb, "always" | "sometimes") {
        return None;
    }
    let stem = verb.strip_suffix('s').filter(|stem| !stem.ends_with('s'))?;
    let ends = |endings: &[&str]| endings.iter().any(|ending| stem.ends_with(ending));
    Some(match stem {
        "ha" => "have".to_owned(),
        "die" | "lie" | "tie" | "canoe" => stem.to_owned(),
        "skie" => "ski".to_owned(),
        _ if let Some(root) = stem.strip_suffix("ie") => format!("{root}y"),
        _ if ends(&["sse", "she", "che", "xe", "zze", "oe"]) => stem[..stem.len() - 1].to_owned(),
        _ => stem.to_owned(),
    })
}

fn stem_of_past(verb: &str) -> Option<String> {
    if let Some(stem) = irregular_stem(verb) {
        return Some(stem.to_owned());
    }
    if let Some(root) = verb.strip_suffix("ied").filter(|root| root.len() > 1) {
        return Some(format!("{root}y"));
    }
    let stem = verb.strip_suffix("ed")?;
    let is_plain = PLAIN_ENDINGS.iter().any(|ending| stem.ends_with(ending));
    is_plain.then(|| stem.to_owned())
}

fn irregular_stem(past: &str) -> Option<&'static str> {
    let mut pairs = PASTS.split(", ").filter_map(|pair| pair.split_once(' '));
    pairs.find(|pair| pair.0 == past).map(|(_, stem)| stem)
}
