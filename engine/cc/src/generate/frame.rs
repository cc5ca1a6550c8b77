//! One function's registers, variables and code, while it is being generated.

use ranklab_trace::{Place, Value, text};

use super::Generator;
use super::object::Location;
use crate::bytecode::{self, *};
use crate::context::Result;
use crate::limits;
use crate::source::Span;
use crate::tree::{Body, Local, LocalId, Target};
use crate::types::{Shape, Ty};

#[derive(Default)]
pub struct Frame<'g> {
    pub body: Option<&'g Body>,
    /// By local.
    pub homes: Vec<Home>,
    pub variables: Vec<Variable>,
    pub code: Vec<Instruction>,
    pub scope: ScopeId,
    /// By scope, whether it or a scope inside it has objects in memory.
    pub has_objects: Vec<bool>,
    /// Temporaries are taken from here upwards, and given back by resetting this.
    pub next_register: usize,
    pub registers: usize,
    /// By label.
    pub is_placed: Vec<bool>,
    /// Operators that the next instruction is charged with.
    pub operations: u32,
    /// The targets of the updates that are under way, and their values once read.
    pub updates: Vec<(Location, Option<Operand>)>,
    pub returns_in_memory: bool,
    pub is_main: bool,
}

#[derive(Clone, Copy)]
pub enum Home {
    /// Hidden locals in registers are not among the variables.
    Register(Register, Option<VariableId>),
    Memory(VariableId),
    Static,
}

impl<'g> Generator<'g, '_> {
    pub(super) fn function(&mut self, index: usize) -> Result<Function> {
        let function = &self.module.functions[index];
        let (Some(body), Some(signature)) = (&function.body, self.module.types.signature(function.ty)) else {
            return Ok(Function::default());
        };
        self.frame = Frame {
            body: Some(body),
            has_objects: vec![false; body.scopes.len()],
            is_placed: vec![false; body.label_scopes.len()],
            returns_in_memory: self.is_in_memory(signature.result),
            is_main: index == self.main,
            ..Frame::default()
        };
        self.assign_homes(body);
        self.receive_parameters(body);
        if self.frame.is_main {
            self.run_constructors(function.span);
        }
        self.statements(&body.statements);
        // A label in code that is never generated, such as the operand of `sizeof`, may still be jumped to.
        for label in 0..body.label_scopes.len() {
            if !self.frame.is_placed[label] {
                self.label(Label(label as u32));
            }
        }
        self.return_from_function(None, body.end);
        let name = self.context.text(function.name).to_owned();
        if self.frame.registers + self.frame.variables.len() > MOST_REGISTERS {
            let text = text!("cc-limit-variables", name = Value::Code(name), most = MOST_REGISTERS / 2);
            return Err(self.context.limit(function.span, text));
        }
        Ok(Function {
            name,
            place: self.place(function.span),
            parameters: body.parameters as u16 + u16::from(self.frame.returns_in_memory),
            variadic: signature.variadic,
            registers: self.frame.registers as u16,
            code: std::mem::take(&mut self.frame.code),
            scopes: body.scopes.clone(),
            variables: std::mem::take(&mut self.frame.variables),
        })
    }

    pub(super) fn body(&self) -> &'g Body {
        self.frame.body.expect("a function is being generated")
    }

    /// Whether values of the type are handled by their address.
    pub(super) fn is_in_memory(&self, ty: Ty) -> bool {
        matches!(self.module.types.shape(ty), Shape::Record(_) | Shape::Complex(_) | Shape::Array(..))
    }

    /// Scopes that do not overlap share registers. Temporaries come after them all.
    fn assign_homes(&mut self, body: &Body) {
        let in_register = |this: &Self, local: &Local| {
            !local.address_taken && local.global.is_none() && !this.is_in_memory(local.ty)
        };
        let first_parameter = usize::from(self.frame.returns_in_memory);
        let mut counts = vec![0; body.scopes.len()];
        for local in body.locals[body.parameters..].iter().filter(|local| in_register(self, local)) {
            counts[local.scope.index()] += 1;
        }
        let mut next = vec![first_parameter + body.parameters; body.scopes.len()];
        for (index, scope) in body.scopes.iter().enumerate() {
            next[index] =
                scope.parent.map_or(next[index], |parent| next[parent.index()] + counts[parent.index()]);
            self.frame.registers = self.frame.registers.max(next[index] + counts[index]);
        }
        self.frame.next_register = self.frame.registers;
        for (index, local) in body.locals.iter().enumerate() {
            let home = if in_register(self, local) {
                let is_parameter = index < body.parameters;
                let register =
                    Register(
                        if is_parameter { first_parameter + index } else { next[local.scope.index()] } as u16
                    );
                next[local.scope.index()] += usize::from(!is_parameter);
                Home::Register(
                    register,
                    local.name.map(|_| self.variable(local, bytecode::Home::Register(register))),
                )
            } else if let Some(global) = local.global {
                let id = self.static_id(global);
                self.variable(local, bytecode::Home::Static(id));
                Home::Static
            } else {
                let size = self.module.types.size(local.ty);
                Home::Memory(self.variable(local, size.map_or(bytecode::Home::Sized, bytecode::Home::Memory)))
            };
            self.frame.homes.push(home);
        }
    }

    fn variable(&mut self, local: &Local, home: bytecode::Home) -> VariableId {
        let name = local.name.map_or("", |name| self.context.text(name)).to_owned();
        self.add_variable(name, local.ty, local.span, local.scope, home)
    }

    fn add_variable(
        &mut self,
        name: String,
        ty: Ty,
        span: Span,
        scope: ScopeId,
        home: bytecode::Home,
    ) -> VariableId {
        let mut holder =
            Some(scope).filter(|_| matches!(home, bytecode::Home::Memory(_) | bytecode::Home::Sized));
        while let Some(scope) = holder {
            self.frame.has_objects[scope.index()] = true;
            holder = self.body().scopes[scope.index()].parent;
        }
        let variable = Variable { name, place: self.place(span), ty: self.type_id(ty), scope, home };
        self.frame.variables.push(variable);
        VariableId(self.frame.variables.len() as u32 - 1)
    }

    /// Room for a struct or complex value, until the end of the scope.
    pub(super) fn temporary_object(&mut self, ty: Ty, span: Span) -> Address {
        let home = bytecode::Home::Memory(self.size(ty));
        Base::Variable(self.add_variable(String::new(), ty, span, self.frame.scope, home)).into()
    }

    fn receive_parameters(&mut self, body: &Body) {
        for (index, local) in body.locals[..body.parameters].iter().enumerate() {
            let given = Register(index as u16 + u16::from(self.frame.returns_in_memory)).into();
            match self.local_location(LocalId(index as u32)) {
                Location::Memory(address) if self.is_in_memory(local.ty) => {
                    self.copy(address, Base::Pointer(given).into(), self.size(local.ty), local.span);
                }
                location @ Location::Memory(_) => _ = self.store(location, local.ty, given, local.span),
                _ => {}
            }
        }
    }

    fn run_constructors(&mut self, span: Span) {
        for &index in &self.module.destructors {
            let (to, symbol) = (self.temporary(), self.symbol(Target::Function(index)));
            self.emit(Op::SymbolAddress { to, symbol }, span);
            let (callee, site) = (Callee::Import(self.import("atexit".into())), self.call_site(span, &[]));
            self.emit(Op::Call { to: None, callee, arguments: [to.into()].into(), site }, span);
        }
        for &index in &self.module.constructors {
            let (callee, site) = (self.direct_callee(index), self.call_site(span, &[]));
            self.emit(Op::Call { to: None, callee, arguments: [].into(), site }, span);
        }
    }

    pub(super) fn size(&self, ty: Ty) -> u64 {
        self.module.types.size(ty).unwrap_or(0)
    }

    pub(super) fn temporary(&mut self) -> Register {
        self.frame.next_register += 1;
        self.frame.registers = self.frame.registers.max(self.frame.next_register);
        Register((self.frame.next_register - 1) as u16)
    }

    /// Generates something whose temporaries are free again afterwards.
    pub(super) fn briefly<T>(&mut self, generate: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.frame.next_register;
        let generated = generate(self);
        self.frame.next_register = mark;
        generated
    }

    pub(super) fn emit(&mut self, op: Op, span: Span) {
        self.emit_at(op, self.place(span));
    }

    pub(super) fn emit_at(&mut self, op: Op, place: Place) {
        let operations = std::mem::take(&mut self.frame.operations);
        self.parts += 1;
        if self.parts <= limits::PROGRAM_PARTS {
            self.frame.code.push(Instruction { op, place, operations });
        }
    }

    fn last_place(&self) -> Place {
        self.frame.code.last().map_or(self.body().scopes[0].end, |last| last.place)
    }

    /// Emits an instruction that writes to `to`, or else to a new temporary.
    pub(super) fn compute(
        &mut self,
        to: Option<Register>,
        span: Span,
        op: impl FnOnce(Register) -> Op,
    ) -> Operand {
        let to = to.unwrap_or_else(|| self.temporary());
        self.emit(op(to), span);
        to.into()
    }

    pub(super) fn new_label(&mut self) -> Label {
        self.frame.is_placed.push(false);
        Label(self.frame.is_placed.len() as u32 - 1)
    }

    pub(super) fn label(&mut self, label: Label) {
        self.settle();
        self.frame.is_placed[label.index()] = true;
        self.emit_at(Op::Label(label), self.last_place());
    }

    /// Charges waiting operators now, before paths join or a new statement starts.
    pub(super) fn settle(&mut self) {
        if self.frame.operations > 0 {
            self.emit_at(Op::Nothing, self.last_place());
        }
    }
}
