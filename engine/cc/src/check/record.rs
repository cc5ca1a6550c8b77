//! Structs, unions and enums: their tags, members and constants.

use std::rc::Rc;

use ranklab_trace::{Value, text};
use rustc_hash::FxHashSet;

use super::{Checker, Meaning};
use crate::ast::{self, Attribute, Base, Declarator, Members, Name, TypeOrExpr};
use crate::context::Result;
use crate::limits;
use crate::source::Span;
use crate::symbol::Symbol;
use crate::types::{Enum, Integer, Layout, Member, Placement, Record, RecordBody, Shape, Ty};

const LARGEST_ALIGNMENT: i64 = 1 << 28;

struct Draft {
    layout: Layout,
    packed: bool,
    members: Vec<Member>,
    names: FxHashSet<Symbol>,
    depth: u32,
    flexible: Option<Span>,
}

impl Checker<'_, '_> {
    pub(super) fn record(&mut self, record: &ast::Record) -> Result<Ty> {
        let ty = self.record_tag(record, record.members.is_some())?;
        let (Some(members), Shape::Record(index)) = (&record.members, self.module.types.shape(ty)) else {
            return Ok(ty);
        };
        let mut draft = Draft {
            layout: Layout::new(record.is_union, record.packing, self.asked_alignment(&record.attributes)?),
            packed: is_packed(&record.attributes),
            members: Vec::new(),
            names: FxHashSet::default(),
            depth: 0,
            flexible: None,
        };
        // The record is completed even so, or each use of it would be another error.
        let failures = members.iter().filter_map(|members| self.members(members, &mut draft).err()).last();
        let Draft { layout, members, depth, .. } = draft;
        let old = &self.module.types.records[index];
        if old.body.is_some() {
            let (earlier, name) = (old.span, self.type_code(ty));
            return Err(self.context.clash(record.span, earlier, text!("cc-defined-twice", name = name)));
        }
        let body = RecordBody { members, size: layout.size(), alignment: layout.alignment, depth };
        self.module.types.records[index].body = Some(Rc::new(body));
        self.module.types.records[index].span = record.span;
        failures.map_or(Ok(ty), Err)
    }

    /// The type that the tag names. A definition or a lone `struct s;` looks only in this scope.
    pub(super) fn record_tag(&mut self, record: &ast::Record, only_here: bool) -> Result<Ty> {
        if let Some((tag, ty)) = self.known_tag(record.tag, only_here) {
            let types = &self.module.types;
            let fits = types.is_record(ty) && types.is_union(ty) == record.is_union;
            return self.require_tag_kind(fits, tag, ty);
        }
        let types = &mut self.module.types;
        let tag = record.tag.map(|tag| tag.symbol);
        types.records.push(Record { is_union: record.is_union, tag, span: record.span, body: None });
        Ok(self.new_tag(tag, Shape::Record(self.module.types.records.len() - 1)))
    }

    fn known_tag(&self, tag: Option<Name>, only_here: bool) -> Option<(Name, Ty)> {
        let (tag, tags) = (tag?, &self.file.tags);
        Some((tag, if only_here { tags.get_here(tag.symbol) } else { tags.get(tag.symbol) }?))
    }

    fn require_tag_kind(&mut self, fits: bool, tag: Name, ty: Ty) -> Result<Ty> {
        if fits {
            return Ok(ty);
        }
        let text = text!("cc-wrong-tag-kind", name = self.context.code(tag.symbol), ty = self.type_code(ty));
        Err(self.context.error(tag.span, text))
    }

    fn new_tag(&mut self, tag: Option<Symbol>, shape: Shape) -> Ty {
        let ty = self.module.types.make(shape);
        if let Some(tag) = tag {
            self.file.tags.declare(tag, ty);
        }
        ty
    }

    fn members(&mut self, members: &Members, draft: &mut Draft) -> Result<()> {
        let (specifiers, declarators) = match members {
            Members::Declared(specifiers, declarators) => (specifiers, declarators),
            Members::StaticAssert(assertion) => return self.static_assert(assertion),
        };
        let base = self.base_type(specifiers)?;
        if declarators.is_empty() && matches!(&specifiers.base, Base::Record(record) if record.tag.is_none())
        {
            let nameless =
                Declarator { name: None, derived: Vec::new(), attributes: Vec::new(), span: specifiers.span };
            return self.member(base, &specifiers.attributes, &nameless, None, draft);
        }
        for (declarator, width) in declarators {
            self.member(base, &specifiers.attributes, declarator, width.as_ref(), draft)?;
        }
        Ok(())
    }

    fn member(
        &mut self,
        base: Ty,
        shared: &[Attribute],
        declarator: &Declarator,
        width: Option<&ast::Expr>,
        draft: &mut Draft,
    ) -> Result<()> {
        let (ty, span) = (self.derive(base, declarator)?, declarator.span);
        if let Some(flexible) = draft.flexible {
            return Err(self.context.error(flexible, text!("cc-flexible-not-last")));
        }
        let types = &self.module.types;
        let size = match types.size(ty) {
            Some(size) => size,
            None if types.is_unsized_array(ty)
                && !types.element(ty).is_some_and(|inner| types.is_variable(inner)) =>
            {
                draft.flexible = Some(span);
                0
            }
            None if types.element(ty).is_some() => {
                return Err(self.context.unsupported(span, text!("cc-variable-member")));
            }
            None if types.is_function(ty) => {
                return Err(self.context.error(span, text!("cc-function-member")));
            }
            None => return Err(self.incomplete(ty, span)),
        };
        let name = declarator.name.map(|name| name.symbol);
        for name in name.map_or_else(|| types.member_names(ty), |name| vec![name]) {
            if !draft.names.insert(name) {
                return Err(self
                    .context
                    .error(span, text!("cc-member-twice", name = self.context.code(name))));
            }
        }
        let inner = types.body(types.innermost(ty)).map_or(0, |body| body.depth);
        draft.depth = draft.depth.max(inner + 1);
        if draft.depth > limits::NESTING {
            return Err(self.context.too_deep(span));
        }
        let placement = Placement {
            size,
            natural_alignment: types.alignment(ty),
            asked_alignment: self.asked_alignment(shared)?.max(self.asked_alignment(&declarator.attributes)?),
            packed: draft.packed || is_packed(shared) || is_packed(&declarator.attributes),
            is_named: name.is_some(),
        };
        match width {
            Some(width) => {
                let (offset, bits) =
                    draft.layout.add_bits(&placement, self.bit_width(ty, width, name.is_some())?);
                if bits.shift + bits.width > 64 {
                    return Err(self.context.unsupported(span, text!("cc-packed-bits-too-wide")));
                }
                draft.members.extend(name.map(|_| Member { name, ty, offset, bits: Some(bits) }));
            }
            None => draft.members.push(Member { name, ty, offset: draft.layout.add(&placement), bits: None }),
        }
        self.context.check_list_length(draft.members.len().max(draft.names.len()), span)?;
        self.check_type_size(draft.layout.size(), span)
    }

    fn bit_width(&mut self, ty: Ty, expr: &ast::Expr, is_named: bool) -> Result<u64> {
        let Some(integer) = self.module.types.integer(ty) else {
            return Err(self.context.error(expr.span, text!("cc-bit-field-type", ty = self.type_code(ty))));
        };
        let (width, most) =
            (self.integer_constant(expr)?, if integer == Integer::Bool { 1 } else { integer.bits() });
        if !(i64::from(is_named)..=most.into()).contains(&width) {
            return Err(self
                .context
                .error(expr.span, text!("cc-bit-field-width", width = width, most = most)));
        }
        Ok(width as u64)
    }

    fn asked_alignment(&mut self, attributes: &[Attribute]) -> Result<u64> {
        let mut largest = 1;
        for attribute in attributes {
            let Attribute::Aligned(operand) = attribute else { continue };
            largest = largest.max(match operand.as_deref() {
                None => 16,
                Some(TypeOrExpr::Type(name)) => {
                    self.type_name(name).map(|ty| self.module.types.alignment(ty))?
                }
                Some(TypeOrExpr::Expr(expr)) => match self.integer_constant(expr)? {
                    bytes @ 0..=LARGEST_ALIGNMENT if bytes.count_ones() <= 1 => bytes as u64,
                    bytes => {
                        return Err(self
                            .context
                            .error(expr.span, text!("cc-bad-alignment", bytes = Value::plain(bytes))));
                    }
                },
            });
        }
        Ok(largest)
    }

    pub(super) fn enumeration(&mut self, enumeration: &ast::Enum) -> Result<Ty> {
        let ty = match self.known_tag(enumeration.tag, enumeration.constants.is_some()) {
            Some((tag, ty)) => {
                self.require_tag_kind(matches!(self.module.types.shape(ty), Shape::Enum(_)), tag, ty)?
            }
            None => {
                let tag = enumeration.tag.map(|tag| tag.symbol);
                self.module.types.enums.push(Enum { tag, held_as: Integer::UInt, constants: Vec::new() });
                self.new_tag(tag, Shape::Enum(self.module.types.enums.len() - 1))
            }
        };
        let (Some(enumerators), Shape::Enum(index)) = (&enumeration.constants, self.module.types.shape(ty))
        else {
            return Ok(ty);
        };
        if let Some(tag) = enumeration.tag.filter(|_| !self.module.types.enums[index].constants.is_empty()) {
            return Err(self.context.error(tag.span, text!("cc-defined-twice", name = self.type_code(ty))));
        }
        let (mut constants, mut next) = (Vec::with_capacity(enumerators.len()), 0);
        for enumerator in enumerators {
            let value = enumerator.value.as_ref().map_or(Ok(next), |expr| self.integer_constant(expr))?;
            let holder = smallest_holder(&[Integer::Int, Integer::UInt], value, value);
            let successor = self.successor(&enumerator.attributes);
            self.declare(enumerator.name, Meaning::Constant(value, Ty::of(holder), successor))?;
            constants.push((enumerator.name.symbol, value));
            next = value.wrapping_add(1);
        }
        let (least, most) =
            constants.iter().fold((0, 0), |(least, most), &(_, v)| (v.min(least), v.max(most)));
        use Integer::*;
        let holders = [UChar, SChar, UShort, Short, UInt, Int, ULong];
        let held_as =
            smallest_holder(&holders[if is_packed(&enumeration.attributes) { 0 } else { 4 }..], least, most);
        self.module.types.enums[index] = Enum { tag: self.module.types.enums[index].tag, held_as, constants };
        Ok(ty)
    }
}

fn is_packed(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| matches!(attribute, Attribute::Packed))
}

fn smallest_holder(candidates: &[Integer], least: i64, most: i64) -> Integer {
    let holds = |ty: &Integer| [least, most].iter().all(|&value| ty.value(ty.wrap(value)) == value.into());
    candidates.iter().copied().find(holds).unwrap_or(Integer::Long)
}
