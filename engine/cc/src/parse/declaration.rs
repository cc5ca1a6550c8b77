//! Declarations, function definitions, declarators and initialisers.

use ranklab_trace::text;

use super::Parser;
use super::specifiers::Position;
use crate::ast::*;
use crate::context::{Reported, Result};
use crate::lex::TokenKind;
use crate::symbol::sym;

impl Parser<'_, '_> {
    pub(super) fn file_item(&mut self) -> Result<Item> {
        self.statement_start = self.at;
        let (first, second) = (self.peek(), self.ahead(1).symbol);
        if first.symbol == sym::ASM {
            return Err(self.context.unsupported(first.span, text!("cc-assembly")));
        }
        let passes_value = self.ahead(2).symbol == sym::AMPERSAND
            || matches!(self.ahead(2).kind, TokenKind::String | TokenKind::Number);
        let acts = matches!(second, sym::DOT | sym::ARROW | sym::INCREMENT | sym::PLUS_ASSIGN)
            || (second == sym::OPEN_PAREN && passes_value);
        if (sym::IF..=sym::RETURN).contains(&first.symbol) || (first.is_name() && acts) {
            return Err(self.error(first.span, text!("cc-statement-outside-function")));
        }
        if first.symbol == sym::OPEN_BRACE && self.previous().symbol == sym::SEMICOLON {
            return Err(self.error(self.previous().span, text!("cc-semicolon-before-body")));
        }
        if first.kind != TokenKind::Word && !matches!(first.symbol, sym::STAR | sym::OPEN_PAREN) {
            return Err(self.unexpected(text!("cc-wanted-declaration")));
        }
        self.item()
    }

    /// item = specifiers (declarator ("=" initializer)?),* ";" | function-definition | static-assert
    pub(super) fn item(&mut self) -> Result<Item> {
        if self.is(sym::STATIC_ASSERT) {
            return self.static_assert().map(|assertion| Item::StaticAssert(Box::new(assertion)));
        }
        let start = self.at;
        let specifiers = self.specifiers(Position::Declaration)?;
        let mut declarators = Vec::new();
        while if declarators.is_empty() { !self.is(sym::SEMICOLON) } else { self.eat(sym::COMMA) } {
            let declarator = self.declarator(true)?;
            if let Some(name) = declarator.name {
                self.is_type.declare(name.symbol, specifiers.storage == Some(Storage::Typedef));
            }
            if declarators.is_empty() && self.starts_body(&declarator) {
                if self.depth > 0 {
                    self.nested_function.get_or_insert(start);
                }
                return self.scoped(|this| this.function_definition(specifiers, declarator));
            }
            let initializer = if self.eat(sym::ASSIGN) { Some(self.initializer()?) } else { None };
            declarators.push((declarator, initializer));
        }
        if let [(Declarator { derived, .. }, None)] = &declarators[..]
            && matches!(derived.last(), Some(Derived::Function(_)))
            && self.depth == 0
            && !self.is(sym::SEMICOLON)
            && self.surplus_of_closers() > 0
        {
            return Err(self.missing(sym::OPEN_BRACE));
        }
        self.expect(sym::SEMICOLON)?;
        Ok(Item::Declaration(specifiers, declarators))
    }

    fn starts_body(&self, declarator: &Declarator) -> bool {
        match declarator.derived.last() {
            Some(Derived::Function(Parameters::Names(names))) if !names.is_empty() && self.starts_type(0) => {
                true
            }
            Some(Derived::Function(_)) => self.is(sym::OPEN_BRACE),
            _ => false,
        }
    }

    /// function-definition = specifiers declarator declaration* block
    fn function_definition(&mut self, specifiers: Specifiers, declarator: Declarator) -> Result<Item> {
        let names = match declarator.derived.last() {
            Some(Derived::Function(Parameters::Typed { list, .. })) => {
                list.iter().filter_map(|parameter| parameter.declarator.name).collect()
            }
            Some(Derived::Function(Parameters::Names(names))) => names.clone(),
            _ => Vec::new(),
        };
        names.iter().for_each(|name| self.is_type.declare(name.symbol, false));
        let mut old_parameters = Vec::new();
        while self.starts_type(0) {
            old_parameters.push(self.nested(Self::item)?);
        }
        let body = self.nested(Self::block)?;
        Ok(Item::Function(Box::new(FunctionDefinition { specifiers, declarator, old_parameters, body })))
    }

    /// static-assert = "_Static_assert" "(" conditional ("," string)? ")" ";"
    pub(super) fn static_assert(&mut self) -> Result<StaticAssert> {
        self.next();
        let assertion = self.in_parentheses(|this| {
            let condition = this.conditional()?;
            let message = if this.eat(sym::COMMA) { this.strings() } else { Vec::new() };
            Ok(StaticAssert { condition, message })
        })?;
        self.expect(sym::SEMICOLON).map(|()| assertion)
    }

    /// type-name = specifiers declarator
    pub(super) fn type_name(&mut self) -> Result<Box<TypeName>> {
        let ty = Box::new(self.parameter()?);
        match ty.declarator.name {
            Some(name) => {
                Err(self.error(name.span, text!("cc-name-in-type", name = self.context.code(name.symbol))))
            }
            None => Ok(ty),
        }
    }

    fn parameter(&mut self) -> Result<TypeName> {
        let start = self.at;
        let specifiers = self.specifiers(Position::TypeOnly)?;
        if self.at == start {
            return Err(self.missing_type());
        }
        Ok(TypeName { specifiers, declarator: self.declarator(false)? })
    }

    #[cold]
    fn missing_type(&mut self) -> Reported {
        self.unexpected(text!("cc-wanted-type"))
    }

    /// declarator = ("*" qualifiers)* (name | "(" declarator ")")? ("[" length "]" | "(" parameters ")")*
    pub(super) fn declarator(&mut self, needs_name: bool) -> Result<Declarator> {
        let mut declarator = Declarator {
            name: None,
            derived: Vec::new(),
            attributes: Vec::new(),
            span: self.previous().span,
        };
        self.attributes(&mut declarator.attributes)?;
        while self.eat(sym::STAR) {
            let qualifiers = self.qualifiers(&mut declarator.attributes)?;
            declarator.derived.push(Derived::Pointer(qualifiers));
        }
        let mut inner = Vec::new();
        if self.is(sym::OPEN_PAREN) && (needs_name || !self.opens_parameters()) {
            let nested = self.in_parentheses(|this| this.declarator(needs_name))?;
            (declarator.name, inner) = (nested.name, nested.derived);
            declarator.attributes.extend(nested.attributes);
        } else {
            declarator.name = if needs_name { Some(self.name()?) } else { self.optional_name() };
        }
        declarator.span = declarator.name.map_or(declarator.span, |name| name.span);
        let pointers = declarator.derived.len();
        while self.is(sym::OPEN_BRACKET) || self.is(sym::OPEN_PAREN) {
            declarator.derived.push(self.nested(Self::declarator_suffix)?);
        }
        declarator.derived[pointers..].reverse();
        declarator.derived.extend(inner);
        if self.eat(sym::ASM) {
            self.skip_parentheses()?;
        }
        self.attributes(&mut declarator.attributes)?;
        Ok(declarator)
    }

    fn opens_parameters(&self) -> bool {
        let next = self.ahead(1).symbol;
        next == sym::CLOSE_PAREN || (self.starts_type(1) && next != sym::ATTRIBUTE)
    }

    fn declarator_suffix(&mut self) -> Result<Derived> {
        if self.is(sym::OPEN_PAREN) {
            return self.scoped(|this| this.in_parentheses(Self::parameters)).map(Derived::Function);
        }
        self.next();
        self.eat(sym::STATIC);
        let qualifiers = self.qualifiers(&mut Vec::new())?;
        self.eat(sym::STATIC);
        let length = if self.is(sym::CLOSE_BRACKET) {
            ArrayLength::Missing
        } else if self.ahead(1).symbol == sym::CLOSE_BRACKET && self.eat(sym::STAR) {
            ArrayLength::Star
        } else {
            ArrayLength::Given(Box::new(self.assignment()?))
        };
        self.expect(sym::CLOSE_BRACKET).map(|()| Derived::Array(length, qualifiers))
    }

    /// parameters = name,* | (specifiers declarator),+ ("," "...")?
    fn parameters(&mut self) -> Result<Parameters> {
        let is_bare_name = |at: usize| self.ahead(at).is_name() && !self.starts_type(at);
        let last = (0..)
            .step_by(2)
            .find(|&at| !is_bare_name(at) || self.ahead(at + 1).symbol != sym::COMMA)
            .unwrap_or(0);
        if self.is(sym::CLOSE_PAREN)
            || (is_bare_name(last) && self.ahead(last + 1).symbol == sym::CLOSE_PAREN)
        {
            let mut names = Vec::from_iter(self.optional_name());
            while self.eat(sym::COMMA) {
                names.push(self.name()?);
            }
            self.context.check_list_length(names.len(), self.previous().span)?;
            return Ok(Parameters::Names(names));
        }
        let mut list = Vec::new();
        loop {
            let parameter = self.parameter()?;
            if let Some(name) = parameter.declarator.name {
                self.is_type.declare(name.symbol, false);
            }
            list.push(parameter);
            self.context.check_list_length(list.len(), self.previous().span)?;
            let goes_on = self.eat(sym::COMMA);
            if !goes_on || self.eat(sym::ELLIPSIS) {
                return Ok(Parameters::Typed { list, variadic: goes_on });
            }
        }
    }

    /// initializer = assignment | "{" ((designator+ "=")? initializer),* ","? "}"
    pub(super) fn initializer(&mut self) -> Result<Initializer> {
        let start = self.peek().span;
        if !self.eat(sym::OPEN_BRACE) {
            return self.assignment().map(Initializer::Expr);
        }
        let mut items = Vec::new();
        while !self.is(sym::CLOSE_BRACE) {
            let mut designators = Vec::new();
            if self.peek().is_name() && self.ahead(1).symbol == sym::COLON {
                designators.push(Designator::Member(self.name()?));
                self.next();
            } else if self.designators(&mut designators)? {
                self.eat(sym::ASSIGN);
            }
            items.push((designators, self.nested(Self::initializer)?));
            if !self.eat(sym::COMMA) {
                break;
            }
        }
        self.expect(sym::CLOSE_BRACE)?;
        Ok(Initializer::List(items, self.since(start)))
    }

    /// designator = "." name | "[" conditional ("..." conditional)? "]"
    pub(super) fn designators(&mut self, designators: &mut Vec<Designator>) -> Result<bool> {
        loop {
            if self.eat(sym::DOT) {
                designators.push(Designator::Member(self.name()?));
            } else if self.eat(sym::OPEN_BRACKET) {
                let (first, last) = self.nested(Self::range)?;
                self.expect(sym::CLOSE_BRACKET)?;
                designators.push(Designator::Index(first, last));
            } else {
                return Ok(!designators.is_empty());
            }
        }
    }

    pub(super) fn range(&mut self) -> Result<(Expr, Option<Expr>)> {
        Ok((self.conditional()?, if self.eat(sym::ELLIPSIS) { Some(self.conditional()?) } else { None }))
    }
}
