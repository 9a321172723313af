//! Whatever is called settled must agree with plain cut-offs that are far beyond the horizon.

use fastrand::Rng;

use crate::control::Control;
use crate::diagnostic::Code;
use crate::solve::{Extent, Outcome, Solving};
use crate::testing::{self, random_open};

const STORIES: u64 = 60;
/// Few enough worlds that a story which cannot be settled is soon given up.
const MOST_WORLDS: usize = 3_000;

fn solved(text: &str, control: &Control) -> Outcome {
    Solving::answered(&testing::model(text), None, Extent::All, control).finish()
}

fn error(outcome: &Outcome) -> Option<Code> {
    outcome
        .diagnostics
        .iter()
        .find(|it| it.is_error())
        .map(|it| it.code)
}

#[test]
fn what_is_settled_is_the_same_for_much_larger_cut_offs() {
    let stories = std::env::var("OPEN_STORIES").map_or(STORIES, |it| it.parse().unwrap());
    let (mut settled, mut solvable, mut proved) = (0, 0, 0);
    for seed in 0..stories {
        let story = random_open::OpenStory::new(&mut Rng::with_seed(seed));
        let text = story.open();
        let open = solved(&text, &Control::default().with_max_worlds(MOST_WORLDS));
        if error(&open).is_some_and(Code::is_limit) {
            continue;
        }
        settled += 1;
        solvable += u64::from(!open.worlds.is_empty());

        for end in story.far_ends() {
            let context = format!("seed {seed}, cut off at {end}:\n{text}");
            let cut = solved(&story.cut_off(end, true), &Control::default());
            assert_eq!(error(&open), error(&cut), "{context}");
            assert_eq!(
                (&open.count, &open.answers),
                (&cut.count, &cut.answers),
                "{context}"
            );

            if open.is_proved_complete() && !text.contains("until") {
                proved += 1;
                let all = solved(&story.cut_off(end, false), &Control::default());
                assert_eq!(open.count, all.count, "{context}");
            }
        }
    }
    println!("{settled} settled, {solvable} with solutions, {proved} checks of none beyond");
    assert!(settled > stories / 2 && solvable > stories / 4 && proved > 0);
}
