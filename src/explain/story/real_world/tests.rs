//! The agents' reasoning against the classics, and against brute force.

use std::collections::BTreeSet;

use super::insight::{Fall, Rival};
use super::*;
use crate::explain::story::explain;
use crate::explain::story::narrator::{NarrationOptions, narrate};
use crate::model::{Evaluator, World};
use crate::testing::brute::{self, BruteModel};
use crate::testing::{compiled, random_story};

const THREE_HATS: &str = include_str!("../../../../puzzles/three-hats.puzzle");
const MUDDY_CHILDREN: &str = include_str!("../../../../puzzles/muddy-children.puzzle");
const CHERYL: &str = include_str!("../../../../puzzles/cheryl.puzzle");
const WISE_MEN: &str = include_str!("../../../../puzzles/three-wise-men.puzzle");

fn thoughts(text: &str) -> Vec<Thought> {
    let puzzle = compiled(text);
    let story = explain(&puzzle, &puzzle.model, &Control::default()).unwrap();
    story.real_world.map_or_else(Vec::new, |it| it.thoughts)
}

fn last_thought(text: &str) -> Vec<(usize, String)> {
    thoughts(text).pop().unwrap().sentences
}

#[test]
fn a_speaker_knows_because_another_would_have_known() {
    let expected = [
        (
            0,
            "A sees that b is 20 and c is 30, so a is 10 or 50. With 10, C would have known in \
             line 14:",
        ),
        (
            1,
            "C would see that a is 10 and b is 20, and reason that c is 10 or 30. With 10, B \
             would have known in line 13:",
        ),
        (
            2,
            "B would see that a is 10 and c is 10, and so know that b is 20.",
        ),
        (1, "So C would know that c is 30."),
        (0, "So A knows that a is 50."),
    ];
    assert_eq!(
        last_thought(THREE_HATS),
        expected.map(|(depth, text)| (depth, text.to_owned()))
    );
}

#[test]
fn what_ends_a_repeat_is_explained_though_nobody_says_it() {
    let sentences = last_thought(&MUDDY_CHILDREN.replace("n = 10", "n = 2"));
    let expected = "Child 2 sees that child 1 is muddy, but not whether child 2 is muddy. If that \
                    were false, child 1 would have known in round 1 of line 13:";
    assert_eq!(sentences[0].1, expected);
}

#[test]
fn options_without_end_are_not_passed_off_as_a_list() {
    let story = |range: &str| format!("unknown a, b in {range}\nA sees a\nA: not know b\n");
    assert_eq!(thoughts(&story("1..3")).len(), 1);
    assert!(thoughts(&(story("1..infinity") + "check up to 3")).is_empty());
}

#[test]
fn all_reasoning_is_as_brute_force_says() {
    let classics = [CHERYL, WISE_MEN, &MUDDY_CHILDREN.replace("n = 10", "n = 4")].map(String::from);
    let mut falls = 0;
    for text in (0..200).map(random_story::story).chain(classics) {
        let puzzle = compiled(&text);
        let model = &puzzle.model;
        let Some(end) = brute::play(model).ok().filter(|_| model.needs_story()) else {
            continue;
        };
        let control = Control::default();
        let story = PreparedStory::new(model.clone(), ExprId::TRUE);
        let mut options = NarrationOptions::of_actual_worlds(0);
        options.is_whole = true;
        let narration = narrate(&Script::new(&puzzle, model), &story, options, &control).unwrap();
        let Some(finale) = &narration.finale else {
            continue;
        };

        let solutions = end.distinct(ExprId::TRUE, &model.world_exprs());
        assert!(solutions.contains(&finale.world), "{text}");
        let moments = end.moments.iter().map(|it| &**it).chain([&end]);
        let checker = Checker {
            text: &text,
            model,
            moments: moments.collect(),
        };
        for insight in insights(model, &Chronicle::new(&narration.lines, finale), &control).unwrap()
        {
            assert_eq!(insight.belief.world, finale.world, "{text}");
            falls += checker.check(&insight);
        }
    }
    assert!(falls > 100, "only {falls} falls were checked");
}

struct Checker<'a> {
    text: &'a str,
    model: &'a Model,
    moments: Vec<&'a BruteModel<'a>>,
}

impl Checker<'_> {
    /// Gives the number of falls in it.
    fn check(&self, insight: &Insight) -> usize {
        let (text, belief) = (self.text, &insight.belief);
        let knows = self.value(belief.moment, &belief.world, belief.expr);
        assert_eq!(knows, Some(insight.knows.into()), "{text}");

        let rivals = insight.options.iter().flat_map(|option| &option.rivals);
        let listed = BTreeSet::from_iter(rivals.map(|rival| rival.world.clone()));
        assert_eq!(listed, self.fitting(belief), "{text}");
        if let Claim::That(fact) = insight.claim {
            let at_doubt = insight
                .doubt
                .as_ref()
                .map(|it| self.value(belief.moment, it, fact));
            assert_eq!(at_doubt, (!insight.knows).then_some(Some(0)), "{text}");
        }

        let mut falls = 0;
        for option in &insight.options {
            for rival in &option.rivals {
                self.check_rival(rival, belief.moment);
                falls += usize::from(rival.fall.is_some());
            }
            if let Some(inner) = &option.because {
                let Fall { cause, .. } = option.rivals[0].fall.unwrap();
                assert_eq!(inner.belief.world, option.world(), "{text}");
                assert_eq!(
                    (inner.belief.expr, inner.knows),
                    (cause.expr, cause.holds),
                    "{text}"
                );
                falls += self.check(inner);
            }
        }
        falls
    }

    /// It stands at the moment; or else fell before that, just where and why it is said to.
    fn check_rival(&self, Rival { world, fall }: &Rival, now: usize) {
        let text = self.text;
        let stands = |moment| self.value(moment, world, ExprId::TRUE).is_some();
        let Some(Fall { moment, cause, .. }) = *fall else {
            return assert!(stands(now), "{text}");
        };
        assert!(
            moment < now && stands(moment) && !stands(moment + 1),
            "{text}"
        );
        let then = if cause.is_initial { 0 } else { moment };
        assert_eq!(
            self.value(then, world, cause.expr),
            Some(cause.holds.into()),
            "{text}"
        );
    }

    /// The worlds of the start that have all that the agent has seen by the moment.
    fn fitting(&self, belief: &Belief) -> BTreeSet<Vec<i64>> {
        let seen = &self.moments[belief.moment].sighted[belief.agent];
        let view = |world: &World| -> Vec<i64> {
            let mut evaluator = Evaluator::new(&self.model.graph, world);
            seen.iter().map(|&expr| evaluator.value(expr)).collect()
        };
        let start = self.moments[0].by_world(ExprId::TRUE).into_keys();
        start
            .filter(|world| view(world) == view(&belief.world))
            .collect()
    }

    /// None if the world has fallen.
    fn value(&self, moment: usize, world: &World, expr: ExprId) -> Option<i64> {
        self.moments[moment].by_world(expr).get(world).copied()
    }
}
