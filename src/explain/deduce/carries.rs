//! A sum of words as it is done on paper: a fact for each column, and an unknown for each carry.

use super::entail::Entailment;
use crate::amount::{Measure, Unit};
use crate::control::{Control, Stop};
use crate::id::Id;
use crate::model::{
    BinaryOp, Bounds, Comparison, Element, ExprId, Fact, Kind, Model, Node, Role, SumColumn,
    Unknown, UnknownId, VarId,
};

const BASE: i64 = 10;
/// The most digits that are written in one sum.
const MOST_DIGITS: usize = 500;

/// Words that add up to a word. Both lists start at the units.
struct LongAddition {
    /// The letters of each column, each with the number of times that it is added.
    addends: Vec<Vec<(i64, VarId)>>,
    total: Vec<VarId>,
}

/// Puts the columns of each sum in the place of its fact. No solution is gained or lost, since the
/// letters settle the carries.
pub fn add_carries(model: &mut Model) {
    if model.cryptarithms.letters.is_empty() || model.needs_story() || model.horizon.is_some() {
        return;
    }
    let facts = std::mem::take(&mut model.facts);
    let sums: Vec<_> = facts
        .iter()
        .map(|it| LongAddition::read(model, it.expr))
        .collect();
    let has_several = sums.iter().flatten().count() > 1;

    let mut count = 0;
    for (fact, sum) in facts.into_iter().zip(sums) {
        let Some(sum) = sum else {
            model.facts.push(fact);
            continue;
        };
        count += 1;
        let which = has_several.then(|| Measure::new(count, Unit::Ordinal));
        sum.add_columns(model, fact, which);
    }
}

impl LongAddition {
    fn read(model: &Model, fact: ExprId) -> Option<Self> {
        let Node::Compare(Comparison::Equal, left, right) = model.graph[fact] else {
            return None;
        };
        // What is taken away on one side is added on the other.
        let mut sides = [Vec::new(), Vec::new()];
        let mut pending = vec![(-1i64, right), (1, left)];
        for _ in 0..MOST_DIGITS {
            let Some((factor, expr)) = pending.pop() else {
                let [left, right] = &sides;
                return Self::new(left, right).or_else(|| Self::new(right, left));
            };
            match &model.graph[expr] {
                &Node::Var(var) if is_letter(model, var) && factor != 0 => {
                    sides[usize::from(factor < 0)].push((factor.checked_abs()?, var));
                }
                Node::Sum { terms, constant: 0 } => {
                    for &(inner, term) in terms.iter().rev() {
                        pending.push((factor.checked_mul(inner)?, term));
                    }
                }
                _ => break,
            }
        }
        None
    }

    /// From letters with their weights, if those of the `total` make one word.
    fn new(addends: &[(i64, VarId)], total: &[(i64, VarId)]) -> Option<Self> {
        let mut columns = vec![Vec::new(); total.len()];
        for &(weight, var) in addends {
            let (times, place) = times_and_place(weight);
            columns
                .get_mut(place)
                .filter(|_| times < BASE)?
                .push((times, var));
        }
        let digit_at = |place| {
            let found = total.iter().find(|it| times_and_place(it.0) == (1, place));
            found.map(|&(_, var)| var)
        };
        let total: Vec<VarId> = (0..total.len()).map(digit_at).collect::<Option<_>>()?;
        (total.len() > 1 && !columns[0].is_empty()).then_some(Self {
            addends: columns,
            total,
        })
    }

    /// `which` tells this sum from the others, if there are any.
    fn add_columns(self, model: &mut Model, fact: Fact, which: Option<Measure>) {
        let last = self.total.len() - 1;
        let mut carry_in: Option<VarId> = None;
        for (place, (addends, digit)) in self.addends.into_iter().zip(self.total).enumerate() {
            let terms = addends.iter().copied().chain(carry_in.map(|it| (1, it)));
            let added = weighted_sum(model, terms);
            let most = model.graph.bounds(added).high / BASE;
            let carry_out = (place < last && most > 0).then(|| {
                let of_sum = which.map(|it| format!(" of the {it} sum"));
                let name = SumColumn::name_of_place(place) + &of_sum.unwrap_or_default();
                add_carry(model, format!("the carry from the {name}"), most, fact)
            });

            let written = [(1, digit)]
                .into_iter()
                .chain(carry_out.map(|it| (BASE, it)));
            let written = weighted_sum(model, written);
            let expr = model.graph.equal(added, written);
            model.facts.push(Fact { expr, ..fact });
            model.cryptarithms.columns.push(SumColumn {
                fact: expr,
                place,
                addends,
                carry_in,
                digit,
                carry_out,
            });
            carry_in = carry_out;
        }
    }
}

/// The carries that a reader has found, as facts about their unknowns. The language has no name for
/// a carry, so the `assumed` facts can only speak of the letters that make it.
pub fn carries_known(
    model: &mut Model,
    assumed: &[Fact],
    control: &Control,
) -> Result<Vec<Fact>, Stop> {
    let Some(&first) = assumed.first() else {
        return Ok(Vec::new());
    };
    let mut claims = Vec::new();
    let mut carried = ExprId::ZERO;
    for column in model.cryptarithms.columns.clone() {
        let Some(carry) = column.carry_out else {
            continue;
        };
        let letters = weighted_sum(model, column.addends.into_iter());
        let graph = &mut model.graph;
        let carried_in = column.carry_in.map_or(ExprId::ZERO, |_| carried);
        let added = graph.sum([(1, letters), (1, carried_in)]).expect(FITS);
        let base = graph.number(BASE);
        carried = graph.binary(BinaryOp::Divide, added, base).expect(FITS);

        for value in 0..=model.vars[carry].bounds.high {
            let value = graph.number(value);
            let is_so = [carried, model.vars[carry].expr].map(|it| graph.equal(it, value));
            claims.extend([is_so, is_so.map(|it| graph.not(it))]);
        }
    }

    let assumed: Vec<ExprId> = assumed.iter().map(|fact| fact.expr).collect();
    let mut entailment = Entailment::new(model, &assumed, control)?;
    let mut known = Vec::new();
    for [of_letters, expr] in claims {
        if entailment.entails(of_letters)? {
            known.push(Fact { expr, ..first });
        }
    }
    Ok(known)
}

const FITS: &str = "a column of digits is small";

fn weighted_sum(model: &mut Model, terms: impl Iterator<Item = (i64, VarId)>) -> ExprId {
    let terms = terms.map(|(times, var)| (times, model.vars[var].expr));
    model.graph.sum(terms).expect(FITS)
}

fn add_carry(model: &mut Model, name: String, most: i64, fact: Fact) -> VarId {
    let unknown = UnknownId::new(model.unknowns.len());
    let bounds = Bounds { low: 0, high: most };
    let var = model.add_var(bounds, Role::Element { unknown, index: 0 });
    let value = model.vars[var].expr;
    model.unknowns.push(Unknown {
        name,
        span: fact.span,
        dimensions: Vec::new(),
        kind: Kind::Number,
        elements: vec![Element { var, value }],
    });
    var
}

fn is_letter(model: &Model, var: VarId) -> bool {
    let letters = &model.cryptarithms.letters;
    matches!(model.vars[var].role, Role::Element { unknown, .. } if letters.contains(&unknown))
}

/// 300 is 3 times place 2. The weight must not be 0.
fn times_and_place(mut weight: i64) -> (i64, usize) {
    let mut place = 0;
    while weight % BASE == 0 {
        weight /= BASE;
        place += 1;
    }
    (weight, place)
}
