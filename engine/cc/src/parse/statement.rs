//! Blocks and statements.

use ranklab_trace::text;

use super::Parser;
use crate::ast::*;
use crate::context::{Reported, Result};
use crate::lex::TokenKind;
use crate::symbol::sym;

impl Parser<'_, '_> {
    /// block = "{" (item | statement)* "}"
    pub(super) fn block(&mut self) -> Result<Block> {
        self.expect(sym::OPEN_BRACE)?;
        self.scoped(|this| {
            let mut statements = Vec::new();
            while !this.eat(sym::CLOSE_BRACE) {
                statements.push(this.statement()?);
            }
            Ok(Block { statements, end: this.previous().span })
        })
    }

    fn starts_declaration(&self) -> bool {
        let declares = |stars: usize| {
            let follower = self.ahead(stars + 2).symbol;
            self.ahead(stars + 1).is_name()
                && matches!(follower, sym::SEMICOLON | sym::ASSIGN | sym::COMMA | sym::OPEN_BRACKET)
        };
        self.starts_type(0)
            || self.is(sym::STATIC_ASSERT)
            || self.stars_after_unknown_name(0).is_some_and(declares)
    }

    fn starts_label(&self) -> bool {
        self.is(sym::CASE)
            || self.is(sym::DEFAULT)
            || (self.peek().is_name() && self.ahead(1).symbol == sym::COLON)
    }

    /// A statement or a declaration.
    fn statement(&mut self) -> Result<Statement> {
        while self.eat(sym::EXTENSION) {}
        let start = self.peek().span;
        self.statement_start = self.at;
        let kind = self.nested(Self::statement_kind)?;
        Ok(Statement { kind, span: self.since(start) })
    }

    /// The body of an `if`, a loop or a `switch`.
    fn body(&mut self) -> Result<Statement> {
        if self.starts_declaration() && !self.starts_label() && !self.is(sym::ATTRIBUTE) && !self.is_cpp {
            return Err(self.misplaced());
        }
        self.statement()
    }

    fn statement_kind(&mut self) -> Result<StatementKind> {
        match self.peek().symbol {
            sym::OPEN_BRACE => self.block().map(StatementKind::Block),
            sym::IF => self.if_statement(),
            sym::WHILE | sym::DO => self.while_loop(),
            sym::FOR => self.scoped(Self::for_loop),
            sym::SWITCH => self.switch(),
            sym::ELSE | sym::EMPTY => Err(self.misplaced()),
            _ if self.starts_label() => self.labelled(),
            _ if self.starts_declaration() => self.item().map(|item| StatementKind::Item(Box::new(item))),
            _ => self.simple_statement(),
        }
    }

    #[cold]
    fn misplaced(&mut self) -> Reported {
        let token = self.peek();
        match token.symbol {
            sym::ELSE => self.error(token.span, text!("cc-else-without-if")),
            sym::EMPTY => self.missing(sym::CLOSE_BRACE),
            _ => self.error(token.span, text!("cc-declaration-as-body")),
        }
    }

    fn simple_statement(&mut self) -> Result<StatementKind> {
        let kind = if self.is(sym::SEMICOLON) {
            StatementKind::Empty
        } else if self.eat(sym::BREAK) {
            StatementKind::Break
        } else if self.eat(sym::CONTINUE) {
            StatementKind::Continue
        } else if self.eat(sym::RETURN) {
            StatementKind::Return(self.optional_expression()?.map(Box::new))
        } else if self.eat(sym::GOTO) {
            match self.eat(sym::STAR) {
                true => StatementKind::ComputedGoto(Box::new(self.expression()?)),
                false => StatementKind::Goto(self.name()?),
            }
        } else if self.eat(sym::LABEL) {
            let mut names = vec![self.name()?];
            while self.eat(sym::COMMA) {
                names.push(self.name()?);
            }
            StatementKind::LocalLabels(names)
        } else if self.is(sym::ASM) {
            self.empty_assembly()?
        } else {
            StatementKind::Expr(Box::new(self.expression()?))
        };
        self.expect(sym::SEMICOLON).map(|()| kind)
    }

    /// `asm volatile("" ::: "memory")` holds no instruction and only restrains an optimiser.
    fn empty_assembly(&mut self) -> Result<StatementKind> {
        let keyword = self.next();
        self.eat(sym::VOLATILE);
        if self.context.text(self.ahead(1).symbol) != "\"\"" || self.ahead(2).kind == TokenKind::String {
            return Err(self.context.unsupported(keyword.span, text!("cc-assembly")));
        }
        self.skip_parentheses().map(|()| StatementKind::Empty)
    }

    fn optional_expression(&mut self) -> Result<Option<Expr>> {
        let is_absent = matches!(self.peek().symbol, sym::SEMICOLON | sym::CLOSE_PAREN | sym::CLOSE_BRACE);
        if is_absent { Ok(None) } else { self.expression().map(Some) }
    }

    /// if = "if" "(" expression ")" statement ("else" statement)?
    fn if_statement(&mut self) -> Result<StatementKind> {
        let mut branches = Vec::new();
        while self.eat(sym::IF) {
            branches.push((self.in_parentheses(Self::expression)?, self.body()?));
            if !self.eat(sym::ELSE) {
                return Ok(StatementKind::If(branches, None));
            }
        }
        Ok(StatementKind::If(branches, Some(Box::new(self.body()?))))
    }

    /// while = "while" "(" expression ")" statement | "do" statement "while" "(" expression ")" ";"
    fn while_loop(&mut self) -> Result<StatementKind> {
        let early_body = if self.eat(sym::DO) { Some(self.body()?) } else { None };
        self.expect(sym::WHILE)?;
        let condition = Some(self.in_parentheses(Self::expression)?);
        let tests_first = early_body.is_none();
        let body = match early_body {
            Some(body) => self.expect(sym::SEMICOLON).map(|()| body)?,
            None => self.body()?,
        };
        Ok(StatementKind::Loop(Box::new(Loop { start: None, condition, step: None, body, tests_first })))
    }

    /// for = "for" "(" (item | expression? ";") expression? ";" expression? ")" statement
    fn for_loop(&mut self) -> Result<StatementKind> {
        self.next();
        let (start, condition, step) = self.in_parentheses(Self::for_head)?;
        Ok(StatementKind::Loop(Box::new(Loop {
            start,
            condition,
            step,
            body: self.body()?,
            tests_first: true,
        })))
    }

    fn for_head(&mut self) -> Result<(Option<Statement>, Option<Expr>, Option<Expr>)> {
        let rest =
            self.tokens[self.at..].iter().take(200).take_while(|token| token.symbol != sym::OPEN_BRACE);
        let mut depth = 0;
        let mut separators = 0;
        for token in rest {
            match token.symbol {
                sym::SEMICOLON => separators += 1,
                sym::OPEN_PAREN => depth += 1,
                sym::CLOSE_PAREN if depth > 0 => depth -= 1,
                sym::CLOSE_PAREN if separators == 2 => break,
                sym::CLOSE_PAREN => return Err(self.error(self.since(token.span), text!("cc-for-parts"))),
                _ => {}
            }
        }
        let start = if self.starts_declaration() {
            Some(self.statement()?)
        } else {
            let start = self.optional_expression()?;
            self.expect(sym::SEMICOLON)?;
            start.map(|expr| Statement { span: expr.span, kind: StatementKind::Expr(Box::new(expr)) })
        };
        let condition = self.optional_expression()?;
        self.expect(sym::SEMICOLON)?;
        Ok((start, condition, self.optional_expression()?))
    }

    /// switch = "switch" "(" expression ")" statement
    fn switch(&mut self) -> Result<StatementKind> {
        self.next();
        Ok(StatementKind::Switch(Box::new(self.in_parentheses(Self::expression)?), Box::new(self.body()?)))
    }

    /// labelled = ((name | "case" range | "default") ":")+ statement?
    fn labelled(&mut self) -> Result<StatementKind> {
        let mut labels = Vec::new();
        while self.starts_label() {
            labels.push(if self.eat(sym::CASE) {
                self.range().map(|(first, last)| Label::Case(first, last))?
            } else if self.eat(sym::DEFAULT) {
                Label::Default(self.previous().span)
            } else {
                Label::Named(self.name()?)
            });
            self.expect(sym::COLON)?;
        }
        let statement = match self.is(sym::CLOSE_BRACE) {
            true => Statement { kind: StatementKind::Empty, span: self.previous().span },
            false => self.statement()?,
        };
        Ok(StatementKind::Labelled(labels, Box::new(statement)))
    }
}
