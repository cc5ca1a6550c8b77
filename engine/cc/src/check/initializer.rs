//! Initialisers: designators and left-out braces become a flat list of values at offsets.

use ranklab_trace::text;

use super::Checker;
use super::convert::Purpose;
use crate::ast::{self, Designator, ExprKind, Initializer};
use crate::bytecode::BitField;
use crate::context::Result;
use crate::limits;
use crate::source::Span;
use crate::tree::*;
use crate::types::{Extent, Likeness, Shape, Ty};

/// A part of the object that is being initialised.
#[derive(Clone, Copy)]
struct Part {
    ty: Ty,
    offset: u64,
    bits: Option<BitField>,
}

/// An array or record that is being filled, and the element or member whose turn it is.
struct Cursor {
    whole: Part,
    index: u64,
}

#[derive(Default)]
struct Pieces {
    list: Vec<Piece>,
    /// Nothing at or past this offset has a value yet.
    reached: u64,
}

impl Checker<'_, '_> {
    /// Also gives the type, with the length that the initialiser gives an array without one.
    pub(super) fn initializer(
        &mut self,
        ty: Ty,
        initializer: &Initializer,
        span: Span,
    ) -> Result<(Ty, Vec<Piece>)> {
        let unsized_element =
            self.module.types.element(ty).filter(|_| self.module.types.is_unsized_array(ty));
        self.require_object(unsized_element.unwrap_or(ty), span)?;
        if self.module.types.is_variable(unsized_element.unwrap_or(ty)) {
            return Err(self
                .context
                .error(span, text!("cc-variable-length-initializer", name = self.context.quote(span))));
        }
        let (part, mut pieces) = (Part { ty, offset: 0, bits: None }, Pieces::default());
        let length = match self.unwrap_literal(initializer, Some(ty))? {
            Initializer::List(items, _) => self.braced(part, items, &mut pieces)?,
            Initializer::Expr(expr) => {
                let value = self.expression(expr)?;
                if self.module.types.element(ty).is_some() && !self.is_text_for(value, ty) {
                    return Err(self
                        .context
                        .error(expr.span, text!("cc-array-needs-braces", ty = self.type_code(ty))));
                }
                self.single(part, value, &mut pieces)?
            }
        };
        let ty =
            unsized_element.map_or(Ok(ty), |element| self.array_of(element, Extent::Fixed(length), span))?;
        self.require_object(ty, span)?;
        if let Some(size) = self.module.types.size(ty).filter(|_| !self.function.in_static_initializer)
            && pieces.reached > size
        {
            return Err(self.context.error(span, text!("cc-flexible-initializer")));
        }
        Ok((ty, pieces.list))
    }

    /// GNU C lets a static object start as a compound literal, which then stands for its braces.
    fn unwrap_literal<'i>(
        &mut self,
        initializer: &'i Initializer,
        wanted: Option<Ty>,
    ) -> Result<&'i Initializer> {
        if let (Initializer::Expr(expr), Some(wanted)) = (initializer, wanted)
            && let ExprKind::CompoundLiteral(name, list) = &expr.without_parentheses().kind
            && self.function.in_static_initializer
            && self.module.types.pointee(wanted).is_none()
        {
            let ty = self.type_name(name)?;
            if self.module.types.compatible(ty, wanted, Likeness::Loose) {
                return Ok(list);
            }
        }
        Ok(initializer)
    }

    fn is_text_for(&self, value: NodeId, array: Ty) -> bool {
        let types = &self.module.types;
        let unit =
            |ty| types.element(ty).and_then(|element| types.integer(element)).map(|integer| integer.bits());
        self.string_index(value).is_some() && unit(array) == unit(self.ty(value))
    }

    /// Gives a whole part one value. For text, gives its length in elements.
    fn single(&mut self, part: Part, value: NodeId, pieces: &mut Pieces) -> Result<u64> {
        let span = self.span(value);
        let (Some(string), Some(element)) = (self.string_index(value), self.module.types.element(part.ty))
        else {
            let value = self.decay(value)?;
            let value = self.assignable(value, part.ty, Purpose::Initialize)?;
            let length = part
                .bits
                .map_or(self.size_of(part.ty), |bits| u64::from(bits.shift + bits.width).div_ceil(8));
            return self
                .push_piece(pieces, part.offset, Content::Value(value, part.bits), length, span)
                .map(|()| 1);
        };
        let (unit, length) = (self.size_of(element), self.size_of(self.ty(value)));
        let room = self.module.types.size(part.ty).unwrap_or(length);
        if length - unit > room {
            self.context
                .warn(span, text!("cc-text-too-long", length = length / unit - 1, room = room / unit));
        }
        self.clear(part, pieces, span)?;
        self.push_piece(
            pieces,
            part.offset,
            Content::Text(string, length.min(room)),
            length.min(room),
            span,
        )?;
        Ok(length / unit)
    }

    fn size_of(&self, ty: Ty) -> u64 {
        self.module.types.size(ty).unwrap_or(0)
    }

    fn push_piece(
        &mut self,
        pieces: &mut Pieces,
        offset: u64,
        content: Content,
        length: u64,
        span: Span,
    ) -> Result<()> {
        self.values_initialized += if let Content::Text(..) = content { 1 + length / 64 } else { 1 };
        if self.values_initialized > limits::INITIALIZER_VALUES {
            return Err(self
                .context
                .limit(span, text!("cc-limit-initializer", most = limits::INITIALIZER_VALUES)));
        }
        pieces.list.push(Piece { offset, content });
        pieces.reached = pieces.reached.max(offset + length);
        Ok(())
    }

    /// Undoes what earlier designators may have put in a part that is now given anew.
    fn clear(&mut self, part: Part, pieces: &mut Pieces, span: Span) -> Result<()> {
        let size = self.size_of(part.ty);
        if part.offset >= pieces.reached || part.bits.is_some() {
            return Ok(());
        }
        self.push_piece(pieces, part.offset, Content::Zeros(size), size, span)
    }

    /// The part whose turn it is, unless the array or record is full.
    fn current(&self, cursor: &Cursor) -> Option<Part> {
        let Part { ty, offset, .. } = cursor.whole;
        match self.module.types.shape(ty) {
            Shape::Array(_, Extent::Fixed(length)) if cursor.index >= length => None,
            Shape::Array(ty, _) => {
                let offset = offset.saturating_add(cursor.index.saturating_mul(self.size_of(ty)));
                Some(Part { ty, offset: offset.min(limits::TYPE_BYTES), bits: None })
            }
            Shape::Record(_) => {
                let member = *self.module.types.body(ty)?.members.get(usize::try_from(cursor.index).ok()?)?;
                Some(Part { ty: member.ty, offset: offset + member.offset, bits: member.bits })
            }
            _ => (cursor.index == 0).then_some(cursor.whole),
        }
    }

    /// Moves on to the next part, leaving those arrays and records that are then full.
    fn advance(&self, path: &mut Vec<Cursor>) {
        while let [outer @ .., cursor] = &mut path[..] {
            cursor.index = if self.module.types.is_union(cursor.whole.ty) {
                u64::MAX
            } else {
                cursor.index.saturating_add(1)
            };
            if outer.is_empty() || self.current(cursor).is_some() {
                return;
            }
            path.pop();
        }
    }

    /// Fills a part from a list in braces. Gives how many elements were given, if it is an array.
    fn braced(
        &mut self,
        whole: Part,
        items: &[(Vec<Designator>, Initializer)],
        pieces: &mut Pieces,
    ) -> Result<u64> {
        let (mut path, mut length) = (vec![Cursor { whole, index: 0 }], 0);
        if items.is_empty() && self.module.types.is_scalar(whole.ty) {
            let zero = self.add(Kind::Integer(0), Ty::INT, Span::default());
            return self.single(whole, zero, pieces);
        }
        for (position, (designators, item)) in items.iter().enumerate() {
            let span = match item {
                Initializer::Expr(expr) => expr.span,
                Initializer::List(_, span) => *span,
            };
            let ranges = self.designate(&mut path, designators, pieces)?;
            let first_piece = pieces.list.len();
            let target = path.last().and_then(|cursor| self.current(cursor));
            let filled = match (self.unwrap_literal(item, target.map(|part| part.ty))?, target) {
                (_, None) => false,
                (Initializer::List(items, _), Some(part)) => {
                    self.clear(part, pieces, span)?;
                    self.braced(part, items, pieces).map(|_| true)?
                }
                (Initializer::Expr(expr), Some(_)) => {
                    let value = self.expression(expr)?;
                    if position == 0 && designators.is_empty() && self.is_text_for(value, whole.ty) {
                        return self.single(whole, value, pieces);
                    }
                    self.fill_next(&mut path, value, pieces)?
                }
            };
            if !filled {
                self.context.warn(span, text!("cc-too-many-initializers", ty = self.type_code(whole.ty)));
                break;
            }
            for (level, last) in ranges.into_iter().rev() {
                self.repeat(&mut path[level..], last, first_piece, pieces, span)?;
            }
            length = length.max(path[0].index.saturating_add(1));
            self.advance(&mut path);
        }
        Ok(length)
    }

    /// Gives the value to the first part inside the current one that can take it. False if there is none.
    fn fill_next(&mut self, path: &mut Vec<Cursor>, value: NodeId, pieces: &mut Pieces) -> Result<bool> {
        while let Some(part) = path.last().and_then(|cursor| self.current(cursor)) {
            let types = &self.module.types;
            let is_same_record = types.is_record(part.ty) && types.shape(part.ty) == self.shape(value);
            if types.is_scalar(part.ty) || is_same_record || self.is_text_for(value, part.ty) {
                return self.single(part, value, pieces).map(|_| true);
            }
            let inner = Cursor { whole: part, index: 0 };
            if self.current(&inner).is_none() {
                // As in gcc, an empty struct uses up a value.
                return Ok(true);
            }
            path.push(inner);
        }
        Ok(false)
    }

    /// Points the path at what the designators name. Gives the level and last index of each range.
    fn designate(
        &mut self,
        path: &mut Vec<Cursor>,
        designators: &[Designator],
        pieces: &mut Pieces,
    ) -> Result<Vec<(usize, u64)>> {
        let mut ranges = Vec::new();
        let mut part = path[0].whole;
        if !designators.is_empty() {
            path.clear();
        }
        for designator in designators {
            let indices = match designator {
                Designator::Member(name) => {
                    self.member_path(part.ty, *name)?.iter().map(|(index, _)| *index as u64).collect()
                }
                Designator::Index(first, last) => {
                    let index = self.designated_index(part.ty, first, 0)?;
                    if let Some(last) = last {
                        ranges.push((path.len(), self.designated_index(part.ty, last, index)?));
                    }
                    vec![index]
                }
            };
            for index in indices {
                let cursor = Cursor { whole: part, index };
                let inner = self.current(&cursor).unwrap_or(part);
                if self.module.types.is_union(part.ty) && self.module.types.is_scalar(inner.ty) {
                    self.clear(part, pieces, Span::default())?;
                }
                part = inner;
                path.push(cursor);
            }
        }
        Ok(ranges)
    }

    fn designated_index(&mut self, array: Ty, expr: &ast::Expr, least: u64) -> Result<u64> {
        let index = self.integer_constant(expr)?;
        let end = match self.module.types.shape(array) {
            Shape::Array(_, Extent::Fixed(length)) => length,
            Shape::Array(..) => limits::TYPE_BYTES,
            _ => 0,
        };
        u64::try_from(index).ok().filter(|index| (least..end).contains(index)).ok_or_else(|| {
            self.context
                .error(expr.span, text!("cc-designator-outside", index = index, ty = self.type_code(array)))
        })
    }

    /// GNU C's `[first ... last] =`: copies the pieces from `first_piece` on to the elements up to `last`.
    fn repeat(
        &mut self,
        path: &mut [Cursor],
        last: u64,
        first_piece: usize,
        pieces: &mut Pieces,
        span: Span,
    ) -> Result<()> {
        let stride = self.module.types.element(path[0].whole.ty).map_or(0, |element| self.size_of(element));
        let count = last - path[0].index;
        self.check_object_size(count.saturating_mul(stride), span)?;
        let mut copies = pieces.list[first_piece..].to_vec();
        for (piece, copy) in pieces.list[first_piece..].iter_mut().zip(&mut copies) {
            // The value is computed only once.
            if let Content::Value(value, bits) = piece.content
                && !self.is_constant(value)
                && !self.function.in_static_initializer
            {
                let (local, keep) = self.temporary(value);
                piece.content = Content::Value(keep, bits);
                copy.content = Content::Value(self.add(Kind::Local(local), self.ty(value), span), bits);
            }
        }
        for step in 1..=if copies.is_empty() { 0 } else { count } {
            for copy in &copies {
                self.push_piece(pieces, copy.offset + step * stride, copy.content, 0, span)?;
            }
        }
        if let Some(part) = self.current(&Cursor { whole: path[0].whole, index: last }) {
            pieces.reached = pieces.reached.max(part.offset + stride);
        }
        path[0].index = last;
        path[1..].iter_mut().for_each(|cursor| cursor.whole.offset += count * stride);
        Ok(())
    }
}
