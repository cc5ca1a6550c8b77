//! Expressions, with precedence climbing for the binary operators.

use ranklab_trace::text;

use super::Parser;
use crate::ast::*;
use crate::context::{Reported, Result};
use crate::lex::TokenKind;
use crate::source::Span;
use crate::symbol::sym;

impl Parser<'_, '_> {
    fn finish(&self, start: Span, kind: ExprKind) -> Expr {
        Expr { kind, span: self.since(start) }
    }

    fn chain(&self, first: Expr, rest: Vec<(BinaryOp, Expr)>) -> Expr {
        if rest.is_empty() { first } else { self.finish(first.span, ExprKind::Chain(Box::new(first), rest)) }
    }

    /// expression = assignment ("," assignment)*
    pub(super) fn expression(&mut self) -> Result<Expr> {
        let (first, mut rest) = (self.assignment()?, Vec::new());
        while self.eat(sym::COMMA) {
            rest.push((BinaryOp::Comma, self.assignment()?));
        }
        Ok(self.chain(first, rest))
    }

    /// assignment = conditional (assignment-operator assignment)?
    pub(super) fn assignment(&mut self) -> Result<Expr> {
        let target = self.conditional()?;
        let op = BinaryOp::of_assignment(self.peek().symbol);
        if op.is_none() && !self.is(sym::ASSIGN) {
            return Ok(target);
        }
        self.next();
        let value = self.nested(Self::assignment)?;
        Ok(self.finish(target.span, ExprKind::Assign(op, Box::new(target), Box::new(value))))
    }

    /// conditional = binary ("?" expression? ":" conditional)?
    pub(super) fn conditional(&mut self) -> Result<Expr> {
        let test = self.binary(1)?;
        if self.eat(sym::QUESTION) { self.nested(|this| this.branches(test)) } else { Ok(test) }
    }

    fn branches(&mut self, test: Expr) -> Result<Expr> {
        let then = if self.is(sym::COLON) { None } else { Some(Box::new(self.expression()?)) };
        self.expect(sym::COLON)?;
        let otherwise = Box::new(self.conditional()?);
        Ok(self.finish(test.span, ExprKind::Conditional(Box::new(test), then, otherwise)))
    }

    /// binary = unary (operator unary)*, for operators that bind at least as tightly as `lowest`
    fn binary(&mut self, lowest: u8) -> Result<Expr> {
        let (first, mut rest) = (self.unary()?, Vec::new());
        while let Some(op) = BinaryOp::of(self.peek().symbol).filter(|op| op.precedence() >= lowest) {
            self.next();
            rest.push((op, self.nested(|this| this.binary(op.precedence() + 1))?));
        }
        Ok(self.chain(first, rest))
    }

    fn opens_type(&self) -> bool {
        let is_cast = |stars: usize| {
            let operand = self.ahead(3);
            self.ahead(stars + 2).symbol == sym::CLOSE_PAREN
                && (stars > 0 || operand.is_name() || operand.kind == TokenKind::Number)
        };
        self.is(sym::OPEN_PAREN)
            && (self.starts_type(1) || self.stars_after_unknown_name(1).is_some_and(is_cast))
    }

    /// unary = prefix-operator unary | "(" type-name ")" unary | size | postfix
    fn unary(&mut self) -> Result<Expr> {
        while self.eat(sym::EXTENSION) {}
        let op = match self.peek().symbol {
            sym::PLUS => UnaryOp::Plus,
            sym::MINUS => UnaryOp::Negate,
            sym::TILDE => UnaryOp::Complement,
            sym::NOT => UnaryOp::Not,
            sym::AMPERSAND => UnaryOp::Address,
            sym::STAR => UnaryOp::Dereference,
            sym::INCREMENT => UnaryOp::Step { op: BinaryOp::Add, postfix: false },
            sym::DECREMENT => UnaryOp::Step { op: BinaryOp::Subtract, postfix: false },
            sym::REAL => UnaryOp::Real,
            sym::IMAG => UnaryOp::Imaginary,
            sym::SIZEOF | sym::ALIGNOF => return self.nested(Self::size),
            _ if self.opens_type() => return self.nested(Self::cast),
            _ => return self.primary().and_then(|primary| self.postfix(primary)),
        };
        let start = self.next().span;
        let operand = self.nested(Self::unary)?;
        Ok(self.finish(start, ExprKind::Unary(op, Box::new(operand))))
    }

    fn cast(&mut self) -> Result<Expr> {
        let start = self.peek().span;
        let ty = self.in_parentheses(Self::type_name)?;
        if self.is(sym::OPEN_BRACE) {
            return self.compound_literal(start, ty);
        }
        let operand = self.unary()?;
        Ok(self.finish(start, ExprKind::Cast(ty, Box::new(operand))))
    }

    fn compound_literal(&mut self, start: Span, ty: Box<TypeName>) -> Result<Expr> {
        let initializer = Box::new(self.initializer()?);
        self.postfix(self.finish(start, ExprKind::CompoundLiteral(ty, initializer)))
    }

    /// size = ("sizeof" | "_Alignof") (unary | "(" type-name ")")
    fn size(&mut self) -> Result<Expr> {
        let (keyword, start) = (self.next(), self.peek().span);
        let operand = Box::new(if self.opens_type() {
            let ty = self.in_parentheses(Self::type_name)?;
            match self.is(sym::OPEN_BRACE) {
                true => TypeOrExpr::Expr(self.compound_literal(start, ty)?),
                false => TypeOrExpr::Type(*ty),
            }
        } else {
            TypeOrExpr::Expr(self.unary()?)
        });
        let kind = if keyword.symbol == sym::SIZEOF { ExprKind::Sizeof } else { ExprKind::Alignof };
        Ok(self.finish(keyword.span, kind(operand)))
    }

    /// postfix = primary ("[" expression "]" | "(" arguments ")" | ("." | "->") name | "++" | "--")*
    fn postfix(&mut self, mut expr: Expr) -> Result<Expr> {
        let (depth, start) = (self.depth, expr.span);
        loop {
            let symbol = self.peek().symbol;
            if !matches!(
                symbol,
                sym::OPEN_BRACKET | sym::OPEN_PAREN | sym::DOT | sym::ARROW | sym::INCREMENT | sym::DECREMENT
            ) {
                self.depth = depth;
                return Ok(expr);
            }
            self.deepen()?;
            self.next();
            let base = Box::new(expr);
            let kind = match symbol {
                sym::OPEN_BRACKET => {
                    let index = Box::new(self.expression()?);
                    self.expect(sym::CLOSE_BRACKET)?;
                    ExprKind::Index(base, index)
                }
                sym::OPEN_PAREN => ExprKind::Call(base, self.arguments()?),
                sym::DOT | sym::ARROW => {
                    ExprKind::Member { base, name: self.name()?, arrow: symbol == sym::ARROW }
                }
                sym::INCREMENT => ExprKind::Unary(UnaryOp::Step { op: BinaryOp::Add, postfix: true }, base),
                _ => ExprKind::Unary(UnaryOp::Step { op: BinaryOp::Subtract, postfix: true }, base),
            };
            expr = self.finish(start, kind);
        }
    }

    fn arguments(&mut self) -> Result<Vec<Expr>> {
        let mut arguments = Vec::new();
        while if arguments.is_empty() { !self.is(sym::CLOSE_PAREN) } else { self.eat(sym::COMMA) } {
            arguments.push(self.assignment()?);
            self.context.check_list_length(arguments.len(), self.previous().span)?;
        }
        self.expect(sym::CLOSE_PAREN).map(|()| arguments)
    }

    /// primary = name | constant | string+ | "(" expression ")" | "(" block ")" | built-in form
    fn primary(&mut self) -> Result<Expr> {
        let token = self.peek();
        let kind = match token.kind {
            TokenKind::Number => ExprKind::Number(self.next()),
            TokenKind::Character => ExprKind::Character(self.next()),
            TokenKind::String => ExprKind::Strings(self.strings()),
            _ if token.is_name() && !self.starts_type(0) => ExprKind::Name(self.next().symbol),
            _ if token.symbol == sym::OPEN_PAREN && self.ahead(1).symbol != sym::OPEN_BRACE => {
                ExprKind::Parenthesized(Box::new(self.in_parentheses(Self::expression)?))
            }
            _ => self.nested(Self::special_form)?,
        };
        Ok(self.finish(token.span, kind))
    }

    fn special_form(&mut self) -> Result<ExprKind> {
        let inside = match self.peek().symbol {
            sym::OPEN_PAREN => return self.in_parentheses(Self::block).map(ExprKind::Statements),
            sym::AND if self.ahead(1).is_name() => {
                self.next();
                return self.name().map(ExprKind::LabelAddress);
            }
            sym::GENERIC => Self::generic,
            sym::VA_ARG => Self::va_arg,
            sym::OFFSETOF => Self::offsetof,
            sym::TYPES_COMPATIBLE => Self::types_compatible,
            _ => return Err(self.missing_value()),
        };
        self.next();
        self.in_parentheses(inside)
    }

    #[cold]
    fn missing_value(&mut self) -> Reported {
        let (token, previous) = (self.peek(), self.previous());
        if self.starts_type(0) && !token.starts_line {
            return self.error(token.span, text!("cc-type-as-value", name = self.context.code(token.symbol)));
        }
        if token.starts_line && token.kind != TokenKind::End && self.at != self.statement_start {
            let after = self.context.code(previous.symbol);
            return self.error(previous.span, text!("cc-missing-value", after = after));
        }
        self.unexpected(text!("cc-wanted-value"))
    }

    /// generic = assignment ("," (type-name | "default") ":" assignment)+
    fn generic(&mut self) -> Result<ExprKind> {
        let (control, mut choices) = (self.assignment()?, Vec::new());
        while self.eat(sym::COMMA) {
            let ty = if self.eat(sym::DEFAULT) { None } else { Some(*self.type_name()?) };
            self.expect(sym::COLON)?;
            choices.push((ty, self.assignment()?));
        }
        Ok(ExprKind::Generic(Box::new(control), choices))
    }

    fn va_arg(&mut self) -> Result<ExprKind> {
        let list = Box::new(self.assignment()?);
        self.expect(sym::COMMA)?;
        Ok(ExprKind::VaArg(list, self.type_name()?))
    }

    fn offsetof(&mut self) -> Result<ExprKind> {
        let ty = self.type_name()?;
        self.expect(sym::COMMA)?;
        let mut path = vec![Designator::Member(self.name()?)];
        self.designators(&mut path)?;
        Ok(ExprKind::Offsetof(ty, path))
    }

    fn types_compatible(&mut self) -> Result<ExprKind> {
        let first = self.type_name()?;
        self.expect(sym::COMMA)?;
        Ok(ExprKind::TypesCompatible(Box::new([*first, *self.type_name()?])))
    }
}
