//! The linear relaxation of a score: those constraints on its terms that are linear inequalities,
//! as a comparison of sums is, and a disjunction too.

mod conflict_graph;
mod linearizer;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use self::linearizer::{Inequality, Linearizer};
use super::Encoder;
use super::linear_expr::LinearExpr;
use crate::control::Stop;
use crate::model::{ExprId, Extreme};
use crate::search::engine::{IntVar, Lit};
use crate::search::propagators::{LagrangianBound, LinearRow};

impl Encoder<'_, '_> {
    /// Bounds a sum by the relaxation of some `constraints` that always hold, until `is_retired`.
    pub fn relax(
        &mut self,
        (extreme, sum): (Extreme, ExprId),
        constraints: &[ExprId],
        is_retired: Lit,
    ) -> Result<(), Stop> {
        let sign = if extreme == Extreme::Smallest { 1 } else { -1 };
        let mut linearizer = Linearizer::new(self.graph);
        let Some(cost) = linearizer.opened(vec![(sign, sum)]) else {
            return Ok(());
        };
        let others = linearizer.inequalities_on(&cost, constraints);
        if others.is_empty() {
            return Ok(());
        }

        let mut columns = IndexSet::from_iter([self.number(sum)?.var]);
        let mut rows = Vec::new();
        for inequality in [[cost, vec![(-sign, sum)]].concat()].iter().chain(&others) {
            rows.push(self.linear_row(inequality, &mut columns)?);
        }
        let bound = LagrangianBound::new(Vec::from_iter(columns), rows, is_retired);
        self.engine.add_propagator(bound);
        Ok(())
    }

    fn linear_row(
        &mut self,
        inequality: &Inequality,
        columns: &mut IndexSet<IntVar, FxBuildHasher>,
    ) -> Result<LinearRow, Stop> {
        let mut total = LinearExpr::default();
        for &(factor, expr) in inequality {
            total = total.plus(factor, self.number(expr)?);
        }
        total.normalise();
        let terms = total.terms.iter();
        let terms = terms.map(|term| (term.factor as i64, columns.insert_full(term.var).0));
        Ok(LinearRow {
            terms: terms.collect(),
            limit: -total.constant as i64,
        })
    }
}
