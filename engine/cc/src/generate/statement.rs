//! Statements and the jumps that conditions make.

use super::Generator;
use super::frame::Home;
use crate::ast::BinaryOp;
use crate::bytecode::{Base, Callee, Case, Label, Number, Op, Operand, Register, Relation, ScopeId, Test};
use crate::limits;
use crate::source::Span;
use crate::tree::{Kind, LocalId, Loop, NodeId, Statement};

impl Generator<'_, '_> {
    pub(super) fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            self.briefly(|this| this.statement(statement));
        }
    }

    /// Marks where a debugger's step stops.
    fn stop_at(&mut self, span: Span) {
        self.settle();
        if !self.context.sources.is_system(span) {
            self.emit(Op::Statement(self.frame.scope), span);
        }
    }

    fn stop_before(&mut self, id: NodeId) -> Span {
        let span = self.module.node(id).span;
        self.stop_at(span);
        span
    }

    fn statement(&mut self, statement: &Statement) {
        match statement {
            Statement::Expression(id) => {
                self.stop_before(*id);
                self.effects(*id);
            }
            Statement::Hidden(id) => self.effects(*id),
            Statement::Declare(local) => {
                if let Home::Register(_, Some(variable)) = self.frame.homes[local.0 as usize] {
                    self.emit(Op::Declare(variable), self.local_span(*local));
                }
            }
            Statement::Initialize(local, pieces) => {
                self.stop_at(self.local_span(*local));
                self.frame.operations += 1;
                self.initialize(*local, pieces);
            }
            Statement::Allocate(local, size) => {
                if let Home::Memory(variable) = self.frame.homes[local.0 as usize] {
                    let span = self.stop_before(*size);
                    let bytes = self.value(*size);
                    self.emit(Op::Allocate { variable, bytes }, span);
                }
            }
            Statement::Block(scope, statements) => self.in_scope(*scope, |this| this.statements(statements)),
            Statement::If(branches, otherwise) => self.if_statement(branches, otherwise),
            Statement::Loop(written) => self.loop_statement(written),
            Statement::Switch(value, cases, default) => {
                self.switch(*value, cases.as_slice().into(), *default)
            }
            Statement::Label(label) => self.label(*label),
            Statement::Goto(label, span) => {
                self.stop_at(*span);
                self.goto(*label, *span);
            }
            Statement::ComputedGoto(address) => self.computed_goto(*address),
            Statement::Return(value, span) => {
                self.stop_at(*span);
                self.return_from_function(*value, *span);
            }
        }
    }

    pub(super) fn local_span(&self, local: LocalId) -> Span {
        self.body().locals[local.0 as usize].span
    }

    pub(super) fn in_scope<T>(&mut self, scope: ScopeId, generate: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.frame.scope, scope);
        let generated = generate(self);
        self.frame.scope = outer;
        if self.frame.has_objects[scope.index()] {
            self.emit_at(Op::Leave(scope), self.body().scopes[scope.index()].end);
        }
        generated
    }

    fn goto(&mut self, label: Label, span: Span) {
        let scopes = &self.body().scopes;
        let (mut here, mut there, mut left) =
            (self.frame.scope, self.body().label_scopes[label.index()], None);
        // A scope comes after its parent, so the later of two is never around the other.
        while here != there {
            if here > there {
                left = Some(here);
                here = scopes[here.index()].parent.unwrap_or_default();
            } else {
                there = scopes[there.index()].parent.unwrap_or_default();
            }
        }
        if let Some(left) = left.filter(|left| self.frame.has_objects[left.index()]) {
            self.emit(Op::Leave(left), span);
        }
        self.emit(Op::Jump(label), span);
    }

    fn switch(&mut self, value: NodeId, cases: Box<[Case]>, default: Label) {
        let span = self.stop_before(value);
        let value = self.value(value);
        self.emit(Op::Switch { value, cases, default }, span);
    }

    /// An address that is no label's is called, which the machine reports.
    fn computed_goto(&mut self, address: NodeId) {
        let labels = &self.body().computed_labels;
        self.parts += labels.len();
        if self.parts > limits::PROGRAM_PARTS {
            return;
        }
        let case =
            |&target: &Label| Case { first: i64::from(target.0) + 1, last: i64::from(target.0) + 1, target };
        let (span, nowhere) = (self.stop_before(address), self.new_label());
        let value = self.value(address);
        self.emit(Op::Switch { value, cases: labels.iter().map(case).collect(), default: nowhere }, span);
        self.label(nowhere);
        let (callee, site) = (Callee::Pointer(value), self.call_site(span, &[]));
        self.emit(Op::Call { to: None, callee, arguments: [].into(), site }, span);
    }

    pub(super) fn return_from_function(&mut self, value: Option<NodeId>, span: Span) {
        let result = match value {
            Some(value) if self.frame.returns_in_memory => {
                self.store_object(Base::Pointer(Register(0).into()).into(), value, span);
                None
            }
            Some(value) => Some(self.value(value)),
            None => self.frame.is_main.then_some(Operand::Constant(0)),
        };
        self.emit(Op::Return(result), span);
    }

    fn if_statement(&mut self, branches: &[(NodeId, Vec<Statement>)], otherwise: &[Statement]) {
        let mut end = None;
        for (index, (condition, body)) in branches.iter().enumerate() {
            let (span, next) = (self.stop_before(*condition), self.new_label());
            self.branch(*condition, false, next);
            self.statements(body);
            if index + 1 < branches.len() || !otherwise.is_empty() {
                let end = *end.get_or_insert_with(|| self.new_label());
                self.emit(Op::Jump(end), span);
            }
            self.label(next);
        }
        self.statements(otherwise);
        if let Some(end) = end {
            self.label(end);
        }
    }

    fn loop_statement(&mut self, written: &Loop) {
        let top = self.new_label();
        let test = (written.tests_first && written.condition.is_some()).then(|| self.new_label());
        if let Some(test) = test {
            self.emit(Op::Jump(test), written.span);
        }
        self.label(top);
        self.statements(&written.body);
        if let Some(step) = written.step {
            self.stop_before(step);
            self.briefly(|this| this.effects(step));
        }
        if let Some(test) = test {
            self.label(test);
        }
        match written.condition {
            Some(condition) => {
                self.stop_before(condition);
                self.branch(condition, true, top);
            }
            None => {
                self.stop_at(written.span);
                self.emit(Op::Jump(top), written.span);
            }
        }
    }

    /// Jumps to `target` if the node's truth equals `when`, and otherwise goes on.
    pub(super) fn branch(&mut self, id: NodeId, when: bool, target: Label) {
        let node = self.module.node(id);
        match &node.kind {
            Kind::Integer(value) if (*value != 0) == when => self.emit(Op::Jump(target), node.span),
            Kind::Integer(_) => {}
            Kind::Not(inner) => {
                self.frame.operations += node.operations;
                self.branch(*inner, !when, target);
            }
            Kind::List(op @ (BinaryOp::And | BinaryOp::Or), operands) => {
                self.frame.operations += node.operations;
                let decisive = *op == BinaryOp::Or;
                let skip = (decisive != when).then(|| self.new_label());
                for (index, operand) in operands.iter().enumerate() {
                    match skip.filter(|_| index + 1 < operands.len()) {
                        Some(skip) => self.branch(*operand, decisive, skip),
                        None => self.branch(*operand, when, target),
                    }
                }
                if let Some(skip) = skip {
                    self.label(skip);
                }
            }
            _ => {
                let test = self.briefly(|this| this.test(id));
                self.emit(Op::Branch { test, when, target }, node.span);
            }
        }
    }

    /// The comparison that holds when the node is true.
    pub(super) fn test(&mut self, id: NodeId) -> Test {
        let node = self.module.node(id);
        match node.kind {
            Kind::Binary(op, left, right) if op.is_comparison() && !self.is_complex(left) => {
                self.frame.operations += node.operations;
                let ty = self.number(self.module.node(left).ty);
                Test { relation: relation(op), ty, left: self.value(left), right: self.value(right) }
            }
            _ if self.is_complex(id) => {
                let parts = self.complex(id);
                let differs =
                    self.compare_complex(BinaryOp::NotEqual, parts, [Operand::Constant(0); 2], node.span);
                is_not_zero(differs, Number::I32)
            }
            _ => is_not_zero(self.value(id), self.number(node.ty)),
        }
    }
}

pub fn is_not_zero(left: Operand, ty: Number) -> Test {
    Test { relation: Relation::NotEqual, ty, left, right: Operand::Constant(0) }
}

pub fn relation(comparison: BinaryOp) -> Relation {
    match comparison {
        BinaryOp::Equal => Relation::Equal,
        BinaryOp::Less => Relation::Less,
        BinaryOp::LessOrEqual => Relation::LessOrEqual,
        BinaryOp::Greater => Relation::Greater,
        BinaryOp::GreaterOrEqual => Relation::GreaterOrEqual,
        _ => Relation::NotEqual,
    }
}
