//! The witnesses to a doubt that a hint would not lift.

use super::label::label;
use super::selection::find_witness;
use crate::control::Stop;
use crate::filter::Scene;
use crate::model::{Claim, ExprId, Hypothesis, Model};

/// "that would leave both (2, 6) and (4, 4)". The scene's scope is the agents' class, and `told` is
/// what the hint is in the world itself.
pub fn doubt_after_hint(
    model: &Model,
    scene: &mut dyn Scene,
    hint: &Hypothesis,
    told: &[i64],
    claim: &Claim,
) -> Result<Option<String>, Stop> {
    let told = match hint {
        Hypothesis::Seen(_) => told,
        Hypothesis::That(_) => &[1],
    };
    let world_exprs = model.world_exprs();
    let situation = model.situation_exprs();
    let claimed = match claim {
        Claim::World => &situation,
        _ => claim.operands(),
    };
    let exprs = [&world_exprs, hint.operands(), claimed].concat();

    let mut first: Option<(String, Vec<i64>)> = None;
    find_witness(scene, ExprId::TRUE, &exprs, |row| {
        let (world, rest) = row.split_at(world_exprs.len());
        let (hinted, values) = rest.split_at(told.len());
        if hinted != told {
            return None;
        }
        let there = || label(model, world);
        let (one, earlier) = first.get_or_insert_with(|| (there(), values.to_vec()));
        match claim {
            Claim::That(_) => (values == [0]).then(|| format!("that would leave {}", there())),
            _ => {
                (values != *earlier).then(|| format!("that would leave both {one} and {}", there()))
            }
        }
    })
}
