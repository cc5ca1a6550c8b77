//! From specifiers and declarators to types.

use ranklab_trace::{Value, text};

use super::{Checker, Meaning};
use crate::ast::{
    self, ArrayLength, Base, Declarator, Derived, Parameters, Specifiers, TypeName, TypeOrExpr,
};
use crate::context::{Reported, Result};
use crate::limits;
use crate::source::Span;
use crate::tree::{Kind, NodeId};
use crate::types::{Extent, Parameter, Shape, Signature, Ty};

impl Checker<'_, '_> {
    /// The type of a cast or `sizeof`. The assignments that keep the lengths of its variable arrays
    /// are left in `function.pending`.
    pub(super) fn type_name(&mut self, name: &TypeName) -> Result<Ty> {
        let base = self.base_type(&name.specifiers)?;
        self.derive(base, &name.declarator)
    }

    pub(super) fn type_of(&mut self, operand: &TypeOrExpr) -> Result<Ty> {
        match operand {
            TypeOrExpr::Type(name) => self.type_name(name),
            TypeOrExpr::Expr(expr) => self.unevaluated(expr).map(|node| self.ty(node)),
        }
    }

    pub(super) fn base_type(&mut self, specifiers: &Specifiers) -> Result<Ty> {
        let ty = match &specifiers.base {
            Base::Missing => {
                self.context.deprecated(specifiers.span, text!("cc-implicit-int"));
                Ty::INT
            }
            Base::Void => Ty::VOID,
            Base::Integer(integer) => Ty::of(*integer),
            Base::Float(float) => Ty::real(*float),
            Base::Complex(float) => self.module.types.make(Shape::Complex(*float)),
            Base::VaList => self.module.types.pointer_to(Ty::CHAR),
            Base::Inferred => return Err(self.context.error(specifiers.span, text!("cc-auto-type"))),
            Base::Named(name) => match self.file.names.get(name.symbol) {
                Some((Meaning::Type(ty), _)) => ty,
                Some((Meaning::Broken, _)) => return Err(Reported),
                _ => match self.file.tags.get(name.symbol) {
                    Some(ty) if self.file.is_cpp => ty,
                    _ => return Err(self.unknown_type(*name)),
                },
            },
            Base::Record(record) => self.record(record)?,
            Base::Enum(enumeration) => self.enumeration(enumeration)?,
            Base::Of(operand) => self.type_of(operand)?,
        };
        Ok(self.module.types.qualified(ty, specifiers.qualifiers))
    }

    pub(super) fn derive(&mut self, mut ty: Ty, declarator: &Declarator) -> Result<Ty> {
        for derived in &declarator.derived {
            ty = match derived {
                Derived::Pointer(qualifiers) => {
                    let pointer = self.module.types.pointer_to(ty);
                    self.module.types.qualified(pointer, *qualifiers)
                }
                Derived::Array(length, _) => self.array(ty, length, declarator.span)?,
                Derived::Function(parameters) => self.function_type(ty, parameters, declarator.span)?,
            };
            if self.module.types.depth(ty) > limits::NESTING {
                return Err(self.context.too_deep(declarator.span));
            }
        }
        Ok(ty)
    }

    fn array(&mut self, element: Ty, length: &ArrayLength, span: Span) -> Result<Ty> {
        if !self.module.types.is_complete(element) {
            let text = match self.module.types.is_unsized_array(element) {
                true => text!("cc-inner-length-missing"),
                false => text!("cc-array-of-incomplete", ty = self.type_code(element)),
            };
            return Err(self.context.error(span, text));
        }
        let extent = match length {
            ArrayLength::Missing => Extent::Unknown,
            ArrayLength::Given(length) => self.extent(length)?,
            ArrayLength::Star if self.function.prototypes > 0 => Extent::Unspecified,
            ArrayLength::Star => return Err(self.context.error(span, text!("cc-star-length"))),
        };
        self.array_of(element, extent, span)
    }

    pub(super) fn array_of(&mut self, element: Ty, extent: Extent, span: Span) -> Result<Ty> {
        let ty = self.module.types.make(Shape::Array(element, extent));
        self.check_type_size(self.module.types.size(ty).unwrap_or(0), span).map(|()| ty)
    }

    pub(super) fn check_type_size(&mut self, size: u64, span: Span) -> Result<()> {
        if size > limits::TYPE_BYTES {
            return Err(self
                .context
                .limit(span, text!("cc-limit-type-size", most = limits::TYPE_BYTES >> 40)));
        }
        Ok(())
    }

    fn extent(&mut self, expr: &ast::Expr) -> Result<Extent> {
        let length = self.value(expr)?;
        let Some(integer) = self.module.types.integer(self.ty(length)) else {
            let text = text!("cc-length-not-integer", ty = self.type_code(self.ty(length)));
            return Err(self.context.error(expr.span, text));
        };
        match self.integer_value(length).map(|bits| integer.value(bits)) {
            Some(negative @ ..0) => Err(self
                .context
                .error(expr.span, text!("cc-negative-length", length = Value::plain(negative)))),
            Some(length) => Ok(Extent::Fixed(length as u64)),
            None if self.function.prototypes > 0 => Ok(Extent::Unspecified),
            None if self.function.name.is_none() => {
                Err(self.context.error(expr.span, text!("cc-variable-length-static")))
            }
            None => {
                let length = self.convert(length, Ty::LONG);
                let (local, keep) = self.temporary(length);
                self.function.pending.push(keep);
                Ok(Extent::Variable(self.function.number, local))
            }
        }
    }

    fn function_type(&mut self, result: Ty, parameters: &Parameters, span: Span) -> Result<Ty> {
        if matches!(self.module.types.shape(result), Shape::Array(..) | Shape::Function(_)) {
            return Err(self.context.error(span, text!("cc-bad-result-type", ty = self.type_code(result))));
        }
        let result = self.module.types.unqualified(result);
        let mut signature = Signature { result, parameters: Vec::new(), variadic: false, prototyped: false };
        if let Parameters::Typed { list, variadic } = parameters {
            self.function.prototypes += 1;
            let parameters = self.scoped(|this| this.prototype(list));
            self.function.prototypes -= 1;
            signature = Signature { result, parameters: parameters?, variadic: *variadic, prototyped: true };
        }
        Ok(self.module.types.function(signature))
    }

    fn prototype(&mut self, list: &[TypeName]) -> Result<Vec<Parameter>> {
        let mut parameters = Vec::with_capacity(list.len());
        for TypeName { specifiers, declarator } in list {
            let base = self.base_type(specifiers)?;
            let (ty, _) = self.parameter_type(base, declarator)?;
            if self.module.types.is_void(ty) {
                if list.len() == 1 && declarator.name.is_none() {
                    break;
                }
                return Err(self.context.error(declarator.span, text!("cc-void-parameter")));
            }
            if let Some(name) = declarator.name {
                self.declare(name, Meaning::Parameter(ty))?;
            }
            let (name, ty) = (declarator.name.map(|name| name.symbol), self.module.types.unqualified(ty));
            parameters.push(Parameter { name, ty });
        }
        Ok(parameters)
    }

    /// Arrays and functions become pointers. Also says whether it was written as an array.
    pub(super) fn parameter_type(&mut self, base: Ty, declarator: &Declarator) -> Result<(Ty, bool)> {
        let ty = self.derive(base, declarator)?;
        let types = &mut self.module.types;
        Ok(match (types.shape(ty), declarator.derived.last()) {
            (Shape::Array(element, _), Some(Derived::Array(_, qualifiers))) => {
                let pointer = types.pointer_to(element);
                (types.qualified(pointer, *qualifiers), true)
            }
            (Shape::Array(element, _), _) => (types.pointer_to(element), true),
            (Shape::Function(_), _) => (types.pointer_to(ty), false),
            _ => (ty, false),
        })
    }

    /// The size of a complete type, as a fixed number of bytes times the lengths that vary, if any do.
    pub(super) fn size_factors(&mut self, mut ty: Ty, span: Span) -> Result<(u64, Option<NodeId>)> {
        let (mut fixed, mut varying) = (1u64, None);
        while let Shape::Array(element, extent) = self.module.types.shape(ty) {
            ty = element;
            let length = match extent {
                Extent::Fixed(length) => {
                    fixed = fixed.saturating_mul(length);
                    continue;
                }
                Extent::Variable(function, local) => self.local(function, local, span)?,
                _ => self.add(Kind::Parameter, Ty::LONG, span),
            };
            varying = Some(varying.map_or(length, |product| self.multiply(product, length)));
        }
        Ok((fixed.saturating_mul(self.module.types.size(ty).unwrap_or(1)), varying))
    }

    /// The size in bytes. GNU C gives `void` and functions the size 1.
    pub(super) fn size_node(&mut self, ty: Ty, span: Span) -> Result<NodeId> {
        self.require_size(ty, span)?;
        let (fixed, varying) = self.size_factors(ty, span)?;
        let fixed = self.add(Kind::Integer(fixed as i64), Ty::LONG, span);
        let size = varying.map_or(fixed, |varying| self.multiply(varying, fixed));
        Ok(self.convert(size, Ty::SIZE))
    }

    pub(super) fn require_size(&mut self, ty: Ty, span: Span) -> Result<()> {
        let types = &self.module.types;
        if types.is_complete(ty) || types.is_void(ty) || types.is_function(ty) {
            return Ok(());
        }
        Err(self.incomplete(ty, span))
    }

    #[cold]
    pub(super) fn incomplete(&mut self, ty: Ty, span: Span) -> Reported {
        let text = text!("cc-incomplete", ty = self.type_code(ty), record = self.module.types.is_record(ty));
        self.context.error(span, text);
        if let Shape::Record(index) = self.module.types.shape(ty)
            && let Some(tag) = self.module.types.records[index].tag
            && !self.suggest_header(tag)
        {
            self.context.suggest(tag, self.file.tags.names());
        }
        Reported
    }

    pub(super) fn multiply(&mut self, left: NodeId, right: NodeId) -> NodeId {
        self.add(Kind::Binary(ast::BinaryOp::Multiply, left, right), Ty::LONG, self.span(left))
    }
}
