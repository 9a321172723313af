//! Where an expression is in doubt. Once that has been found, the listed model has its value.

use std::rc::Rc;

use super::{Doubt, WindowCheck};
use crate::control::Stop;
use crate::filter::listed::column::PackedColumn;
use crate::filter::listed::mask;
use crate::model::{ExprId, Node};

impl WindowCheck<'_> {
    pub(super) fn doubt(&mut self, expr: ExprId) -> Result<Doubt, Stop> {
        let graph = &self.worlds.resources.model.graph;
        if !graph.needs_story(expr) {
            return Ok(None);
        }
        if let Some(known) = self.initial_doubts.get(&expr).or(self.doubts.get(&expr)) {
            return Ok(known.clone());
        }

        let doubt = match &graph[expr] {
            Node::Knows { agents, claim } => {
                let (known, doubt) = self.knows(agents, claim)?;
                self.worlds.cache.insert(expr, Rc::new(known));
                Some(Rc::new(doubt))
            }
            Node::Common { .. } => unreachable!("a file with an open unknown has no `common`"),
            Node::Remembered(memory) => self.remembered_doubts.get(memory).cloned().flatten(),
            Node::And(items) => self.undecided_by(items, false)?.1,
            Node::Or(items) => self.undecided_by(items, true)?.1,
            node => {
                let mut operands = Vec::new();
                node.for_each_operand(|operand| operands.push(operand));
                self.doubt_in_any(&operands)?
            }
        };
        self.doubts.insert(expr, doubt.clone());
        Ok(doubt)
    }

    pub(super) fn doubt_in_any(&mut self, exprs: &[ExprId]) -> Result<Doubt, Stop> {
        let mut in_any: Doubt = None;
        for &expr in exprs {
            in_any = match (in_any, self.doubt(expr)?) {
                (Some(earlier), Some(doubt)) => {
                    let resources = &self.worlds.resources;
                    Some(mask::combine(resources, &earlier, &doubt, |one, other| {
                        one | other
                    })?)
                }
                (earlier, doubt) => earlier.or(doubt),
            };
        }
        Ok(in_any)
    }

    /// For the operands of a connective, which one `decisive` value settles: the worlds where none
    /// surely has that value, and those of them where some operand is in doubt.
    pub(super) fn undecided_by(
        &mut self,
        items: &[ExprId],
        decisive: bool,
    ) -> Result<(Rc<PackedColumn>, Doubt), Stop> {
        let resources = self.worlds.resources.clone();
        let decisive = u8::from(decisive);
        let in_any = self.doubt_in_any(items)?;

        let mut undecided = self.worlds.column(ExprId::TRUE)?;
        for &item in items {
            let values = self.worlds.column(item)?;
            let mut is_neutral =
                mask::combine(&resources, &values, &values, |value, _| value ^ decisive)?;
            if let Some(doubt) = self.doubt(item)? {
                is_neutral =
                    mask::combine(&resources, &is_neutral, &doubt, |is, may_be| is | may_be)?;
            }
            undecided = mask::both(&resources, &undecided, &is_neutral)?;
        }

        let doubt = in_any.map(|in_any| mask::both(&resources, &in_any, &undecided));
        let doubt = doubt.transpose()?;
        Ok((undecided, doubt))
    }
}
