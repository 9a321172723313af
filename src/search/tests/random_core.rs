//! Random graphs of core nodes, nested in ways that no puzzle would be, over variables of every width and offset.

use fastrand::Rng;

use crate::id::Id;
use crate::model::{
    BinaryOp, Bounds, Comparison, Domain, DomainId, ExprId, Grid, GridId, Layout, Member, Model,
    Overflow, Relation, Role, UnaryOp, UnknownId, Var, VarId,
};
use crate::source::Span;

pub struct Sample {
    pub model: Model,
    pub truths: Vec<ExprId>,
    pub numbers: Vec<ExprId>,
}

pub fn sample(rng: &mut Rng) -> Sample {
    let mut sample = Sample {
        model: Model::default(),
        truths: vec![ExprId::TRUE],
        numbers: Vec::new(),
    };
    let sizes: &[i64] = match rng.u8(..6) {
        0 => &[2, 2, 2, 3, 3, 4],
        1 => &[5, 6, 7, 3],
        2 => &[rng.i64(62..140), 3, 3],
        3 => &[66, 66],
        4 => &[2100, 2],
        _ => &[3],
    };
    let far = *rng
        .choice(&[0, 0, 0, 0, 0, 40, 3000, i64::MIN + 3, i64::MAX - 2200])
        .unwrap();
    for &size in sizes {
        let low = rng.i64(-3..3) + if rng.u8(..4) > 0 { far } else { 0 };
        sample.add_var(
            Bounds {
                low,
                high: low + size - 1,
            },
            Role::Element {
                unknown: UnknownId::new(0),
                index: 0,
            },
        );
    }
    if sizes.len() == 1 {
        sample.add_grid(rng);
    }
    for _ in 0..rng.usize(5..40) {
        if let Ok(expr) = sample.random_node(rng) {
            let is_truth = sample.model.graph.bounds(expr) == Bounds::TRUTH;
            sample.truths.extend(is_truth.then_some(expr));
            sample
                .numbers
                .extend((!is_truth || rng.u8(..4) == 0).then_some(expr));
        }
    }
    sample
}

impl Sample {
    fn add_var(&mut self, bounds: Bounds, role: Role) -> VarId {
        let expr = self
            .model
            .graph
            .var(VarId::new(self.model.vars.len()), bounds);
        self.numbers.push(expr);
        self.model.vars.push(Var { bounds, expr, role })
    }

    fn add_grid(&mut self, rng: &mut Rng) {
        let size = rng.usize(3..=4);
        let layout = if rng.bool() {
            Layout::Row
        } else {
            Layout::Circle
        };
        let grid = Grid {
            layout,
            span: Span::default(),
            size,
            domains: Vec::new(),
        };
        let mut domains = Vec::new();
        for domain in (0..2).map(DomainId::new) {
            let place =
                |index| self.add_var(Bounds::indexes(size), Role::Place(Member { domain, index }));
            let places: Vec<_> = (0..size).map(place).collect();
            domains.push(
                places
                    .iter()
                    .map(|&place| self.model.vars[place].expr)
                    .collect::<Vec<_>>(),
            );
            self.model.domains.push(Domain {
                places,
                ..Domain::new(String::new(), grid.span, Vec::new(), None)
            });
        }
        let places = [&domains.concat()[..], &[ExprId::TRUE]].concat();
        for _ in 0..8 {
            use Relation::*;
            let relation = rng
                .choice([
                    Same, LeftOf, RightOf, Before, After, NextTo, Opposite, Between, Distance,
                ])
                .unwrap();
            let related: Vec<_> = (0..2 + usize::from(relation == Between))
                .map(|_| *rng.choice(&places).unwrap())
                .collect();
            let expr = self
                .model
                .graph
                .placed(relation, GridId::new(0), &grid, &related);
            if relation == Distance {
                &mut self.numbers
            } else {
                &mut self.truths
            }
            .push(expr);
            self.numbers.push(
                self.model
                    .graph
                    .index_of(related[0], rng.choice(&domains).unwrap().clone()),
            );
        }
    }

    fn random_node(&mut self, rng: &mut Rng) -> Result<ExprId, Overflow> {
        use BinaryOp::*;
        let graph = &mut self.model.graph;
        let truths: Vec<_> = (0..3).map(|_| *rng.choice(&self.truths).unwrap()).collect();
        let mut numbers: Vec<_> = (0..4)
            .map(|_| *rng.choice(&self.numbers).unwrap())
            .collect();
        let Bounds { low, high } = graph.bounds(numbers[0]);
        match rng.u8(..6) {
            0 => numbers[1] = graph.number(rng.i64(low..=high)),
            1 => numbers[rng.usize(..4)] = graph.number(rng.i64(-4..8)),
            _ => {}
        }
        let (first, second, rest) = (
            numbers[0],
            numbers[1],
            numbers[1..rng.usize(3..=4)].to_vec(),
        );
        Ok(match rng.u8(..22) {
            20 | 21 => {
                // A fixed gap between variables, which as a fact merges them.
                let [from, to] = [(); 2]
                    .map(|()| self.model.vars[VarId::new(rng.usize(..self.model.vars.len()))].expr);
                let gap = graph
                    .bounds(to)
                    .low
                    .checked_sub(graph.bounds(from).low)
                    .ok_or(Overflow)?;
                let shifted = graph.sum([
                    (1, from),
                    (gap, ExprId::TRUE),
                    (rng.i64(-1..=1), ExprId::TRUE),
                ])?;
                graph.equal(shifted, to)
            }
            0 => graph.not(truths[0]),
            1 => graph.and(truths),
            2 => graph.or(truths),
            3 => graph.iff(truths[0], truths[1]),
            4 => graph.count(truths),
            5 => graph.choose(truths[0], first, second),
            6 => graph.element(first, rest),
            7 => graph.index_of(first, rest),
            8 | 9 => graph.distinct([rest, vec![first]].concat()),
            10 => graph.unary(
                rng.choice([UnaryOp::Abs, UnaryOp::IsPrime, UnaryOp::IsSquare])
                    .unwrap(),
                first,
            )?,
            11..=13 => graph.binary(
                rng.choice([Multiply, Divide, Modulo, Power, Gcd, Min, Max])
                    .unwrap(),
                first,
                second,
            )?,
            14 | 15 => {
                let length = if rng.u8(..10) == 0 {
                    150
                } else {
                    rng.usize(1..=4)
                };
                let factor =
                    |rng: &mut Rng| rng.choice([1, 1, 1, -1, -1, 2, -3, 100, 1 << 55]).unwrap();
                let terms = (0..length).map(|at| {
                    (
                        if length > 4 {
                            rng.i64(-1..=1)
                        } else {
                            factor(rng)
                        },
                        numbers[at % 4],
                    )
                });
                graph.sum(terms)?
            }
            _ => {
                let comparison = rng
                    .choice([Comparison::Equal, Comparison::Less, Comparison::AtMost])
                    .unwrap();
                graph.compare(comparison, first, second)
            }
        })
    }
}
