//! The largest or smallest value over the solutions, and the chance of something.

use num_bigint::BigInt;
use num_rational::Ratio;

use super::best;
use super::queries::Queries;
use super::{Breach, FoundValues};
use crate::amount::Fraction;
use crate::control::Stop;
use crate::model::{ExprId, Statistic, Value};

/// The value of a statistic.
struct Figure {
    exact: Ratio<BigInt>,
    shown: Value,
}

/// `given` must hold in some solution.
impl Queries<'_> {
    /// Fills in an answer. If the work is stopped, it has the best value so far, if there is one.
    pub(super) fn answer_statistic(
        &mut self,
        statistic: &Statistic,
        given: ExprId,
        answer: &mut FoundValues,
    ) -> Result<(), Stop> {
        let mut found = None;
        let ended = self.measure(statistic, given, &mut found);
        let if_none = ended.is_ok().then_some(Value::None);
        *answer = FoundValues {
            values: Vec::from_iter(found.map(|figure| figure.shown).or(if_none)),
            complete: ended.is_ok(),
        };
        ended
    }

    pub(super) fn wrong_statistic(
        &mut self,
        statistic: &Statistic,
        expected: Fraction,
        given: ExprId,
    ) -> Result<Option<Breach>, Stop> {
        let mut found = None;
        self.measure(statistic, given, &mut found)?;
        Ok(match found {
            Some(figure) if figure.exact == widened(expected) => None,
            Some(figure) => Some(Breach::OtherValue(figure.shown)),
            None => Some(Breach::OtherValue(Value::None)),
        })
    }

    fn measure(
        &mut self,
        statistic: &Statistic,
        given: ExprId,
        found: &mut Option<Figure>,
    ) -> Result<(), Stop> {
        match statistic {
            Statistic::Chance(event) => {
                *found = Some(self.chance(*event, given)?);
                Ok(())
            }
            Statistic::Extreme(extreme, score) => {
                let (model, control) = (self.model, self.control);
                let contest = best::contest(given, *extreme, score, &[]);
                let source = self.source(given, &contest.exprs);
                let (champion, ended) = best::hold(model, &contest, source, control);
                *found = champion.map(|champion| Figure {
                    exact: widened(champion.value),
                    shown: champion.shown,
                });
                ended
            }
        }
    }

    fn chance(&mut self, event: ExprId, given: ExprId) -> Result<Figure, Stop> {
        let all = match self.total.clone() {
            Some(total) if given == ExprId::TRUE => total,
            _ => self.source(given, &[]).count(given, None)?,
        };
        if given == ExprId::TRUE {
            self.total = Some(all.clone());
        }
        let some = self.source(given, &[event]).count_jointly(given, event)?;

        // A chance reads better as `1/8` than as a decimal.
        let exact = Ratio::<BigInt>::new(some.into(), all.into());
        let shown = match i64::try_from(exact.numer()) {
            Ok(whole) if exact.is_integer() => Value::Number(whole),
            _ => Value::Amount(exact.to_string()),
        };
        Ok(Figure { exact, shown })
    }
}

fn widened(fraction: Fraction) -> Ratio<BigInt> {
    Ratio::new((*fraction.numer()).into(), (*fraction.denom()).into())
}
