//! Unary, binary, conditional and assignment operators, with constants folded on the way.

use ranklab_trace::{Value, text};

use super::Checker;
use super::convert::Purpose;
use crate::arithmetic;
use crate::ast::{BinaryOp, Expr, UnaryOp};
use crate::context::{Reported, Result};
use crate::source::Span;
use crate::tree::*;
use crate::types::{Float, Shape, Ty};

impl Checker<'_, '_> {
    pub(super) fn chain(&mut self, first: &Expr, rest: &[(BinaryOp, Expr)]) -> Result<NodeId> {
        self.lint_chain(first, rest);
        let mut left = self.value(first)?;
        for (op, right) in rest {
            let (span, right) = (first.span.to(right.span), self.value(right)?);
            left = match op {
                BinaryOp::And | BinaryOp::Or | BinaryOp::Comma => self.list(*op, left, right, span),
                _ => self.binary(*op, left, right, span),
            }?;
            left = self.counted(left)?;
        }
        Ok(left)
    }

    fn list(&mut self, op: BinaryOp, left: NodeId, right: NodeId, span: Span) -> Result<NodeId> {
        let mut ty = self.ty(right);
        if op != BinaryOp::Comma {
            (_, _, ty) = (self.require_scalar(left)?, self.require_scalar(right)?, Ty::INT);
            let decided = self.truth(left).and_then(|truth| {
                if truth == (op == BinaryOp::Or) { Some(truth) } else { self.truth(right) }
            });
            if let Some(truth) = decided {
                return Ok(self.add(Kind::Integer(truth.into()), ty, span));
            }
        }
        let depth = self.node(right).depth + 1;
        let node = self.node_mut(left);
        match &mut node.kind {
            Kind::List(same, operands) if *same == op => {
                operands.push(right);
                (node.ty, node.span, node.depth) = (ty, span, node.depth.max(depth));
                Ok(left)
            }
            _ => Ok(self.add(Kind::List(op, vec![left, right]), ty, span)),
        }
    }

    pub(super) fn binary(&mut self, op: BinaryOp, left: NodeId, right: NodeId, span: Span) -> Result<NodeId> {
        let types = &self.module.types;
        let [a, b] = [self.ty(left), self.ty(right)];
        let [is_integer, is_pointer] =
            [[a, b].map(|ty| types.integer(ty).is_some()), [a, b].map(|ty| types.pointee(ty).is_some())];
        let are_numbers = types.is_arithmetic(a) && types.is_arithmetic(b);
        let lacks_order = op.is_ordering() && (types.is_complex(a) || types.is_complex(b));
        match (op, is_pointer, is_integer) {
            _ if is_integer == [true; 2] || (are_numbers && op.takes_floats() && !lacks_order) => {
                Ok(self.arithmetic(op, left, right, span))
            }
            (BinaryOp::Add, [true, _], [_, true]) => self.offset(left, right, 1, span),
            (BinaryOp::Add, [_, true], [true, _]) => self.offset(right, left, 1, span),
            (BinaryOp::Subtract, [true, _], [_, true]) => self.offset(left, right, -1, span),
            (BinaryOp::Subtract, [true, true], _) => self.difference(left, right, span),
            (_, [true, true], _) | (_, [true, _], [_, true]) | (_, [_, true], [true, _])
                if op.is_comparison() =>
            {
                self.lint_pointer_comparison(left, right, span);
                let (left, right) = (self.convert(left, Ty::SIZE), self.convert(right, Ty::SIZE));
                Ok(self.arithmetic(op, left, right, span))
            }
            _ => Err(self.bad_operands(op, left, right, span)),
        }
    }

    #[cold]
    fn bad_operands(&mut self, op: BinaryOp, left: NodeId, right: NodeId, span: Span) -> Reported {
        let (types, [a, b]) = (&self.module.types, [self.ty(left), self.ty(right)]);
        if let Some(void) = [left, right].into_iter().find(|id| types.is_void(self.ty(*id))) {
            return self.wrong_type(void, text!("cc-void-value"));
        }
        // In `n = 2` followed by `*p = 3;` on the next line, the star reads as a product.
        let end = self.span(left).last_byte();
        if op == BinaryOp::Multiply
            && types.pointee(b).is_some()
            && !self.context.sources.same_line(end, self.span(right))
        {
            return self.context.error(end, text!("cc-missing-semicolon", after = self.quote(left)));
        }
        let hint = match op {
            _ if types.is_record(a) || types.is_record(b) => "struct",
            _ if types.pointee(a).or(types.pointee(b)).is_some() => "pointer",
            BinaryOp::Remainder => "remainder",
            BinaryOp::BitXor => "power",
            _ => "other",
        };
        let (op, left, right) = (self.context.code(op.symbol()), self.type_code(a), self.type_code(b));
        self.context.error(
            span,
            text!("cc-bad-operands", op = op, left = left, right = right, hint = Value::variant(hint)),
        )
    }

    fn arithmetic(&mut self, op: BinaryOp, left: NodeId, right: NodeId, span: Span) -> NodeId {
        let (left, right) = (self.promote(left), self.promote(right));
        let ty = if op.is_shift() {
            self.ty(left)
        } else {
            self.module.types.common(self.ty(left), self.ty(right))
        };
        let (left, right) =
            (self.convert(left, ty), if op.is_shift() { right } else { self.convert(right, ty) });
        let precision = self.module.types.precision(ty).unwrap_or(Float::Double);
        let folded = match (&self.node(left).kind, &self.node(right).kind, self.module.types.integer(ty)) {
            (&Kind::Integer(a), &Kind::Integer(b), Some(integer)) => {
                self.lint_overflow(op, [a, b], integer, span);
                arithmetic::integers(op, a, b, integer).map(Kind::Integer)
            }
            (Kind::Float(a), Kind::Float(b), _) if op.is_comparison() => {
                Some(Kind::Integer(arithmetic::holds(op, a.partial_cmp(b)).into()))
            }
            (Kind::Float(a), Kind::Float(b), _) => {
                Some(Kind::Float(arithmetic::floats(op, *a, *b, precision)))
            }
            (Kind::Complex(a), Kind::Complex(b), _) if op.is_comparison() => {
                Some(Kind::Integer(((a == b) == (op == BinaryOp::Equal)).into()))
            }
            (Kind::Complex(a), Kind::Complex(b), _) => {
                Some(Kind::Complex(arithmetic::complexes(op, *a, *b, precision)))
            }
            _ => None,
        };
        self.add(
            folded.unwrap_or(Kind::Binary(op, left, right)),
            if op.is_comparison() { Ty::INT } else { ty },
            span,
        )
    }

    /// The pointer moved by so many elements; backwards if `direction` is -1.
    pub(super) fn offset(
        &mut self,
        pointer: NodeId,
        mut index: NodeId,
        direction: i64,
        span: Span,
    ) -> Result<NodeId> {
        let ty = self.module.types.unqualified(self.ty(pointer));
        let element = self.module.types.pointee(ty).unwrap_or(Ty::CHAR);
        self.require_size(element, span)?;
        let (fixed, varying) = self.size_factors(element, span)?;
        if let Some(varying) = varying {
            index = self.convert(index, Ty::LONG);
            index = self.multiply(index, varying);
        }
        Ok(self.add(Kind::Offset { pointer, index, scale: (fixed as i64).wrapping_mul(direction) }, ty, span))
    }

    fn difference(&mut self, left: NodeId, right: NodeId, span: Span) -> Result<NodeId> {
        let element = self.module.types.pointee(self.ty(left)).unwrap_or(Ty::CHAR);
        let size = self.size_node(element, span)?;
        let bytes = match (self.constant_address(left), self.constant_address(right)) {
            (Some((a, start)), Some((b, end))) if a == b => {
                self.add(Kind::Integer(start.wrapping_sub(end)), Ty::LONG, span)
            }
            _ => {
                let (left, right) = (self.convert(left, Ty::LONG), self.convert(right, Ty::LONG));
                self.arithmetic(BinaryOp::Subtract, left, right, span)
            }
        };
        let size = self.convert(size, Ty::LONG);
        Ok(if self.integer_value(size) == Some(1) {
            bytes
        } else {
            self.arithmetic(BinaryOp::Divide, bytes, size, span)
        })
    }

    pub(super) fn unary(&mut self, op: UnaryOp, operand: &Expr, span: Span) -> Result<NodeId> {
        let operand = self.expression(operand)?;
        let node = match op {
            UnaryOp::Address => self.address(operand, span)?,
            UnaryOp::Step { op, postfix } => {
                let one = self.add(Kind::Integer(1), Ty::INT, span);
                self.update(op, operand, one, postfix, span)?
            }
            UnaryOp::Real | UnaryOp::Imaginary => {
                self.complex_part(operand, op == UnaryOp::Imaginary, span)?
            }
            _ => {
                let operand = self.decay(operand)?;
                self.unary_on_value(op, operand, span)?
            }
        };
        self.counted(node)
    }

    fn unary_on_value(&mut self, op: UnaryOp, operand: NodeId, span: Span) -> Result<NodeId> {
        let (types, ty) = (&self.module.types, self.promoted_type(operand));
        if op == UnaryOp::Dereference {
            let pointee =
                types.pointee(ty).ok_or_else(|| self.wrong_type(operand, text!("cc-not-a-pointer")))?;
            return Ok(self.add(Kind::Dereference(operand), pointee, span));
        } else if op == UnaryOp::Not {
            self.require_scalar(operand)?;
            let kind = self.truth(operand).map_or(Kind::Not(operand), |truth| Kind::Integer((!truth).into()));
            return Ok(self.add(kind, Ty::INT, span));
        } else if !types.is_arithmetic(ty)
            || (op == UnaryOp::Complement && matches!(types.shape(ty), Shape::Float(_)))
        {
            return Err(self.wrong_type(operand, text!("cc-bad-operand", whole = op == UnaryOp::Complement)));
        }
        let integer = types.integer(ty);
        let wrapped = |value| Kind::Integer(integer.map_or(value, |integer| integer.wrap(value)));
        let ty = self.module.types.unqualified(ty);
        let operand = self.new_conversion(operand, ty);
        let kind = match (op, &self.node(operand).kind) {
            (UnaryOp::Negate, Kind::Integer(value)) => wrapped(value.wrapping_neg()),
            (UnaryOp::Negate, Kind::Float(value)) => Kind::Float(-value),
            (UnaryOp::Negate, Kind::Complex(parts)) => Kind::Complex(parts.map(|part| -part)),
            (UnaryOp::Negate, _) => Kind::Negate(operand),
            (UnaryOp::Complement, Kind::Integer(value)) => wrapped(!value),
            (UnaryOp::Complement, &Kind::Complex([real, imaginary])) => Kind::Complex([real, -imaginary]),
            (UnaryOp::Complement, _) => Kind::Complement(operand),
            _ => return Ok(operand),
        };
        Ok(self.add(kind, ty, span))
    }

    fn address(&mut self, operand: NodeId, span: Span) -> Result<NodeId> {
        if !self.is_object(operand) {
            return Err(self.wrong_type(operand, text!("cc-no-address")));
        } else if self.bit_field(operand).is_some() {
            return Err(self.wrong_type(operand, text!("cc-bit-field-has-no-address")));
        }
        if let Kind::Local(local) = self.node(operand).kind {
            self.local_mut(local).address_taken = true;
        }
        let ty = self.module.types.pointer_to(self.ty(operand));
        Ok(self.add(Kind::Address(operand), ty, span))
    }

    fn complex_part(&mut self, operand: NodeId, imaginary: bool, span: Span) -> Result<NodeId> {
        let ty = self.ty(operand);
        Ok(match (self.shape(operand), &self.node(operand).kind) {
            (Shape::Complex(float), Kind::Complex(parts)) => {
                self.add(Kind::Float(parts[usize::from(imaginary)]), Ty::real(float), span)
            }
            (Shape::Complex(float), _) => {
                let offset = if imaginary { float.size() } else { 0 };
                self.add(Kind::Member { base: operand, offset, bits: None }, Ty::real(float), span)
            }
            _ if !self.module.types.is_arithmetic(ty) => {
                return Err(self.wrong_type(operand, text!("cc-bad-operand", whole = false)));
            }
            _ if imaginary => {
                let zero = self.add(Kind::Integer(0), Ty::INT, span);
                let zero = self.convert(zero, ty);
                self.add(Kind::List(BinaryOp::Comma, vec![operand, zero]), ty, span)
            }
            _ => operand,
        })
    }

    pub(super) fn assignment(
        &mut self,
        op: Option<BinaryOp>,
        target: &Expr,
        value: &Expr,
        span: Span,
    ) -> Result<NodeId> {
        let (target, value) = (self.expression(target), self.value(value));
        let node = match op {
            Some(op) => self.update(op, target?, value?, false, span),
            None => self.assign(target?, value?, span),
        }?;
        self.counted(node)
    }

    pub(super) fn assign(&mut self, target: NodeId, value: NodeId, span: Span) -> Result<NodeId> {
        let ty = self.modifiable(target)?;
        let value = self.assignable(value, ty, Purpose::Assign(target))?;
        Ok(self.add(Kind::Assign(target, value), ty, span))
    }

    pub(super) fn update(
        &mut self,
        op: BinaryOp,
        target: NodeId,
        operand: NodeId,
        gives_old: bool,
        span: Span,
    ) -> Result<NodeId> {
        let ty = self.modifiable(target)?;
        let current = self.add(Kind::Current, ty, self.span(target));
        let current = self.convert(current, self.promoted_type(target));
        let value = self.binary(op, current, operand, span)?;
        let value = self.assignable(value, ty, Purpose::Assign(target))?;
        Ok(self.add(Kind::Update { target, value, gives_old }, ty, span))
    }

    /// The type of something that is assigned to.
    fn modifiable(&mut self, target: NodeId) -> Result<Ty> {
        let (types, ty) = (&self.module.types, self.ty(target));
        let problem = match types.shape(ty) {
            Shape::Array(element, _) => {
                text!("cc-assign-to-array", text = types.shape(element) == types.shape(Ty::CHAR))
            }
            _ if !self.is_object(target) || types.is_function(ty) || types.is_void(ty) => {
                text!("cc-not-assignable")
            }
            _ if types.qualifiers(ty).is_const => text!("cc-assign-to-const"),
            _ if !types.is_complete(ty) => return Err(self.incomplete(ty, self.span(target))),
            _ => return Ok(self.module.types.unqualified(ty)),
        };
        Err(self.wrong_type(target, problem))
    }

    pub(super) fn conditional(
        &mut self,
        test: &Expr,
        then: Option<&Expr>,
        otherwise: &Expr,
        span: Span,
    ) -> Result<NodeId> {
        let mut test = self.condition(test)?;
        let then = match then {
            Some(then) => self.value(then)?,
            None if self.is_constant(test) => test,
            None => {
                let local;
                (local, test) = self.temporary(test);
                self.add(Kind::Local(local), self.ty(test), span)
            }
        };
        let otherwise = self.value(otherwise)?;
        let ty = self.branch_type(then, otherwise, span)?;
        let (then, otherwise) = (self.convert(then, ty), self.convert(otherwise, ty));
        let node = match self.truth(test).map(|truth| if truth { then } else { otherwise }) {
            Some(chosen) if self.is_constant(chosen) => self.new_conversion(chosen, ty),
            _ => self.add(Kind::Conditional(test, then, otherwise), ty, span),
        };
        self.counted(node)
    }

    fn branch_type(&mut self, then: NodeId, otherwise: NodeId, span: Span) -> Result<Ty> {
        let (a, b) = (self.promoted_type(then), self.promoted_type(otherwise));
        let is_null = [self.is_null(then), self.is_null(otherwise)];
        let types = &mut self.module.types;
        Ok(match (types.shape(a), types.shape(b)) {
            _ if types.is_arithmetic(a) && types.is_arithmetic(b) => types.common(a, b),
            (Shape::Void, _) | (_, Shape::Void) => Ty::VOID,
            (Shape::Record(first), Shape::Record(second)) if first == second => types.unqualified(a),
            (Shape::Pointer(_), Shape::Pointer(_)) if is_null[0] => b,
            (Shape::Pointer(first), Shape::Pointer(second)) if !is_null[1] => {
                let pointee = if types.compatible(first, second, crate::types::Likeness::Loose) {
                    first
                } else {
                    Ty::VOID
                };
                let pointee =
                    types.qualified(pointee, types.qualifiers(first).union(types.qualifiers(second)));
                types.pointer_to(pointee)
            }
            (Shape::Pointer(_), Shape::Pointer(_) | Shape::Integer(_)) => a,
            (Shape::Integer(_), Shape::Pointer(_)) => b,
            _ => {
                let text = text!("cc-branch-types", first = self.type_code(a), second = self.type_code(b));
                return Err(self.context.error(span, text));
            }
        })
    }
}
