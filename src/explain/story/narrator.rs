//! Watching a story, and writing down what each line does.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::label::{denial, label};
use super::phrase::{Phrases, counted};
use super::picture::Easel;
use super::reason::{Moment, Reasoner};
use super::script::{self, Script};
use super::sights::{Sights, sightings};
use super::{FEW, KripkeModel, LineKind, Ruling, Selection, StoryLine, StoryMeasures};
use crate::control::{Control, Stop};
use crate::filter::{Observer, Scene, WorldScope};
use crate::limits;
use crate::model::{AgentId, ExprId, Model, Sighting, StepKind, StoryStep};
use crate::prose::list;
use crate::solutions::Solutions;
use crate::solve::backend;
use crate::source::Source;

/// Worlds that are explained, of the many that a clause removes.
const EXAMPLES: usize = 3;

/// What is to be told.
#[derive(Clone, Copy)]
pub struct Brief {
    /// The worlds that are followed: all that stand, or only the actual ones.
    pub scope: WorldScope<'static>,
    /// How many lines get reasons. The story's last line always does, as does one that leaves no world.
    pub detailed_lines: usize,
    pub draws: bool,
}

#[derive(Default)]
pub struct Told {
    pub start: Selection,
    pub lines: Vec<StoryLine>,
    pub solutions: Selection,
    pub picture: Option<KripkeModel>,
    pub tally: StoryMeasures,
}

pub fn narrate(
    source: &Source,
    script: &Script,
    brief: Brief,
    control: &Control,
) -> Result<Told, Stop> {
    let (model, phrases) = (&script.model, &Phrases::new(&script.model));
    script.with_initial_scene(control, |initial| {
        let initial = initial.map(|scene| scene as &mut dyn Scene);
        let mut narrator = Narrator {
            source,
            script,
            phrases,
            brief,
            initial,
            state: State::new(model),
        };
        let mut solutions = backend::open(model, None, control, &mut narrator, &mut None)?;
        let State { told, easel, .. } = narrator.state;
        Ok(Told {
            solutions: select(model, &mut *solutions, script.about)?,
            picture: easel.finish(),
            ..told
        })
    })
}

struct Narrator<'a> {
    source: &'a Source,
    script: &'a Script,
    phrases: &'a Phrases<'a>,
    brief: Brief,
    initial: Option<&'a mut dyn Scene>,
    state: State,
}

/// All that starts afresh if one filter gives up and another takes over.
struct State {
    told: Told,
    easel: Easel,
    sights: Sights,
    /// What had been seen by the first announcement, once that is past.
    initial_sights: Option<Sights>,
    /// Who the last line is about, if it is a `sees` line.
    observers: Vec<AgentId>,
    /// How often each step has run. The steps of an unrolled loop differ only in their addresses.
    passes: FxHashMap<*const StoryStep, usize>,
    /// The rulings and conclusions of the step that is running, if it gets any.
    detail: Option<(Vec<Ruling>, Vec<String>)>,
    detailed_lines: usize,
    followed: Selection,
}

impl State {
    fn new(model: &Model) -> Self {
        let (told, easel, observers, passes, followed) = Default::default();
        let sights = Sights::new(model);
        Self {
            told,
            easel,
            sights,
            initial_sights: None,
            observers,
            passes,
            detail: None,
            detailed_lines: 0,
            followed,
        }
    }
}

impl Observer for Narrator<'_> {
    fn counted(&mut self, step: Option<&StoryStep>, remaining: &BigUint) {
        if step.is_none() {
            self.state = State::new(&self.script.model);
        }
        self.state.told.tally.counted(step, remaining);
    }

    fn start(&mut self, scene: &mut dyn Scene) -> Result<(), Stop> {
        self.state.followed = select(&self.script.model, scene, self.script.about)?;
        self.state.told.start = self.state.followed.clone();
        self.draw(scene)
    }

    fn before(&mut self, step: &StoryStep, scene: &mut dyn Scene) -> Result<(), Stop> {
        let removes = matches!(
            (&step.kind, self.brief.scope),
            (StepKind::Say { .. }, _) | (_, WorldScope::Actual)
        );
        let Some(last) = self.script.splits(step).pop().filter(|_| removes) else {
            return Ok(());
        };
        scene.set_scope(self.brief.scope)?;
        let left = scene.count(last.standing, None)?;
        let is_last = self
            .script
            .model
            .story
            .last()
            .is_some_and(|last| std::ptr::eq(last, step));
        let is_fatal = left == BigUint::ZERO && left < self.state.followed.count;
        if is_last || is_fatal || self.state.detailed_lines < self.brief.detailed_lines {
            self.state.detailed_lines += usize::from(left < self.state.followed.count);
            self.state.detail = Some(self.judge(step, scene, &left)?);
        }
        scene.set_scope(WorldScope::Standing)
    }

    fn after(&mut self, step: &StoryStep, scene: &mut dyn Scene) -> Result<(), Stop> {
        let (model, state) = (&self.script.model, &mut self.state);
        let rule = match step.kind {
            StepKind::See(_) => LineKind::Observation,
            StepKind::Say { .. } if script::is_announcement(step) => LineKind::Announcement,
            StepKind::Say { .. } => LineKind::Observation,
            StepKind::Actually(_) => LineKind::Actually,
            _ => return Ok(()),
        };
        if rule == LineKind::Announcement {
            state
                .initial_sights
                .get_or_insert_with(|| state.sights.clone());
        }
        sightings(step)
            .iter()
            .for_each(|sighting| state.sights.add(model, sighting));
        let before = state.followed.clone();
        if rule != LineKind::Observation {
            scene.set_scope(self.brief.scope)?;
            if scene.count(self.script.about, None)? < before.count {
                state.followed = select(model, scene, self.script.about)?;
            }
        }
        let outcome = self.outcome(step, rule, &before, scene)?;
        let (heading, after) = (self.heading(step, rule), self.state.followed.clone());
        let (rulings, concludes) = self.state.detail.take().unwrap_or_default();
        self.state.told.lines.push(StoryLine {
            rule,
            span: step.span,
            heading,
            rulings,
            before,
            after,
            outcome,
            concludes,
        });
        scene.set_scope(WorldScope::Standing)?;
        self.draw(scene)
    }
}

impl Narrator<'_> {
    /// The rulings on a step that will leave `left` worlds, and the facts that deny the others.
    fn judge(
        &mut self,
        step: &StoryStep,
        scene: &mut dyn Scene,
        left: &BigUint,
    ) -> Result<(Vec<Ruling>, Vec<String>), Stop> {
        let (script, clauses) = (self.script, script::clauses(step));
        let mut to_fall = &self.state.followed.count - left;
        let (mut rulings, mut concludes, are_few) = (Vec::new(), Vec::new(), to_fall <= FEW.into());
        for (&(clause, speakers), split) in clauses.iter().zip(script.splits(step)) {
            scene.set_scope(self.brief.scope)?;
            let removed = if to_fall == BigUint::ZERO {
                BigUint::ZERO
            } else {
                scene.count(split.falling, None)?
            };
            let holds_nowhere =
                *left == BigUint::ZERO && scene.count(clause.announced, None)? == BigUint::ZERO;
            if removed == BigUint::ZERO && !holds_nowhere && clauses.len() > limits::LISTED {
                continue;
            }
            let most = if are_few { FEW } else { EXAMPLES };
            let worlds = if removed == BigUint::ZERO {
                Vec::new()
            } else {
                first(&script.model, scene, split.falling, most)?
            };
            concludes.extend(
                worlds
                    .iter()
                    .filter(|_| are_few)
                    .map(|world| denial(&script.model, &self.phrases.wording, world)),
            );
            let initial = self
                .initial
                .as_deref_mut()
                .zip(self.state.initial_sights.as_ref());
            let mut reasoner = Reasoner {
                script,
                phrases: self.phrases,
                now: Moment {
                    scene,
                    sights: &self.state.sights,
                },
                initial: initial.map(|(scene, sights)| Moment { scene, sights }),
            };
            let groups = reasoner.groups(clause, &worlds)?;
            let words = format!("“{}”", self.source.quote(clause.span));
            let words = match &step.kind {
                StepKind::Say { utterances, .. }
                    if utterances.len() > 1 && !speakers.is_empty() =>
                {
                    format!("{words}, from {},", self.phrases.names(speakers))
                }
                _ if clauses.len() > 1 || clause.span.start() >= step.span.end() => words,
                _ => "This".to_owned(),
            };
            let summary = format!("{words} rules out {}", counted(&removed, "world"));
            to_fall -= &removed;
            rulings.push(Ruling {
                span: clause.span,
                summary,
                removed,
                holds_nowhere,
                groups,
            });
        }
        Ok((rulings, concludes))
    }

    fn outcome(
        &self,
        step: &StoryStep,
        rule: LineKind,
        before: &Selection,
        scene: &mut dyn Scene,
    ) -> Result<String, Stop> {
        let (model, left) = (&self.script.model, &self.state.followed);
        Ok(match (rule, self.brief.scope) {
            (LineKind::Observation, _) => String::new(),
            (LineKind::Actually, WorldScope::Standing) => {
                scene.set_scope(WorldScope::Actual)?;
                let actual = select(model, scene, ExprId::TRUE)?.describe("world");
                format!(
                    "Only the reader is told this, so no world falls. It narrows the answer to {actual}."
                )
            }
            _ if left.count == before.count && self.state.detail.is_some() => String::new(),
            _ => format!(
                "That leaves {}{}.",
                left.describe("world"),
                self.speakers_sight(step, scene)?
            ),
        })
    }

    /// Sums up many worlds by what the speaker sees in them, if that takes few values.
    fn speakers_sight(&self, step: &StoryStep, scene: &mut dyn Scene) -> Result<String, Stop> {
        let (model, clauses) = (&self.script.model, script::clauses(step));
        let are_many = self.state.followed.count > FEW.into() && self.state.detail.is_some();
        let speaker = clauses
            .first()
            .and_then(|(_, speakers)| speakers.first())
            .filter(|_| are_many);
        let Some((&speaker, sight)) =
            speaker.and_then(|speaker| Some((speaker, self.state.sights.only(*speaker)?)))
        else {
            return Ok(String::new());
        };
        let rows = rows(scene, self.script.about, &[sight.expr], limits::LISTED + 1)?;
        let values = list(rows.iter().map(|row| model.value(sight.kind, row[0])), "or");
        let summary = format!(
            ", in which {} sees {values}",
            self.phrases.names(&[speaker])
        );
        Ok(if rows.len() > limits::LISTED {
            String::new()
        } else {
            summary
        })
    }

    /// A `sees` line in a `for` is told once, so this takes back the line that it continues.
    fn heading(&mut self, step: &StoryStep, rule: LineKind) -> String {
        let state = &mut self.state;
        let mut agents: Vec<AgentId> = match &step.kind {
            StepKind::Say { utterances, .. } if utterances.len() == 1 => {
                utterances[0].speakers.clone()
            }
            StepKind::See(sightings) => sightings.iter().map(|sighting| sighting.agent).collect(),
            _ => Vec::new(),
        };
        let is_repeated = self.script.is_repeated(step);
        if rule == LineKind::Observation && !is_repeated {
            if state
                .told
                .lines
                .pop_if(|last| last.span == step.span)
                .is_none()
            {
                state.observers.clear();
            }
            state.observers.append(&mut agents);
            state.observers.dedup();
            agents.clone_from(&state.observers);
        }
        let quote = self.source.quote(step.span);
        let is_named = |agent: &AgentId| {
            let rest = quote
                .trim_start_matches(['"', '“'])
                .strip_prefix(&self.script.model.agents[*agent].name);
            rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
        };
        let mut asides = Vec::new();
        if !agents.iter().all(is_named) && !quote.to_lowercase().starts_with("everyone") {
            asides.push(format!("for {}", self.phrases.names(&agents)));
        }
        if let StepKind::Say { sightings, .. } = &step.kind {
            let seen = |sighting: &Sighting| {
                let shown = list(
                    sighting
                        .shown
                        .iter()
                        .map(|&(span, _)| self.source.quote(span)),
                    "and",
                );
                format!(
                    "{} sees {}",
                    self.phrases.names(&[sighting.agent]),
                    if shown.is_empty() { "nothing" } else { &shown }
                )
            };
            asides.extend(sightings.iter().take(EXAMPLES).map(seen));
            asides.extend((sightings.len() > EXAMPLES).then(|| "and so on".to_owned()));
        }
        if is_repeated {
            let pass = state.passes.entry(step).or_default();
            *pass += 1;
            asides.push(format!("pass {pass}"));
        }
        if asides.is_empty() {
            quote
        } else {
            format!("{quote} ({})", asides.join(", "))
        }
    }

    fn draw(&mut self, scene: &mut dyn Scene) -> Result<(), Stop> {
        let State {
            easel,
            told,
            followed,
            ..
        } = &mut self.state;
        if self.brief.draws {
            easel.draw(&self.script.model, scene, &followed.count, told.lines.len())
        } else {
            Ok(())
        }
    }
}

/// The worlds in scope in which `given` holds.
fn select(model: &Model, scene: &mut dyn Solutions, given: ExprId) -> Result<Selection, Stop> {
    let count = scene.count(given, None)?;
    let worlds = if count > FEW.into() {
        Vec::new()
    } else {
        first(model, scene, given, FEW)?
    };
    Ok(Selection {
        count,
        labels: worlds.iter().map(|world| label(model, world)).collect(),
    })
}

fn first(
    model: &Model,
    scene: &mut dyn Solutions,
    given: ExprId,
    most: usize,
) -> Result<Vec<Vec<i64>>, Stop> {
    rows(scene, given, &model.world_exprs(), most)
}

/// Up to `most` different lists of values, in order.
fn rows(
    scene: &mut dyn Solutions,
    given: ExprId,
    exprs: &[ExprId],
    most: usize,
) -> Result<Vec<Vec<i64>>, Stop> {
    let mut rows = Vec::new();
    scene.for_each_distinct(given, exprs, &mut |row| {
        rows.push(row.to_vec());
        if rows.len() < most {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    })?;
    rows.sort_unstable();
    Ok(rows)
}
