//! Calls, and the built-in functions that the compiler itself carries out.

use ranklab_trace::{Value, text};

use super::Checker;
use super::convert::Purpose;
use crate::ast::{BinaryOp, Expr, ExprKind, Name, TypeName};
use crate::context::{Reported, Result};
use crate::source::Span;
use crate::tree::*;
use crate::types::{Float, Shape, Signature, Ty};

/// Each unnamed argument takes this many bytes.
const VARIADIC_SLOT: i64 = 8;

impl Checker<'_, '_> {
    pub(super) fn call(&mut self, callee: &Expr, arguments: &[Expr], span: Span) -> Result<NodeId> {
        let mut linked = None;
        if let ExprKind::Name(symbol) = callee.without_parentheses().kind {
            let name = Name { symbol, span: callee.span };
            if let Some(node) = self.built_in(name, arguments, span)? {
                return Ok(node);
            }
            linked = self.callee(name)?.map(|linked| (name, linked));
        }
        let function = match linked {
            Some((name, linked)) => self.use_linked(name, linked),
            None => self.expression(callee)?,
        };
        let pointer = self.decay(function)?;
        let ty = self.module.types.pointee(self.ty(pointer)).unwrap_or(Ty::VOID);
        let Some(signature) = self.module.types.signature(ty) else {
            return Err(self.not_callable(function, arguments));
        };
        let values: Vec<Result<NodeId>> = arguments.iter().map(|argument| self.value(argument)).collect();
        let mut values = values.into_iter().collect::<Result<Vec<NodeId>>>()?;
        let wanted = signature.parameters.len();
        if signature.prototyped && (values.len() < wanted || (values.len() > wanted && !signature.variadic)) {
            return Err(self.wrong_argument_count(callee.span, ty, &signature, &values, span));
        }
        if let Some(format) = linked.and_then(|(_, linked)| linked.format) {
            self.check_format(format, callee.span, &values);
        }
        for (index, value) in values.iter_mut().enumerate() {
            *value = match signature.parameters.get(index) {
                Some(parameter) => {
                    let purpose = Purpose::Argument { callee: callee.span, index, parameter: parameter.name };
                    self.assignable(*value, parameter.ty, purpose)
                }
                None => self.promote_argument(*value),
            }?;
        }
        if let Some(folded) = linked.and_then(|(name, _)| self.folded_call(name.symbol, &values)) {
            return self.cast(folded, signature.result, span);
        }
        if !self.module.types.is_void(signature.result) {
            self.require_object(signature.result, span)?;
        }
        let node = self.add(Kind::Call(pointer, values), signature.result, span);
        self.counted(node)
    }

    #[cold]
    fn not_callable(&mut self, callee: NodeId, arguments: &[Expr]) -> Reported {
        let span = self.span(callee);
        if arguments
            .first()
            .is_some_and(|first| !self.context.sources.same_line(span.last_byte(), first.span))
        {
            return self
                .context
                .error(span.last_byte(), text!("cc-missing-semicolon", after = self.quote(callee)));
        }
        self.wrong_type(callee, text!("cc-not-a-function"))
    }

    #[cold]
    fn wrong_argument_count(
        &mut self,
        callee: Span,
        ty: Ty,
        signature: &Signature,
        values: &[NodeId],
        span: Span,
    ) -> Reported {
        let name = self.context.sources.spelling(callee);
        let prototype = Value::Code(self.module.types.declaration(ty, &name, &self.context.symbols));
        let (wanted, given) = (signature.parameters.len(), values.len());
        let text = text!(
            "cc-argument-count",
            name = Value::Code(name),
            wanted = wanted,
            given = given,
            variadic = signature.variadic,
            prototype = prototype
        );
        self.context.error(span, text);
        if let Some(name) = self.left_out_parameter(signature, values) {
            self.context.add_note(text!("cc-left-out", name = name));
        }
        Reported
    }

    /// The parameter without which the arguments fit best, if exactly one is missing and one stands out.
    fn left_out_parameter(&self, signature: &Signature, values: &[NodeId]) -> Option<Value> {
        let (types, parameters) = (&self.module.types, &signature.parameters);
        if values.len() + 1 != parameters.len() || parameters.len() > 32 {
            return None;
        }
        // MPI's handles are all `int`, and only their typedef names tell them apart.
        let likeness = |given: Ty, wanted: Ty| {
            2 * u32::from(types.pointee(given).is_some() == types.pointee(wanted).is_some())
                + u32::from(types.alias(given) == types.alias(wanted))
        };
        let score = |skipped: usize| -> u32 {
            let others = parameters[..skipped].iter().chain(&parameters[skipped + 1..]);
            values.iter().zip(others).map(|(value, parameter)| likeness(self.ty(*value), parameter.ty)).sum()
        };
        let best = (0..parameters.len()).map(score).max()?;
        let names = parameters.iter().enumerate().filter(|(index, _)| score(*index) == best);
        let names: Vec<Value> = names
            .map(|(_, parameter)| parameter.name.map(|name| self.context.code(name)))
            .collect::<Option<_>>()?;
        match &names[..] {
            [only] => Some(only.clone()),
            [first, second] => {
                Some(text!("cc-either", first = first.clone(), second = second.clone()).into())
            }
            _ => None,
        }
    }

    fn built_in(&mut self, name: Name, arguments: &[Expr], span: Span) -> Result<Option<NodeId>> {
        let spelling = self.context.text(name.symbol);
        let is_alloca = spelling == "alloca" && !self.defined_functions.contains(&name.symbol);
        let Some(word) = spelling.strip_prefix("__builtin_").or(is_alloca.then_some("alloca")) else {
            return Ok(None);
        };
        let float = |value, float| (Kind::Float(value), Ty::real(float));
        let (kind, ty) = match (word.to_owned().as_str(), arguments) {
            ("inf" | "huge_val", []) => float(f64::INFINITY, Float::Double),
            ("inff" | "huge_valf", []) => float(f64::INFINITY, Float::Single),
            ("infl" | "huge_vall", []) => float(f64::INFINITY, Float::Extended),
            ("nan", [_]) => float(f64::NAN, Float::Double),
            ("nanf", [_]) => float(f64::NAN, Float::Single),
            ("nanl", [_]) => float(f64::NAN, Float::Extended),
            ("constant_p", [value]) => {
                let value = self.unevaluated(value)?;
                (Kind::Integer(self.is_constant(value).into()), Ty::INT)
            }
            ("choose_expr", [test, then, otherwise]) => {
                let chosen = if self.integer_constant(test)? != 0 { then } else { otherwise };
                return self.expression(chosen).map(Some);
            }
            ("expect", [value, _]) => {
                let value = self.value(value)?;
                return self.cast(value, Ty::LONG, span).map(Some);
            }
            ("alloca", [bytes]) => {
                let (bytes, purpose) =
                    (self.value(bytes)?, Purpose::Argument { callee: name.span, index: 0, parameter: None });
                (
                    Kind::Alloca(self.assignable(bytes, Ty::SIZE, purpose)?),
                    self.module.types.pointer_to(Ty::VOID),
                )
            }
            ("complex", [real, imaginary]) => return self.make_complex(real, imaginary, span).map(Some),
            ("va_end", [list]) => (Kind::Convert(self.variadic_list(list)?), Ty::VOID),
            ("va_copy", [list, from]) => {
                let (list, from) = (self.variadic_list(list)?, self.variadic_list(from)?);
                (Kind::Convert(self.assign(list, from, span)?), Ty::VOID)
            }
            ("va_start", [_, ..]) if !self.function.variadic => {
                return Err(self.context.error(span, text!("cc-not-variadic")));
            }
            ("va_start", [list, ..]) => {
                let list = self.variadic_list(list)?;
                let start = self.add(Kind::VariadicArguments, self.ty(list), span);
                (Kind::Convert(self.assign(list, start, span)?), Ty::VOID)
            }
            _ => return Ok(None),
        };
        let node = self.add(kind, ty, span);
        self.counted(node).map(Some)
    }

    fn make_complex(&mut self, real: &Expr, imaginary: &Expr, span: Span) -> Result<NodeId> {
        let (real, imaginary) = (self.value(real)?, self.value(imaginary)?);
        let float = self.module.types.precision(self.ty(real)).unwrap_or(Float::Double);
        let (real, imaginary) =
            (self.cast(real, Ty::real(float), span)?, self.cast(imaginary, Ty::real(float), span)?);
        let kind = match (&self.node(real).kind, &self.node(imaginary).kind) {
            (Kind::Float(real), Kind::Float(imaginary)) => Kind::Complex([*real, *imaginary]),
            _ => Kind::MakeComplex(real, imaginary),
        };
        let ty = self.module.types.make(Shape::Complex(float));
        Ok(self.add(kind, ty, span))
    }

    fn variadic_list(&mut self, expr: &Expr) -> Result<NodeId> {
        let list = self.expression(expr)?;
        if self.module.types.pointee(self.ty(list)) != Some(Ty::CHAR) {
            return Err(self.wrong_type(list, text!("cc-not-a-va-list")));
        }
        Ok(list)
    }

    /// `va_arg`. A slot holds a value as a register does, and for a struct or complex value its address.
    pub(super) fn next_variadic(&mut self, list: &Expr, ty: &TypeName, span: Span) -> Result<NodeId> {
        let (list, ty) = (self.variadic_list(list)?, self.type_name(ty)?);
        let held = match self.module.types.shape(ty) {
            Shape::Float(_) => Ty::DOUBLE,
            Shape::Record(_) | Shape::Complex(_) => self.module.types.pointer_to(ty),
            Shape::Integer(_) | Shape::Enum(_) | Shape::Pointer(_) => ty,
            _ => return Err(self.context.error(span, text!("cc-bad-va-arg", ty = self.type_code(ty)))),
        };
        self.require_object(ty, span)?;
        let step = self.add(Kind::Integer(VARIADIC_SLOT), Ty::INT, span);
        let slot = self.update(BinaryOp::Add, list, step, true, span)?;
        let mut value = self.add(Kind::Dereference(slot), held, span);
        if held != ty && held != Ty::DOUBLE {
            value = self.add(Kind::Dereference(value), ty, span);
        }
        let value = self.new_conversion(value, ty);
        self.counted(value)
    }
}
