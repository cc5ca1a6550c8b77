//! What is worked out once for a function: its frame's layout, its labels and its translation.

use std::cell::{OnceCell, Ref, RefCell};
use std::collections::BTreeMap;

use ranklab_cc::bytecode::{
    Address, Base, Function, FunctionId, Home, Label, Op, Operand, Register, Symbol, VariableId,
};

use super::WINDOW;
use super::op::Code;
use super::translate::translate;
use super::uses::{Uses, successors};
use crate::Image;

/// Registers that an instruction's constants are put in when they have none of their own.
pub const SCRATCH: usize = 3;
/// After this many translations, every variable is guarded.
const MOST_TRANSLATIONS: u32 = 12;
/// Instructions visited per function in the search for variables that may be read unset.
const SEARCH_EFFORT: usize = 1 << 20;

/// A frame holds the bytecode's registers, scratch registers, the addresses of the variables in
/// memory (0 while they have no object), and constants.
pub struct Plan {
    /// A new frame.
    pub template: Vec<u64>,
    /// The variables that live in memory.
    pub locals: Vec<Local>,
    /// For each variable, its index in `locals`, if it has one.
    local_index: Vec<u32>,
    /// For each scope, the indices of the locals that leaving it ends.
    pub ended_by: Vec<Vec<u32>>,
    /// For each register, whether a variable lives in it.
    pub is_variable: Vec<bool>,
    /// For each variable, whether some path from its declaration reads it before writing it.
    pub exposed: Vec<bool>,
    labels: Vec<u32>,
    pub(super) constants: BTreeMap<u64, usize>,
    translation: RefCell<Translation>,
}

#[derive(Clone, Copy)]
pub struct Local {
    pub register: usize,
    pub pool: usize,
}

#[derive(Default)]
struct Translation {
    guarded: Vec<bool>,
    /// For a plain run and for a replay.
    code: [OnceCell<Code>; 2],
    count: u32,
}

impl Plan {
    /// The pool of stack objects that are no variable's.
    pub const SHARED_POOL: usize = 0;

    pub fn new(function: &Function, image: &Image, pools: &mut usize) -> Self {
        let registers = usize::from(function.registers.max(function.parameters));
        let mut plan = Self {
            template: vec![0; registers + SCRATCH],
            locals: Vec::new(),
            local_index: vec![u32::MAX; function.variables.len()],
            ended_by: vec![Vec::new(); function.scopes.len()],
            is_variable: vec![false; registers],
            exposed: vec![false; function.variables.len()],
            labels: Vec::new(),
            constants: BTreeMap::new(),
            translation: RefCell::new(Translation {
                guarded: vec![false; registers],
                ..Translation::default()
            }),
        };
        plan.place_variables(function, pools);
        for (index, instruction) in function.code.iter().enumerate() {
            if let Op::Label(label) = instruction.op {
                plan.labels.resize(plan.labels.len().max(label.index() + 1), 0);
                plan.labels[label.index()] = index as u32;
            }
        }
        plan.place_constants(function, image);
        plan.find_exposed(function);
        plan
    }

    /// Fuel for passing over this many instructions, which may hold no operation at all.
    pub fn length_effort(instructions: usize) -> u64 {
        if instructions < 256 { 0 } else { instructions as u64 / 64 }
    }

    pub fn target(&self, label: Label) -> usize {
        self.labels[label.index()] as usize
    }

    pub fn local(&self, variable: VariableId) -> Local {
        self.locals[self.local_index[variable.index()] as usize]
    }

    pub(super) fn constant_in(&self, register: u8) -> Option<u64> {
        let first = self.template.len() - self.constants.len();
        self.template.get(usize::from(register)).copied().filter(|_| usize::from(register) >= first)
    }

    /// The translation must be let go of before the next [`Self::guard`].
    #[inline(always)]
    pub fn code(&self, function: FunctionId, image: &Image, replay: bool) -> Ref<'_, Code> {
        Ref::map(self.translation.borrow(), |Translation { guarded, code, .. }| {
            code[usize::from(replay)]
                .get_or_init(|| translate(image.function(function), self, image, guarded, replay))
        })
    }

    /// Must be called before the variable in this register gets a mark.
    #[cold]
    pub fn guard(&self, register: Register) {
        let translation = &mut *self.translation.borrow_mut();
        if !std::mem::replace(&mut translation.guarded[register.index()], true) {
            translation.count +=
                u32::from(std::mem::take(&mut translation.code).iter().any(|code| code.get().is_some()));
            if translation.count >= MOST_TRANSLATIONS {
                translation.guarded.clone_from(&self.is_variable);
            }
        }
    }

    fn place_variables(&mut self, function: &Function, pools: &mut usize) {
        for (index, variable) in function.variables.iter().enumerate() {
            match variable.home {
                Home::Register(register) => self.is_variable[register.index()] = true,
                Home::Static(_) => {}
                Home::Memory(_) | Home::Sized => {
                    let local = self.locals.len() as u32;
                    self.local_index[index] = local;
                    let register = self.template.len();
                    self.locals.push(Local { register, pool: *pools });
                    self.template.push(0);
                    *pools += 1;
                    std::iter::successors(Some(variable.scope), |scope| {
                        function.scopes[scope.index()].parent
                    })
                    .for_each(|scope| self.ended_by[scope.index()].push(local));
                }
            }
        }
    }

    /// Gives registers to zero and to the constants inside loops, the most deeply nested first.
    fn place_constants(&mut self, function: &Function, image: &Image) {
        let mut depth_change = vec![0; function.code.len() + 1];
        for (index, instruction) in function.code.iter().enumerate() {
            let targets = successors(&instruction.op).0.into_iter().map(|label| self.target(label));
            for target in targets.filter(|target| *target <= index) {
                depth_change[target] -= 1;
                depth_change[index + 1] += 1;
            }
        }
        let (mut height, mut wanted) = (0, vec![(i32::MIN, 0)]);
        for (instruction, change) in function.code.iter().zip(depth_change) {
            height += change;
            if height < 0 {
                wanted.extend(constants(&instruction.op, image).into_iter().map(|value| (height, value)));
            }
        }
        wanted.sort_unstable();
        for (_, value) in wanted {
            if self.template.len() < WINDOW && !self.constants.contains_key(&value) {
                self.constants.insert(value, self.template.len());
                self.template.push(value);
            }
        }
    }

    fn find_exposed(&mut self, function: &Function) {
        let (mut effort, mut visited_by) = (0, vec![usize::MAX; function.code.len()]);
        for (start, instruction) in function.code.iter().enumerate() {
            let Op::Declare(variable) = instruction.op else { continue };
            let Home::Register(register) = function.variables[variable.index()].home else { continue };
            let mut waiting = vec![start];
            while let Some(index) = waiting.pop() {
                if visited_by.get_mut(index).is_none_or(|by| std::mem::replace(by, start) == start) {
                    continue;
                }
                let op = &function.code[index].op;
                let uses = Uses::of(op);
                effort += 1 + uses.copied.len();
                if uses.reads(register) || effort > SEARCH_EFFORT {
                    self.exposed[variable.index()] = true;
                    break;
                }
                if uses.written != Some(register) {
                    let (labels, goes_on) = successors(op);
                    effort += labels.len();
                    waiting.extend(labels.into_iter().map(|label| self.target(label)));
                    waiting.extend(goes_on.then_some(index + 1));
                }
            }
        }
    }
}

/// The constants that an instruction's translation needs in registers.
fn constants(op: &Op, image: &Image) -> Vec<u64> {
    let Uses { computed: mut operands, copied, .. } = Uses::of(op);
    if let Op::Store { .. } = op {
        operands.extend(copied);
    }
    if let Op::Load { address, .. } | Op::Store { address, .. } | Op::AddressOf { address, .. } = *op
        && let Address { base: Base::Static(id), .. } = address
    {
        operands.push(Operand::Constant(image.address_of(Symbol::Static(id))));
    }
    let constant = |operand| if let Operand::Constant(value) = operand { Some(value) } else { None };
    operands.into_iter().filter_map(constant).collect()
}
