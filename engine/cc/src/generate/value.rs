//! Expressions whose value fits a register. A node's operators are charged as it is entered.
//!
//! `to` is a wish: only the last instruction on a path may write it, since it may be a variable that
//! the expression still reads, and the value may come back elsewhere.

use super::Generator;
use super::object::Location;
use super::statement::{is_not_zero, relation};
use crate::ast::BinaryOp;
use crate::bytecode::{Binary, Number, Op, Operand, Register, Relation, Scalar, Test, Unary};
use crate::source::Span;
use crate::tree::{Kind, NodeId};
use crate::types::{Integer, Ty};

/// The value of something that has none.
pub const NOTHING: Operand = Operand::Constant(0);

impl Generator<'_, '_> {
    pub(super) fn scalar(&self, ty: Ty) -> Scalar {
        let types = &self.module.types;
        types
            .precision(ty)
            .map_or(types.integer(ty).unwrap_or(Integer::ULong).scalar(), |float| float.scalar())
    }

    pub(super) fn number(&self, ty: Ty) -> Number {
        match self.scalar(ty) {
            Scalar::U32 => Number::U32,
            Scalar::I64 => Number::I64,
            Scalar::U64 => Number::U64,
            Scalar::F32 => Number::F32,
            Scalar::F64 | Scalar::LongDouble => Number::F64,
            _ => Number::I32,
        }
    }

    pub(super) fn value(&mut self, id: NodeId) -> Operand {
        self.value_for(id, None)
    }

    pub(super) fn value_into(&mut self, id: NodeId, to: Register) {
        let from = self.briefly(|this| this.value_for(id, Some(to)));
        self.move_into(to, from, self.module.node(id).span);
    }

    pub(super) fn move_into(&mut self, to: Register, from: Operand, span: Span) {
        if from != to.into() {
            self.emit(Op::Move { to, from }, span);
        }
    }

    /// Evaluates a node of any type and drops its value.
    pub(super) fn effects(&mut self, id: NodeId) {
        let (node, mark) = (self.module.node(id), self.frame.next_register);
        match &node.kind {
            Kind::Update { target, value, .. } if !self.is_complex(id) => {
                self.frame.operations += node.operations;
                self.update(*target, *value, false, node.span);
            }
            Kind::List(BinaryOp::Comma, operands) => {
                self.frame.operations += node.operations;
                operands.iter().for_each(|operand| self.effects(*operand));
            }
            Kind::Call(..) if !self.is_in_memory(node.ty) => {
                self.frame.operations += node.operations;
                self.call(id, None);
            }
            _ if self.is_complex(id) => _ = self.complex(id),
            _ if self.is_in_memory(node.ty) => _ = self.address(id),
            _ => _ = self.value(id),
        }
        self.frame.next_register = mark;
    }

    pub(super) fn value_for(&mut self, id: NodeId, to: Option<Register>) -> Operand {
        let node = self.module.node(id);
        let (ty, span) = (node.ty, node.span);
        match node.kind {
            ref kind if kind.is_stored() => {
                let location = self.briefly(|this| this.location(id));
                return if self.module.types.is_void(ty) {
                    NOTHING
                } else {
                    self.load_once(location, ty, to, span)
                };
            }
            Kind::Address(_) | Kind::Offset { .. } => {
                let address = self.briefly(|this| this.pointed_at(id));
                return self.pointer(address, to, span);
            }
            Kind::List(BinaryOp::And | BinaryOp::Or, _) => return self.truth_value(id, to),
            Kind::Binary(..) => return self.binary_chain(id, to),
            _ => self.frame.operations += node.operations,
        }
        match &node.kind {
            Kind::Integer(value) => Operand::Constant(*value as u64),
            Kind::Float(value) => Operand::Constant(value.to_bits()),
            Kind::Convert(inner) => self.conversion(*inner, ty, to, span),
            Kind::Negate(inner) => self.unary(Unary::Negate, *inner, to, span),
            Kind::Complement(inner) => self.unary(Unary::Complement, *inner, to, span),
            Kind::Not(inner) => {
                let test = self.briefly(|this| this.test_of_zero(*inner));
                self.compute(to, span, |to| Op::Compare { test, to })
            }
            Kind::List(_, operands) => {
                let last = self.all_but_last(operands);
                self.value_for(last, to)
            }
            Kind::Conditional(test, then, otherwise) => {
                let to = to.unwrap_or_else(|| self.temporary());
                self.either(*test, [*then, *otherwise], |this, chosen| match this.module.types.is_void(ty) {
                    true => this.effects(chosen),
                    false => this.value_into(chosen, to),
                });
                to.into()
            }
            Kind::Assign(target, value) => self.assign(*target, *value, span),
            Kind::Update { target, value, gives_old } => self.update(*target, *value, *gives_old, span),
            Kind::Current => match self.frame.updates.last().copied() {
                Some((_, Some(old))) => old,
                Some((location, None)) => self.load(location, ty, None, span),
                None => NOTHING,
            },
            Kind::Call(..) if self.module.types.is_void(ty) => {
                self.call(id, None);
                NOTHING
            }
            Kind::Call(..) => {
                let to = to.unwrap_or_else(|| self.temporary());
                self.call(id, Some(to));
                to.into()
            }
            Kind::Statements(scope, statements, value) => {
                // The registers of the scope's variables are free for others once it ends.
                let to = self.temporary();
                self.in_scope(*scope, |this| {
                    this.statements(statements);
                    value.inspect(|value| this.value_into(*value, to));
                });
                to.into()
            }
            Kind::VariadicArguments => self.compute(to, span, |to| Op::VariadicArguments { to }),
            Kind::Alloca(bytes) => {
                let bytes = self.value(*bytes);
                self.compute(to, span, |to| Op::AllocateInFrame { to, bytes })
            }
            _ => NOTHING,
        }
    }

    /// Evaluates the left operands of a comma.
    pub(super) fn all_but_last(&mut self, operands: &[NodeId]) -> NodeId {
        let (last, others) = operands.split_last().expect("a list has operands");
        others.iter().for_each(|operand| self.effects(*operand));
        *last
    }

    pub(super) fn either(
        &mut self,
        test: NodeId,
        [then, otherwise]: [NodeId; 2],
        mut generate: impl FnMut(&mut Self, NodeId),
    ) {
        let (second, end) = (self.new_label(), self.new_label());
        self.branch(test, false, second);
        self.briefly(|this| generate(this, then));
        self.emit(Op::Jump(end), self.module.node(test).span);
        self.label(second);
        self.briefly(|this| generate(this, otherwise));
        self.label(end);
    }

    fn truth_value(&mut self, id: NodeId, to: Option<Register>) -> Operand {
        let (span, to) = (self.module.node(id).span, to.unwrap_or_else(|| self.temporary()));
        let (is_false, end) = (self.new_label(), self.new_label());
        self.branch(id, false, is_false);
        self.move_into(to, Operand::Constant(1), span);
        self.emit(Op::Jump(end), span);
        self.label(is_false);
        self.move_into(to, Operand::Constant(0), span);
        self.label(end);
        to.into()
    }

    fn test_of_zero(&mut self, id: NodeId) -> Test {
        let node = self.module.node(id);
        let test = if self.is_complex(id) {
            self.test(id)
        } else {
            is_not_zero(self.value(id), self.number(node.ty))
        };
        Test { relation: Relation::Equal, ..test }
    }

    fn unary(&mut self, op: Unary, operand: NodeId, to: Option<Register>, span: Span) -> Operand {
        let (ty, from) =
            (self.number(self.module.node(operand).ty), self.briefly(|this| this.value(operand)));
        self.compute(to, span, |to| Op::Unary { op, ty, to, from })
    }

    /// The binary nodes down the left side of this one, outermost first, and the operand below them.
    pub(super) fn left_spine(&mut self, mut id: NodeId) -> (Vec<NodeId>, NodeId) {
        let (mut spine, is_complex) = (Vec::new(), self.is_complex(id));
        while let Kind::Binary(_, left, _) = self.module.node(id).kind
            && self.is_complex(left) == is_complex
        {
            self.frame.operations += self.module.node(id).operations;
            spine.push(id);
            id = left;
        }
        (spine, id)
    }

    fn binary_chain(&mut self, id: NodeId, to: Option<Register>) -> Operand {
        let (mark, (spine, first)) = (self.frame.next_register, self.left_spine(id));
        if let (&[], &Kind::Binary(op, left, right)) = (&spine[..], &self.module.node(id).kind) {
            self.frame.operations += self.module.node(id).operations;
            let (left, right) = (self.complex(left), self.complex(right));
            return self.compare_complex(op, left, right, self.module.node(id).span);
        }
        // In `x += f()`, `x` is read after the call, which may change it.
        let mut left = (!self.is_current(first)).then(|| self.value(first));
        for (index, &id) in spine.iter().enumerate().rev() {
            let node = self.module.node(id);
            let Kind::Binary(op, left_node, right) = node.kind else { continue };
            let (ty, right) = (self.number(self.module.node(left_node).ty), self.value(right));
            let operand = left.unwrap_or_else(|| self.value(first));
            self.frame.next_register = mark;
            left = Some(self.operate(op, ty, [operand, right], to.filter(|_| index == 0), node.span));
        }
        left.unwrap_or(NOTHING)
    }

    fn is_current(&self, id: NodeId) -> bool {
        match self.module.node(id).kind {
            Kind::Convert(inner) => self.is_current(inner),
            ref kind => matches!(kind, Kind::Current),
        }
    }

    pub(super) fn operate(
        &mut self,
        op: BinaryOp,
        ty: Number,
        [left, right]: [Operand; 2],
        to: Option<Register>,
        span: Span,
    ) -> Operand {
        let op = match op {
            BinaryOp::Add => Binary::Add,
            BinaryOp::Subtract => Binary::Subtract,
            BinaryOp::Multiply => Binary::Multiply,
            BinaryOp::Divide => Binary::Divide,
            BinaryOp::Remainder => Binary::Remainder,
            BinaryOp::BitAnd => Binary::And,
            BinaryOp::BitOr => Binary::Or,
            BinaryOp::BitXor => Binary::Xor,
            BinaryOp::ShiftLeft => Binary::ShiftLeft,
            BinaryOp::ShiftRight => Binary::ShiftRight,
            _ => {
                return self.compute(to, span, |to| Op::Compare {
                    test: Test { relation: relation(op), ty, left, right },
                    to,
                });
            }
        };
        self.compute(to, span, |to| Op::Binary { op, ty, to, left, right })
    }

    fn conversion(&mut self, inner: NodeId, ty: Ty, to: Option<Register>, span: Span) -> Operand {
        let from = self.module.node(inner).ty;
        if self.module.types.is_void(ty) {
            self.effects(inner);
            NOTHING
        } else if self.keeps_bits(from, ty) && !self.is_complex(inner) {
            self.value_for(inner, to)
        } else if self.module.types.integer(ty) == Some(Integer::Bool) {
            let test = self.briefly(|this| this.test(inner));
            self.compute(to, span, |to| Op::Compare { test, to })
        } else if self.is_complex(inner) {
            let [real, _] = self.complex(inner);
            self.convert(real, from, ty, to, span)
        } else {
            let value = self.briefly(|this| this.value(inner));
            self.convert(value, from, ty, to, span)
        }
    }

    /// Whether every value of one type is held in a register exactly as it is in the other.
    fn keeps_bits(&self, from: Ty, to: Ty) -> bool {
        let types = &self.module.types;
        match (types.integer_or_address(from), types.integer_or_address(to)) {
            (Some(from), Some(Integer::Bool)) => from == Integer::Bool,
            (Some(from), Some(to)) => {
                to.bits() == 64
                    || from.scalar() == to.scalar()
                    || (from.bits() < to.bits() && (to.is_signed() || !from.is_signed()))
            }
            (None, None) => self.scalar(from) == Scalar::F32 || self.scalar(to) != Scalar::F32,
            _ => false,
        }
    }

    /// Between real types or pointers. A complex type stands for the type of its parts.
    pub(super) fn convert(
        &mut self,
        from: Operand,
        from_type: Ty,
        ty: Ty,
        to: Option<Register>,
        span: Span,
    ) -> Operand {
        if self.keeps_bits(from_type, ty) {
            return from;
        }
        let (from_type, to_type) = (self.scalar(from_type), self.scalar(ty));
        self.compute(to, span, |to| Op::Convert { to, to_type, from, from_type })
    }

    fn assign(&mut self, target: NodeId, value: NodeId, span: Span) -> Operand {
        let node = self.module.node(target);
        if let Kind::Local(local) = node.kind
            && let Location::Register(register) = self.local_location(local)
        {
            let from = self.briefly(|this| this.value_for(value, Some(register)));
            self.move_into(register, from, span);
            return register.into();
        }
        let value = self.value(value);
        let location = self.location(target);
        self.store(location, node.ty, value, node.span)
    }

    fn update(&mut self, target: NodeId, value: NodeId, gives_old: bool, span: Span) -> Operand {
        let node = self.module.node(target);
        let location = self.location(target);
        let old = gives_old.then(|| {
            let copy = self.temporary();
            let from = self.load(location, node.ty, Some(copy), node.span);
            self.move_into(copy, from, span);
            Operand::from(copy)
        });
        let register = if let Location::Register(register) = location { Some(register) } else { None };
        self.frame.updates.push((location, old.filter(|_| register.is_none())));
        let new = self.value_for(value, register);
        self.frame.updates.pop();
        let stored = self.store(location, node.ty, new, node.span);
        old.unwrap_or(stored)
    }
}
