//! Running a flat list of instructions on a block of worlds at a time, as a vectorised database
//! engine does.

use std::iter;
use std::ops::Range;

use super::column::{ColumnChunk, PackedColumn};
use super::kernel::{self, OperandBlocks};
use super::lane::Lane;
use super::resources::Resources;
use crate::control::Stop;
use crate::model::BinaryOp::{Max, Min, Multiply};
use crate::model::UnaryOp::Abs;
use crate::model::{Bounds, ExprId, Node};

/// Values that all the registers together may hold. A program with very many registers runs on
/// shorter blocks.
const REGISTER_SPACE: usize = 1 << 18;
/// The [cost](VectorInstruction::cost) of the instructions run between two chances to cancel.
const CANCEL_INTERVAL: usize = 1 << 14;
/// The cost of arithmetic that may not vectorise, for each operand.
const SLOW_ARITHMETIC: usize = 64;

/// Computes some expressions, its outputs, from columns that hold others, its inputs.
pub struct VectorProgram<'g> {
    pub instructions: Vec<VectorInstruction<'g>>,
    /// The registers that the instructions read.
    pub operands: Vec<usize>,
    pub register_count: usize,
    /// Covers every value that a register holds.
    pub register_bounds: Bounds,
    pub inputs: Vec<ExprId>,
    pub outputs: Vec<Bounds>,
}

pub struct VectorInstruction<'g> {
    pub op: VectorOp<'g>,
    /// A part of the program's operands.
    pub operands: Range<usize>,
    /// The register that it writes.
    pub target: usize,
}

pub enum VectorOp<'g> {
    Load {
        input: usize,
    },
    Store {
        output: usize,
    },
    /// `table[operand - first]`, or its first item if that is out of range.
    LookUp {
        first: i64,
        table: Vec<i64>,
    },
    Compute(&'g Node),
}

impl VectorInstruction<'_> {
    /// A measure of the time that it takes on one block.
    #[inline]
    fn cost(&self) -> usize {
        let operands = self.operands.len().max(1);
        match self.op {
            VectorOp::Compute(Node::Unary(Abs, _) | Node::Binary(Multiply | Min | Max, ..)) => {
                2 * operands
            }
            VectorOp::Compute(Node::Unary(..) | Node::Binary(..)) => SLOW_ARITHMETIC * operands,
            _ => operands,
        }
    }
}

impl VectorProgram<'_> {
    /// A measure of the time that it takes on one row.
    pub fn cost(&self) -> usize {
        self.instructions.iter().map(VectorInstruction::cost).sum()
    }

    /// The outputs in `len` worlds, given a column for each input.
    pub fn run(
        &self,
        resources: &Resources,
        len: usize,
        inputs: &[&PackedColumn],
    ) -> Result<Vec<PackedColumn>, Stop> {
        let mut outputs = Vec::new();
        for &bounds in &self.outputs {
            outputs.push(PackedColumn::new(resources, len, bounds)?);
        }

        // The narrower the registers, the more worlds one machine instruction covers.
        let run_chunk = if self.fits_in::<i16>() {
            Self::run_chunk::<i16>
        } else if self.fits_in::<i32>() {
            Self::run_chunk::<i32>
        } else {
            Self::run_chunk::<i64>
        };

        resources.for_each_chunk(
            len,
            &mut chunks_side_by_side(&mut outputs, resources.thresholds.chunk),
            &|rows, mut chunks| run_chunk(self, resources, inputs, rows, &mut chunks),
        )?;
        Ok(outputs)
    }

    /// The outputs in some rows of the inputs.
    pub fn run_on(
        &self,
        resources: &Resources,
        rows: &[u32],
        inputs: &[&PackedColumn],
    ) -> Result<Vec<PackedColumn>, Stop> {
        let mut gathered = Vec::new();
        for input in inputs {
            gathered.push(input.gather(resources, rows)?);
        }
        let gathered: Vec<&PackedColumn> = gathered.iter().collect();
        self.run(resources, rows.len(), &gathered)
    }

    fn fits_in<T: TryFrom<i64>>(&self) -> bool {
        let Bounds { low, high } = self.register_bounds;
        T::try_from(low).is_ok() && T::try_from(high).is_ok()
    }

    fn run_chunk<T: Lane>(
        &self,
        resources: &Resources,
        inputs: &[&PackedColumn],
        rows: Range<usize>,
        outputs: &mut [ColumnChunk],
    ) -> Result<(), Stop> {
        let block = self.block_len(resources).min(rows.len());
        let mut registers = vec![T::default(); self.register_count * block];
        let mut unreported = 0;

        for start in rows.clone().step_by(block) {
            let len = block.min(rows.end - start);
            for instruction in &self.instructions {
                let read = &self.operands[instruction.operands.clone()];
                let (out, operands) =
                    OperandBlocks::split(&mut registers, len, instruction.target, read);
                match &instruction.op {
                    VectorOp::Load { input } => inputs[*input].read(start, out),
                    VectorOp::Store { output } => {
                        outputs[*output].write(start - rows.start, operands.get(0));
                    }
                    VectorOp::LookUp { first, table } => {
                        kernel::look_up(out, operands.get(0), *first, table);
                    }
                    VectorOp::Compute(node) => kernel::compute(node, out, &operands),
                }

                unreported += instruction.cost();
                if unreported >= CANCEL_INTERVAL {
                    resources.control.advance(unreported as u64)?;
                    unreported = 0;
                }
            }
        }
        Ok(())
    }

    fn block_len(&self, resources: &Resources) -> usize {
        let room = REGISTER_SPACE / self.register_count.max(1);
        room.clamp(1, resources.thresholds.block)
    }
}

/// The first chunk of every column, then the second of every column, and so on.
fn chunks_side_by_side(
    columns: &mut [PackedColumn],
    size: usize,
) -> impl Iterator<Item = Vec<ColumnChunk<'_>>> {
    let mut rests: Vec<_> = columns.iter_mut().map(|it| it.chunks_mut(size)).collect();
    iter::repeat_with(move || rests.iter_mut().filter_map(Iterator::next).collect())
}
