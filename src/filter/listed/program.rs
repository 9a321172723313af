//! Expressions as a flat list of instructions, which is run on a block of worlds at a time.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::column::{Column, Piece};
use super::kernel::{self, Operands};
use super::resources::Resources;
use super::word::Word;
use crate::control::Stop;
use crate::model::{Bounds, ExprId, Graph, Node, UnaryOp};

/// Values that all the registers together may hold. A program with very many registers runs on shorter blocks.
const REGISTER_SPACE: usize = 1 << 18;
/// Operands read between two chances to cancel.
const CANCEL_INTERVAL: usize = 1 << 14;
/// A costly test is worked out once for each value of its operand, if there are no more than this many.
const TABULATED_VALUES: u128 = 1 << 20;

/// Computes some expressions, its outputs, from columns that hold others, its inputs. Each node is computed once.
pub struct Program<'g> {
    instructions: Vec<Instruction<'g>>,
    /// The registers that the instructions read.
    operands: Vec<usize>,
    registers: usize,
    inputs: Vec<ExprId>,
    outputs: Vec<Bounds>,
    /// Covers every value that a register holds.
    bounds: Bounds,
}

struct Instruction<'g> {
    op: Op<'g>,
    operands: Range<usize>,
    target: usize,
}

enum Op<'g> {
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

impl<'g> Program<'g> {
    /// Variables and nodes that need the story become inputs, as does any expression that `is_at_hand`.
    /// `len` is about the number of worlds that the program is for.
    pub fn new(
        resources: &Resources,
        graph: &'g Graph,
        roots: &[ExprId],
        len: usize,
        is_at_hand: &dyn Fn(ExprId) -> bool,
    ) -> Result<Self, Stop> {
        let (instructions, operands, inputs, outputs) = Default::default();
        let program = Self {
            instructions,
            operands,
            registers: 0,
            inputs,
            outputs,
            bounds: Bounds::TRUTH,
        };
        let mut compiler = Compiler {
            resources,
            graph,
            len,
            is_at_hand,
            program,
            emitted: FxHashMap::default(),
        };
        for (output, &root) in roots.iter().enumerate() {
            let value = compiler.emit(root)?;
            compiler.push(Op::Store { output }, &[value]);
            let bounds = graph.bounds(root);
            let is_truth = bounds.union(Bounds::TRUTH) == Bounds::TRUTH;
            compiler
                .program
                .outputs
                .push(if is_truth { Bounds::TRUTH } else { bounds });
        }
        compiler.program.reuse_registers();
        Ok(compiler.program)
    }

    pub fn inputs(&self) -> &[ExprId] {
        &self.inputs
    }

    /// The outputs in `len` worlds, given a column for each of [`Program::inputs`].
    pub fn run(
        &self,
        resources: &Resources,
        len: usize,
        inputs: &[&Column],
    ) -> Result<Vec<Column>, Stop> {
        let outputs = self
            .outputs
            .iter()
            .map(|&bounds| Column::new(resources, len, bounds));
        let mut outputs = outputs.collect::<Result<Vec<_>, _>>()?;
        let fits = |low: i64, high: i64| low <= self.bounds.low && self.bounds.high <= high;
        let run_chunk = if fits(i16::MIN.into(), i16::MAX.into()) {
            Self::run_chunk::<i16>
        } else if fits(i32::MIN.into(), i32::MAX.into()) {
            Self::run_chunk::<i32>
        } else {
            Self::run_chunk::<i64>
        };
        let mut pieces: Vec<_> = outputs
            .iter_mut()
            .map(|output| output.pieces(resources.grain.chunk))
            .collect();
        let tasks = (0..len).step_by(resources.grain.chunk);
        let tasks = tasks.map(move |_| {
            pieces
                .iter_mut()
                .filter_map(Iterator::next)
                .collect::<Vec<_>>()
        });
        resources.share(len, tasks, |rows, mut pieces| {
            run_chunk(self, resources, inputs, rows, &mut pieces)
        })?;
        Ok(outputs)
    }

    /// The outputs in some rows of the inputs.
    pub fn run_on(
        &self,
        resources: &Resources,
        rows: &[u32],
        inputs: &[&Column],
    ) -> Result<Vec<Column>, Stop> {
        let inputs = inputs
            .iter()
            .map(|input| input.gather(resources, rows))
            .collect::<Result<Vec<_>, _>>()?;
        self.run(resources, rows.len(), &inputs.iter().collect::<Vec<_>>())
    }

    fn run_chunk<T: Word>(
        &self,
        resources: &Resources,
        inputs: &[&Column],
        rows: Range<usize>,
        outputs: &mut [Piece],
    ) -> Result<(), Stop> {
        let block = (REGISTER_SPACE / self.registers.max(1))
            .clamp(1, resources.grain.block)
            .min(rows.len());
        let mut registers = vec![T::default(); self.registers * block];
        let mut unreported = 0;
        for start in rows.clone().step_by(block) {
            let len = block.min(rows.end - start);
            for Instruction {
                op,
                operands,
                target,
            } in &self.instructions
            {
                let (out, operands) = Operands::split(
                    &mut registers,
                    len,
                    *target,
                    &self.operands[operands.clone()],
                );
                match op {
                    Op::Load { input } => inputs[*input].read(start, out),
                    Op::Store { output } => {
                        outputs[*output].write(start - rows.start, operands.get(0))
                    }
                    Op::LookUp { first, table } => {
                        kernel::look_up(out, operands.get(0), *first, table)
                    }
                    Op::Compute(node) => kernel::compute(node, out, &operands),
                }
                let weight = if matches!(op, Op::Compute(Node::Unary(..) | Node::Binary(..))) {
                    64
                } else {
                    1
                };
                unreported += weight * operands.len().max(1);
                if unreported >= CANCEL_INTERVAL {
                    resources
                        .control
                        .advance(std::mem::take(&mut unreported) as u64)?;
                }
            }
        }
        Ok(())
    }

    /// Until now each instruction has had a register of its own. Sharing them keeps a block's work in the cache.
    fn reuse_registers(&mut self) {
        let mut reads_left = vec![0usize; self.instructions.len()];
        self.operands
            .iter()
            .for_each(|&value| reads_left[value] += 1);
        let mut free = Vec::new();
        for index in 0..self.instructions.len() {
            let target = free.pop().unwrap_or(self.registers);
            self.registers = self.registers.max(target + 1);
            self.instructions[index].target = target;
            for operand in &mut self.operands[self.instructions[index].operands.clone()] {
                let value = std::mem::replace(operand, self.instructions[*operand].target);
                reads_left[value] -= 1;
                free.extend((reads_left[value] == 0).then_some(*operand));
            }
            free.extend((reads_left[index] == 0).then_some(target));
        }
    }
}

struct Compiler<'a, 'g> {
    resources: &'a Resources<'a>,
    graph: &'g Graph,
    len: usize,
    is_at_hand: &'a dyn Fn(ExprId) -> bool,
    program: Program<'g>,
    emitted: FxHashMap<ExprId, usize>,
}

impl<'g> Compiler<'_, 'g> {
    /// The instruction that gives the value of `expr`.
    fn emit(&mut self, expr: ExprId) -> Result<usize, Stop> {
        if let Some(&instruction) = self.emitted.get(&expr) {
            return Ok(instruction);
        }
        self.resources.control.advance(1)?;
        let (op, operands) = self.choose_op(expr)?;
        let operands = operands
            .into_iter()
            .map(|operand| self.emit(operand))
            .collect::<Result<Vec<_>, _>>()?;
        let instruction = self.push(op, &operands);
        self.program.bounds = self.program.bounds.union(self.graph.bounds(expr));
        self.emitted.insert(expr, instruction);
        Ok(instruction)
    }

    fn choose_op(&mut self, expr: ExprId) -> Result<(Op<'g>, Vec<ExprId>), Stop> {
        let (graph, node) = (self.graph, &self.graph[expr]);
        if matches!(node, Node::Var(_)) || node.needs_story() || (self.is_at_hand)(expr) {
            self.program.inputs.push(expr);
            return Ok((
                Op::Load {
                    input: self.program.inputs.len() - 1,
                },
                Vec::new(),
            ));
        }
        if let Node::Element { index, items } = node
            && let Some(table) = items.iter().map(|&item| graph.constant(item)).collect()
        {
            return Ok((Op::LookUp { first: 0, table }, vec![*index]));
        }
        if let Node::Unary(test @ (UnaryOp::IsPrime | UnaryOp::IsSquare), operand) = *node
            && graph.bounds(operand).size() <= TABULATED_VALUES.min(self.len as u128 / 2)
        {
            let bounds = graph.bounds(operand);
            let mut table = Vec::new();
            for offsets in self
                .resources
                .stretches(bounds.size() as usize, self.resources.grain.block)
            {
                table.extend(offsets?.map(|offset| test.apply(bounds.low + offset as i64)));
            }
            return Ok((
                Op::LookUp {
                    first: bounds.low,
                    table,
                },
                vec![operand],
            ));
        }
        let mut operands = Vec::new();
        node.for_each_operand(|operand| operands.push(operand));
        Ok((Op::Compute(node), operands))
    }

    fn push(&mut self, op: Op<'g>, operands: &[usize]) -> usize {
        let Program {
            instructions,
            operands: all,
            ..
        } = &mut self.program;
        all.extend(operands);
        let target = instructions.len();
        instructions.push(Instruction {
            op,
            operands: all.len() - operands.len()..all.len(),
            target,
        });
        target
    }
}
