//! Turns a function's bytecode into compact instructions.

use ranklab_cc::bytecode::{
    Address, Base, Binary, CallSiteId, Callee, Function, Home, Label, Number, Op, Operand, Register,
    Relation, Scalar, Symbol, Test,
};

use super::Plan;
use super::fuse::{anticipate_test, fuse};
use super::op::{At, Code, Fast, HostCall, Jump, NO_ENTRY, Switch, Three};
use super::strip;
use super::uses::Uses;
use crate::Image;
use crate::image::Binding;
use crate::library::{MathFunction, Run};
use crate::memory::{UNSET, shadow};

/// How far ahead to look for the use of a loaded value.
const LOOK_AHEAD: usize = 32;

pub fn translate(function: &Function, plan: &Plan, image: &Image, guarded: &[bool], replay: bool) -> Code {
    let mut charged = vec![0];
    for (index, instruction) in function.code.iter().enumerate() {
        let library = math_call(&instruction.op, image).map_or(0, |(_, cost)| cost);
        charged.push(charged[index] + i64::from(instruction.operations) + i64::from(library));
    }
    let code = Code {
        ops: Vec::new(),
        source: Vec::new(),
        entry: Vec::new(),
        charged,
        switches: Vec::new(),
        loops: Vec::new(),
        host_calls: Vec::new(),
    };
    let mut translator = Translator {
        function,
        plan,
        image,
        replay,
        code,
        group: Vec::new(),
        index: 0,
        scratch_used: 0,
        fusable_from: 0,
    };
    for (index, instruction) in function.code.iter().enumerate() {
        (translator.index, translator.scratch_used) = (index, 0);
        if translator
            .guards(&instruction.op, guarded)
            .and_then(|()| translator.instruction(&instruction.op))
            .is_none()
        {
            translator.group = vec![Fast::Exact];
        }
        translator.append_group(matches!(instruction.op, Op::Label(_)));
    }
    let mut code = translator.code;
    // Labels at the very end are never reached, but their jumps need a target.
    code.ops.push(Fast::Exact);
    code.source.push(function.code.len() as u32);
    let in_switches = code
        .switches
        .iter_mut()
        .flat_map(|switch| switch.cases.iter_mut().map(|(.., jump)| jump).chain([&mut switch.default]));
    for jump in code.ops.iter_mut().filter_map(Fast::jump_mut).chain(in_switches) {
        jump.target = code.entry[jump.target as usize];
    }
    code
}

/// A method gives `None` for what has no compact form.
struct Translator<'a> {
    function: &'a Function,
    plan: &'a Plan,
    image: &'a Image,
    replay: bool,
    code: Code,
    /// What the instruction at `index` becomes. Only the last of them changes the program's state.
    group: Vec<Fast>,
    index: usize,
    scratch_used: usize,
    /// The instructions from this one on are each a whole group, with no label between them.
    fusable_from: usize,
}

impl Translator<'_> {
    fn append_group(&mut self, is_label: bool) {
        let (code, count) = (&mut self.code, self.group.len());
        code.entry.push(code.ops.len() as u32);
        code.ops.append(&mut self.group);
        code.source.resize(code.ops.len(), self.index as u32);
        if count == 1 {
            anticipate_test(&mut code.ops);
        }
        if is_label || count > 1 {
            self.fusable_from = code.ops.len();
        } else if count == 1
            && let Some((parts, fused)) =
                fuse(&code.ops[self.fusable_from..], |register| self.plan.constant_in(register))
        {
            let first = code.ops.len() - parts;
            code.ops.splice(first.., [fused]);
            code.source.truncate(first + 1);
            code.entry[code.source[first] as usize + 1..].fill(NO_ENTRY);
        }
    }

    fn guards(&mut self, op: &Op, guarded: &[bool]) -> Option<()> {
        let uses = Uses::of(op);
        let computed = uses.computed.into_iter().map(|operand| (operand, UNSET));
        let others =
            uses.copied.into_iter().chain(uses.written.map(Operand::from)).map(|operand| (operand, 1));
        for (operand, least) in computed.chain(others) {
            if let Operand::Register(register) = operand
                && guarded[register.index()]
            {
                self.group.push(Fast::Guard(narrow(register)?, least));
            }
        }
        Some(())
    }

    fn instruction(&mut self, op: &Op) -> Option<()> {
        let fast = match *op {
            Op::Nothing | Op::Statement(_) | Op::Accept(_) => return Some(()),
            Op::Label(_) => {
                let found = strip::find(
                    self.function,
                    self.plan,
                    self.image,
                    &self.code.charged,
                    self.index,
                    self.replay,
                );
                let Some(found) = found else { return Some(()) };
                self.code.loops.push(found);
                Fast::Strips(self.code.loops.len() as u32 - 1)
            }
            Op::Declare(variable) => {
                return (!self.replay && !self.plan.exposed[variable.index()]).then_some(());
            }
            Op::Leave(scope) => {
                let locals = Some(&self.plan.ended_by[scope.index()]).filter(|locals| locals.len() < 8)?;
                for local in locals {
                    self.group.push(Fast::NeedNoObject(
                        self.plan.locals[*local as usize].register.try_into().ok()?,
                    ));
                }
                return Some(());
            }
            Op::Move { to, from: Operand::Constant(value) } => Fast::Constant(narrow(to)?, value),
            Op::Move { to, from } => Fast::Move(narrow(to)?, self.operand(from)?),
            Op::SymbolAddress { to, symbol } => Fast::Constant(narrow(to)?, self.image.address_of(symbol)),
            Op::Unary { op, ty, to, from } => Fast::Unary(op, ty, narrow(to)?, self.operand(from)?),
            Op::Binary { op, ty, to, left, right } => binary(op, ty, self.three(to, left, right)?),
            Op::Compare { test, to } => {
                Fast::Compare(test.relation, test.ty, self.three(to, test.left, test.right)?)
            }
            Op::Convert { to, to_type: Scalar::F64, from, from_type: Scalar::I32 | Scalar::I64 } => {
                Fast::IntegerToDouble(narrow(to)?, self.operand(from)?)
            }
            // A register holds every integer at full width.
            Op::Convert { to, to_type: Scalar::I64 | Scalar::U64, from, from_type }
                if !from_type.is_floating() =>
            {
                Fast::Move(narrow(to)?, self.operand(from)?)
            }
            Op::Convert { to, to_type, from, from_type } => {
                Fast::Convert { to_type, from_type, to: narrow(to)?, from: self.operand(from)? }
            }
            Op::AddressOf { to, address } => {
                let at = self.at(address)?;
                if let Base::Variable(_) = address.base {
                    if address.index.is_none() && address.offset == 0 {
                        self.group.push(Fast::AddressOfVariable(narrow(to)?, at.base));
                        return Some(());
                    }
                    self.group.push(Fast::NeedObject(at.base));
                }
                Fast::AddressOf(narrow(to)?, at)
            }
            Op::Load { ty, to, address } => self.load(ty, to, address)?,
            Op::Store { ty, address, from } => match (ty.size(), self.operand(from)?, self.at(address)?) {
                (16, ..) => return None,
                (8, from, at) if self.is_whole_variable(address, ty) => {
                    Fast::StoreWordVariable(from, at.base)
                }
                (8, from, at) => Fast::StoreWord(from, at),
                (_, from, at) if ty == Scalar::F32 => Fast::Store(ty, from, at),
                (4, from, at) if self.is_whole_variable(address, ty) => Fast::StoreIntVariable(from, at.base),
                (4, from, at) => Fast::StoreInt(from, at),
                (_, from, at) => Fast::Store(ty, from, at),
            },
            Op::Jump(target) => Fast::Jump(self.jump(target)?),
            Op::Branch { test, when, target } => self.branch(test, when, target)?,
            Op::Switch { value, ref cases, default } => {
                let cases = cases.iter().map(|case| Some((case.first, case.last, self.jump(case.target)?)));
                let mut switch =
                    Switch { cases: cases.collect::<Option<_>>()?, default: self.jump(default)? };
                switch.cases.sort_by_key(|(first, ..)| *first);
                self.code.switches.push(switch);
                Fast::Switch(self.operand(value)?, self.code.switches.len() as u32 - 1)
            }
            Op::Call { callee: Callee::Import(import), ref arguments, site, .. }
                if let Binding::Host(number) = self.image.bindings[import.index()] =>
            {
                self.host_call(number, arguments, site)?
            }
            Op::Call { to, ref arguments, .. } => {
                let (function, _) = math_call(op, self.image)?;
                Fast::Math(self.three(to?, *arguments.first()?, *arguments.last()?)?, function)
            }
            _ => return None,
        };
        self.group.push(fast);
        Some(())
    }

    fn host_call(&mut self, number: u32, arguments: &[Operand], site: CallSiteId) -> Option<Fast> {
        let (mut constants, mut variables) = ([0; _], Vec::new());
        for (index, argument) in arguments.iter().enumerate() {
            let constant = constants.get_mut(index)?;
            match *argument {
                Operand::Constant(value) => *constant = value,
                Operand::Register(register) => variables.push((index as u8, narrow(register)?)),
            }
        }
        let operations = self.function.code[self.index].operations.into();
        let (count, variables) = (arguments.len(), variables.into());
        self.code.host_calls.push(HostCall { number, site, operations, count, constants, variables });
        Some(Fast::CallHost(self.code.host_calls.len() as u32 - 1))
    }

    fn load(&mut self, ty: Scalar, to: Register, address: Address) -> Option<Fast> {
        let carries_origin = self.replay && !self.is_only_computed_with(to);
        let (to, at, is_whole) = (narrow(to)?, self.at(address)?, self.is_whole_variable(address, ty));
        Some(match ty {
            Scalar::LongDouble => return None,
            _ if carries_origin => Fast::Load(ty, shadow::HAS_ORIGIN, to, at),
            Scalar::I64 | Scalar::U64 | Scalar::F64 if is_whole => Fast::LoadWordVariable(to, at.base),
            Scalar::I64 | Scalar::U64 | Scalar::F64 => Fast::LoadWord(to, at),
            Scalar::I32 if is_whole => Fast::LoadIntVariable(to, at.base),
            Scalar::I32 => Fast::LoadInt(to, at),
            Scalar::F32 => Fast::LoadFloat(to, at),
            _ => Fast::Load(ty, 0, to, at),
        })
    }

    fn is_whole_variable(&self, address: Address, ty: Scalar) -> bool {
        let Address { base: Base::Variable(variable), index: None, offset: 0 } = address else {
            return false;
        };
        matches!(self.function.variables[variable.index()].home, Home::Memory(size) if size == ty.size())
    }

    fn is_only_computed_with(&self, temporary: Register) -> bool {
        let mut ahead =
            self.function.code[self.index + 1..].iter().take(LOOK_AHEAD).map(|next| Uses::of(&next.op));
        !self.plan.is_variable[temporary.index()]
            && ahead
                .find(|uses| uses.reads(temporary))
                .is_some_and(|uses| !uses.copied.contains(&temporary.into()))
    }

    fn branch(&mut self, test: Test, when: bool, target: Label) -> Option<Fast> {
        let Test { relation, ty, .. } = test;
        let (left, right, jump) = (self.operand(test.left)?, self.operand(test.right)?, self.jump(target)?);
        let equality = matches!(relation, Relation::Equal | Relation::NotEqual);
        if matches!(ty, Number::F32 | Number::F64) || ty == Number::U64 && !equality {
            return Some(Fast::JumpIf { relation, ty, when, left, right, jump });
        }
        Some(match (relation, when) {
            (Relation::Equal, true) | (Relation::NotEqual, false) => Fast::JumpIfEqual(left, right, jump),
            (Relation::Equal, false) | (Relation::NotEqual, true) => Fast::JumpIfNotEqual(left, right, jump),
            (Relation::Less, true) | (Relation::GreaterOrEqual, false) => Fast::JumpIfLess(left, right, jump),
            (Relation::Less, false) | (Relation::GreaterOrEqual, true) => {
                Fast::JumpIfNotLess(left, right, jump)
            }
            (Relation::Greater, true) | (Relation::LessOrEqual, false) => Fast::JumpIfLess(right, left, jump),
            (Relation::Greater, false) | (Relation::LessOrEqual, true) => {
                Fast::JumpIfNotLess(right, left, jump)
            }
        })
    }

    /// Its target is an index into the bytecode until all is translated.
    fn jump(&self, label: Label) -> Option<Jump> {
        let target = self.plan.target(label);
        if Plan::length_effort(self.index.saturating_sub(target)) > 0 {
            return None;
        }
        let cost = 1 + self.code.charged[self.index + 1] - self.code.charged[target];
        Some(Jump { target: target as u32, cost: cost.try_into().ok()? })
    }

    fn at(&mut self, address: Address) -> Option<At> {
        let base = match address.base {
            Base::Pointer(pointer) => self.operand(pointer)?,
            Base::Static(id) => self.operand(Operand::Constant(self.image.address_of(Symbol::Static(id))))?,
            Base::Variable(variable) => self.plan.local(variable).register.try_into().ok()?,
        };
        let (index, scale) = match address.index {
            None => (base, 0),
            Some((index, scale)) => match i16::try_from(scale) {
                Ok(scale) => (narrow(index)?, scale),
                Err(_) => {
                    let (right, to) = (self.operand(Operand::Constant(scale as u64))?, self.scratch()?);
                    self.group.push(Fast::MultiplyLong(Three { to, left: narrow(index)?, right }));
                    (to, 1)
                }
            },
        };
        Some(At { base, index, scale, offset: address.offset.try_into().ok()? })
    }

    fn three(&mut self, to: Register, left: Operand, right: Operand) -> Option<Three> {
        Some(Three { to: narrow(to)?, left: self.operand(left)?, right: self.operand(right)? })
    }

    fn operand(&mut self, operand: Operand) -> Option<u8> {
        match operand {
            Operand::Register(register) => narrow(register),
            Operand::Constant(value) => match self.plan.constants.get(&value) {
                Some(register) => u8::try_from(*register).ok(),
                None => self.scratch().inspect(|scratch| self.group.push(Fast::Constant(*scratch, value))),
            },
        }
    }

    fn scratch(&mut self) -> Option<u8> {
        self.scratch_used += 1;
        let register = self.plan.is_variable.len() + self.scratch_used - 1;
        u8::try_from(register).ok().filter(|_| self.scratch_used <= super::plan::SCRATCH)
    }
}

fn narrow(register: Register) -> Option<u8> {
    register.0.try_into().ok()
}

fn binary(op: Binary, ty: Number, three: Three) -> Fast {
    match (op, ty) {
        (Binary::Add, Number::I32) => Fast::AddInt(three),
        (Binary::Subtract, Number::I32) => Fast::SubtractInt(three),
        (Binary::Multiply, Number::I32) => Fast::MultiplyInt(three),
        (Binary::Divide, Number::I32) => Fast::DivideInt(three),
        (Binary::Remainder, Number::I32) => Fast::RemainderInt(three),
        (Binary::Add, Number::I64 | Number::U64) => Fast::AddLong(three),
        (Binary::Subtract, Number::I64 | Number::U64) => Fast::SubtractLong(three),
        (Binary::Multiply, Number::I64 | Number::U64) => Fast::MultiplyLong(three),
        (Binary::Remainder, Number::I64) => Fast::RemainderLong(three),
        (Binary::And, _) => Fast::And(three),
        (Binary::Add, Number::F64) => Fast::AddDouble(three),
        (Binary::Subtract, Number::F64) => Fast::SubtractDouble(three),
        (Binary::Multiply, Number::F64) => Fast::MultiplyDouble(three),
        (Binary::Divide, Number::F64) => Fast::DivideDouble(three),
        (Binary::Add, Number::F32) => Fast::AddFloat(three),
        (Binary::Multiply, Number::F32) => Fast::MultiplyFloat(three),
        _ => Fast::Binary(op, ty, three),
    }
}

/// The function and its cost, if this calls a function of `math.h` on one or two numbers.
pub(super) fn math_call(op: &Op, image: &Image) -> Option<(MathFunction, u32)> {
    let Op::Call { callee: Callee::Import(import), .. } = op else { return None };
    let Binding::Library(entry) = image.bindings[import.index()] else { return None };
    let Run::Math(function) = entry.run else { return None };
    Some((function, entry.cost))
}
