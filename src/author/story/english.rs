//! A story as a puzzle to hand out. A line with no wording is given as it is written.

use crate::author::Telling;
use crate::author::puzzle::sentence;
use crate::author::template::extent;
use crate::compile::Compiled;
use crate::model::{AgentId, Claim, ExprId, Model, Node, Sighting, StepKind, StoryStep, Utterance};
use crate::prose::list;
use crate::source::{Span, without_comment};
use crate::syntax::tree::{ExprKind, StatementKind};
use crate::wording::Wording;

/// Knowledge is worded no deeper than this.
const DEEPEST: usize = 8;

const CHERYLS_SCENE: &str =
    "Albert and Bernard want to know when Cheryl's birthday is. She gives them this list of dates.";
const CHERYLS_SECRETS: &str = "Then she tells Albert only the month, and Bernard only the day.";
const RULES: &str =
    "Everyone knows all of this, tells the truth and reasons perfectly. They speak in this order.";

pub fn tell(file: &Compiled, rows: Vec<String>, is_cheryls: bool) -> Telling {
    let (model, teller) = (
        &file.model,
        Teller {
            file,
            model: &file.model,
            wording: Wording::new(&file.model),
        },
    );
    let opening = model
        .story
        .iter()
        .take_while(|step| matches!(step.kind, StepKind::See(_)))
        .count();
    let (scene, notes) = if is_cheryls {
        (
            vec![CHERYLS_SCENE.to_owned()],
            vec![CHERYLS_SECRETS.to_owned()],
        )
    } else {
        let facts = model
            .clues
            .entries()
            .filter(|(id, _)| model.facts.iter().any(|fact| fact.clue == *id));
        let facts = facts
            .flat_map(|(_, clue)| &clue.spans)
            .map(|&span| format!("It is given that {}.", teller.quote(span)));
        let sights = model.story[..opening]
            .iter()
            .map(|step| teller.step(step, false));
        (
            teller.scene(),
            teller.definitions().chain(facts).chain(sights).collect(),
        )
    };
    let lines = model.story[opening..]
        .iter()
        .enumerate()
        .map(|(at, step)| teller.step(step, at > 0));
    let notes = notes.into_iter().chain([RULES.to_owned()]).collect();
    Telling {
        scene,
        lists: rows,
        notes,
        clues: lines.collect(),
        question: teller.question(),
    }
}

struct Teller<'a> {
    file: &'a Compiled,
    model: &'a Model,
    wording: Wording<'a>,
}

/// How one clause is put.
#[derive(Clone, Copy)]
struct Voice {
    speaker: Option<AgentId>,
    holds: bool,
    is_past: bool,
    /// How many other clauses it is inside.
    depth: usize,
}

impl Teller<'_> {
    fn quote(&self, span: Span) -> String {
        self.file.source.quote(span)
    }

    fn scene(&self) -> Vec<String> {
        let table = self
            .file
            .tree
            .statements
            .iter()
            .find_map(|statement| match &statement.kind {
                StatementKind::Table { name, columns, .. } => {
                    let columns = list(columns.iter().map(|column| &column.name.text), "and");
                    Some(format!(
                        "Each {} in this list is given by its {columns}.",
                        name.text
                    ))
                }
                _ => None,
            });
        table.into_iter().collect()
    }

    /// The declarations other than the table's, which is the first.
    fn definitions(&self) -> impl Iterator<Item = String> {
        let mut is_first_table = true;
        self.file
            .tree
            .statements
            .iter()
            .filter_map(move |statement| match &statement.kind {
                StatementKind::Table { .. } if std::mem::take(&mut is_first_table) => None,
                StatementKind::Unknown { groups, conditions }
                    if let ([group], []) = (&groups[..], &conditions[..])
                        && let ([only], ExprKind::Name(set)) =
                            (&group.variables[..], &group.set.kind)
                        && only.dimensions.is_empty() =>
                {
                    Some(format!("One {} is the {}.", set.text, only.name.text))
                }
                StatementKind::Table { .. }
                | StatementKind::Domain { .. }
                | StatementKind::Grid { .. }
                | StatementKind::Unknown { .. }
                | StatementKind::Let(_) => Some(self.quote(statement.span)),
                _ => None,
            })
    }

    fn question(&self) -> String {
        let mut questions: Vec<String> = (self.model.questions.iter())
            .map(|question| {
                if question.text.ends_with('?') {
                    question.text.clone()
                } else {
                    format!("Find {}.", the(&question.text))
                }
            })
            .collect();
        questions.dedup();
        let unknowns = list(
            self.model.unknowns.iter().map(|unknown| the(&unknown.name)),
            "and",
        );
        if questions.is_empty() {
            format!("Find {unknowns}.")
        } else {
            questions.join(" ")
        }
    }

    fn step(&self, step: &StoryStep, is_later: bool) -> String {
        let worded = match &step.kind {
            StepKind::See(sightings) => Some(
                sightings
                    .iter()
                    .map(|sighting| self.sighting(sighting))
                    .collect::<Vec<_>>()
                    .join(" "),
            ),
            StepKind::Say {
                utterances,
                sightings,
            } if let ([only], []) = (&utterances[..], &sightings[..]) => {
                self.utterance(only, is_later)
            }
            _ => None,
        };
        worded.unwrap_or_else(|| {
            let block = self
                .file
                .tree
                .statements
                .iter()
                .find(|statement| statement.span == step.span);
            let span = block.map_or(step.span, |block| {
                Span::new(step.span.start(), extent(block).end())
            });
            let lines = self.file.source[span]
                .lines()
                .map(|line| without_comment(line).trim());
            lines
                .filter(|line| !line.is_empty())
                .collect::<Vec<_>>()
                .join("; ")
                .replace("{;", "{")
                .replace("; }", " }")
        })
    }

    fn sighting(&self, sighting: &Sighting) -> String {
        let name = &self.model.agents[sighting.agent].name;
        let seen: Vec<String> = sighting
            .shown
            .iter()
            .map(|&(span, _)| the(&self.quote(span)))
            .collect();
        format!(
            "{name} is told {}.",
            if seen.is_empty() {
                "nothing".to_owned()
            } else {
                list(seen, "and")
            }
        )
    }

    fn utterance(&self, utterance: &Utterance, is_later: bool) -> Option<String> {
        let speaker = if let [only] = utterance.speakers[..] {
            Some(only)
        } else {
            None
        };
        let mut said = String::new();
        for clause in &utterance.clauses {
            let mut part = self.clause(
                clause.said,
                Voice {
                    speaker,
                    holds: true,
                    is_past: false,
                    depth: 0,
                },
            )?;
            if is_later && part == "I know" {
                part = "now I know".to_owned();
            }
            let turns = said.ends_with("not know") && !part.starts_with("I do not");
            said += if said.is_empty() {
                ""
            } else if turns {
                ", but "
            } else {
                ", and "
            };
            said += &part;
        }
        let names = list(
            utterance
                .speakers
                .iter()
                .map(|&agent| &self.model.agents[agent].name),
            "and",
        );
        Some(match utterance.speakers.len() {
            0 => format!("Everyone is told that {said}."),
            1 => format!("{names}: “{}”", sentence(&said)),
            _ => format!("{names} all say at once that {said}."),
        })
    }

    fn clause(&self, expr: ExprId, voice: Voice) -> Option<String> {
        let graph = &self.model.graph;
        match &graph[expr] {
            _ if voice.depth > DEEPEST => None,
            _ if !graph.needs_story(expr) => self.wording.describe(expr, voice.holds),
            Node::Not(inner) => self.clause(
                *inner,
                Voice {
                    holds: !voice.holds,
                    ..voice
                },
            ),
            Node::Initially(inner) if !voice.is_past => Some(format!(
                "at first {}",
                self.clause(
                    *inner,
                    Voice {
                        is_past: true,
                        ..voice
                    }
                )?
            )),
            Node::Knows { agents, claim } if let [agent] = agents[..] => {
                let is_speaker = voice.speaker == Some(agent);
                let verb = match (voice.is_past, voice.holds, is_speaker) {
                    (true, true, _) => "knew",
                    (true, false, _) => "did not know",
                    (false, true, true) => "know",
                    (false, true, false) => "knows",
                    (false, false, true) => "do not know",
                    (false, false, false) => "does not know",
                };
                let subject = if is_speaker {
                    "I"
                } else {
                    &self.model.agents[agent].name
                };
                Some(format!(
                    "{subject} {verb}{}",
                    self.object(
                        claim,
                        Voice {
                            holds: true,
                            depth: voice.depth + 1,
                            ..voice
                        }
                    )?
                ))
            }
            _ => None,
        }
    }

    /// What follows "know", with a space before it.
    fn object(&self, claim: &Claim, voice: Voice) -> Option<String> {
        match claim {
            Claim::World => Some(String::new()),
            Claim::That(fact) => Some(format!(" that {}", self.clause(*fact, voice)?)),
            Claim::Values(values) if let [only] = values[..] => {
                let whether = || Some(format!("whether {}", self.clause(only, voice)?));
                Some(format!(
                    " {}",
                    self.wording
                        .describe_value(only)
                        .map(|value| the(&value))
                        .or_else(whether)?
                ))
            }
            Claim::Values(_) => None,
        }
    }
}

/// "the month of the birthday" for `month of birthday`. Anything with more than names and `of` in it stays as it is.
fn the(code: &str) -> String {
    let is_name = |name: &str| name.chars().all(char::is_alphabetic);
    if code.split(" of ").all(is_name) {
        format!("the {}", code.replace(" of ", " of the "))
    } else {
        code.to_owned()
    }
}
