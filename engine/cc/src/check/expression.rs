//! Expressions other than operators on values: literals, members, elements, `sizeof` and their like.

use ranklab_trace::{Value, text};

use super::Checker;
use crate::ast::{BinaryOp, Designator, Expr, ExprKind, Initializer, Name, TypeName, TypeOrExpr};
use crate::context::{Reported, Result};
use crate::lex::Token;
use crate::literal::{self, NumberValue};
use crate::source::Span;
use crate::tree::*;
use crate::types::{Extent, Integer, Likeness, Member, Shape, Ty};

impl Checker<'_, '_> {
    /// Arrays and functions are left as they are.
    pub(super) fn expression(&mut self, expr: &Expr) -> Result<NodeId> {
        let span = expr.span;
        self.context.check_program_size(self.module.nodes.len(), span)?;
        let node = match &expr.kind {
            ExprKind::Name(symbol) => self.name(Name { symbol: *symbol, span }),
            ExprKind::Number(token) => self.number(*token),
            ExprKind::Character(token) => self.character(*token),
            ExprKind::Strings(tokens) => self.strings(tokens, span),
            ExprKind::Parenthesized(inner) => self.expression(inner),
            ExprKind::Chain(first, rest) => self.chain(first, rest),
            ExprKind::Assign(op, target, value) => self.assignment(*op, target, value, span),
            ExprKind::Conditional(test, then, otherwise) => {
                self.conditional(test, then.as_deref(), otherwise, span)
            }
            ExprKind::Unary(op, operand) => self.unary(*op, operand, span),
            ExprKind::Call(callee, arguments) => self.call(callee, arguments, span),
            ExprKind::Index(base, index) => self.index(base, index, span),
            ExprKind::Member { base, name, arrow } => self.member_access(base, *name, *arrow, span),
            ExprKind::Cast(ty, operand) => self.with_lengths(|this| this.cast_expression(ty, operand, span)),
            ExprKind::CompoundLiteral(ty, initializer) => self.compound_literal(ty, initializer, span),
            ExprKind::Sizeof(operand) => self.with_lengths(|this| this.sizeof(operand, span)),
            ExprKind::Alignof(operand) => self.alignof(operand, span),
            ExprKind::Generic(control, choices) => self.generic(control, choices),
            ExprKind::Statements(block) => self.statement_expression(block, span),
            ExprKind::VaArg(list, ty) => self.with_lengths(|this| this.next_variadic(list, ty, span)),
            ExprKind::Offsetof(ty, path) => self.offsetof(ty, path, span),
            ExprKind::TypesCompatible(pair) => self.types_compatible(pair, span),
            ExprKind::LabelAddress(name) => self.label_address(*name),
        }?;
        self.node_mut(node).span = span;
        Ok(node)
    }

    pub(super) fn unevaluated(&mut self, expr: &Expr) -> Result<NodeId> {
        self.function.unevaluated += 1;
        let node = self.expression(expr);
        self.function.unevaluated -= 1;
        node
    }

    /// Puts before the value the lengths of any variable arrays in the type that it names.
    fn with_lengths(&mut self, check: impl FnOnce(&mut Self) -> Result<NodeId>) -> Result<NodeId> {
        let before = self.function.pending.len();
        let value = check(self)?;
        if self.function.pending.len() <= before {
            return Ok(value);
        }
        let mut steps = self.function.pending.split_off(before);
        steps.push(value);
        Ok(self.add(Kind::List(BinaryOp::Comma, steps), self.ty(value), self.span(value)))
    }

    /// Whether the node stands for an object or function, which has an address.
    pub(super) fn is_object(&self, id: NodeId) -> bool {
        match self.node(id).kind {
            Kind::Local(_) | Kind::Static(_) | Kind::Parameter | Kind::Dereference(_) | Kind::Literal(..) => {
                true
            }
            Kind::Member { base, .. } => self.is_object(base),
            _ => false,
        }
    }

    fn number(&mut self, token: Token) -> Result<NodeId> {
        let number = literal::number(self.context, token)?;
        let (kind, ty) = match (number.value, number.imaginary) {
            (NumberValue::Integer(value, ty), false) => (Kind::Integer(value as i64), Ty::of(ty)),
            (NumberValue::Float(value, ty), false) => (Kind::Float(value), Ty::real(ty)),
            (NumberValue::Float(value, ty), true) => {
                (Kind::Complex([0.0, value]), self.module.types.make(Shape::Complex(ty)))
            }
            (NumberValue::Integer(value, _), true) => (
                Kind::Complex([0.0, value as f64]),
                self.module.types.make(Shape::Complex(crate::types::Float::Single)),
            ),
        };
        Ok(self.add(kind, ty, token.span))
    }

    fn character(&mut self, token: Token) -> Result<NodeId> {
        let (value, ty) = literal::character(self.context, token)?;
        Ok(self.add(Kind::Integer(value), Ty::of(ty), token.span))
    }

    fn strings(&mut self, tokens: &[Token], span: Span) -> Result<NodeId> {
        let (bytes, element) = literal::string(self.context, tokens)?;
        self.string(bytes, element, span)
    }

    /// Equal literals are one object, as with gcc.
    pub(super) fn string(&mut self, bytes: Vec<u8>, element: Integer, span: Span) -> Result<NodeId> {
        let size = bytes.len() as u64;
        let ty = self.array_of(Ty::of(element), Extent::Fixed(size / u64::from(element.bits() / 8)), span)?;
        let key = (bytes, ty);
        let index = self.strings.get(&key).copied().unwrap_or_else(|| {
            let index = self.new_global(None, ty, span);
            let global = &mut self.module.globals[index];
            (global.is_string, global.data) =
                (true, Some(Data { bytes: key.0.clone(), size, ..Data::default() }));
            self.strings.insert(key, index);
            index
        });
        Ok(self.add(Kind::Static(Target::Global(index)), ty, span))
    }

    /// Which global the node is, if it is a string literal.
    pub(super) fn string_index(&self, id: NodeId) -> Option<usize> {
        let Kind::Static(Target::Global(index)) = self.node(id).kind else { return None };
        self.module.globals[index].is_string.then_some(index)
    }

    fn index(&mut self, base: &Expr, index: &Expr, span: Span) -> Result<NodeId> {
        let (mut base, mut index) = (self.value(base)?, self.value(index)?);
        if self.module.types.pointee(self.ty(base)).is_none()
            && self.module.types.pointee(self.ty(index)).is_some()
        {
            (base, index) = (index, base);
        }
        let Some(element) = self.module.types.pointee(self.ty(base)) else {
            return Err(self.wrong_type(base, text!("cc-not-an-array")));
        };
        if self.module.types.integer(self.ty(index)).is_none() {
            return Err(self.wrong_type(index, text!("cc-index-not-integer")));
        }
        let address = self.offset(base, index, 1, span)?;
        let element = self.add(Kind::Dereference(address), element, span);
        self.counted(element)
    }

    /// Reports a message that speaks of the node's `$value` and `$ty`.
    #[cold]
    pub(super) fn wrong_type(&mut self, id: NodeId, text: ranklab_trace::Text) -> Reported {
        let text = text.with("value", self.quote(id)).with("ty", self.type_code(self.ty(id)));
        self.context.error(self.span(id), text)
    }

    fn member_access(&mut self, base: &Expr, name: Name, arrow: bool, span: Span) -> Result<NodeId> {
        let mut base = if arrow { self.value(base) } else { self.expression(base) }?;
        let types = &self.module.types;
        match (types.pointee(self.ty(base)).filter(|pointee| types.is_record(*pointee)), arrow) {
            (Some(record), true) => base = self.add(Kind::Dereference(base), record, self.span(base)),
            (None, false) if types.is_record(self.ty(base)) => {}
            (pointee, _) => {
                let text = match pointee {
                    Some(_) => text!("cc-dot-on-pointer"),
                    None if types.is_record(self.ty(base)) => text!("cc-arrow-on-struct"),
                    None => text!("cc-not-a-struct"),
                };
                return Err(self.wrong_type(base, text.with("member", self.context.code(name.symbol))));
            }
        }
        let (offset, member) = self.member_offset(self.ty(base), name)?;
        let ty = self.module.types.qualified(member.ty, self.module.types.qualifiers(self.ty(base)));
        let node = self.add(Kind::Member { base, offset, bits: member.bits }, ty, span);
        self.counted(node)
    }

    fn member_offset(&mut self, record: Ty, name: Name) -> Result<(u64, Member)> {
        let path = self.member_path(record, name)?;
        Ok((path.iter().map(|(_, member)| member.offset).sum(), path[path.len() - 1].1))
    }

    pub(super) fn member_path(&mut self, record: Ty, name: Name) -> Result<Vec<(usize, Member)>> {
        const MOST_LISTED: usize = 8;
        if let Some(path) = self.module.types.find_member(record, name.symbol) {
            return Ok(path);
        }
        if self.module.types.is_record(record) && !self.module.types.is_complete(record) {
            return Err(self.incomplete(record, name.span));
        }
        let text = text!("cc-no-member", ty = self.type_code(record), name = self.context.code(name.symbol));
        self.context.error(name.span, text);
        let names = self.module.types.member_names(record);
        self.context.suggest(name.symbol, names.iter().copied());
        if (1..=MOST_LISTED).contains(&names.len()) {
            let members = Value::List(names.iter().map(|name| self.context.code(*name)).collect());
            self.context.add_note(text!("cc-members-are", members = members, count = names.len()));
        }
        Err(Reported)
    }

    fn cast_expression(&mut self, ty: &TypeName, operand: &Expr, span: Span) -> Result<NodeId> {
        let (ty, operand) = (self.type_name(ty)?, self.value(operand)?);
        let node = self.cast(operand, ty, span)?;
        self.counted(node)
    }

    fn compound_literal(&mut self, ty: &TypeName, initializer: &Initializer, span: Span) -> Result<NodeId> {
        let ty = self.type_name(ty)?;
        if self.function.name.is_none() || self.function.in_static_initializer {
            let index = self.new_global(None, ty, span);
            self.initialize_global(index, initializer)?;
            return Ok(self.add(Kind::Static(Target::Global(index)), self.module.globals[index].ty, span));
        }
        let outer_depth = std::mem::take(&mut self.function.deepest);
        let (ty, pieces) = self.initializer(ty, initializer, span)?;
        let local = self.new_local(None, ty, span);
        self.local_mut(local).address_taken = true;
        let node = self.add(Kind::Literal(local, pieces), ty, span);
        self.function.deepest = self.function.deepest.max(outer_depth);
        self.counted(node)
    }

    fn sizeof(&mut self, operand: &TypeOrExpr, span: Span) -> Result<NodeId> {
        let ty = match operand {
            TypeOrExpr::Type(name) => self.type_name(name)?,
            TypeOrExpr::Expr(expr) => {
                let node = self.unevaluated(expr)?;
                if self.bit_field(node).is_some() {
                    return Err(self.wrong_type(node, text!("cc-bit-field-has-no-address")));
                }
                self.lint_sizeof(node, span);
                // C evaluates an operand of variable size, where a cast may set its lengths.
                if self.module.types.is_variable(self.ty(node)) {
                    let address = self.decay(node)?;
                    self.function.pending.push(address);
                }
                self.ty(node)
            }
        };
        self.size_node(ty, span)
    }

    fn alignof(&mut self, operand: &TypeOrExpr, span: Span) -> Result<NodeId> {
        let ty = self.type_of(operand)?;
        self.require_size(self.module.types.innermost(ty), span)?;
        Ok(self.add(Kind::Integer(self.module.types.alignment(ty) as i64), Ty::SIZE, span))
    }

    fn generic(&mut self, control: &Expr, choices: &[(Option<TypeName>, Expr)]) -> Result<NodeId> {
        let node = self.unevaluated(control)?;
        let node = self.decay(node)?;
        let ty = self.module.types.unqualified(self.ty(node));
        for (name, expr) in choices {
            if let Some(name) = name
                && self
                    .type_name(name)
                    .map(|choice| self.module.types.compatible(ty, choice, Likeness::Exact))?
            {
                return self.expression(expr);
            }
        }
        match choices.iter().find(|(name, _)| name.is_none()) {
            Some((_, default)) => self.expression(default),
            None => Err(self.wrong_type(node, text!("cc-generic-no-match"))),
        }
    }

    fn offsetof(&mut self, record: &TypeName, path: &[Designator], span: Span) -> Result<NodeId> {
        let mut ty = self.type_name(record)?;
        let mut total = self.add(Kind::Integer(0), Ty::SIZE, span);
        for designator in path {
            let step = match designator {
                Designator::Member(name) => {
                    let (offset, member) = self.member_offset(ty, *name)?;
                    ty = member.ty;
                    self.add(Kind::Integer(offset as i64), Ty::SIZE, span)
                }
                Designator::Index(index, _) => {
                    let index = self.value(index)?;
                    let element = self
                        .module
                        .types
                        .element(ty)
                        .filter(|_| self.module.types.integer(self.ty(index)).is_some());
                    ty = element.ok_or_else(|| self.wrong_type(index, text!("cc-index-not-integer")))?;
                    let size = self.size_node(ty, span)?;
                    self.binary(BinaryOp::Multiply, index, size, span)?
                }
            };
            total = self.binary(BinaryOp::Add, total, step, span)?;
        }
        Ok(total)
    }

    fn types_compatible(&mut self, [a, b]: &[TypeName; 2], span: Span) -> Result<NodeId> {
        let [a, b] = [self.type_name(a)?, self.type_name(b)?].map(|ty| self.module.types.unqualified(ty));
        Ok(self.add(Kind::Integer(self.module.types.compatible(a, b, Likeness::Exact).into()), Ty::INT, span))
    }

    fn label_address(&mut self, name: Name) -> Result<NodeId> {
        if self.function.name.is_none() {
            return Err(self
                .context
                .error(name.span, text!("cc-no-label", name = self.context.code(name.symbol))));
        }
        let (label, ty) = (self.use_label(name), self.module.types.pointer_to(Ty::VOID));
        self.function.computed_labels.insert(label);
        Ok(self.add(Kind::Integer(i64::from(label.0) + 1), ty, name.span))
    }
}
