//! Generated knights and knaves.

use super::{assert_sound, generate, is_numbered, with_answer};
use crate::author::audit::audit;
use crate::author::liars::{LiarsGenerator, SPEAKERS};
use crate::control::Control;
use crate::solve::Backend;
use crate::testing::compiled;

#[test]
fn islanders_have_one_solution_and_no_spare_remark() {
    let mut unseen = vec![
        " and ",
        " or ",
        " = ",
        " != ",
        " if ",
        " would say ",
        "exactly",
        "at least",
        "every islander",
    ];
    for (seed, speakers) in SPEAKERS.cycle().take(42).enumerate() {
        let puzzle = generate(&LiarsGenerator { speakers }, seed);
        assert_sound(&puzzle, Backend::Filter, is_numbered);

        // Without a line there are other unknowns, so it takes an audit to compare the solutions.
        let text = with_answer(&puzzle);
        let findings = audit(&compiled(&text), &Control::default());
        assert_eq!(findings.spare.unwrap().each, [], "{text}");
        assert!(findings.rating.is_some(), "{text}");
        unseen.retain(|form| !text.contains(form));
    }
    assert!(unseen.is_empty(), "{unseen:?}");
}
