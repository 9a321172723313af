//! Random graphs of core nodes, nested in ways that no puzzle would be, over variables of every
//! width and offset.

use fastrand::Rng;

use crate::id::Id;
use crate::model::BinaryOp::{Divide, Gcd, Max, Min, Modulo, Multiply, Power};
use crate::model::Comparison::{AtMost, Equal, Less};
use crate::model::UnaryOp::{Abs, IsPrime, IsSquare};
use crate::model::{
    Bounds, Domain, DomainId, ExprId, Grid, GridId, Layout, Literal, Member, Model, Overflow,
    Relation, Role, UnknownId, VarId,
};
use crate::source::Span;

const RELATIONS: [Relation; 9] = [
    Relation::Same,
    Relation::LeftOf,
    Relation::RightOf,
    Relation::Before,
    Relation::After,
    Relation::NextTo,
    Relation::Opposite,
    Relation::Between,
    Relation::Distance,
];

pub struct RandomGraph {
    pub model: Model,
    pub truths: Vec<ExprId>,
    numbers: Vec<ExprId>,
}

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    *rng.choice(items).unwrap()
}

impl RandomGraph {
    pub fn new(rng: &mut Rng) -> Self {
        let mut sample = Self {
            model: Model::default(),
            truths: vec![ExprId::TRUE],
            numbers: Vec::new(),
        };
        sample.add_unknowns(rng);
        if sample.model.vars.len() == 1 {
            sample.add_grid(rng);
        }
        for _ in 0..rng.usize(5..40) {
            let Ok(expr) = sample.random_node(rng) else {
                continue;
            };
            let is_truth = sample.model.graph.bounds(expr) == Bounds::TRUTH;
            if is_truth {
                sample.truths.push(expr);
            }
            if !is_truth || rng.u8(..4) == 0 {
                sample.numbers.push(expr);
            }
        }
        sample
    }

    pub fn truth(&self, rng: &mut Rng) -> ExprId {
        pick(rng, &self.truths)
    }

    pub fn literal(&self, rng: &mut Rng) -> Literal {
        (self.truth(rng), rng.bool())
    }

    pub fn number(&self, rng: &mut Rng) -> ExprId {
        pick(rng, &self.numbers)
    }

    fn add_var(&mut self, bounds: Bounds, role: Role) -> VarId {
        let var = self.model.add_var(bounds, role);
        self.numbers.push(self.model.vars[var].expr);
        var
    }

    fn add_unknowns(&mut self, rng: &mut Rng) {
        let sizes: &[i64] = match rng.u8(..6) {
            0 => &[2, 2, 2, 3, 3, 4],
            1 => &[5, 6, 7, 3],
            2 => &[rng.i64(62..140), 3, 3],
            3 => &[66, 66],
            4 => &[2100, 2],
            _ => &[3],
        };
        let offsets = [0, 0, 0, 0, 0, 40, 3000, i64::MIN + 3, i64::MAX - 2200];
        let offset = pick(rng, &offsets);
        let role = Role::Element {
            unknown: UnknownId::new(0),
            index: 0,
        };
        for &size in sizes {
            let low = rng.i64(-3..3) + if rng.u8(..4) > 0 { offset } else { 0 };
            self.add_var(Bounds::new(low, low + size - 1), role);
        }
    }

    /// Adds a domain of a grid, and gives the places of its members.
    fn add_domain(&mut self, size: usize) -> Vec<ExprId> {
        let id = DomainId::new(self.model.domains.len());
        let mut domain = Domain::new(String::new(), Span::default(), Vec::new(), None);
        let mut places = Vec::new();
        for index in 0..size {
            let member = Member { domain: id, index };
            let var = self.add_var(Bounds::indexes(size), Role::Place(member));
            domain.places.push(var);
            places.push(self.model.vars[var].expr);
        }
        self.model.domains.push(domain);
        places
    }

    fn add_grid(&mut self, rng: &mut Rng) {
        let grid = Grid {
            size: rng.usize(3..=4),
            layout: pick(rng, &[Layout::Row, Layout::Circle]),
            span: Span::default(),
            domains: Vec::new(),
        };
        let domains = [self.add_domain(grid.size), self.add_domain(grid.size)];
        let mut places = domains.concat();
        places.push(ExprId::ONE);

        let graph = &mut self.model.graph;
        for _ in 0..8 {
            let relation = pick(rng, &RELATIONS);
            let arity = if relation == Relation::Between { 3 } else { 2 };
            let related: Vec<_> = (0..arity).map(|_| pick(rng, &places)).collect();
            let expr = graph.placed(relation, GridId::new(0), &grid, &related);
            if relation == Relation::Distance {
                self.numbers.push(expr);
            } else {
                self.truths.push(expr);
            }
            let domain = rng.choice(&domains).unwrap().clone();
            self.numbers.push(graph.index_of(related[0], domain));
        }
    }

    /// Four numbers, of which one is now and then a constant.
    fn operands(&mut self, rng: &mut Rng) -> [ExprId; 4] {
        let mut numbers = [(); 4].map(|()| self.number(rng));
        let graph = &mut self.model.graph;
        let Bounds { low, high } = graph.bounds(numbers[0]);
        match rng.u8(..6) {
            0 => numbers[1] = graph.number(rng.i64(low..=high)),
            1 => numbers[rng.usize(..4)] = graph.number(rng.i64(-4..8)),
            _ => {}
        }
        numbers
    }

    fn random_node(&mut self, rng: &mut Rng) -> Result<ExprId, Overflow> {
        let truths = [(); 3].map(|()| self.truth(rng));
        let numbers = self.operands(rng);
        let [first, second, ..] = numbers;
        let rest = numbers[1..rng.usize(3..=4)].to_vec();
        let graph = &mut self.model.graph;
        Ok(match rng.u8(..22) {
            0 => graph.not(truths[0]),
            1 => graph.and(truths),
            2 => graph.or(truths),
            3 => graph.iff(truths[0], truths[1]),
            4 => graph.count(truths),
            5 => graph.choose(truths[0], first, second),
            6 => graph.element(first, rest),
            7 => graph.index_of(first, rest),
            8 | 9 => graph.distinct([rest, vec![first]].concat()),
            10 => graph.unary(pick(rng, &[Abs, IsPrime, IsSquare]), first)?,
            11..=13 => {
                let op = pick(rng, &[Multiply, Divide, Modulo, Power, Gcd, Min, Max]);
                graph.binary(op, first, second)?
            }
            14 | 15 => graph.sum(random_terms(&numbers, rng))?,
            16..=19 => graph.compare(pick(rng, &[Equal, Less, AtMost]), first, second),
            _ => self.fixed_gap(rng)?,
        })
    }

    /// An equation between variables that, as a fact, merges them.
    fn fixed_gap(&mut self, rng: &mut Rng) -> Result<ExprId, Overflow> {
        let vars = self.model.world_exprs();
        let from = pick(rng, &vars);
        let to = pick(rng, &vars);
        let graph = &mut self.model.graph;
        let [from_least, to_least] = [from, to].map(|var| graph.bounds(var).low);
        let gap = to_least.checked_sub(from_least).ok_or(Overflow)?;
        let nudge = rng.i64(-1..=1);
        let shifted = graph.sum([(1, from), (gap, ExprId::ONE), (nudge, ExprId::ONE)])?;
        Ok(graph.equal(shifted, to))
    }
}

/// A few terms with factors of any size, or now and then a great many with small ones.
fn random_terms(numbers: &[ExprId], rng: &mut Rng) -> Vec<(i64, ExprId)> {
    let repeated = numbers.iter().copied().cycle();
    if rng.u8(..10) == 0 {
        let terms = repeated.take(150);
        return terms.map(|term| (rng.i64(-1..=1), term)).collect();
    }
    let factors = [1, 1, 1, -1, -1, 2, -3, 100, 1 << 55];
    let terms = repeated.take(rng.usize(1..=4));
    terms.map(|term| (pick(rng, &factors), term)).collect()
}
