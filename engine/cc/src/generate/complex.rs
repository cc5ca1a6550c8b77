//! Complex values, computed as a real and an imaginary part in two registers.

use super::Generator;
use super::object::{Location, shifted};
use super::statement::relation;
use crate::ast::BinaryOp::{self, Add, Divide, Multiply, Subtract};
use crate::bytecode::{Address, Number, Op, Operand, Register, Relation, Test, Unary};
use crate::source::Span;
use crate::tree::{Kind, NodeId};
use crate::types::{Float, Ty};

type Parts = [Operand; 2];

const ZERO: Operand = Operand::Constant(0);

impl Generator<'_, '_> {
    pub(super) fn is_complex(&self, id: NodeId) -> bool {
        self.module.types.is_complex(self.module.node(id).ty)
    }

    pub(super) fn complex(&mut self, id: NodeId) -> Parts {
        let node = self.module.node(id);
        let (ty, span) = (node.ty, node.span);
        match node.kind {
            ref kind if kind.is_stored() || matches!(kind, Kind::Call(..)) => {
                let address = self.address(id);
                return self.load_complex(address, ty, span);
            }
            Kind::Binary(..) => return self.complex_chain(id),
            _ => self.frame.operations += node.operations,
        }
        match &node.kind {
            Kind::Complex(parts) => parts.map(|part| Operand::Constant(part.to_bits())),
            Kind::MakeComplex(real, imaginary) => [self.value(*real), self.value(*imaginary)],
            Kind::Convert(inner) => {
                let from = self.module.node(*inner).ty;
                if self.is_complex(*inner) {
                    return self.complex(*inner).map(|part| self.convert(part, from, ty, None, span));
                }
                let real = self.value(*inner);
                [self.convert(real, from, ty, None, span), ZERO]
            }
            Kind::Negate(inner) => self.complex(*inner).map(|part| self.negated(part, ty, span)),
            Kind::Complement(inner) => {
                let [real, imaginary] = self.complex(*inner);
                [real, self.negated(imaginary, ty, span)]
            }
            Kind::List(_, operands) => {
                let last = self.all_but_last(operands);
                self.complex(last)
            }
            Kind::Conditional(test, then, otherwise) => {
                let result = [self.temporary(), self.temporary()];
                self.either(*test, [*then, *otherwise], |this, chosen| {
                    let parts = this.complex(chosen);
                    this.move_parts(result, parts, span);
                });
                result.map(Operand::from)
            }
            Kind::Statements(scope, statements, Some(value)) => {
                let result = [self.temporary(), self.temporary()];
                self.in_scope(*scope, |this| {
                    this.statements(statements);
                    let parts = this.complex(*value);
                    this.move_parts(result, parts, span);
                });
                result.map(Operand::from)
            }
            Kind::Assign(target, value) => {
                let (parts, address) = (self.complex(*value), self.address(*target));
                self.store_complex(address, ty, parts, span);
                parts
            }
            Kind::Update { target, value, gives_old } => {
                let address = self.address(*target);
                let old = gives_old.then(|| self.load_complex(address, ty, span));
                self.frame.updates.push((Location::Memory(address), None));
                let new = self.complex(*value);
                self.frame.updates.pop();
                self.store_complex(address, ty, new, span);
                old.unwrap_or(new)
            }
            _ => match (&node.kind, self.frame.updates.last()) {
                (Kind::Current, Some(&(Location::Memory(address), _))) => {
                    self.load_complex(address, ty, span)
                }
                _ => [ZERO; 2],
            },
        }
    }

    fn move_parts(&mut self, to: [Register; 2], parts: Parts, span: Span) {
        self.move_into(to[0], parts[0], span);
        self.move_into(to[1], parts[1], span);
    }

    fn negated(&mut self, from: Operand, ty: Ty, span: Span) -> Operand {
        let ty = self.number(ty);
        self.compute(None, span, |to| Op::Unary { op: Unary::Negate, ty, to, from })
    }

    fn load_complex(&mut self, address: Address, ty: Ty, span: Span) -> Parts {
        [0, self.size(ty) / 2]
            .map(|offset| self.load(Location::Memory(shifted(address, offset)), ty, None, span))
    }

    pub(super) fn store_complex(&mut self, address: Address, ty: Ty, [real, imaginary]: Parts, span: Span) {
        self.store(Location::Memory(address), ty, real, span);
        self.store(Location::Memory(shifted(address, self.size(ty) / 2)), ty, imaginary, span);
    }

    fn complex_chain(&mut self, id: NodeId) -> Parts {
        let (spine, first) = self.left_spine(id);
        let mut left = self.complex(first);
        for &id in spine.iter().rev() {
            let node = self.module.node(id);
            let Kind::Binary(op, _, right) = node.kind else { continue };
            let right = self.complex(right);
            left = self.complex_operation(op, left, right, self.number(node.ty), node.span);
        }
        left
    }

    /// An operand whose imaginary part is a constant zero counts as real, as in gcc.
    fn complex_operation(
        &mut self,
        op: BinaryOp,
        [a, b]: Parts,
        [c, d]: Parts,
        ty: Number,
        span: Span,
    ) -> Parts {
        let mut apply = |op, left, right| self.operate(op, ty, [left, right], None, span);
        match op {
            Add | Subtract if d == ZERO => [apply(op, a, c), b],
            Add if b == ZERO => [apply(op, a, c), d],
            Add | Subtract => [apply(op, a, c), apply(op, b, d)],
            _ if d == ZERO => [apply(op, a, c), apply(op, b, c)],
            Multiply if b == ZERO => [apply(op, a, c), apply(op, a, d)],
            Multiply => {
                let [ac, bd, ad, bc] = [apply(op, a, c), apply(op, b, d), apply(op, a, d), apply(op, b, c)];
                [apply(Subtract, ac, bd), apply(Add, ad, bc)]
            }
            _ => self.complex_quotient([a, b], [c, d], ty, span),
        }
    }

    /// Smith's method, which scales by the divisor's larger part so that nothing overflows needlessly.
    fn complex_quotient(&mut self, [a, b]: Parts, [c, d]: Parts, ty: Number, span: Span) -> Parts {
        let (result, d_is_larger, end) =
            ([self.temporary(), self.temporary()], self.new_label(), self.new_label());
        let [left, right] = [Subtract, Add].map(|op| self.operate(op, Number::F64, [c, d], None, span));
        // (c - d)(c + d) has the sign of |c| - |d|.
        let left = self.operate(Multiply, Number::F64, [left, right], None, span);
        let test = Test { relation: Relation::Less, ty: Number::F64, left, right: ZERO };
        self.emit(Op::Branch { test, when: true, target: d_is_larger }, span);
        for (is_first, [large, small, x, y]) in [(true, [c, d, a, b]), (false, [d, c, b, a])] {
            let mut apply = |op, left, right| self.operate(op, Number::F64, [left, right], None, span);
            let ratio = apply(Divide, small, large);
            let [scaled_small, scaled_x, scaled_y] = [small, x, y].map(|part| apply(Multiply, part, ratio));
            let denominator = apply(Add, scaled_small, large);
            let real = apply(Add, scaled_y, x);
            let imaginary =
                if is_first { apply(Subtract, y, scaled_x) } else { apply(Subtract, scaled_x, y) };
            let parts = [real, imaginary].map(|part| apply(Divide, part, denominator));
            self.move_parts(result, parts, span);
            self.emit(Op::Jump(end), span);
            self.label(if is_first { d_is_larger } else { end });
        }
        let precise = if ty == Number::F32 { Ty::real(Float::Single) } else { Ty::DOUBLE };
        result.map(|part| self.convert(part.into(), Ty::DOUBLE, precise, None, span))
    }

    /// `==` or `!=`, as 0 or 1.
    pub(super) fn compare_complex(&mut self, op: BinaryOp, left: Parts, right: Parts, span: Span) -> Operand {
        let parts = [0, 1].map(|part| {
            let test = Test { relation: relation(op), ty: Number::F64, left: left[part], right: right[part] };
            self.compute(None, span, |to| Op::Compare { test, to })
        });
        let both = if op == BinaryOp::Equal { BinaryOp::BitAnd } else { BinaryOp::BitOr };
        self.operate(both, Number::I32, parts, None, span)
    }
}
