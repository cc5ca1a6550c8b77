//! The start of a declaration: storage class, type keywords, structs, enums and attributes.

use ranklab_trace::text;

use super::Parser;
use crate::ast::*;
use crate::context::{Reported, Result};
use crate::lex::TokenKind;
use crate::symbol::{Symbol, sym};
use crate::types::{Float, Integer, Qualifiers};

/// Where specifiers stand, which decides whether an undeclared name can only be meant as a type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Position {
    Declaration,
    TypeOnly,
}

const TYPE_KEYWORDS: [Symbol; 11] = {
    use sym::*;
    [VOID, BOOL, CHAR, SHORT, INT, LONG, FLOAT, DOUBLE, SIGNED, UNSIGNED, COMPLEX]
};

/// How often each of the type keywords was written.
#[derive(Default)]
struct Keywords([u8; 11]);

impl Keywords {
    fn base(&self) -> Option<Base> {
        let [void, bool, char, short, int, long, float, double, signed, unsigned, complex] = self.0;
        let pick = |plain, without_sign| Base::Integer(if unsigned == 1 { without_sign } else { plain });
        let real = |ty| if complex == 1 { Base::Complex(ty) } else { Base::Float(ty) };
        Some(match ([void, bool, char, short, int, long, float, double], signed.max(unsigned), complex) {
            _ if signed > 0 && unsigned > 0 => return None,
            ([0, 0, 0, 0, 0, 0, 0, 0], 0, 0) => Base::Missing,
            ([1, 0, 0, 0, 0, 0, 0, 0], 0, 0) => Base::Void,
            ([0, 1, 0, 0, 0, 0, 0, 0], 0, 0) => Base::Integer(Integer::Bool),
            ([0, 0, 1, 0, 0, 0, 0, 0], 0, 0) => Base::Integer(Integer::Char),
            ([0, 0, 1, 0, 0, 0, 0, 0], 1, 0) => pick(Integer::SChar, Integer::UChar),
            ([0, 0, 0, 1, 0 | 1, 0, 0, 0], 0 | 1, 0) => pick(Integer::Short, Integer::UShort),
            ([0, 0, 0, 0, 0 | 1, 0, 0, 0], 0 | 1, 0) => pick(Integer::Int, Integer::UInt),
            ([0, 0, 0, 0, 0 | 1, 1, 0, 0], 0 | 1, 0) => pick(Integer::Long, Integer::ULong),
            ([0, 0, 0, 0, 0 | 1, 2, 0, 0], 0 | 1, 0) => pick(Integer::LongLong, Integer::ULongLong),
            ([0, 0, 0, 0, 0, 0, 1, 0], 0, 0 | 1) => real(Float::Single),
            ([0, 0, 0, 0, 0, 0, 0, 0 | 1], 0, 0 | 1) => real(Float::Double),
            ([0, 0, 0, 0, 0, 1, 0, 1], 0, 0 | 1) => real(Float::Extended),
            _ => return None,
        })
    }
}

impl Parser<'_, '_> {
    /// Whether a type starts this many tokens ahead.
    pub(super) fn starts_type(&self, distance: usize) -> bool {
        let token = self.ahead(distance);
        token.symbol.is_specifier() || self.is_type.get(token.symbol) == Some(true)
    }

    /// If an undeclared name is this far ahead, how many stars follow it. Such a name is taken for a
    /// type where only a type makes sense, so that the checker can say which one is missing.
    pub(super) fn stars_after_unknown_name(&self, distance: usize) -> Option<usize> {
        let token = self.ahead(distance);
        let is_unknown = token.is_name() && self.is_type.get(token.symbol).is_none();
        is_unknown.then(|| (1..8).take_while(|more| self.ahead(distance + more).symbol == sym::STAR).count())
    }

    /// specifiers = (storage-class | qualifier | type-specifier | function-specifier | attribute)*
    pub(super) fn specifiers(&mut self, position: Position) -> Result<Specifiers> {
        let mut specifiers = Specifiers {
            storage: None,
            base: Base::Missing,
            qualifiers: Qualifiers::NONE,
            inline: false,
            attributes: Vec::new(),
            span: self.peek().span,
        };
        let (mut keywords, start) = (Keywords::default(), self.at);
        loop {
            let has_base = !matches!(specifiers.base, Base::Missing);
            let has_type = has_base || keywords.0 != [0; 11];
            let symbol = self.peek().symbol;
            let is_atomic_type = symbol == sym::ATOMIC && self.ahead(1).symbol == sym::OPEN_PAREN;
            if let Some(index) = TYPE_KEYWORDS.iter().position(|keyword| *keyword == symbol)
                && !has_base
            {
                keywords.0[index] = keywords.0[index].saturating_add(1);
                self.next();
            } else if (sym::VOID..=sym::INT128).contains(&symbol) || is_atomic_type {
                if has_type && symbol != sym::INT128 {
                    return Err(self.conflicting_types(&specifiers));
                }
                specifiers.base = self.nested(Self::compound_base)?;
            } else if !has_type && self.names_type(position) {
                specifiers.base = Base::Named(self.name()?);
            } else if !self.other_specifier(&mut specifiers)? {
                break;
            }
        }
        if self.at > start {
            specifiers.span = self.since(specifiers.span);
        }
        if matches!(specifiers.base, Base::Missing) {
            specifiers.base = keywords.base().ok_or_else(|| self.bad_keywords(&specifiers, &keywords))?;
        }
        Ok(specifiers)
    }

    fn names_type(&self, position: Position) -> bool {
        let is_followed = |stars| stars > 0 || self.ahead(1).is_name() || position == Position::TypeOnly;
        self.is_type.get(self.peek().symbol) == Some(true)
            || self.stars_after_unknown_name(0).is_some_and(is_followed)
    }

    #[cold]
    fn conflicting_types(&mut self, so_far: &Specifiers) -> Reported {
        if self.previous().symbol == sym::CLOSE_BRACE {
            return self.missing(sym::SEMICOLON);
        }
        let span = so_far.span.to(self.peek().span);
        self.error(span, text!("cc-bad-type-words", words = self.context.quote(span)))
    }

    #[cold]
    fn bad_keywords(&mut self, specifiers: &Specifiers, keywords: &Keywords) -> Reported {
        if let [.., 0, 0, _, _, 1] = keywords.0 {
            return self.context.unsupported(specifiers.span, text!("cc-complex-integer"));
        }
        self.error(specifiers.span, text!("cc-bad-type-words", words = self.context.quote(specifiers.span)))
    }

    /// Reads one specifier that is not a type. False if there is none.
    fn other_specifier(&mut self, specifiers: &mut Specifiers) -> Result<bool> {
        let token = self.peek();
        let storage = match token.symbol {
            sym::TYPEDEF => Storage::Typedef,
            sym::EXTERN => Storage::Extern,
            sym::STATIC => Storage::Static,
            sym::AUTO | sym::REGISTER => Storage::Automatic,
            sym::INLINE | sym::NORETURN | sym::THREAD_LOCAL | sym::EXTENSION => {
                specifiers.inline |= self.next().symbol == sym::INLINE;
                return Ok(true);
            }
            sym::ALIGNAS => {
                self.next();
                specifiers
                    .attributes
                    .push(Attribute::Aligned(Some(self.in_parentheses(Self::type_or_expression)?)));
                return Ok(true);
            }
            _ => {
                let start = self.at;
                specifiers.qualifiers =
                    specifiers.qualifiers.union(self.qualifiers(&mut specifiers.attributes)?);
                return Ok(self.at > start);
            }
        };
        if specifiers.storage.replace(storage).is_some() {
            return Err(self.error(token.span, text!("cc-two-storage-classes")));
        }
        self.next();
        Ok(true)
    }

    /// qualifiers = ("const" | "volatile" | "restrict" | "_Atomic" | attribute)*
    pub(super) fn qualifiers(&mut self, attributes: &mut Vec<Attribute>) -> Result<Qualifiers> {
        let mut qualifiers = Qualifiers::NONE;
        loop {
            self.attributes(attributes)?;
            match self.peek().symbol {
                sym::CONST => qualifiers.is_const = true,
                sym::VOLATILE => qualifiers.is_volatile = true,
                sym::RESTRICT => {}
                sym::ATOMIC if self.ahead(1).symbol != sym::OPEN_PAREN => {}
                _ => return Ok(qualifiers),
            }
            self.next();
        }
    }

    fn compound_base(&mut self) -> Result<Base> {
        let token = self.next();
        match token.symbol {
            sym::STRUCT | sym::UNION => self.record(token.symbol == sym::UNION).map(Base::Record),
            sym::ENUM => self.enumeration().map(Base::Enum),
            sym::VA_LIST => Ok(Base::VaList),
            sym::AUTO_TYPE => Ok(Base::Inferred),
            sym::INT128 => Err(self.context.unsupported(token.span, text!("cc-int128"))),
            sym::TYPEOF | sym::ATOMIC => self.in_parentheses(Self::type_or_expression).map(Base::Of),
            _ => Err(self.unexpected(text!("cc-wanted-type"))),
        }
    }

    fn type_or_expression(&mut self) -> Result<Box<TypeOrExpr>> {
        if self.starts_type(0) {
            self.type_name().map(|ty| Box::new(TypeOrExpr::Type(*ty)))
        } else {
            self.expression().map(|expr| Box::new(TypeOrExpr::Expr(expr)))
        }
    }

    /// The tag after `struct`, `union` or `enum`, and whether a body follows.
    fn tag(&mut self, attributes: &mut Vec<Attribute>) -> Result<(Option<Name>, bool)> {
        self.attributes(attributes)?;
        let tag = if self.is(sym::OPEN_BRACE) { None } else { Some(self.name()?) };
        if let Some(tag) = tag.filter(|tag| self.is_cpp && self.is_type.get(tag.symbol).is_none()) {
            self.is_type.declare(tag.symbol, true);
        }
        Ok((tag, self.eat(sym::OPEN_BRACE)))
    }

    /// record = ("struct" | "union") tag? ("{" members* "}")?
    fn record(&mut self, is_union: bool) -> Result<Box<Record>> {
        let (span, mut attributes) = (self.previous().span, Vec::new());
        let (tag, has_body) = self.tag(&mut attributes)?;
        let span = tag.map_or(span, |tag| tag.span);
        let mut record = Box::new(Record { is_union, tag, members: None, attributes, packing: None, span });
        if has_body {
            let mut members = Vec::new();
            while !self.eat(sym::CLOSE_BRACE) {
                if !self.eat(sym::SEMICOLON) {
                    members.push(self.nested(Self::members)?);
                }
            }
            let in_force = self.packing.partition_point(|(from, _)| *from < self.at).checked_sub(1);
            record.packing = in_force.and_then(|index| self.packing[index].1);
            record.members = Some(members);
            self.attributes(&mut record.attributes)?;
        }
        Ok(record)
    }

    /// members = specifiers (declarator? (":" conditional)?),* ";" | static-assert
    fn members(&mut self) -> Result<Members> {
        if self.is(sym::STATIC_ASSERT) {
            return self.static_assert().map(Members::StaticAssert);
        }
        let start = self.at;
        let specifiers = self.specifiers(Position::TypeOnly)?;
        if self.at == start {
            return Err(self.unexpected(text!("cc-wanted-member")));
        }
        let mut declarators = Vec::new();
        while !self.is(sym::SEMICOLON) && (declarators.is_empty() || self.eat(sym::COMMA)) {
            let mut declarator = self.declarator(!self.is(sym::COLON))?;
            let width = if self.eat(sym::COLON) { Some(self.conditional()?) } else { None };
            self.attributes(&mut declarator.attributes)?;
            declarators.push((declarator, width));
        }
        if self.is(sym::ASSIGN) {
            return Err(self.error(self.peek().span, text!("cc-member-initializer")));
        }
        if !self.is(sym::CLOSE_BRACE) {
            self.expect(sym::SEMICOLON)?;
        }
        Ok(Members::Declared(specifiers, declarators))
    }

    /// enumeration = "enum" tag? ("{" (name ("=" conditional)?),+ ","? "}")?
    fn enumeration(&mut self) -> Result<Box<Enum>> {
        let mut attributes = Vec::new();
        let (tag, has_body) = self.tag(&mut attributes)?;
        let mut constants = Vec::new();
        while has_body && (constants.is_empty() || (self.eat(sym::COMMA) && !self.is(sym::CLOSE_BRACE))) {
            let mut constant = Enumerator { name: self.name()?, value: None, attributes: Vec::new() };
            self.attributes(&mut constant.attributes)?;
            if self.eat(sym::ASSIGN) {
                constant.value = Some(self.conditional()?);
            }
            self.is_type.declare(constant.name.symbol, false);
            constants.push(constant);
        }
        if has_body {
            self.expect(sym::CLOSE_BRACE)?;
            self.attributes(&mut attributes)?;
        }
        Ok(Box::new(Enum { tag, constants: has_body.then_some(constants), attributes }))
    }

    /// attributes = ("__attribute__" "((" (word ("(" tokens ")")?),* "))")*
    pub(super) fn attributes(&mut self, attributes: &mut Vec<Attribute>) -> Result<()> {
        while self.eat(sym::ATTRIBUTE) {
            self.expect(sym::OPEN_PAREN)?;
            self.expect(sym::OPEN_PAREN)?;
            while !self.eat(sym::CLOSE_PAREN) {
                if !self.eat(sym::COMMA) {
                    attributes.extend(self.attribute()?);
                }
            }
            self.expect(sym::CLOSE_PAREN)?;
        }
        Ok(())
    }

    /// `None` for the many attributes that change nothing about what a program does.
    fn attribute(&mut self) -> Result<Option<Attribute>> {
        if self.peek().kind != TokenKind::Word {
            return Err(self.missing(sym::CLOSE_PAREN));
        }
        let name = self.next();
        let has_arguments = self.is(sym::OPEN_PAREN);
        let word = |distance| self.context.text(self.ahead(distance).symbol).trim_matches('_');
        let position = |distance| word(distance).parse::<usize>().ok()?.checked_sub(1);
        let attribute = match self.context.text(name.symbol).trim_matches('_') {
            "aligned" if has_arguments => {
                return Ok(Some(Attribute::Aligned(Some(self.in_parentheses(Self::type_or_expression)?))));
            }
            "aligned" => Some(Attribute::Aligned(None)),
            "packed" => Some(Attribute::Packed),
            "weak" => Some(Attribute::Weak),
            "constructor" => Some(Attribute::Constructor),
            "destructor" => Some(Attribute::Destructor),
            "deprecated" => {
                let message =
                    self.tokens[self.at..].iter().skip(1).take_while(|token| token.kind == TokenKind::String);
                Some(Attribute::Deprecated(message.filter(|_| has_arguments).copied().collect()))
            }
            "format" if matches!(word(1), "printf" | "scanf") => {
                position(3).zip(position(5)).map(|(string, first_value)| {
                    Attribute::Format(Format { scans: word(1) == "scanf", string, first_value })
                })
            }
            "vector_size" | "mode" | "alias" | "cleanup" | "transparent_union" => {
                let text = text!("cc-attribute", name = self.context.code(name.symbol));
                return Err(self.context.unsupported(name.span, text));
            }
            _ => None,
        };
        if has_arguments {
            self.skip_parentheses()?;
        }
        Ok(attribute)
    }

    pub(super) fn skip_parentheses(&mut self) -> Result<()> {
        self.expect(sym::OPEN_PAREN)?;
        let mut depth = 1;
        while depth > 0 {
            match self.next().symbol {
                sym::OPEN_PAREN => depth += 1,
                sym::CLOSE_PAREN => depth -= 1,
                sym::EMPTY => return Err(self.missing(sym::CLOSE_PAREN)),
                _ => {}
            }
        }
        Ok(())
    }
}
