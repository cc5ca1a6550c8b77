//! Conversions: those that operands undergo by themselves, those of assignment, and casts.

use ranklab_trace::{Text, Value, text};

use super::Checker;
use crate::ast;
use crate::bytecode::BitField;
use crate::context::Result;
use crate::source::Span;
use crate::symbol::Symbol;
use crate::tree::*;
use crate::types::{Float, Integer, Likeness, Shape, Ty};

/// Why a value has to become another type, for the message if it cannot.
#[derive(Clone, Copy)]
pub enum Purpose {
    Assign(NodeId),
    Initialize,
    Return(Symbol),
    Argument { callee: Span, index: usize, parameter: Option<Symbol> },
}

impl Checker<'_, '_> {
    /// An expression whose value is used.
    pub(super) fn value(&mut self, expr: &ast::Expr) -> Result<NodeId> {
        let node = self.expression(expr)?;
        self.decay(node)
    }

    /// Turns an array or function into a pointer.
    pub(super) fn decay(&mut self, id: NodeId) -> Result<NodeId> {
        let (ty, span) = (self.ty(id), self.span(id));
        let pointee = match self.shape(id) {
            Shape::Array(element, _) => element,
            Shape::Function(_) => ty,
            Shape::Record(_) if !self.module.types.is_complete(ty) => return Err(self.incomplete(ty, span)),
            _ => return Ok(self.folded_variable(id).unwrap_or(id)),
        };
        let pointer = self.module.types.pointer_to(pointee);
        Ok(self.add(Kind::Address(id), pointer, span))
    }

    /// A value that is compared with zero.
    pub(super) fn condition(&mut self, expr: &ast::Expr) -> Result<NodeId> {
        let node = self.value(expr)?;
        self.require_scalar(node)
    }

    pub(super) fn require_scalar(&mut self, id: NodeId) -> Result<NodeId> {
        if self.module.types.is_scalar(self.ty(id)) {
            return Ok(id);
        }
        let text = text!("cc-not-a-condition", value = self.quote(id), ty = self.type_code(self.ty(id)));
        Err(self.context.error(self.span(id), text))
    }

    pub(super) fn bit_field(&self, id: NodeId) -> Option<BitField> {
        match self.node(id).kind {
            Kind::Member { bits, .. } => bits,
            Kind::Assign(target, _) | Kind::Update { target, .. } => self.bit_field(target),
            _ => None,
        }
    }

    pub(super) fn promoted_type(&self, id: NodeId) -> Ty {
        let Some(integer) = self.module.types.integer(self.ty(id)) else { return self.ty(id) };
        match self.bit_field(id).map_or(integer.bits(), |bits| bits.width.into()) {
            ..32 => Ty::INT,
            32 if integer.is_signed() => Ty::INT,
            32 => Ty::of(Integer::UInt),
            _ => Ty::of(integer),
        }
    }

    pub(super) fn promote(&mut self, id: NodeId) -> NodeId {
        self.convert(id, self.promoted_type(id))
    }

    /// What happens to an argument without a parameter.
    pub(super) fn promote_argument(&mut self, id: NodeId) -> Result<NodeId> {
        match self.shape(id) {
            Shape::Void => {
                Err(self.context.error(self.span(id), text!("cc-void-value", value = self.quote(id))))
            }
            Shape::Float(Float::Single) => Ok(self.convert(id, Ty::DOUBLE)),
            _ => Ok(self.promote(id)),
        }
    }

    /// The conversion must be one that a cast allows.
    pub(super) fn convert(&mut self, id: NodeId, ty: Ty) -> NodeId {
        if self.shape(id) == self.module.types.shape(ty) { id } else { self.new_conversion(id, ty) }
    }

    /// Always a new node, and never an object.
    pub(super) fn new_conversion(&mut self, id: NodeId, ty: Ty) -> NodeId {
        let kind = self.converted_constant(id, ty).unwrap_or(Kind::Convert(id));
        self.add(kind, ty, self.span(id))
    }

    fn converted_constant(&self, id: NodeId, ty: Ty) -> Option<Kind> {
        let types = &self.module.types;
        let source = types.integer_or_address(self.ty(id));
        // This makes `(size_t) &((T *) 0)->member` a constant.
        let whole = self.constant_address(id).filter(|(target, _)| target.is_none());
        let whole = whole.zip(source).map(|((_, bits), source)| source.value(bits));
        let parts = match self.node(id).kind {
            Kind::Float(value) => [value, 0.0],
            Kind::Complex(parts) => parts,
            _ if types.precision(ty) == Some(Float::Single) => [f64::from(whole? as f32), 0.0],
            _ => [whole? as f64, 0.0],
        };
        Some(match (types.shape(ty), types.integer_or_address(ty)) {
            (Shape::Float(float), _) => Kind::Float(float.round(parts[0])),
            (Shape::Complex(float), _) => Kind::Complex(parts.map(|part| float.round(part))),
            (_, Some(Integer::Bool)) => Kind::Integer((parts != [0.0; 2]).into()),
            (_, Some(integer)) => {
                // Out of range, gcc folds a floating constant to the nearest value.
                let most = (1i128 << (integer.bits() - u32::from(integer.is_signed()))) - 1;
                let nearest = (parts[0] as i128).clamp(if integer.is_signed() { -most - 1 } else { 0 }, most);
                Kind::Integer(integer.wrap(whole.unwrap_or(nearest) as i64))
            }
            _ => return None,
        })
    }

    pub(super) fn is_null(&self, id: NodeId) -> bool {
        let types = &self.module.types;
        self.integer_value(id) == Some(0)
            && types.pointee(self.ty(id)).is_none_or(|pointee| types.is_void(pointee))
    }

    /// Converts as assignment does, or says why that cannot be done or is probably not meant.
    pub(super) fn assignable(&mut self, id: NodeId, to: Ty, purpose: Purpose) -> Result<NodeId> {
        let (from, span, types) = (self.ty(id), self.span(id), &self.module.types);
        let (is_allowed, hint) = match (types.shape(from), types.shape(to)) {
            (Shape::Void, _) => {
                return Err(self.context.error(span, text!("cc-void-value", value = self.quote(id))));
            }
            _ if types.is_arithmetic(from) && types.is_arithmetic(to) => {
                self.lint_narrowing(id, to);
                (true, None)
            }
            (Shape::Pointer(from), Shape::Pointer(to)) => (true, self.pointer_mismatch(from, to)),
            (Shape::Pointer(_), Shape::Integer(Integer::Bool)) => (true, None),
            (Shape::Integer(_) | Shape::Enum(_), Shape::Pointer(_)) if self.is_null(id) => (true, None),
            // `char end = NULL` is poor style, and does what was meant.
            (Shape::Pointer(_), Shape::Integer(_) | Shape::Enum(_)) if self.is_null(id) => (true, None),
            (Shape::Record(a), Shape::Record(b)) if a == b => (true, None),
            (_, Shape::Pointer(pointee)) => {
                let fits = types.is_void(pointee) || types.compatible(from, pointee, Likeness::Loose);
                (
                    types.integer(from).is_some(),
                    Some(if fits && self.is_object(id) { "address" } else { "other" }),
                )
            }
            (Shape::Pointer(pointee), _) => {
                let is_text =
                    matches!(self.node(id).kind, Kind::Address(inner) if self.string_index(inner).is_some());
                let hint = match types.compatible(pointee, to, Likeness::Loose) {
                    true if is_text => "quotes",
                    true if matches!(self.node(id).kind, Kind::Address(_))
                        && self.node(id).operations > 0 =>
                    {
                        "no-address"
                    }
                    true => "dereference",
                    false if types.is_function(pointee) => "call",
                    false => "other",
                };
                (types.integer(to).is_some(), Some(hint))
            }
            _ => (false, Some("other")),
        };
        if let Some(hint) = hint {
            let text = self.mismatch(id, to, purpose, hint);
            if !is_allowed {
                return Err(self.context.error(span, text));
            }
            self.context.warn(span, text);
        }
        let to = self.module.types.unqualified(to);
        Ok(self.convert(id, to))
    }

    /// `None` where the pointer works as it is, even if gcc grumbles.
    fn pointer_mismatch(&self, from: Ty, to: Ty) -> Option<&'static str> {
        let types = &self.module.types;
        let alike = |a, b| types.compatible(a, b, Likeness::Loose);
        let is_untyped = |ty| types.pointee(ty).is_some_and(|inner| types.is_void(inner));
        let works = types.is_void(from)
            || types.is_void(to)
            || alike(from, to)
            || alike(types.innermost(from), to)
            || (types.is_function(from) && types.is_function(to))
            || (is_untyped(to) && types.pointee(from).is_some());
        let hint = if types.pointee(from).is_some_and(|inner| alike(inner, to)) {
            "no-address"
        } else if types.element(from).is_some() && types.pointee(to).is_some() {
            "rows"
        } else {
            "pointer"
        };
        (!works).then_some(hint)
    }

    #[cold]
    fn mismatch(&self, id: NodeId, to: Ty, purpose: Purpose, hint: &'static str) -> Text {
        let target = match purpose {
            Purpose::Assign(target) => text!("cc-target-assigned", target = self.quote(target)),
            Purpose::Initialize => text!("cc-target-initialized"),
            Purpose::Return(function) => text!("cc-target-result", name = self.context.code(function)),
            Purpose::Argument { callee, index, parameter } => {
                let (callee, number) = (self.context.quote(callee), index + 1);
                match parameter.map(|parameter| self.context.code(parameter)) {
                    Some(name) => text!("cc-target-parameter", callee = callee, number = number, name = name),
                    None => text!("cc-target-argument", callee = callee, number = number),
                }
            }
        };
        let (given, wanted) = (self.type_code(self.ty(id)), self.type_code(to));
        text!(
            "cc-mismatch",
            value = self.quote(id),
            given = given,
            wanted = wanted,
            target = target,
            hint = Value::variant(hint)
        )
    }

    pub(super) fn cast(&mut self, id: NodeId, ty: Ty, span: Span) -> Result<NodeId> {
        let (from, types) = (self.ty(id), &self.module.types);
        let is_whole = |ty| types.integer_or_address(ty).is_some();
        let is_allowed = types.is_void(ty)
            || (types.is_arithmetic(from) && types.is_arithmetic(ty))
            || (is_whole(from) && is_whole(ty))
            || (types.is_record(ty) && types.shape(from) == types.shape(ty));
        if is_allowed {
            let ty = self.module.types.unqualified(ty);
            return Ok(self.new_conversion(id, ty));
        }
        let members = types.body(ty).filter(|_| types.is_union(ty));
        if members
            .is_some_and(|body| body.members.iter().any(|member| types.shape(member.ty) == types.shape(from)))
        {
            let local = self.new_local(None, ty, span);
            return Ok(self.add(
                Kind::Literal(local, vec![Piece { offset: 0, content: Content::Value(id, None) }]),
                ty,
                span,
            ));
        }
        Err(self
            .context
            .error(span, text!("cc-bad-cast", from = self.type_code(from), to = self.type_code(ty))))
    }
}
