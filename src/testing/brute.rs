//! The meaning of a whole puzzle by brute force: every world is listed, and worlds are compared in
//! pairs. It shares no code with the filters.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use crate::diagnostic::Code;
use crate::id::{Id, Table};
use crate::model::{
    AgentId, Claim, CounterId, Evaluator, ExprId, Hypothesis, MemoryId, Model, Node, Role,
    Sighting, StepKind, StoryStep, Utterance,
};

/// A loop that reads its counter is taken to be endless after so many passes in a row that change
/// nothing. A test's loop must not wait longer than this and then go on.
const PATIENCE: usize = 40;

/// The value of each of some expressions in every standing world.
type ValuesByExpr = HashMap<ExprId, Vec<i64>>;

/// Every world in which all of `facts` hold, in order.
pub fn worlds(model: &Model, facts: &[ExprId]) -> Vec<Vec<i64>> {
    let mut worlds: Vec<Vec<i64>> = vec![Vec::new()];
    for var in model.vars.iter() {
        let rivals = match var.role {
            Role::Place(member) => &model.domains[member.domain].places[..member.index],
            Role::Element { .. } => &[],
        };

        let mut longer = Vec::new();
        for world in &worlds {
            for value in var.bounds.low..=var.bounds.high {
                if rivals.iter().all(|rival| world[rival.index()] != value) {
                    longer.push([&world[..], &[value]].concat());
                }
            }
        }
        worlds = longer;
    }

    worlds.retain(|world| {
        let mut evaluator = Evaluator::new(&model.graph, world);
        facts.iter().all(|&fact| evaluator.holds(fact))
    });
    worlds
}

/// Plays the story, or gives the code of the error that it runs into.
pub fn play(model: &Model) -> Result<BruteModel<'_>, Code> {
    let facts: Vec<ExprId> = model.facts.iter().map(|fact| fact.expr).collect();
    let standing = worlds(model, &facts).into_iter().map(|vars| BruteWorld {
        vars,
        is_actual: true,
        seen: model.agents.ids().map(|_| Vec::new()).collect(),
        memories: HashMap::new(),
    });

    let mut played = BruteModel {
        model,
        standing: standing.collect(),
        counters: HashMap::new(),
        remaining: Vec::new(),
        sighted: model.agents.ids().map(|_| Vec::new()).collect(),
        moments: Vec::new(),
    };
    played.run(&model.story)?;
    Ok(played)
}

/// A Kripke model, as a story has left it.
#[derive(Clone)]
pub struct BruteModel<'a> {
    model: &'a Model,
    standing: Vec<BruteWorld>,
    counters: HashMap<CounterId, i64>,
    /// The number of worlds left after each `Say` step.
    pub remaining: Vec<usize>,
    /// The expressions that each agent has seen.
    pub sighted: Table<AgentId, Vec<ExprId>>,
    /// The model as it was just before each announcement.
    pub moments: Vec<Rc<BruteModel<'a>>>,
}

#[derive(Clone)]
struct BruteWorld {
    vars: Vec<i64>,
    is_actual: bool,
    /// All the values that each agent has seen here.
    seen: Table<AgentId, Vec<i64>>,
    memories: HashMap<MemoryId, i64>,
}

/// The story.
impl BruteModel<'_> {
    fn run(&mut self, steps: &[StoryStep]) -> Result<(), Code> {
        for step in steps {
            match &step.kind {
                StepKind::See(sightings) => self.see(sightings),
                StepKind::Say {
                    utterances,
                    sightings,
                } => self.say(utterances, sightings),
                StepKind::Actually(fact) => self.mark_actual(*fact),
                StepKind::Remember(memories) => self.remember(memories),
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

    fn see(&mut self, sightings: &[Sighting]) {
        let sights: Vec<_> = sightings.iter().map(|it| self.rows(&it.exprs)).collect();
        for (sighting, rows) in sightings.iter().zip(sights) {
            self.sighted[sighting.agent].extend(&sighting.exprs);
            for (row, world) in rows.into_iter().zip(&mut self.standing) {
                world.seen[sighting.agent].extend(row);
            }
        }
    }

    fn say(&mut self, utterances: &[Utterance], sightings: &[Sighting]) {
        if !utterances.is_empty() {
            self.moments.push(Rc::new(self.clone()));
        }
        let clauses = utterances.iter().flat_map(|utterance| &utterance.clauses);
        let announced: Vec<ExprId> = clauses.map(|clause| clause.announced).collect();
        let mut truths = self.rows(&announced).into_iter();

        self.see(sightings);
        self.standing
            .retain(|_| !truths.next().unwrap().contains(&0));
        self.remaining.push(self.standing.len());
    }

    fn mark_actual(&mut self, fact: ExprId) {
        for (truth, world) in self.column(fact).into_iter().zip(&mut self.standing) {
            world.is_actual &= truth != 0;
        }
    }

    fn remember(&mut self, memories: &[(MemoryId, ExprId)]) {
        for &(memory, expr) in memories {
            for (value, world) in self.column(expr).into_iter().zip(&mut self.standing) {
                world.memories.insert(memory, value);
            }
        }
    }

    fn repeat_until(
        &mut self,
        until: ExprId,
        counter: CounterId,
        body: &[StoryStep],
    ) -> Result<(), Code> {
        let graph = &self.model.graph;
        let is_counter_named = graph.ids().any(|it| graph[it] == Node::Passes(counter));
        let patience = if is_counter_named { PATIENCE } else { 1 };

        let mut idle_passes = 0;
        for passes in 0.. {
            self.counters.insert(counter, passes);
            let truths = self.distinct(ExprId::TRUE, &[until]);
            if !truths.contains(&vec![0]) {
                break;
            }
            if truths.contains(&vec![1]) {
                return Err(Code::UntilUndecided);
            }
            if idle_passes == patience {
                return Err(Code::EndlessRepeat);
            }

            let before = self.uncertainty();
            self.run(body)?;
            let is_idle = self.uncertainty() == before;
            idle_passes = if is_idle { idle_passes + 1 } else { 0 };
        }
        Ok(())
    }

    /// The number of worlds, plus the size of each agent's indistinguishability relation. Whatever
    /// changes the model lowers it.
    fn uncertainty(&self) -> usize {
        let mut total = self.standing.len();
        for agent in self.model.agents.ids() {
            for world in 0..self.standing.len() {
                total += self.indistinguishable(&[agent], world).count();
            }
        }
        total
    }
}

/// The values of expressions. A world is named by its index among those that stand.
impl BruteModel<'_> {
    /// The different values that `exprs` take over the solutions where `given` holds.
    pub fn distinct(&self, given: ExprId, exprs: &[ExprId]) -> BTreeSet<Vec<i64>> {
        let given = self.column(given);
        let mut found = BTreeSet::new();
        for (world, row) in self.rows(exprs).into_iter().enumerate() {
            if self.standing[world].is_actual && given[world] != 0 {
                found.insert(row);
            }
        }
        found
    }

    /// The value of an expression in each standing world, whether or not that is a solution.
    pub fn by_world(&self, expr: ExprId) -> HashMap<Vec<i64>, i64> {
        let worlds = self.standing.iter().map(|world| world.vars.clone());
        worlds.zip(self.column(expr)).collect()
    }

    fn column(&self, expr: ExprId) -> Vec<i64> {
        self.rows(&[expr]).concat()
    }

    /// For each standing world, the values of `exprs`.
    fn rows(&self, exprs: &[ExprId]) -> Vec<Vec<i64>> {
        let worlds = || 0..self.standing.len();
        let mut values = ValuesByExpr::new();
        for expr in self.model.graph.reachable(exprs) {
            let column = match (&self.model.graph[expr], self.moments.first()) {
                (Node::Initially(inner), Some(past)) => self.as_it_was(*inner, past),
                (node, _) => worlds().map(|it| self.value(node, it, &values)).collect(),
            };
            values.insert(expr, column);
        }

        let row = |world: usize| exprs.iter().map(|expr| values[expr][world]).collect();
        worlds().map(row).collect()
    }

    /// For each standing world, the value that `expr` had there in an earlier model.
    fn as_it_was(&self, expr: ExprId, past: &Self) -> Vec<i64> {
        let past_worlds = past.standing.iter().map(|world| &world.vars);
        let then: HashMap<_, _> = past_worlds.zip(past.column(expr)).collect();
        self.standing.iter().map(|it| then[&it.vars]).collect()
    }

    fn value(&self, node: &Node, here: usize, values: &ValuesByExpr) -> i64 {
        match node {
            Node::Var(var) => self.standing[here].vars[var.index()],
            Node::Remembered(memory) => self.standing[here].memories[memory],
            // A loop whose clue is left out has made no passes.
            Node::Passes(counter) => self.counters.get(counter).copied().unwrap_or(0),
            Node::Initially(inner) => values[inner][here],
            Node::Knows { agents, claim } => {
                let agree = |exprs: &[ExprId], one: usize, other: usize| {
                    exprs.iter().all(|it| values[it][one] == values[it][other])
                };
                let (hint, claim) = claim.parts();
                let is_left = |&there: &usize| match hint {
                    None => true,
                    Some(Hypothesis::Seen(exprs)) => agree(exprs, here, there),
                    Some(Hypothesis::That(fact)) => values[fact][there] != 0,
                };
                let left = Vec::from_iter(self.indistinguishable(agents, here).filter(is_left));

                let upholds = |&there: &usize| match claim {
                    Claim::World => self.differ_only_in_lies(left[0], there),
                    Claim::Values(exprs) => agree(exprs, left[0], there),
                    Claim::That(fact) => values[fact][there] != 0,
                    Claim::IfTold(_) => unreachable!("a claim has one hint"),
                };
                left.iter().all(upholds).into()
            }
            Node::Common { agents, fact } => {
                let reachable = self.reachable(agents, here);
                reachable.iter().all(|&it| values[fact][it] != 0).into()
            }
            _ => node.evaluate(|operand| values[&operand][here]),
        }
    }

    fn differ_only_in_lies(&self, one: usize, other: usize) -> bool {
        let values = self.standing[one]
            .vars
            .iter()
            .zip(&self.standing[other].vars);
        let mut vars = self.model.vars.iter().zip(values);
        vars.all(|(var, (this, that))| {
            this == that || self.model.story_statements.contains(&var.expr)
        })
    }

    /// The worlds that none of the agents can tell from this one.
    fn indistinguishable(&self, agents: &[AgentId], here: usize) -> impl Iterator<Item = usize> {
        let seen_here = &self.standing[here].seen;
        (0..self.standing.len()).filter(move |&there| {
            let seen_there = &self.standing[there].seen;
            agents.iter().all(|&it| seen_there[it] == seen_here[it])
        })
    }

    /// The worlds that the agents' relations lead to from this one, in any number of steps.
    fn reachable(&self, agents: &[AgentId], here: usize) -> BTreeSet<usize> {
        let mut reached = BTreeSet::from([here]);
        let mut pending = vec![here];
        while let Some(from) = pending.pop() {
            for &agent in agents {
                for there in self.indistinguishable(&[agent], from) {
                    if reached.insert(there) {
                        pending.push(there);
                    }
                }
            }
        }
        reached
    }
}
