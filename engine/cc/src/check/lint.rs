//! Warnings for legal C that is almost never meant. Each leaves the deliberate form alone.

use ranklab_trace::{Value, text};

use super::Checker;
use crate::ast::{self, BinaryOp, Expr, ExprKind, StatementKind};
use crate::source::Span;
use crate::tree::{Kind, Local, NodeId};
use crate::types::{Integer, Ty};

impl Checker<'_, '_> {
    /// Whether the source there is written out, and does not come from a macro.
    fn is_written(&self, span: Span, piece: &str) -> bool {
        self.context.sources.spelling(span).contains(piece)
    }

    /// `if (rank = 0)`
    pub(super) fn lint_condition(&mut self, condition: &Expr) {
        if let ExprKind::Assign(None, target, value) = &condition.kind
            && matches!(value.without_parentheses().kind, ExprKind::Number(_) | ExprKind::Character(_))
        {
            let (target, value) = (self.context.quote(target.span), self.context.quote(value.span));
            self.context
                .warn(condition.span, text!("cc-assignment-as-condition", target = target, value = value));
        }
    }

    /// `if (…);` or `for (…);` on one line, followed by what was meant as its body.
    pub(super) fn lint_empty_body(&mut self, statement: &ast::Statement, next: Option<&ast::Statement>) {
        let body = match &statement.kind {
            StatementKind::If(branches, None) => branches.last().map(|(_, body)| body),
            StatementKind::Loop(written) if written.tests_first => Some(&written.body),
            _ => None,
        };
        let (Some(body @ ast::Statement { kind: StatementKind::Empty, .. }), Some(next)) = (body, next)
        else {
            return;
        };
        let sources = &self.context.sources;
        // A macro that expands to nothing leaves an empty body too, but does not look like one.
        let head = sources.text(Span { start: statement.span.start, end: body.span.start }).trim_end();
        let mut depth = 0;
        let head_end = head.bytes().take(1000).position(|character| {
            depth += i32::from(character == b'(') - i32::from(character == b')');
            depth == 0 && character == b')'
        });
        let is_meant_as_body = matches!(next.kind, StatementKind::Block(_))
            || sources.indentation(next.span) > sources.indentation(statement.span);
        if head_end.is_some_and(|end| end + 1 == head.len())
            && is_meant_as_body
            && sources.same_line(statement.span, body.span)
        {
            self.context.warn(body.span, text!("cc-empty-body"));
        }
    }

    /// `x == 1;` and `MPI_Finalize;`
    pub(super) fn lint_unused(&mut self, expr: &Expr, node: NodeId) {
        let names_function = matches!(self.node(node).kind, Kind::Address(inner) if self.module.types.is_function(self.ty(inner)));
        match &expr.kind {
            ExprKind::Name(name) if names_function => {
                self.context
                    .warn(expr.span, text!("cc-function-not-called", name = self.context.code(*name)));
            }
            ExprKind::Chain(first, rest)
                if matches!(rest[..], [(BinaryOp::Equal, _)])
                    && !matches!(first.kind, ExprKind::Call(..))
                    && self.is_written(expr.span, "==") =>
            {
                self.context.warn(expr.span, text!("cc-comparison-unused", value = self.quote(node)));
            }
            _ => {}
        }
    }

    /// `0 < i < n` and `10 ^ 6`
    pub(super) fn lint_chain(&mut self, first: &Expr, rest: &[(BinaryOp, Expr)]) {
        if let Some(pair) = rest.windows(2).find(|pair| pair[0].0.is_ordering() && pair[1].0.is_ordering()) {
            let span = first.span.to(pair[1].1.span);
            self.context.warn(span, text!("cc-chained-comparison", value = self.context.quote(span)));
        }
        if let [(BinaryOp::BitXor, exponent), ..] = rest
            && matches!(self.context.sources.text(first.span), "2" | "10")
            && self.context.sources.text(exponent.span).parse::<u8>().is_ok()
        {
            let span = first.span.to(exponent.span);
            self.context.warn(span, text!("cc-xor-as-power", value = self.context.quote(span)));
        }
    }

    pub(super) fn lint_pointer_comparison(&mut self, left: NodeId, right: NodeId, span: Span) {
        for (one, other) in [(left, right), (right, left)] {
            let is_text =
                matches!(self.node(one).kind, Kind::Address(inner) if self.string_index(inner).is_some());
            let is_number = self.module.types.integer(self.ty(other)).is_some();
            if is_number && !self.is_null(other) && !self.is_null(one) {
                let (pointer, number) = (self.quote(one), self.quote(other));
                return self.context.warn(
                    span,
                    text!("cc-pointer-compared-with-number", pointer = pointer, number = number),
                );
            } else if is_text && !self.is_null(other) && self.is_written(self.span(one), "\"") {
                return self.context.warn(span, text!("cc-text-compared"));
            }
        }
    }

    pub(super) fn lint_sizeof(&mut self, operand: NodeId, span: Span) {
        if let Kind::Local(local) = self.node(operand).kind
            && let Local { was_array: true, name: Some(name), .. } = *self.local_mut(local)
        {
            self.context.warn(span, text!("cc-sizeof-array-parameter", name = self.context.code(name)));
        }
    }

    pub(super) fn lint_overflow(&mut self, op: BinaryOp, operands: [i64; 2], ty: Integer, span: Span) {
        let [a, b] = operands.map(i128::from);
        let exact = match op {
            BinaryOp::Add => a + b,
            BinaryOp::Subtract => a - b,
            BinaryOp::Multiply => a * b,
            _ => return,
        };
        let wrapped = ty.wrap(exact as i64);
        // `(1 << 31) - 1` overflows on the way, and gives what was meant.
        let is_idiom = op == BinaryOp::Subtract && b == 1;
        if ty.is_signed() && exact != wrapped.into() && !is_idiom && self.function.unevaluated == 0 {
            self.warn_of_overflow(span, Value::plain(exact), Ty::of(ty), wrapped);
        }
    }

    /// A constant that fits the type neither as signed nor as unsigned.
    pub(super) fn lint_narrowing(&mut self, id: NodeId, to: Ty) {
        let types = &self.module.types;
        let (Some(bits), Some(from), Some(integer)) =
            (self.integer_value(id), types.integer(self.ty(id)), types.integer(to))
        else {
            return;
        };
        if integer != Integer::Bool && integer.bits() < 64 && !matches!(bits >> (integer.bits() - 1), -2..=1)
        {
            self.warn_of_overflow(self.span(id), Value::plain(from.value(bits)), to, integer.wrap(bits));
        }
    }

    fn warn_of_overflow(&mut self, span: Span, exact: Value, ty: Ty, result: i64) {
        let (value, ty, result) = (self.context.quote(span), self.type_code(ty), Value::plain(result));
        self.context.warn(span, text!("cc-overflow", value = value, exact = exact, ty = ty, result = result));
    }
}
