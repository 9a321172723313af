//! Compiling expressions to a [`VectorProgram`], in which each node is computed once.

use rustc_hash::FxHashMap;

use super::program::{VectorInstruction, VectorOp, VectorProgram};
use super::resources::Resources;
use crate::control::Stop;
use crate::model::{Bounds, ExprId, Graph, Node, UnaryOp};

/// A costly test is worked out once for each value of its operand, if there are no more than this.
const TABULATED_VALUES: u128 = 1 << 20;

/// A program with an output for each root, which is meant for about `len` worlds. Its inputs are
/// the variables, the nodes that need the story, and any expression that `is_stored`.
pub fn compile<'g>(
    resources: &Resources,
    graph: &'g Graph,
    roots: &[ExprId],
    len: usize,
    is_stored: &dyn Fn(ExprId) -> bool,
) -> Result<VectorProgram<'g>, Stop> {
    let mut builder = ProgramBuilder {
        resources,
        graph,
        len,
        is_stored,
        emitted: FxHashMap::default(),
        program: VectorProgram {
            instructions: Vec::new(),
            operands: Vec::new(),
            register_count: 0,
            register_bounds: Bounds::TRUTH,
            inputs: Vec::new(),
            outputs: Vec::new(),
        },
    };
    for &root in roots {
        builder.add_output(root)?;
    }

    allocate_registers(&mut builder.program);
    Ok(builder.program)
}

/// Each instruction that it emits writes a register of its own, which has the instruction's index.
struct ProgramBuilder<'a, 'g> {
    resources: &'a Resources<'a>,
    graph: &'g Graph,
    len: usize,
    is_stored: &'a dyn Fn(ExprId) -> bool,
    emitted: FxHashMap<ExprId, usize>,
    program: VectorProgram<'g>,
}

impl<'g> ProgramBuilder<'_, 'g> {
    fn add_output(&mut self, root: ExprId) -> Result<(), Stop> {
        let register = self.emit(root)?;
        let output = self.program.outputs.len();
        self.push(VectorOp::Store { output }, &[register]);

        // Even a constant truth value is counted from zero, so that its column can be a mask.
        let bounds = match self.graph.bounds(root) {
            Bounds::TRUE | Bounds::FALSE => Bounds::TRUTH,
            bounds => bounds,
        };
        self.program.outputs.push(bounds);
        Ok(())
    }

    /// The register that holds the value of `expr`.
    fn emit(&mut self, expr: ExprId) -> Result<usize, Stop> {
        if let Some(&register) = self.emitted.get(&expr) {
            return Ok(register);
        }
        self.resources.control.advance(1)?;

        let (op, operands) = self.choose_op(expr)?;
        let mut registers = Vec::new();
        for operand in operands {
            registers.push(self.emit(operand)?);
        }

        let register = self.push(op, &registers);
        let bounds = self.graph.bounds(expr);
        self.program.register_bounds = self.program.register_bounds.union(bounds);
        self.emitted.insert(expr, register);
        Ok(register)
    }

    /// How to get the value of `expr`, and from what.
    fn choose_op(&mut self, expr: ExprId) -> Result<(VectorOp<'g>, Vec<ExprId>), Stop> {
        let graph = self.graph;
        let node = &graph[expr];

        if matches!(node, Node::Var(_)) || node.needs_story() || (self.is_stored)(expr) {
            let input = self.program.inputs.len();
            self.program.inputs.push(expr);
            return Ok((VectorOp::Load { input }, Vec::new()));
        }

        if let Node::Element { index, items } = node
            && let Some(table) = items.iter().map(|&item| graph.constant(item)).collect()
        {
            return Ok((VectorOp::LookUp { first: 0, table }, vec![*index]));
        }

        if let Node::Unary(test @ (UnaryOp::IsPrime | UnaryOp::IsSquare), operand) = *node
            && graph.bounds(operand).size() <= TABULATED_VALUES.min(self.len as u128 / 2)
        {
            return Ok((self.tabulate(test, graph.bounds(operand))?, vec![operand]));
        }

        let mut operands = Vec::new();
        node.for_each_operand(|operand| operands.push(operand));
        Ok((VectorOp::Compute(node), operands))
    }

    fn tabulate(&self, test: UnaryOp, bounds: Bounds) -> Result<VectorOp<'g>, Stop> {
        let first = bounds.low;
        let mut table = Vec::new();
        for offsets in self.resources.blocks(bounds.size() as usize) {
            table.extend(offsets?.map(|offset| test.apply(first + offset as i64)));
        }
        Ok(VectorOp::LookUp { first, table })
    }

    /// Adds an instruction, and gives the register that it writes.
    fn push(&mut self, op: VectorOp<'g>, registers: &[usize]) -> usize {
        let program = &mut self.program;
        let start = program.operands.len();
        program.operands.extend(registers);

        let operands = start..program.operands.len();
        let target = program.instructions.len();
        program.instructions.push(VectorInstruction {
            op,
            operands,
            target,
        });
        target
    }
}

/// Uses each register again after its last read, which keeps a block's work in the cache.
fn allocate_registers(program: &mut VectorProgram) {
    let instructions = &mut program.instructions;
    let mut reads_left = vec![0usize; instructions.len()];
    for &writer in &program.operands {
        reads_left[writer] += 1;
    }

    let mut free = Vec::new();
    for index in 0..instructions.len() {
        let target = free.pop().unwrap_or(program.register_count);
        program.register_count = program.register_count.max(target + 1);
        instructions[index].target = target;

        for operand in &mut program.operands[instructions[index].operands.clone()] {
            let writer = *operand;
            *operand = instructions[writer].target;
            reads_left[writer] -= 1;
            if reads_left[writer] == 0 {
                free.push(*operand);
            }
        }
        if reads_left[index] == 0 {
            free.push(target);
        }
    }
}
