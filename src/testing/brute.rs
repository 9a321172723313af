//! The meaning of a whole puzzle by brute force: every world is listed, and worlds are compared in pairs.

use std::collections::{BTreeSet, HashMap};

use crate::diagnostic::Code;
use crate::id::Id;
use crate::model::{
    AgentId, Claim, CounterId, Evaluator, ExprId, MemoryId, Model, Node, Role, Sighting, StepKind,
    StoryStep,
};

/// Every world in which all of `facts` hold, in order.
pub fn worlds(model: &Model, facts: &[ExprId]) -> Vec<Vec<i64>> {
    let mut worlds = vec![Vec::new()];
    for var in model.vars.iter() {
        let rivals = match var.role {
            Role::Place(member) => &model.domains[member.domain].places[..member.index],
            Role::Element { .. } => &[],
        };
        let extend = |world: &Vec<i64>| {
            let free = (var.bounds.low..=var.bounds.high)
                .filter(|&v| rivals.iter().all(|r| world[r.index()] != v));
            free.map(|value| [&world[..], &[value]].concat())
                .collect::<Vec<_>>()
        };
        worlds = worlds.iter().flat_map(extend).collect();
    }
    worlds.retain(|world| {
        facts
            .iter()
            .all(|&fact| Evaluator::new(&model.graph, world).holds(fact))
    });
    worlds
}

/// A story that has been played to its end.
#[derive(Clone)]
pub struct Played<'a> {
    model: &'a Model,
    standing: Vec<Standing>,
    counters: HashMap<CounterId, i64>,
    before_first_announcement: Option<Box<Played<'a>>>,
    /// The number of worlds left after each `Say` step.
    pub remaining: Vec<usize>,
}

#[derive(Clone)]
struct Standing {
    world: Vec<i64>,
    actual: bool,
    seen: Vec<Vec<i64>>,
    memories: HashMap<MemoryId, i64>,
}

/// Plays the story, or gives the code of the error that it runs into.
pub fn play(model: &Model) -> Result<Played<'_>, Code> {
    let facts: Vec<ExprId> = model.facts.iter().map(|fact| fact.expr).collect();
    let seen = vec![Vec::new(); model.agents.len()];
    let stand = |world| Standing {
        world,
        actual: true,
        seen: seen.clone(),
        memories: HashMap::new(),
    };
    let standing = worlds(model, &facts).into_iter().map(stand).collect();
    let mut played = Played {
        model,
        standing,
        counters: HashMap::new(),
        before_first_announcement: None,
        remaining: Vec::new(),
    };
    played.run(&model.story)?;
    Ok(played)
}

impl Played<'_> {
    /// The different values that `exprs` take over the solutions where `given` holds.
    pub fn distinct(&self, given: ExprId, exprs: &[ExprId]) -> BTreeSet<Vec<i64>> {
        let (given, rows) = (self.column(given), self.rows(exprs));
        rows.into_iter()
            .enumerate()
            .filter(|&(w, _)| self.standing[w].actual && given[w] != 0)
            .map(|(_, r)| r)
            .collect()
    }

    fn run(&mut self, steps: &[StoryStep]) -> Result<(), Code> {
        for step in steps {
            match &step.kind {
                StepKind::See(sightings) => self.see(sightings),
                StepKind::Say {
                    utterances,
                    sightings,
                } => {
                    if !utterances.is_empty() && self.before_first_announcement.is_none() {
                        self.before_first_announcement = Some(Box::new(self.clone()));
                    }
                    let clauses: Vec<_> = utterances
                        .iter()
                        .flat_map(|u| &u.clauses)
                        .map(|c| c.announced)
                        .collect();
                    let mut truths = self.rows(&clauses).into_iter();
                    self.see(sightings);
                    self.standing
                        .retain(|_| !truths.next().unwrap().contains(&0));
                    self.remaining.push(self.standing.len());
                }
                StepKind::Actually(fact) => {
                    for (truth, world) in self.column(*fact).into_iter().zip(&mut self.standing) {
                        world.actual &= truth != 0;
                    }
                }
                StepKind::Remember(memories) => {
                    for &(memory, expr) in memories {
                        for (value, world) in self.column(expr).into_iter().zip(&mut self.standing)
                        {
                            world.memories.insert(memory, value);
                        }
                    }
                }
                StepKind::Repeat { times, body } => (0..*times).try_for_each(|_| self.run(body))?,
                StepKind::RepeatUntil {
                    until,
                    counter,
                    body,
                } => self.repeat_until(*until, *counter, body)?,
            }
        }
        Ok(())
    }

    fn repeat_until(
        &mut self,
        until: ExprId,
        counter: CounterId,
        body: &[StoryStep],
    ) -> Result<(), Code> {
        for pass in 0.. {
            self.counters.insert(counter, pass);
            let truths = self.distinct(ExprId::TRUE, &[until]);
            if !truths.contains(&vec![0]) {
                break;
            }
            if truths.len() == 2 {
                return Err(Code::UntilUndecided);
            }
            let before = self.doubts();
            self.run(body)?;
            if self.doubts() == before {
                return Err(Code::EndlessRepeat);
            }
        }
        Ok(())
    }

    /// The number of worlds, and of pairs that some agent confuses. A pass that changes anything lowers one of them.
    fn doubts(&self) -> (usize, usize) {
        let confused = |agent| {
            (0..self.standing.len())
                .map(|w| self.possible(&[agent], w).count())
                .sum::<usize>()
        };
        (
            self.standing.len(),
            self.model.agents.ids().map(confused).sum(),
        )
    }

    fn see(&mut self, sightings: &[Sighting]) {
        let sights: Vec<_> = sightings
            .iter()
            .map(|sighting| self.rows(&sighting.exprs))
            .collect();
        for (sighting, rows) in sightings.iter().zip(sights) {
            for (row, world) in rows.into_iter().zip(&mut self.standing) {
                world.seen[sighting.agent.index()].extend(row);
            }
        }
    }

    fn possible(&self, agents: &[AgentId], from: usize) -> impl Iterator<Item = usize> {
        let alike = move |w: usize, a: &AgentId| {
            self.standing[w].seen[a.index()] == self.standing[from].seen[a.index()]
        };
        (0..self.standing.len()).filter(move |&w| agents.iter().all(|agent| alike(w, agent)))
    }

    fn column(&self, expr: ExprId) -> Vec<i64> {
        self.rows(&[expr]).concat()
    }

    /// For each standing world, the values of `exprs`.
    fn rows(&self, exprs: &[ExprId]) -> Vec<Vec<i64>> {
        let mut columns: HashMap<ExprId, Vec<i64>> = HashMap::new();
        let all = 0..self.standing.len();
        for expr in self.model.graph.reachable(exprs) {
            let column = match (&self.model.graph[expr], &self.before_first_announcement) {
                (Node::Initially(inner), Some(past)) => {
                    let then: HashMap<_, _> = past
                        .standing
                        .iter()
                        .map(|s| &s.world)
                        .zip(past.column(*inner))
                        .collect();
                    self.standing
                        .iter()
                        .map(|standing| then[&standing.world])
                        .collect()
                }
                (node, _) => all.clone().map(|w| self.value(node, w, &columns)).collect(),
            };
            columns.insert(expr, column);
        }
        all.map(|w| exprs.iter().map(|expr| columns[expr][w]).collect())
            .collect()
    }

    fn value(&self, node: &Node, here: usize, columns: &HashMap<ExprId, Vec<i64>>) -> i64 {
        match node {
            Node::Var(var) => self.standing[here].world[var.index()],
            Node::Remembered(memory) => self.standing[here].memories[memory],
            Node::Passes(counter) => self.counters[counter],
            Node::Initially(inner) => columns[inner][here],
            Node::Knows { agents, claim } => {
                let agrees = |there: usize| match claim {
                    Claim::World => there == here,
                    Claim::Values(values) => values
                        .iter()
                        .all(|value| columns[value][there] == columns[value][here]),
                    Claim::That(fact) => columns[fact][there] != 0,
                };
                self.possible(agents, here).all(agrees).into()
            }
            Node::Common { agents, fact } => {
                let (mut reached, mut pending) = (BTreeSet::from([here]), vec![here]);
                while let Some(from) = pending.pop() {
                    for &agent in agents {
                        pending.extend(
                            self.possible(&[agent], from)
                                .filter(|&there| reached.insert(there)),
                        );
                    }
                }
                reached
                    .iter()
                    .all(|&there| columns[fact][there] != 0)
                    .into()
            }
            _ => node.evaluate(|operand| columns[&operand][here]),
        }
    }
}
