//! Defining macros, and replacing their uses: arguments, `#`, `##` and `__VA_OPT__`.

use std::ops::Range;
use std::rc::Rc;

use ranklab_trace::text;

use super::directive::COMMAND_LINE;
use super::{MacroName, Preprocessor};
use crate::context::Result;
use crate::lex::{Token, TokenKind, lex};
use crate::source::Span;
use crate::symbol::{Symbol, sym};

pub struct Macro {
    span: Span,
    /// `None` for a macro that is used without parentheses.
    parameters: Option<Vec<Symbol>>,
    variadic: bool,
    /// Each token, and which parameter it names.
    body: Vec<(Token, Option<usize>)>,
}

/// One use of a macro.
struct Invocation<'m> {
    definition: &'m Macro,
    span: Span,
    arguments: Vec<Vec<Token>>,
    /// Each argument is expanded once, when it is first needed.
    expanded: Vec<Option<Vec<Token>>>,
}

impl Macro {
    fn is_same_as(&self, other: &Macro) -> bool {
        let symbols = |body: &[(Token, _)]| body.iter().map(|(token, _)| token.symbol).collect::<Vec<_>>();
        self.parameters == other.parameters && symbols(&self.body) == symbols(&other.body)
    }
}

impl Preprocessor<'_, '_> {
    pub(super) fn definition(&self, name: Symbol) -> Option<Rc<Macro>> {
        self.macros.get(name.index()).cloned().flatten()
    }

    pub(super) fn is_defined(&self, name: Symbol) -> bool {
        self.definition(name).is_some() || (sym::FILE..=sym::HAS_BUILTIN).contains(&name)
    }

    pub(super) fn set_definition(&mut self, name: Symbol, definition: Option<Rc<Macro>>) {
        if self.macros.len() <= name.index() {
            self.macros.resize(name.index() + 1, None);
            self.expanding.resize(name.index() + 1, false);
        }
        self.macros[name.index()] = definition;
    }

    /// `#define NAME body` or `#define NAME(parameters) body`, from after the name.
    pub(super) fn define(&mut self, name: Token, mut rest: &[Token]) -> Result<()> {
        let mut definition = Macro { span: name.span, parameters: None, variadic: false, body: Vec::new() };
        if rest.first().is_some_and(|open| open.symbol == sym::OPEN_PAREN && !open.follows_space) {
            let close = rest.iter().position(|token| token.symbol == sym::CLOSE_PAREN);
            let Some((close, (names, variadic))) = close.and_then(|at| Some((at, parameters(&rest[1..at])?)))
            else {
                return Err(self.context.error(rest[0].span, text!("cc-macro-parameters")));
            };
            self.context.check_list_length(names.len(), name.span)?;
            (definition.parameters, definition.variadic, rest) = (Some(names), variadic, &rest[close + 1..]);
        }
        let names = definition.parameters.as_deref().unwrap_or_default();
        let parameter = |token: &Token| names.iter().position(|name| *name == token.symbol);
        definition.body = rest.iter().map(|token| (*token, parameter(token))).collect();
        for (index, token) in rest.iter().enumerate() {
            let next = definition.body.get(index + 1);
            let names_parameter = next.is_some_and(|next| next.1.is_some() || next.0.symbol == sym::VA_OPT);
            if token.symbol == sym::PASTE && (index == 0 || next.is_none()) {
                return Err(self.context.error(token.span, text!("cc-paste-at-edge")));
            } else if token.symbol == sym::HASH && definition.parameters.is_some() && !names_parameter {
                return Err(self.context.error(token.span, text!("cc-hash-without-parameter")));
            }
        }
        if let Some(old) = self.definition(name.symbol).filter(|old| !old.is_same_as(&definition)) {
            let (sources, code) = (&self.context.sources, self.context.code(name.symbol));
            if !sources.is_system(old.span) {
                let earlier = sources.place(old.span);
                self.context.warn(name.span, text!("cc-macro-redefined", name = code, earlier = earlier));
            } else if sources.file(sources.file_of(old.span)).name == COMMAND_LINE && !self.is_cpp {
                self.context.warn(name.span, text!("cc-macro-overrides-option", name = code));
            }
        }
        self.output.macros.push(MacroName {
            name: name.symbol,
            span: name.span,
            takes_arguments: definition.parameters.is_some(),
        });
        self.set_definition(name.symbol, Some(Rc::new(definition)));
        Ok(())
    }

    /// The value of `__LINE__` and its like.
    pub(super) fn built_in_macro(&mut self, token: Token) -> Result<Option<Token>> {
        let (kind, text) = match token.symbol {
            sym::LINE => {
                let line = i64::from(self.context.sources.place(token.span).line);
                (TokenKind::Number, (line + self.file().line_shift).to_string())
            }
            sym::FILE => {
                let (id, renamed) = (self.file().id, self.file().renamed);
                let name = format!("\"{}\"", escape(&self.context.sources.file(id).name));
                (TokenKind::String, renamed.map_or(name, |name| self.context.text(name).into()))
            }
            sym::COUNTER => {
                self.counter += 1;
                (TokenKind::Number, (self.counter - 1).to_string())
            }
            sym::DEFINED | sym::HAS_INCLUDE | sym::HAS_ATTRIBUTE | sym::HAS_BUILTIN if self.in_condition => {
                return self.condition_operator(token).map(Some);
            }
            _ => return Ok(None),
        };
        self.spend_text(text.len(), token.span)?;
        Ok(Some(Token { kind, symbol: self.context.symbols.intern(&text), ..token }))
    }

    /// Puts the macro's expansion in front of the input. False if the name is not a use of a macro.
    pub(super) fn expand(&mut self, name: Token) -> Result<bool> {
        let Some(definition) = self.definition(name.symbol) else { return Ok(false) };
        let mut invocation = Invocation {
            definition: &definition,
            span: name.span,
            arguments: Vec::new(),
            expanded: Vec::new(),
        };
        if definition.parameters.is_some() {
            let next = self.next_raw()?;
            if next.symbol != sym::OPEN_PAREN {
                self.pending.push(next);
                return Ok(false);
            }
            self.read_arguments(name, &mut invocation)?;
        }
        let mut tokens = self.substitute(&mut invocation, 0..definition.body.len())?;
        if let Some(first) = tokens.first_mut() {
            (first.follows_space, first.starts_line) = (name.follows_space, name.starts_line);
        }
        self.expanding[name.symbol.index()] = true;
        self.pending.push(Token::new(TokenKind::MacroEnd, name.symbol, name.span));
        self.pending.extend(tokens.iter().rev());
        Ok(true)
    }

    fn read_arguments(&mut self, name: Token, invocation: &mut Invocation) -> Result<()> {
        let variadic = invocation.definition.variadic;
        let wanted = invocation.definition.parameters.as_ref().map_or(0, Vec::len);
        let (arguments, mut argument, mut depth) = (&mut invocation.arguments, Vec::new(), 0u32);
        loop {
            let token = self.next_raw()?;
            match token.symbol {
                _ if token.kind == TokenKind::End => {
                    let text = text!("cc-macro-unclosed", name = self.context.code(name.symbol));
                    return Err(self.context.error(name.span, text));
                }
                sym::CLOSE_PAREN if depth == 0 => {
                    invocation.span = name.span.to(token.span);
                    break;
                }
                sym::COMMA if depth == 0 && !(variadic && arguments.len() + 1 == wanted) => {
                    arguments.push(std::mem::take(&mut argument));
                    continue;
                }
                sym::OPEN_PAREN => depth += 1,
                sym::CLOSE_PAREN => depth -= 1,
                _ => {}
            }
            argument.push(token);
        }
        if wanted > 0 || !argument.is_empty() || !arguments.is_empty() {
            arguments.push(argument);
        }
        if variadic && arguments.len() + 1 == wanted {
            arguments.push(Vec::new());
        }
        if arguments.len() != wanted {
            let (name, wanted) = (self.context.code(name.symbol), wanted - usize::from(variadic));
            let text =
                text!("cc-macro-argument-count", name = name, wanted = wanted, given = arguments.len());
            return Err(self.context.error(invocation.span, text));
        }
        invocation.expanded = vec![None; wanted];
        Ok(())
    }

    /// A stretch of the body, with arguments put in and `#` and `##` carried out.
    fn substitute(&mut self, invocation: &mut Invocation, mut range: Range<usize>) -> Result<Vec<Token>> {
        let definition = invocation.definition;
        let mut output: Vec<Token> = Vec::new();
        // Where the left operand of a `##` would start; it is empty if that is the end of the output.
        let mut left_start = 0;
        while let Some(mut index) = range.next() {
            let pastes = definition.body[index].0.symbol == sym::PASTE && !range.is_empty();
            if pastes {
                index += 1;
                range.start += 1;
            } else {
                left_start = output.len();
            }
            let start = output.len();
            self.substitute_operand(invocation, index, &mut range, pastes, &mut output)?;
            self.spend_tokens(output.len() - start + 1, invocation.span)?;
            if let Some(first) = output.get_mut(start) {
                first.follows_space = definition.body[index].0.follows_space;
            }
            if !pastes || start == left_start {
                continue;
            }
            let is_rest =
                definition.variadic && definition.body[index].1 == Some(invocation.arguments.len() - 1);
            if is_rest && output[start - 1].symbol == sym::COMMA {
                // GNU C: `, ## __VA_ARGS__` drops the comma when there are no arguments.
                if output.len() == start {
                    output.pop();
                }
            } else if output.len() > start {
                let right = output.remove(start);
                output[start - 1] = self.paste(output[start - 1], right, invocation.span)?;
            }
        }
        Ok(output)
    }

    /// Appends what the body's token at `index` stands for, taking further tokens from `rest` if need be.
    fn substitute_operand(
        &mut self,
        invocation: &mut Invocation,
        index: usize,
        rest: &mut Range<usize>,
        after_paste: bool,
        output: &mut Vec<Token>,
    ) -> Result<()> {
        let definition = invocation.definition;
        let (token, parameter) = definition.body[index];
        let next = definition.body[rest.clone()].first().map(|(next, _)| next.symbol);
        if let Some(parameter) = parameter {
            if after_paste || next == Some(sym::PASTE) {
                output.extend(&invocation.arguments[parameter]);
            } else {
                output.extend(self.expanded_argument(invocation, parameter)?);
            }
        } else if token.symbol == sym::HASH && definition.parameters.is_some() && next.is_some() {
            let mut operand = Vec::new();
            rest.start += 1;
            self.substitute_operand(invocation, index + 1, rest, true, &mut operand)?;
            output.push(self.stringize(&operand, invocation.span)?);
        } else if token.symbol == sym::VA_OPT && definition.variadic {
            let Some(length) = optional_part_length(&definition.body[rest.clone()]) else {
                return Err(self.context.error(token.span, text!("cc-bad-va-opt")));
            };
            if !self.expanded_argument(invocation, invocation.arguments.len() - 1)?.is_empty() {
                output.extend(self.substitute(invocation, rest.start + 1..rest.start + length - 1)?);
            }
            rest.start += length;
        } else {
            output.push(Token { span: invocation.span, starts_line: false, ..token });
        }
        Ok(())
    }

    fn expanded_argument<'i>(&mut self, invocation: &'i mut Invocation, index: usize) -> Result<&'i [Token]> {
        Ok(match &mut invocation.expanded[index] {
            Some(expanded) => expanded,
            empty => empty.insert(self.expand_all(&invocation.arguments[index], invocation.span)?),
        })
    }

    fn stringize(&mut self, tokens: &[Token], span: Span) -> Result<Token> {
        let mut text = String::from('"');
        for (index, token) in tokens.iter().enumerate() {
            if index > 0 && token.follows_space {
                text.push(' ');
            }
            let spelling = self.spell(&[*token])?;
            text += &if token.kind == TokenKind::Stray { spelling } else { escape(&spelling) };
        }
        text.push('"');
        Ok(Token::new(TokenKind::String, self.context.symbols.intern(&text), span))
    }

    fn paste(&mut self, left: Token, right: Token, span: Span) -> Result<Token> {
        let text = self.spell(&[left, Token { follows_space: false, ..right }])?;
        match lex(&text, 0, &mut self.context.symbols)[..] {
            [token, _] if token.kind != TokenKind::OpenComment => {
                Ok(Token { follows_space: left.follows_space, ..Token::new(token.kind, token.symbol, span) })
            }
            _ => {
                let (left, right) = (self.context.code(left.symbol), self.context.code(right.symbol));
                Err(self.context.error(span, text!("cc-bad-paste", left = left, right = right)))
            }
        }
    }
}

/// The names between a definition's parentheses, and whether the last takes all further arguments.
fn parameters(tokens: &[Token]) -> Option<(Vec<Symbol>, bool)> {
    let (mut names, mut variadic) = (Vec::new(), false);
    for part in tokens.split(|token| token.symbol == sym::COMMA).filter(|_| !tokens.is_empty()) {
        let (name, takes_rest) = match part {
            _ if variadic => return None,
            [dots] if dots.symbol == sym::ELLIPSIS => (sym::VA_ARGS, true),
            [name] if name.kind == TokenKind::Word => (name.symbol, false),
            [name, dots] if name.kind == TokenKind::Word && dots.symbol == sym::ELLIPSIS => {
                (name.symbol, true)
            }
            _ => return None,
        };
        names.push(name);
        variadic = takes_rest;
    }
    Some((names, variadic))
}

/// How many tokens after `__VA_OPT__` belong to it, with both parentheses.
fn optional_part_length(body: &[(Token, Option<usize>)]) -> Option<usize> {
    let mut depth = 0;
    for (index, (token, _)) in body.iter().enumerate() {
        match token.symbol {
            sym::OPEN_PAREN => depth += 1,
            sym::VA_OPT => return None,
            _ if depth == 0 => return None,
            sym::CLOSE_PAREN if depth == 1 => return Some(index + 1),
            sym::CLOSE_PAREN => depth -= 1,
            _ => {}
        }
    }
    None
}

fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"")
}
