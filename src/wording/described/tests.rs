//! What comes of a phrase.

use super::{DomainWords, for_several};
use crate::testing::model;

fn words(phrases: &str) -> DomainWords {
    let model = model(&format!(
        "domain thing: owl, yak\ndescribe thing: {phrases}"
    ));
    DomainWords::of(&model, model.domains.ids().next().unwrap())
}

#[test]
fn a_verb_is_denied_in_its_own_tense() {
    for (verb, denial) in [
        ("flies the _", "does not fly the owl"),
        ("watches the _", "does not watch the owl"),
        ("uses the _", "does not use the owl"),
        ("ties up the _", "does not tie up the owl"),
        ("goes by _", "does not go by owl"),
        ("has a _", "does not have an owl"),
        ("has visited the _", "has not visited the owl"),
        ("has a red _", "does not have a red owl"),
        ("can see the _", "cannot see the owl"),
        ("was in the _ room", "was not in the owl room"),
        ("with the ...", "is not with the owl"),
        ("bought the ___", "did not buy the owl"),
        ("painted the _", "did not paint the owl"),
        ("carried the _", "did not carry the owl"),
        ("always has _", "is not the one who always has owl"),
        ("stroked the _", "is not the one who stroked the owl"),
    ] {
        let words = words(&format!("\"{verb}\""));
        assert_eq!(words.does_not.filled("owl"), denial);
    }
    let own = words(r#""didn't stroke the _", "stroked the _""#);
    assert_eq!(own.does_not.filled("owl"), "didn't stroke the owl");
}

#[test]
fn a_member_gets_a_noun_and_a_holder() {
    let flier = "the one who flies the owl";
    for (phrases, does, noun, holder) in [
        (r#""flies the _""#, "flies the owl", flier, flier),
        (
            r#""flies the _", "the _""#,
            "flies the owl",
            "the owl",
            flier,
        ),
        (
            r#""The _ man", "has _""#,
            "has owl",
            "the owl man",
            "the owl man",
        ),
        (r#""is the _""#, "is the owl", "the owl", "the owl"),
        (r#""Mr _""#, "is Mr owl", "Mr owl", "Mr owl"),
        (
            r#""from _""#,
            "is from owl",
            "the one from owl",
            "the one from owl",
        ),
    ] {
        let words = words(phrases);
        let found = [words.does, words.noun, words.holder].map(|it| it.filled("owl"));
        assert_eq!(found, [does, noun, holder]);
    }
}

#[test]
fn a_phrase_agrees_with_several_subjects_and_several_members() {
    let both = ["owl", "yak"].map(String::from);
    let is_a = words(r#""is a _""#);
    assert_eq!(for_several(&is_a.does_not, "owl"), "are not owls");
    assert_eq!(
        is_a.does.filled_with_list(&both, "or"),
        "is an owl or a yak"
    );

    let studies = words(r#""studies _ care""#);
    assert_eq!(for_several(&studies.does, "owl"), "study owl care");
    assert_eq!(
        for_several(&studies.does_not, "owl"),
        "do not study owl care"
    );
    assert_eq!(
        studies.does.filled_with_list(&both, "or"),
        "studies owl or yak care"
    );
}
