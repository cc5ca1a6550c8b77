//! Where objects are, and reading, writing, copying and initialising them.

use super::Generator;
use super::frame::Home;
use super::value::NOTHING;
use crate::ast::BinaryOp;
use crate::bytecode::{Address, Base, BitField, Number, Op, Operand, Register, Scalar, Symbol};
use crate::source::Span;
use crate::tree::{Content, Kind, LocalId, NodeId, Piece};
use crate::types::Ty;

#[derive(Clone, Copy)]
pub enum Location {
    Register(Register),
    Memory(Address),
    Bits(Address, BitField),
}

pub fn shifted(address: Address, bytes: u64) -> Address {
    Address { offset: address.offset.wrapping_add(bytes as i64), ..address }
}

impl Generator<'_, '_> {
    pub(super) fn local_location(&self, local: LocalId) -> Location {
        match self.frame.homes[local.0 as usize] {
            Home::Register(register, _) => Location::Register(register),
            Home::Memory(variable) => Location::Memory(Base::Variable(variable).into()),
            Home::Static => unreachable!("the checker names a static local by its global"),
        }
    }

    pub(super) fn location(&mut self, id: NodeId) -> Location {
        let node = self.module.node(id);
        match node.kind {
            Kind::Local(local) => self.local_location(local),
            Kind::Member { bits: Some(bits), .. } => Location::Bits(self.address(id), bits),
            _ => Location::Memory(self.address(id)),
        }
    }

    /// Where an object in memory is, or where a struct or complex value has been put.
    pub(super) fn address(&mut self, id: NodeId) -> Address {
        let node = self.module.node(id);
        let (ty, span) = (node.ty, node.span);
        if self.is_complex(id) && !node.kind.is_stored() && !matches!(node.kind, Kind::Call(..)) {
            return self.own_copy(id);
        }
        self.frame.operations += node.operations;
        match &node.kind {
            Kind::Local(local) => self.local_address(*local),
            Kind::Literal(local, pieces) => {
                self.initialize(*local, pieces);
                self.local_address(*local)
            }
            Kind::Static(target) => match self.symbol(*target) {
                Symbol::Static(id) => Base::Static(id).into(),
                symbol => {
                    Base::Pointer(self.compute(None, span, |to| Op::SymbolAddress { to, symbol })).into()
                }
            },
            Kind::Dereference(pointer) => self.pointed_at(*pointer),
            Kind::Member { base, offset, .. } => shifted(self.address(*base), *offset),
            Kind::Convert(inner) => self.address(*inner),
            Kind::List(_, operands) => {
                let last = self.all_but_last(operands);
                self.address(last)
            }
            Kind::Assign(target, value) => {
                let from = self.address(*value);
                let to = self.address(*target);
                self.copy(to, from, self.size(ty), span);
                to
            }
            Kind::Conditional(test, then, otherwise) => {
                let result = self.temporary_object(ty, span);
                self.either(*test, [*then, *otherwise], |this, chosen| {
                    this.store_object(result, chosen, span)
                });
                result
            }
            Kind::Statements(scope, statements, Some(value)) => {
                let result = self.temporary_object(ty, span);
                self.in_scope(*scope, |this| {
                    this.statements(statements);
                    this.store_object(result, *value, span);
                });
                result
            }
            Kind::Call(..) => self.call(id, None).unwrap_or(Base::Pointer(NOTHING).into()),
            _ => Base::Pointer(NOTHING).into(),
        }
    }

    fn local_address(&self, local: LocalId) -> Address {
        match self.local_location(local) {
            Location::Memory(address) => address,
            _ => unreachable!("a variable whose address is taken is in memory"),
        }
    }

    /// The struct or complex value in a new object.
    pub(super) fn own_copy(&mut self, id: NodeId) -> Address {
        let node = self.module.node(id);
        let copy = self.temporary_object(node.ty, node.span);
        self.briefly(|this| this.store_object(copy, id, node.span));
        copy
    }

    pub(super) fn store_object(&mut self, to: Address, value: NodeId, span: Span) {
        let ty = self.module.node(value).ty;
        if self.is_complex(value) {
            let parts = self.complex(value);
            self.store_complex(to, ty, parts, span);
        } else {
            let from = self.address(value);
            self.copy(to, from, self.size(ty), span);
        }
    }

    /// A pointer's value, with as much of its arithmetic as possible left to the access.
    pub(super) fn pointed_at(&mut self, id: NodeId) -> Address {
        let node = self.module.node(id);
        match node.kind {
            Kind::Address(object) => {
                self.frame.operations += node.operations;
                self.address(object)
            }
            Kind::Convert(inner) if self.module.types.pointee(self.module.node(inner).ty).is_some() => {
                self.frame.operations += node.operations;
                self.pointed_at(inner)
            }
            Kind::Offset { pointer, index, scale } => {
                self.frame.operations += node.operations;
                let base = self.pointed_at(pointer);
                let (index, steps) = self.split_index(index);
                let base = shifted(base, steps.wrapping_mul(scale) as u64);
                match self.value(index) {
                    Operand::Constant(steps) => shifted(base, steps.wrapping_mul(scale as u64)),
                    Operand::Register(index) if base.index.is_none() => {
                        Address { index: Some((index, scale)), ..base }
                    }
                    Operand::Register(index) => {
                        let row = self.pointer(Address { offset: 0, ..base }, None, node.span);
                        Address { base: Base::Pointer(row), index: Some((index, scale)), offset: base.offset }
                    }
                }
            }
            _ => Base::Pointer(self.value(id)).into(),
        }
    }

    /// Splits `i + 1` into `i` and 1, where the sum cannot wrap in a correct program.
    fn split_index(&mut self, id: NodeId) -> (NodeId, i64) {
        let node = self.module.node(id);
        if let Kind::Binary(op @ (BinaryOp::Add | BinaryOp::Subtract), left, right) = node.kind
            && let Kind::Integer(steps) = self.module.node(right).kind
            && self.number(node.ty) != Number::U32
        {
            self.frame.operations += node.operations;
            return (left, if op == BinaryOp::Add { steps } else { steps.wrapping_neg() });
        }
        (id, 0)
    }

    /// The address as a value. It may use temporaries that were just given back.
    pub(super) fn pointer(&mut self, address: Address, to: Option<Register>, span: Span) -> Operand {
        match address {
            Address { base: Base::Pointer(pointer), index: None, offset: 0 } => {
                self.keep(pointer);
                pointer
            }
            _ => self.compute(to, span, |to| Op::AddressOf { to, address }),
        }
    }

    /// Takes back a temporary that was just given back.
    fn keep(&mut self, operand: Operand) {
        if let Operand::Register(register) = operand {
            self.frame.next_register = self.frame.next_register.max(register.index() + 1);
        }
    }

    pub(super) fn copy(&mut self, to: Address, from: Address, bytes: u64, span: Span) {
        let (to, from) = (self.pointer(to, None, span), self.pointer(from, None, span));
        if bytes > 0 {
            self.emit(Op::Copy { to, from, bytes: Operand::Constant(bytes) }, span);
        }
    }

    /// Reads from a location whose temporaries were just given back.
    pub(super) fn load_once(
        &mut self,
        location: Location,
        ty: Ty,
        to: Option<Register>,
        span: Span,
    ) -> Operand {
        if let Location::Bits(address, _) = location {
            if let Base::Pointer(pointer) = address.base {
                self.keep(pointer);
            }
            address.index.inspect(|(index, _)| self.keep((*index).into()));
        }
        self.load(location, ty, to, span)
    }

    pub(super) fn load(&mut self, location: Location, ty: Ty, to: Option<Register>, span: Span) -> Operand {
        match location {
            Location::Register(register) => register.into(),
            Location::Memory(address) => {
                let ty = self.scalar(ty);
                self.compute(to, span, |to| Op::Load { ty, to, address })
            }
            Location::Bits(address, bits) => {
                let mut word = NOTHING;
                for (byte, _) in bytes_of(bits) {
                    let part = self.load_byte(shifted(address, byte), span).into();
                    let part = self.bit_operation(BinaryOp::ShiftLeft, part, 8 * byte, span);
                    word = self.operate(BinaryOp::BitOr, Number::U64, [word, part], None, span);
                }
                self.extract(word, bits, ty, span)
            }
        }
    }

    fn load_byte(&mut self, address: Address, span: Span) -> Register {
        let to = self.temporary();
        self.emit(Op::Load { ty: Scalar::U8, to, address }, span);
        to
    }

    fn bit_operation(&mut self, op: BinaryOp, left: Operand, right: u64, span: Span) -> Operand {
        if op.is_shift() && right == 0 {
            return left;
        }
        self.operate(op, Number::U64, [left, Operand::Constant(right)], None, span)
    }

    /// The bit-field's value, extended as its type says.
    fn extract(&mut self, word: Operand, bits: BitField, ty: Ty, span: Span) -> Operand {
        let raised =
            self.bit_operation(BinaryOp::ShiftLeft, word, (64 - bits.shift - bits.width).into(), span);
        let number = if self.scalar(ty).is_signed_integer() { Number::I64 } else { Number::U64 };
        self.operate(
            BinaryOp::ShiftRight,
            number,
            [raised, Operand::Constant((64 - bits.width).into())],
            None,
            span,
        )
    }

    /// Gives the value that the location then holds.
    pub(super) fn store(&mut self, location: Location, ty: Ty, from: Operand, span: Span) -> Operand {
        match location {
            Location::Register(register) => {
                self.move_into(register, from, span);
                register.into()
            }
            Location::Memory(address) => {
                self.emit(Op::Store { ty: self.scalar(ty), address, from }, span);
                from
            }
            Location::Bits(address, bits) => {
                let raised = self.bit_operation(BinaryOp::ShiftLeft, from, bits.shift.into(), span);
                for (byte, mask) in bytes_of(bits) {
                    self.briefly(|this| this.store_bits(shifted(address, byte), raised, byte, mask, span));
                }
                self.extract(raised, bits, ty, span)
            }
        }
    }

    fn store_bits(&mut self, address: Address, raised: Operand, byte: u64, mask: u64, span: Span) {
        let old = self.load_byte(address, span);
        self.emit(Op::Accept(old), span);
        let others = self.bit_operation(BinaryOp::BitAnd, old.into(), !mask, span);
        let new = self.bit_operation(BinaryOp::ShiftRight, raised, 8 * byte, span);
        let new = self.bit_operation(BinaryOp::BitAnd, new, mask, span);
        let from = self.operate(BinaryOp::BitOr, Number::U64, [others, new], None, span);
        self.emit(Op::Store { ty: Scalar::U8, address, from }, span);
    }

    pub(super) fn initialize(&mut self, local: LocalId, pieces: &[Piece]) {
        let (ty, span) = (self.body().locals[local.0 as usize].ty, self.local_span(local));
        let address = match self.local_location(local) {
            Location::Memory(address) | Location::Bits(address, _) => address,
            Location::Register(register) => {
                for piece in pieces {
                    if let Content::Value(value, _) = piece.content {
                        self.value_into(value, register);
                    }
                }
                return;
            }
        };
        let mut covered = 0;
        for piece in pieces {
            match piece.content {
                Content::Value(value, None) if piece.offset == covered => {
                    covered += self.size(self.module.node(value).ty)
                }
                Content::Text(_, length) if piece.offset == covered => covered += length,
                _ => {}
            }
        }
        self.zero(shifted(address, covered), self.size(ty).saturating_sub(covered), span);
        for piece in pieces {
            self.briefly(|this| this.write_piece(shifted(address, piece.offset), piece.content, span));
        }
    }

    fn zero(&mut self, address: Address, bytes: u64, span: Span) {
        if bytes > 0 {
            let to = self.pointer(address, None, span);
            self.emit(Op::Zero { to, bytes: Operand::Constant(bytes) }, span);
        }
    }

    fn write_piece(&mut self, address: Address, content: Content, span: Span) {
        match content {
            Content::Zeros(bytes) => self.zero(address, bytes, span),
            Content::Text(string, bytes) => {
                let from = Base::Static(self.static_id(string)).into();
                self.copy(address, from, bytes, span);
            }
            Content::Value(value, _) if self.is_in_memory(self.module.node(value).ty) => {
                self.store_object(address, value, span)
            }
            Content::Value(value, bits) => {
                let location = bits.map_or(Location::Memory(address), |bits| Location::Bits(address, bits));
                let from = self.value(value);
                self.store(location, self.module.node(value).ty, from, span);
            }
        }
    }
}

/// Each byte that a bit-field touches, with the mask of its bits there. Going byte by byte leaves the
/// neighbours alone, which may be unset or belong to a pending operation.
fn bytes_of(bits: BitField) -> impl Iterator<Item = (u64, u64)> {
    let mask = u64::MAX >> (64 - bits.width) << bits.shift;
    (0..8).map(move |byte| (byte, mask >> (8 * byte) & 0xff)).filter(|(_, mask)| *mask != 0)
}
