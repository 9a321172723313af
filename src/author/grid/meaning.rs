//! A drawn clue as a core expression.
//!
//! This is a fast path: most clues are thrown away, so they are not written out and compiled like a
//! file's. The test below holds it to what compiling them gives.

use super::template::only_grid;
use crate::model::{Comparison, DomainId, ExprId, Graph, Member, Model, Relation};
use crate::wording::{Amount, Pick, Proposition, Quantity, Sign, place_expr};

/// Adds a clue about the model's only grid to a graph that extends the model's, unless its
/// arithmetic could overflow.
pub fn meaning(model: &Model, graph: &mut Graph, clue: &Proposition) -> Option<ExprId> {
    let mut builder = ClueBuilder { model, graph };
    match *clue {
        Proposition::Placed {
            relation,
            ref members,
            holds,
        } => {
            let related = builder.placed(relation, members);
            Some(graph.iff(Graph::truth(holds), related))
        }
        Proposition::Choice {
            subject,
            pick,
            ref choices,
        } => Some(builder.choice(subject, pick, [choices[0], choices[1]])),
        Proposition::PairOff { left, right } => Some(builder.pair_off(left, right)),
        Proposition::Apart(ref members) => Some(builder.apart(members)),
        Proposition::Compare {
            ref left,
            sign,
            ref right,
        } => builder.compare(left, sign, right),
        _ => unreachable!("no clue is drawn like {clue:?}"),
    }
}

struct ClueBuilder<'a> {
    model: &'a Model,
    graph: &'a mut Graph,
}

impl ClueBuilder<'_> {
    fn places(&mut self, members: &[Member]) -> Vec<ExprId> {
        let place = |&member| place_expr(self.model, self.graph, member);
        members.iter().map(place).collect()
    }

    fn placed(&mut self, relation: Relation, members: &[Member]) -> ExprId {
        let places = self.places(members);
        let grid = &self.model.grids[only_grid()];
        self.graph.placed(relation, only_grid(), grid, &places)
    }

    fn same(&mut self, a: Member, b: Member) -> ExprId {
        self.placed(Relation::Same, &[a, b])
    }

    fn apart(&mut self, members: &[Member]) -> ExprId {
        let places = self.places(members);
        self.graph.distinct(places)
    }

    fn choice(&mut self, subject: Member, pick: Pick, choices: [Member; 2]) -> ExprId {
        let [one, other] = choices.map(|choice| self.same(subject, choice));
        let [not_one, not_other] = [one, other].map(|option| self.graph.not(option));
        match pick {
            Pick::None => self.graph.and([not_one, not_other]),
            Pick::AtLeastOne => self.graph.or([one, other]),
            Pick::ExactlyOne => self.graph.iff(one, not_other),
        }
    }

    fn pair_off(&mut self, [a, b]: [Member; 2], [c, d]: [Member; 2]) -> ExprId {
        let orders = [[c, d], [d, c]].map(|[with_a, with_b]| {
            let both = [self.same(a, with_a), self.same(b, with_b)];
            self.graph.and(both)
        });
        let are_apart = self.apart(&[a, b]);
        let in_either_order = self.graph.or(orders);
        self.graph.and([are_apart, in_either_order])
    }

    fn compare(&mut self, left: &Amount, sign: Sign, right: &Amount) -> Option<ExprId> {
        let left = self.amount(left)?;
        let right = self.amount(right)?;
        Some(match sign {
            Sign::Equal => self.graph.equal(left, right),
            Sign::Less => self.graph.compare(Comparison::Less, left, right),
            Sign::Greater => self.graph.compare(Comparison::Less, right, left),
            _ => unreachable!("no clue is drawn with {sign:?}"),
        })
    }

    fn amount(&mut self, amount: &Amount) -> Option<ExprId> {
        let mut terms = Vec::new();
        for (factor, quantity) in &amount.terms {
            terms.push((*factor, self.quantity(quantity)?));
        }
        terms.push((amount.constant, self.graph.number(1)));
        self.graph.sum(terms).ok()
    }

    fn quantity(&mut self, quantity: &Quantity) -> Option<ExprId> {
        match *quantity {
            Quantity::Distance(a, b) => Some(self.placed(Relation::Distance, &[a, b])),
            Quantity::Of { domain, member } => {
                let numbers = self.model.domains[domain].numbers.as_ref()?;
                let index = self.partner_index(domain, member);
                self.graph.nth(numbers, index).ok()
            }
            _ => unreachable!("no clue is drawn with {quantity:?}"),
        }
    }

    /// The index of `domain of member`.
    fn partner_index(&mut self, domain: DomainId, member: Member) -> ExprId {
        let place = place_expr(self.model, self.graph, member);
        if domain == self.model.grids[only_grid()].axis() {
            return place;
        }
        let vars = &self.model.domains[domain].places;
        let places = vars.iter().map(|&var| self.model.vars[var].expr).collect();
        self.graph.index_of(place, places)
    }
}

#[cfg(test)]
mod tests {
    use super::super::ClueKind;
    use super::super::code::clue_code;
    use super::super::sampler::ClueSampler;
    use super::super::template::GridTemplate;
    use super::*;
    use crate::author::rng::Rng;
    use crate::control::Control;
    use crate::model::Evaluator;
    use crate::testing::{brute, compiled, model};
    use crate::wording::Wording;

    /// Each layout, and numbers that are spaced evenly and unevenly, on the axis and off it.
    const GRIDS: [&str; 10] = [
        "domain who: a, b, c\ndomain fare: $2, $3, $5\ndomain tip: $1, $2, $4\nrow seat: who, fare, tip",
        "domain who: a, b, c\ndomain place: 3, 1, 2\ndomain time: 9 am, 10 am, 1 pm\n\
         row house: who, place, time",
        "domain who: a, b, c\ndomain part: half = 1 over 2, third = 1 over 3, whole = 1\n\
         domain coin: nickel = 5, dime = 10, cent = 1\nmatch who, part, coin",
        "domain who: a, b, c\ndomain price: $3, $4.50, $7\ndomain size: 1.25, 3, 4.5\n\
         match who, price, size",
        "domain time: 9:00, 9:30, 1 pm\ndomain who: a, b, c\ndomain prize: 1st, 2nd, 3rd\n\
         row time: who, prize",
        "domain who: a, b, c\ncycle hour: 1..3\ndomain wait: 1 hour, 20 minutes, 2 hours\n\
         match hour, who, wait",
        "domain who: a, b, c\ndomain pet: k, l, m\ndomain age: 7, 9, 20\nrow seat: who, pet, age",
        "domain who: a, b, c, d\ndomain age: 10..40 step 10\ncircle seat: who, age",
        "domain year: 2001, 1990, 2020\ndomain who: a, b, c\ndomain pet: k, l, m\n\
         row year: who, pet",
        "domain cost: 9, 6, 3\ndomain who: a, b, c\ndomain age: -4, 7, 0\nmatch cost, who, age",
    ];

    #[test]
    fn every_kind_of_clue_means_what_its_text_compiles_to() {
        let mut untested = ClueKind::ALL.to_vec();
        for text in GRIDS {
            let template = GridTemplate::from_file(&compiled(text), &Control::default()).unwrap();
            let worlds = brute::worlds(&template.model, &[]);
            let subjects: Vec<Member> = template.members().collect();
            let mut rng = Rng::new(1);

            for kind in template.usable_kinds(&[]).unwrap() {
                for solution in worlds.iter().step_by(worlds.len() / 12) {
                    let grid = template.grid();
                    let mut sampler = ClueSampler::new(&template.model, grid, solution, &mut rng);
                    if let Some(clue) = sampler.sample(&[kind], &subjects) {
                        assert_agrees(text, &template.model, &clue, solution, &worlds);
                        untested.retain(|&other| other != kind);
                    }
                }
            }
        }
        assert_eq!(untested, []);
    }

    /// The clue is true of its solution, and of the same worlds as its text is.
    fn assert_agrees(
        text: &str,
        grid: &Model,
        clue: &Proposition,
        solution: &[i64],
        worlds: &[Vec<i64>],
    ) {
        let code = clue_code(grid, &Wording::new(grid), clue);
        let lowered = model(&format!("{text}\n{code}"));
        let mut graph = grid.graph.clone();
        let expr = meaning(grid, &mut graph, clue).unwrap();

        assert!(Evaluator::new(&graph, solution).holds(expr), "{code}");
        for world in worlds {
            let mut evaluator = Evaluator::new(&lowered.graph, world);
            let expected = lowered.facts.iter().all(|fact| evaluator.holds(fact.expr));
            let found = Evaluator::new(&graph, world).holds(expr);
            assert_eq!(found, expected, "`{code}` in {world:?} of\n{text}");
        }
    }
}
