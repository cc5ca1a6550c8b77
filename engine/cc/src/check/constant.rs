//! Constants: recognising them, and writing a static object's initialiser as bytes.

use ranklab_trace::text;

use super::Checker;
use crate::ast::{self, Initializer};
use crate::bytecode::BitField;
use crate::context::Result;
use crate::source::Span;
use crate::symbol::Symbol;
use crate::tree::*;
use crate::types::{Float, Ty};
use crate::{arithmetic, limits};

impl Checker<'_, '_> {
    pub(super) fn is_constant(&self, id: NodeId) -> bool {
        matches!(self.node(id).kind, Kind::Integer(_) | Kind::Float(_) | Kind::Complex(_))
    }

    pub(super) fn integer_value(&self, id: NodeId) -> Option<i64> {
        if let Kind::Integer(value) = self.node(id).kind { Some(value) } else { None }
    }

    /// Whether a constant counts as true.
    pub(super) fn truth(&self, id: NodeId) -> Option<bool> {
        match self.node(id).kind {
            Kind::Integer(value) => Some(value != 0),
            Kind::Float(value) => Some(value != 0.0),
            Kind::Complex(parts) => Some(parts != [0.0; 2]),
            _ => None,
        }
    }

    pub(super) fn integer_constant(&mut self, expr: &ast::Expr) -> Result<i64> {
        let node = self.value(expr)?;
        match self.integer_value(node) {
            Some(value) if self.module.types.integer(self.ty(node)).is_some() => Ok(value),
            _ => {
                Err(self.context.error(expr.span, text!("cc-not-integer-constant", value = self.quote(node))))
            }
        }
    }

    /// The value to remember for a `const` variable with this initialiser.
    pub(super) fn constant_of(&self, ty: Ty, pieces: &[Piece]) -> Option<NodeId> {
        let types = &self.module.types;
        let [Piece { content: Content::Value(value, None), .. }] = *pieces else { return None };
        let is_constant = self.is_constant(value) || self.constant_address(value).is_some();
        (types.qualifiers(ty).is_const && types.is_scalar(ty) && is_constant).then_some(value)
    }

    /// The value of a `const` variable where it counts as a constant: in C++, and for gcc in the
    /// initialiser of a static object.
    pub(super) fn folded_variable(&mut self, id: NodeId) -> Option<NodeId> {
        let value = match self.node(id).kind {
            _ if !self.file.is_cpp && !self.function.in_static_initializer => None,
            Kind::Local(local) => self.local_mut(local).constant,
            Kind::Static(Target::Global(index)) => self.module.globals[index].constant,
            _ => None,
        }?;
        let kind = match self.node(value).kind {
            Kind::Integer(value) => Kind::Integer(value),
            Kind::Float(value) => Kind::Float(value),
            Kind::Complex(parts) => Kind::Complex(parts),
            _ if self.function.in_static_initializer => Kind::Convert(value),
            _ => return None,
        };
        Some(self.add(kind, self.ty(id), self.span(id)))
    }

    /// gcc computes `acos(-1.0)` and its like itself, so programs use them where a constant is needed.
    pub(super) fn folded_call(&mut self, function: Symbol, arguments: &[NodeId]) -> Option<NodeId> {
        let needs_constant = self.function.name.is_none() || self.function.in_static_initializer;
        if !needs_constant || self.defined_functions.contains(&function) {
            return None;
        }
        let number = |id: &NodeId| match self.node(*id).kind {
            Kind::Float(value) => Some(value),
            Kind::Integer(value) => Some(value as f64),
            _ => None,
        };
        let value = match (self.context.text(function).trim_start_matches("__builtin_"), arguments) {
            ("strlen", &[text]) => self.literal_text(text)?.len() as f64,
            (name, _) => {
                let numbers: Vec<f64> = arguments.iter().map(number).collect::<Option<_>>()?;
                arithmetic::function(name, &numbers)
                    .or_else(|| arithmetic::function(name.strip_suffix(['f', 'l'])?, &numbers))?
            }
        };
        let span = self.span(*arguments.first()?);
        value.is_finite().then(|| self.add(Kind::Float(value), Ty::DOUBLE, span))
    }

    /// The bytes before the first zero, if the pointer is a literal of `char`.
    pub(super) fn literal_text(&self, mut pointer: NodeId) -> Option<&[u8]> {
        while let Kind::Convert(inner) = self.node(pointer).kind {
            pointer = inner;
        }
        let Kind::Address(literal) = self.node(pointer).kind else { return None };
        let index = self
            .string_index(literal)
            .filter(|_| self.module.types.element(self.ty(literal)) == Some(Ty::CHAR))?;
        self.module.globals[index].data.as_ref()?.bytes.split(|byte| *byte == 0).next()
    }

    /// A pointer's value as a static object, or none, plus a number of bytes.
    pub(super) fn constant_address(&self, id: NodeId) -> Option<(Option<Target>, i64)> {
        let shifted = |(target, offset): (_, i64), by: i64| (target, offset.wrapping_add(by));
        match self.node(id).kind {
            Kind::Integer(value) => Some((None, value)),
            Kind::Address(object) => self.constant_location(object),
            Kind::Convert(inner) if self.module.types.size(self.ty(id)) == Some(8) => {
                self.module.types.integer_or_address(self.ty(id)).and_then(|_| self.constant_address(inner))
            }
            Kind::Offset { pointer, index, scale } => {
                let by = self.integer_value(index)?.wrapping_mul(scale);
                Some(shifted(self.constant_address(pointer)?, by))
            }
            Kind::Conditional(test, then, otherwise) => {
                self.constant_address(if self.truth(test)? { then } else { otherwise })
            }
            _ => None,
        }
    }

    fn constant_location(&self, id: NodeId) -> Option<(Option<Target>, i64)> {
        match self.node(id).kind {
            Kind::Static(target) => Some((Some(target), 0)),
            Kind::Dereference(pointer) => self.constant_address(pointer),
            Kind::Member { base, offset, .. } => self
                .constant_location(base)
                .map(|(target, start)| (target, start.wrapping_add(offset as i64))),
            _ => None,
        }
    }

    pub(super) fn initialize_global(&mut self, index: usize, initializer: &Initializer) -> Result<()> {
        let Global { ty, span, .. } = self.module.globals[index];
        let was_static = std::mem::replace(&mut self.function.in_static_initializer, true);
        let initialized = self.initializer(ty, initializer, span);
        self.function.in_static_initializer = was_static;
        let (ty, pieces) = initialized?;
        let mut data = Data { size: self.module.types.size(ty).unwrap_or(0), ..Data::default() };
        for piece in &pieces {
            self.write_piece(&mut data, *piece, span)?;
        }
        self.check_object_size(data.size, span)?;
        let constant = self.constant_of(ty, &pieces);
        let global = &mut self.module.globals[index];
        (global.ty, global.data, global.constant) = (ty, Some(data), constant);
        Ok(())
    }

    fn write_piece(&mut self, data: &mut Data, Piece { offset, content }: Piece, span: Span) -> Result<()> {
        let (value, bits) = match content {
            Content::Value(value, bits) => (value, bits),
            Content::Zeros(length) => return self.write_bytes(data, offset, &[], length, span),
            Content::Text(string, length) => {
                let text = self.module.globals[string]
                    .data
                    .as_ref()
                    .map_or(Vec::new(), |text| text.bytes[..length as usize].into());
                return self.write_bytes(data, offset, &text, length, span);
            }
        };
        let (ty, span) = (self.ty(value), self.span(value));
        let size = self.module.types.size(ty).unwrap_or(0);
        let float_bytes = |value: f64| match self.module.types.precision(ty) {
            Some(Float::Single) => (value as f32).to_le_bytes().to_vec(),
            Some(Float::Extended) => [value.to_le_bytes(), [0; 8]].concat(),
            _ => value.to_le_bytes().to_vec(),
        };
        let bytes = match (&self.node(value).kind, self.constant_address(value), bits) {
            (Kind::Float(value), ..) => float_bytes(*value),
            (Kind::Complex(parts), ..) => parts.map(float_bytes).concat(),
            (_, Some((None, number)), Some(bits)) => merge_bits(data, offset, bits, number),
            (_, Some((None, number)), None) => number.to_le_bytes()[..size as usize].to_vec(),
            (_, Some((Some(target), addend)), None) => {
                self.write_bytes(data, offset, &[], size, span)?;
                data.addresses.insert(offset, (target, addend));
                return Ok(());
            }
            _ => {
                return Err(self
                    .context
                    .error(span, text!("cc-initializer-not-constant", value = self.quote(value))));
            }
        };
        self.write_bytes(data, offset, &bytes, bytes.len() as u64, span)
    }

    /// Replaces `length` bytes by the given ones and then zeros. Zeros at the object's end are not stored.
    fn write_bytes(
        &mut self,
        data: &mut Data,
        offset: u64,
        bytes: &[u8],
        length: u64,
        span: Span,
    ) -> Result<()> {
        let (end, stored) = (offset + length, data.bytes.len() as u64);
        data.size = data.size.max(end);
        while let Some((&at, _)) = data.addresses.range(offset.saturating_sub(7)..end).next() {
            data.addresses.remove(&at);
        }
        data.bytes[offset.min(stored) as usize..end.min(stored) as usize].fill(0);
        // Clearing counts too, so that doing it over and over cannot take long.
        self.static_bytes += (end.min(stored) - offset.min(stored)) / 16;
        let needed = if bytes.iter().any(|byte| *byte != 0) { offset + bytes.len() as u64 } else { 0 };
        self.static_bytes += needed.saturating_sub(stored);
        if self.static_bytes > limits::STATIC_BYTES {
            return Err(self
                .context
                .limit(span, text!("cc-limit-static-data", most = limits::STATIC_BYTES >> 20)));
        }
        if needed > 0 {
            data.bytes.resize(needed.max(stored) as usize, 0);
            data.bytes[offset as usize..needed as usize].copy_from_slice(bytes);
        }
        Ok(())
    }
}

/// The bytes that a bit-field touches, with its new value in them.
fn merge_bits(data: &Data, offset: u64, bits: BitField, value: i64) -> Vec<u8> {
    let old =
        |at: u64| usize::try_from(offset + at).ok().and_then(|at| data.bytes.get(at).copied()).unwrap_or(0);
    let old = u64::from_le_bytes(std::array::from_fn(|at| old(at as u64)));
    let mask = u64::MAX >> (64 - bits.width) << bits.shift;
    let new = old & !mask | (value as u64) << bits.shift & mask;
    new.to_le_bytes()[..usize::from(bits.shift + bits.width).div_ceil(8)].to_vec()
}
