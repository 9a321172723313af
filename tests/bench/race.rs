//! Running puzzlec and its peers in turn, round after round, and checking that they agree.

use std::time::{Duration, Instant};

use crate::Outcome;
use crate::process::{Cost, Program};

/// Rounds go on for this long.
const USUAL_TIME: Duration = Duration::from_secs(1);
/// There are at least so many of them, unless that would take longer than `LONGEST_TIME`.
const FEWEST_ROUNDS: usize = 5;
const LONGEST_TIME: Duration = Duration::from_secs(10);

/// The median time and the greatest memory of each program.
pub struct Race<const PEERS: usize> {
    pub ours: Cost,
    /// None for a peer that is not installed.
    pub peers: [Option<Cost>; PEERS],
    /// puzzlec's, which every peer that gives one shares.
    pub answer: String,
}

pub fn race<const PEERS: usize>(
    ours: Program,
    peers: [Option<Program>; PEERS],
) -> Outcome<Race<PEERS>> {
    let mut ours = Entrant::new(ours);
    let mut peers = peers.map(|peer| peer.map(Entrant::new));

    let start = Instant::now();
    let mut agreed = None;
    while has_time(start, ours.costs.len()) {
        ours.run(&mut agreed)?;
        for peer in peers.iter_mut().flatten() {
            peer.run(&mut agreed)?;
        }
    }

    Ok(Race {
        ours: ours.typical_cost(),
        peers: peers.map(|peer| peer.map(Entrant::typical_cost)),
        answer: agreed.unwrap_or_default(),
    })
}

/// The cost of puzzlec alone, which must give this answer.
pub fn alone(ours: Program, expected: &str) -> Outcome<Cost> {
    let Race { ours, answer, .. } = race(ours, [])?;
    if answer != expected {
        return Err(format!("puzzlec answers {answer}, where {expected} is right").into());
    }
    Ok(ours)
}

fn has_time(start: Instant, rounds: usize) -> bool {
    match rounds {
        0 => true,
        1..FEWEST_ROUNDS => start.elapsed() < LONGEST_TIME,
        _ => start.elapsed() < USUAL_TIME,
    }
}

struct Entrant {
    program: Program,
    costs: Vec<Cost>,
}

impl Entrant {
    fn new(program: Program) -> Self {
        let costs = Vec::new();
        Self { program, costs }
    }

    /// The first run of a race sets the answer that all the others must give, if they give one.
    fn run(&mut self, agreed: &mut Option<String>) -> Outcome {
        let (cost, answer) = self.program.run()?;
        let agreed = agreed.get_or_insert_with(|| answer.clone());
        if !answer.is_empty() && answer != *agreed {
            let command = &self.program.command;
            return Err(format!("{command:?} answers {answer}, but puzzlec {agreed}").into());
        }
        self.costs.push(cost);
        Ok(())
    }

    fn typical_cost(mut self) -> Cost {
        self.costs.sort_by_key(|cost| cost.time);
        Cost {
            time: self.costs[self.costs.len() / 2].time,
            memory: self.costs.iter().filter_map(|cost| cost.memory).max(),
        }
    }
}
