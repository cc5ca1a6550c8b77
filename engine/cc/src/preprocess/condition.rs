//! The expression of an `#if`, computed in 64 bits as it is read.

use ranklab_trace::text;

use super::Preprocessor;
use crate::ast::BinaryOp;
use crate::context::{Context, Reported, Result};
use crate::lex::{Token, TokenKind};
use crate::literal::{self, NumberValue};
use crate::source::Span;
use crate::symbol::{Symbol, sym};
use crate::types::Integer;
use crate::{arithmetic, limits, stray};

const KNOWN_ATTRIBUTES: [&str; 7] =
    ["aligned", "packed", "deprecated", "format", "unused", "noreturn", "fallthrough"];

impl Preprocessor<'_, '_> {
    pub(super) fn condition(&mut self, span: Span, tokens: &[Token]) -> Result<bool> {
        self.in_condition = true;
        let mut tokens = self.expand_all(tokens, span)?;
        self.in_condition = false;
        tokens.push(Token::new(TokenKind::End, sym::EMPTY, span));
        let mut reader = Reader { context: self.context, tokens: &tokens, depth: 0 };
        let value = reader.conditional(true)?;
        reader.expect(sym::EMPTY)?;
        Ok(value.bits != 0)
    }

    /// `defined`, `__has_include` and their like, with their operand, as a 0 or 1.
    pub(super) fn condition_operator(&mut self, operator: Token) -> Result<Token> {
        let mut operand = vec![self.next_raw()?];
        if operand[0].symbol == sym::OPEN_PAREN {
            operand.clear();
            loop {
                let token = self.next_raw()?;
                match token.symbol {
                    sym::CLOSE_PAREN => break,
                    sym::EMPTY => return Err(self.context.error(operator.span, text!("cc-bad-condition"))),
                    _ => operand.push(token),
                }
            }
        }
        let holds = match (operator.symbol, &operand[..]) {
            (sym::HAS_INCLUDE, [first, ..]) if first.kind != TokenKind::End => {
                let header = self.header_name(operator.span, &operand)?;
                self.find_header(&header).is_some()
            }
            (sym::DEFINED, [name]) if name.kind == TokenKind::Word => self.is_defined(name.symbol),
            (sym::HAS_ATTRIBUTE, [name]) if name.kind == TokenKind::Word => {
                KNOWN_ATTRIBUTES.contains(&self.context.text(name.symbol).trim_matches('_'))
            }
            // Saying no makes a program choose its portable code.
            (sym::HAS_BUILTIN, [name]) if name.kind == TokenKind::Word => false,
            _ => return Err(self.context.error(operator.span, text!("cc-bad-condition"))),
        };
        Ok(Token::new(TokenKind::Number, if holds { sym::ONE } else { sym::ZERO }, operator.span))
    }
}

#[derive(Clone, Copy)]
struct Value {
    bits: i64,
    unsigned: bool,
}

impl Value {
    fn signed(bits: impl Into<i64>) -> Self {
        Self { bits: bits.into(), unsigned: false }
    }
}

/// In its methods, `live` is false for an operand whose value is not needed, which may divide by zero.
struct Reader<'r, 'a> {
    context: &'r mut Context<'a>,
    tokens: &'r [Token],
    depth: u32,
}

impl Reader<'_, '_> {
    fn next(&mut self) -> Token {
        let token = self.tokens[0];
        self.tokens = &self.tokens[usize::from(token.kind != TokenKind::End)..];
        token
    }

    fn expect(&mut self, symbol: Symbol) -> Result<()> {
        let token = self.next();
        if token.symbol == symbol { Ok(()) } else { Err(self.refuse(token)) }
    }

    fn refuse(&mut self, token: Token) -> Reported {
        match token.kind {
            TokenKind::Stray => stray::report(self.context, token),
            _ => self.context.error(token.span, text!("cc-bad-condition")),
        }
    }

    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Result<Value>) -> Result<Value> {
        if self.depth >= limits::NESTING {
            return Err(self.context.too_deep(self.tokens[0].span));
        }
        self.depth += 1;
        let value = read(self);
        self.depth -= 1;
        value
    }

    fn conditional(&mut self, live: bool) -> Result<Value> {
        let test = self.binary(1, live)?;
        if self.tokens[0].symbol != sym::QUESTION {
            return Ok(test);
        }
        self.next();
        let then = self.nested(|this| this.conditional(live && test.bits != 0))?;
        self.expect(sym::COLON)?;
        let otherwise = self.nested(|this| this.conditional(live && test.bits == 0))?;
        let bits = if test.bits != 0 { then.bits } else { otherwise.bits };
        Ok(Value { bits, unsigned: then.unsigned || otherwise.unsigned })
    }

    fn binary(&mut self, lowest: u8, live: bool) -> Result<Value> {
        let mut left = self.unary(live)?;
        while let Some(op) = BinaryOp::of(self.tokens[0].symbol).filter(|op| op.precedence() >= lowest) {
            let span = self.next().span;
            let decided = op == if left.bits == 0 { BinaryOp::And } else { BinaryOp::Or };
            let right = self.nested(|this| this.binary(op.precedence() + 1, live && !decided))?;
            let unsigned = left.unsigned || (right.unsigned && !op.is_shift());
            let ty = if unsigned { Integer::ULong } else { Integer::Long };
            left = match arithmetic::integers(op, left.bits, right.bits, ty) {
                Some(bits) => Value { bits, unsigned: unsigned && !op.gives_truth() },
                None if live => return Err(self.context.error(span, text!("cc-condition-divides-by-zero"))),
                None => Value::signed(0),
            };
        }
        Ok(left)
    }

    fn unary(&mut self, live: bool) -> Result<Value> {
        let token = self.next();
        match (token.kind, token.symbol) {
            (TokenKind::Word, _) => Ok(Value::signed(0)),
            (TokenKind::Character, _) => Ok(Value::signed(literal::character(self.context, token)?.0)),
            (TokenKind::Number, _) => match literal::number(self.context, token)?.value {
                NumberValue::Integer(bits, ty) => {
                    let has_suffix = self.context.text(token.symbol).contains(['u', 'U']);
                    Ok(Value {
                        bits: bits as i64,
                        unsigned: has_suffix || (!ty.is_signed() && bits >> 63 == 1),
                    })
                }
                NumberValue::Float(..) => Err(self.refuse(token)),
            },
            (_, sym::OPEN_PAREN) => {
                let value = self.nested(|this| this.conditional(live))?;
                self.expect(sym::CLOSE_PAREN).map(|()| value)
            }
            (_, sym::PLUS | sym::MINUS | sym::TILDE | sym::NOT) => {
                let value = self.nested(|this| this.unary(live))?;
                Ok(match token.symbol {
                    sym::MINUS => Value { bits: value.bits.wrapping_neg(), ..value },
                    sym::TILDE => Value { bits: !value.bits, ..value },
                    sym::NOT => Value::signed(value.bits == 0),
                    _ => value,
                })
            }
            _ => Err(self.refuse(token)),
        }
    }
}
