//! The propagators of `connected` and of runs, and their explanations, against the plain evaluator.

use fastrand::Rng;

use super::random_core::RandomGraph;
use super::{assuming, listed, patient, seeds};
use crate::model::{CellState, ExprId, Graph, Literal, Model, Pattern};
use crate::search::{Solver, Verdict};
use crate::solutions::Solutions;
use crate::testing::{self, brute};

/// A pattern of one kind or the other, for a number of cells that is a multiple of `width`.
fn random_pattern(rng: &mut Rng, width: usize, size: usize) -> Pattern {
    if rng.bool() {
        return Pattern::Connected { width };
    }
    let line = Vec::from_iter((0..size).map(|_| rng.bool()));
    let runs = line.split(|&cell| !cell).map(<[bool]>::len);
    Pattern::Runs(runs.filter(|&run| run > 0).collect())
}

fn build(graph: &mut Graph, pattern: &Pattern, cells: Vec<ExprId>) -> ExprId {
    match pattern {
        Pattern::Connected { width } => graph.connected(*width, cells),
        Pattern::Runs(lengths) => graph.has_runs(cells, lengths.to_vec()),
    }
}

/// A pattern over cells that are unknowns of their own.
struct FreeBoard {
    model: Model,
    pattern: Pattern,
    expr: ExprId,
    cells: Vec<ExprId>,
    /// Every way to fill it in, and whether that matches.
    fillings: Vec<(Vec<bool>, bool)>,
}

impl FreeBoard {
    fn random(rng: &mut Rng) -> Self {
        let (width, height) = testing::pick(rng, &[(3, 3), (4, 3), (2, 5), (1, 6), (7, 1)]);
        let size = width * height;
        let mut model = testing::model(&format!("unknown cell[1..{size}] in bool"));
        let cells = model.world_exprs();
        let pattern = random_pattern(rng, width, size);
        let filling = |bits: u32| {
            let cells = Vec::from_iter((0..size).map(|cell| bits >> cell & 1 == 1));
            let matches = pattern.matches(&cells);
            (cells, matches)
        };
        Self {
            fillings: (0..1 << size).map(filling).collect(),
            expr: build(&mut model.graph, &pattern, cells.clone()),
            model,
            pattern,
            cells,
        }
    }

    /// Values for some of the cells, in any order.
    fn random_literals(&self, rng: &mut Rng) -> Vec<Literal> {
        let mut cells = self.cells.clone();
        rng.shuffle(&mut cells);
        cells.truncate(rng.usize(..=cells.len()));
        cells.into_iter().map(|cell| (cell, rng.bool())).collect()
    }

    fn states(&self, literals: &[Literal]) -> Vec<CellState> {
        let state = |&cell| literals.iter().find(|it| it.0 == cell).map(|it| it.1);
        self.cells.iter().map(state).collect()
    }

    /// Whether some literals about the cells and the pattern can all hold.
    fn allows(&self, literals: &[Literal]) -> bool {
        let states = self.states(literals);
        self.fillings.iter().any(|(cells, matches)| {
            let mut pairs = states.iter().zip(cells);
            !literals.contains(&(self.expr, !matches))
                && pairs.all(|(state, &cell)| *state != Some(!cell))
        })
    }
}

#[test]
fn a_pattern_is_refuted_just_when_it_should_be_and_for_a_true_reason() {
    for seed in seeds(40) {
        let rng = &mut Rng::with_seed(seed);
        let board = FreeBoard::random(rng);
        let control = patient();
        for _ in 0..30 {
            let mut assumed = board.random_literals(rng);
            assumed.insert(rng.usize(..=assumed.len()), (board.expr, rng.u8(..4) > 0));

            // A solver of its own, so that the core comes from the propagator's explanations.
            let mut solver = Solver::new(&board.model, &[], &control).unwrap();
            match solver.solve(&assumed).unwrap() {
                Verdict::Solved(world) => {
                    let cells = board.cells.iter().zip(world);
                    let found = Vec::from_iter(cells.map(|(&cell, value)| (cell, value == 1)));
                    assert!(board.allows(&[found, assumed].concat()), "seed {seed}");
                }
                Verdict::Impossible(core) => assert!(!board.allows(&core), "seed {seed}"),
            }
        }
    }
}

#[test]
fn a_pattern_alone_is_solved_by_propagation_with_no_conflict() {
    for seed in seeds(40) {
        let rng = &mut Rng::with_seed(seed);
        let board = FreeBoard::random(rng);
        let control = patient();
        let mut solver = Solver::new(&board.model, &[board.expr], &control).unwrap();
        for _ in 0..30 {
            solver.solve(&board.random_literals(rng)).unwrap();
        }
        assert!(solver.work().contains(&("conflicts", 0)), "seed {seed}");
    }
}

#[test]
fn a_partly_filled_board_is_judged_rightly() {
    for seed in seeds(40) {
        let rng = &mut Rng::with_seed(seed);
        let board = FreeBoard::random(rng);
        for _ in 0..20 {
            let literals = board.random_literals(rng);
            let states = board.states(&literals);
            let can_be = |holds| board.allows(&[&literals[..], &[(board.expr, holds)]].concat());
            assert_eq!(
                board.pattern.may_match(&states),
                can_be(true),
                "seed {seed}"
            );
            let is_wrongly_sure = board.pattern.must_match(&states) && can_be(false);
            assert!(!is_wrongly_sure, "seed {seed}");
        }
    }
}

#[test]
fn patterns_nest_and_their_cells_may_be_any_truth_values() {
    for seed in seeds(40) {
        let rng = &mut Rng::with_seed(seed);
        let mut sample = RandomGraph::new(rng);
        let mut fact = ExprId::TRUE;
        for _ in 0..3 {
            let cells = (0..6).map(|_| sample.truth(rng)).collect();
            let width = rng.usize(1..=3);
            let pattern = random_pattern(rng, width, 6);
            let expr = build(&mut sample.model.graph, &pattern, cells);
            let other = sample.truth(rng);
            let graph = &mut sample.model.graph;
            let forms = [expr, graph.not(expr), graph.iff(expr, other)];
            fact = testing::pick(rng, &forms);
            sample.truths.extend([expr; 8]);
        }

        let (model, control) = (&sample.model, patient());
        let expected = brute::worlds(model, &[fact]);
        let mut solver = Solver::new(model, &[], &control).unwrap();
        let is_solved = matches!(solver.solve(&assuming(&[fact])), Ok(Verdict::Solved(_)));
        assert_eq!(is_solved, !expected.is_empty(), "seed {seed}");
        let found = listed(&mut solver, fact, &model.world_exprs());
        assert_eq!(found, expected, "seed {seed}");
        let count = solver.count(fact, None).unwrap();
        assert_eq!(count, expected.len().into(), "seed {seed}");
    }
}

#[test]
fn a_line_may_have_more_states_than_a_word_has_bits() {
    let mut model = testing::model("unknown cell[1..141] in bool");
    let fact = model.graph.has_runs(model.world_exprs(), vec![6; 20]);
    let control = patient();
    let mut solver = Solver::new(&model, &[fact], &control).unwrap();
    let found = listed(&mut solver, ExprId::TRUE, &model.world_exprs());

    // Two spare blanks go into 21 gaps.
    assert_eq!(found.len(), 21 * 22 / 2);
    let is_right = |world: &Vec<i64>| super::all_hold(&model, world, &[fact]);
    assert!(found.iter().all(is_right));
}
