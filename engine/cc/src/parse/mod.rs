//! A recursive-descent parser. It knows which names are types and nothing else of their meaning.
//! It stops at the first syntax error, since what follows one is mostly guesswork.

mod braces;
mod declaration;
mod expression;
mod specifiers;
mod statement;

use ranklab_trace::{Text, Value, text};

use crate::ast::{Item, Name};
use crate::context::{Context, Reported, Result, closest};
use crate::lex::{Token, TokenKind};
use crate::limits;
use crate::preprocess::Preprocessed;
use crate::source::Span;
use crate::symbol::{Scopes, Symbol, sym};

pub fn parse(context: &mut Context, input: &Preprocessed, is_cpp: bool) -> Result<Vec<Item>> {
    let mut parser = Parser {
        context,
        tokens: &input.tokens,
        packing: &input.packing,
        at: 0,
        depth: 0,
        is_type: Scopes::default(),
        is_cpp,
        statement_start: 0,
        nested_function: None,
    };
    parser.file()
}

struct Parser<'p, 'a> {
    context: &'p mut Context<'a>,
    tokens: &'p [Token],
    packing: &'p [(usize, Option<u64>)],
    at: usize,
    depth: u32,
    /// For every declared name, whether it names a type.
    is_type: Scopes<bool>,
    is_cpp: bool,
    statement_start: usize,
    /// The first token of the first function that is defined inside another.
    nested_function: Option<usize>,
}

impl Parser<'_, '_> {
    /// file = item*
    fn file(&mut self) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        let mut open_linkage_blocks = 0;
        while self.peek().kind != TokenKind::End {
            if self.is_cpp && self.is(sym::EXTERN) && self.ahead(1).kind == TokenKind::String {
                self.at += 2;
                open_linkage_blocks += u32::from(self.eat(sym::OPEN_BRACE));
            } else if open_linkage_blocks > 0 && self.eat(sym::CLOSE_BRACE) {
                open_linkage_blocks -= 1;
            } else if !self.eat(sym::SEMICOLON) && !self.eat(sym::EXTENSION) {
                items.push(self.file_item()?);
            }
        }
        Ok(items)
    }

    fn peek(&self) -> Token {
        self.ahead(0)
    }

    fn ahead(&self, distance: usize) -> Token {
        self.tokens[(self.at + distance).min(self.tokens.len() - 1)]
    }

    fn previous(&self) -> Token {
        self.tokens[self.at.saturating_sub(1)]
    }

    fn next(&mut self) -> Token {
        let token = self.peek();
        self.at += usize::from(token.kind != TokenKind::End);
        token
    }

    fn is(&self, symbol: Symbol) -> bool {
        self.peek().symbol == symbol
    }

    fn eat(&mut self, symbol: Symbol) -> bool {
        let found = self.is(symbol);
        self.at += usize::from(found);
        found
    }

    /// From the start of `first` to the end of the last token read.
    fn since(&self, first: Span) -> Span {
        let last = self.previous().span;
        let sources = &self.context.sources;
        if sources.file_of(first) == sources.file_of(last) { first.to(last) } else { first }
    }

    fn optional_name(&mut self) -> Option<Name> {
        self.peek()
            .is_name()
            .then(|| self.next())
            .map(|token| Name { symbol: token.symbol, span: token.span })
    }

    fn name(&mut self) -> Result<Name> {
        self.optional_name().ok_or_else(|| self.missing_name())
    }

    fn strings(&mut self) -> Vec<Token> {
        let count = self.tokens[self.at..].iter().take_while(|token| token.kind == TokenKind::String).count();
        self.at += count;
        self.tokens[self.at - count..self.at].to_vec()
    }

    fn expect(&mut self, symbol: Symbol) -> Result<()> {
        if self.eat(symbol) { Ok(()) } else { Err(self.missing(symbol)) }
    }

    fn in_parentheses<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expect(sym::OPEN_PAREN)?;
        let inside = self.nested(parse)?;
        self.expect(sym::CLOSE_PAREN).map(|()| inside)
    }

    fn deepen(&mut self) -> Result<()> {
        self.depth += 1;
        if self.depth > limits::NESTING { Err(self.context.too_deep(self.peek().span)) } else { Ok(()) }
    }

    /// Every cycle of calls in the parser passes through here.
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.deepen()?;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn scoped<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.is_type.enter();
        let parsed = parse(self);
        self.is_type.leave();
        parsed
    }

    /// Reports a syntax error, or the unmatched brace that is its likely cause.
    #[cold]
    fn error(&mut self, span: Span, text: Text) -> Reported {
        let finding = self.unmatched_brace().unwrap_or_else(|| self.context.finding(span, text));
        self.context.report(finding)
    }

    /// `retrun 0` or `If (x) {`, where the grammar only misses a `;`.
    fn misspelt_keyword(&mut self, line_ended: bool) -> Option<Reported> {
        let first = self.tokens[self.statement_start];
        let is_unknown = first.is_name() && self.is_type.get(first.symbol).is_none();
        let goes_on = self.is(sym::OPEN_BRACE) || (!line_ended && self.at == self.statement_start + 1);
        let keywords = Symbol::keywords().map(|keyword| self.context.text(keyword));
        let keyword = Value::code(
            closest(self.context.text(first.symbol), keywords).filter(|_| is_unknown && goes_on)?,
        );
        Some(self.error(
            first.span,
            text!("cc-misspelt-keyword", name = self.context.code(first.symbol), keyword = keyword),
        ))
    }

    #[cold]
    fn missing(&mut self, symbol: Symbol) -> Reported {
        let (found, previous) = (self.peek(), self.previous());
        let wanted = self.context.code(symbol);
        let line_ended = found.kind == TokenKind::End
            || !self.context.sources.same_line(previous.span.last_byte(), found.span);
        let starts_operand = found.kind != TokenKind::Punctuator;
        if symbol == sym::SEMICOLON
            && let Some(reported) = self.misspelt_keyword(line_ended)
        {
            reported
        } else if symbol == sym::SEMICOLON && matches!(found.symbol, sym::CLOSE_PAREN | sym::CLOSE_BRACKET) {
            self.error(found.span, text!("cc-extra-closer", found = self.context.code(found.symbol)))
        } else if symbol == sym::SEMICOLON && (line_ended || starts_operand || self.is(sym::CLOSE_BRACE)) {
            let after = self.context.code(previous.symbol);
            self.error(previous.span.last_byte(), text!("cc-missing-semicolon", after = after))
        } else if matches!(symbol, sym::CLOSE_PAREN | sym::CLOSE_BRACE)
            && starts_operand
            && !found.symbol.is_keyword()
            && !line_ended
        {
            let (before, after) = (self.context.code(previous.symbol), self.context.code(found.symbol));
            self.error(
                found.span,
                text!("cc-missing-between", before = before, after = after, closer = wanted),
            )
        } else if line_ended {
            let after = self.context.code(previous.symbol);
            self.error(previous.span.last_byte(), text!("cc-missing-after", wanted = wanted, after = after))
        } else {
            self.unexpected(text!("cc-wanted-token", token = wanted))
        }
    }

    #[cold]
    fn missing_name(&mut self) -> Reported {
        let found = self.peek();
        if found.symbol.is_keyword() && self.context.sources.same_line(self.previous().span, found.span) {
            return self
                .error(found.span, text!("cc-keyword-as-name", name = self.context.code(found.symbol)));
        }
        self.unexpected(text!("cc-wanted-name"))
    }

    #[cold]
    fn unexpected(&mut self, wanted: Text) -> Reported {
        let found = self.peek();
        if found.kind == TokenKind::End {
            return self.error(found.span, text!("cc-unexpected-end", wanted = wanted));
        }
        self.error(
            found.span,
            text!("cc-unexpected", wanted = wanted, found = self.context.code(found.symbol)),
        );
        let written = self.context.sources.text(found.span);
        let name = written.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
        if !name.is_empty() && !self.context.text(found.symbol).starts_with(name) {
            let name = Value::code(name);
            self.context.add_note(text!(
                "cc-from-macro",
                name = name,
                found = self.context.code(found.symbol)
            ));
        }
        Reported
    }
}
