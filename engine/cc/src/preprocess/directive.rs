//! Lines that start with `#`: which directive it is, conditional groups, `#line` and pragmas.

use std::ops::Range;

use ranklab_trace::{Kind, Value, text};

use super::Preprocessor;
use crate::context::{Reported, Result, closest};
use crate::lex::{Token, TokenKind, lex};
use crate::source::Span;
use crate::symbol::sym;
use crate::{literal, stray};

/// The name of the made-up file that holds the `-D` definitions.
pub const COMMAND_LINE: &str = "-D";

const DIRECTIVES: [&str; 13] = [
    "include", "define", "undef", "if", "ifdef", "ifndef", "elif", "else", "endif", "pragma", "error",
    "warning", "line",
];

/// An `#if` whose `#endif` has not come yet.
pub struct Conditional {
    pub span: Span,
    branch_taken: bool,
    seen_else: bool,
}

impl Preprocessor<'_, '_> {
    fn rest_of_line(&mut self) -> Range<usize> {
        let file = self.file();
        let start = file.next;
        file.next += file.tokens[start..].iter().take_while(|token| !token.starts_line).count();
        start..file.next
    }

    pub(super) fn directive(&mut self, hash: Token) -> Result<()> {
        let tokens = self.file().tokens.clone();
        let [name, ref rest @ ..] = tokens[self.rest_of_line()] else { return Ok(()) };
        let span = hash.span.to(name.span);
        match self.context.text(name.symbol) {
            "define" => {
                let name = self.macro_name(span, rest)?;
                self.define(name, &rest[1..])
            }
            "undef" => self.macro_name(span, rest).map(|name| self.set_definition(name.symbol, None)),
            "include" | "include_next" | "import" => self.include(span, rest),
            "if" | "ifdef" | "ifndef" => {
                self.file().conditionals.push(Conditional { span, branch_taken: false, seen_else: false });
                self.branch(name, span, rest)
            }
            "elif" | "elifdef" | "elifndef" | "else" | "endif" => self.branch(name, span, rest),
            "line" => self.expand_all(rest, span).and_then(|rest| self.set_line(span, &rest)),
            "pragma" => self.pragma(span, rest),
            "error" => {
                let message = Value::plain(self.spell(rest)?);
                Err(self.context.error(span, text!("cc-error-directive", message = message)))
            }
            "warning" => {
                let message = Value::plain(self.spell(rest)?);
                self.context.note_once(Kind::Compile, span, text!("cc-warning-directive", message = message));
                Ok(())
            }
            "ident" | "sccs" => Ok(()),
            _ if name.kind == TokenKind::Number => self.set_line(span, &[&[name], rest].concat()),
            _ => Err(self.unknown_directive(name, span)),
        }
    }

    fn unknown_directive(&mut self, name: Token, span: Span) -> Reported {
        if name.kind == TokenKind::Stray {
            return stray::report(self.context, name);
        }
        self.context.error(span, text!("cc-unknown-directive", name = self.context.quote(span)));
        if let Some(known) = closest(self.context.text(name.symbol), DIRECTIVES.into_iter()) {
            self.context.add_note(text!("cc-did-you-mean", name = Value::code(format!("#{known}"))));
        }
        Reported
    }

    fn macro_name(&mut self, span: Span, rest: &[Token]) -> Result<Token> {
        let sources = &self.context.sources;
        match rest.first() {
            Some(name) if name.kind == TokenKind::Word && name.symbol != sym::DEFINED => Ok(*name),
            _ if sources.is_system(span) => {
                let option = Value::code(self.spell(rest)?);
                Err(self.context.error(span, text!("cc-bad-define-option", option = option)))
            }
            Some(token) if token.kind == TokenKind::Stray => Err(stray::report(self.context, *token)),
            _ => Err(self.context.error(span, text!("cc-macro-name", directive = self.context.quote(span)))),
        }
    }

    /// Acts on a directive that starts or ends a branch, and skips the branch if it is not taken.
    fn branch(&mut self, name: Token, span: Span, rest: &[Token]) -> Result<()> {
        let directive = self.context.text(name.symbol).to_owned();
        let Some(mut open) = self.file().conditionals.pop() else {
            return Err(self
                .context
                .error(span, text!("cc-without-if", directive = self.context.quote(span))));
        };
        let taken = match directive.as_str() {
            "endif" => return Ok(()),
            _ if open.seen_else => {
                return Err(self
                    .context
                    .error(span, text!("cc-after-else", directive = self.context.quote(span))));
            }
            _ if open.branch_taken => false,
            "else" => true,
            "if" | "elif" => self.condition(span, rest)?,
            _ => {
                let name = self.macro_name(span, rest)?;
                self.is_defined(name.symbol) != directive.ends_with("ndef")
            }
        };
        open.branch_taken |= taken;
        open.seen_else = directive == "else";
        self.file().conditionals.push(open);
        if !taken {
            self.skip_branch();
        }
        Ok(())
    }

    /// Moves to the `#` that ends this branch, or to the end of the file.
    fn skip_branch(&mut self) {
        let (tokens, start) = (self.file().tokens.clone(), self.file().next);
        let mut depth = 0;
        let length = tokens[start..].windows(2).position(|pair| {
            if pair[0].symbol == sym::HASH && pair[0].starts_line && !pair[1].starts_line {
                match self.context.text(pair[1].symbol) {
                    "if" | "ifdef" | "ifndef" => depth += 1,
                    "elif" | "elifdef" | "elifndef" | "else" | "endif" if depth == 0 => return true,
                    "endif" => depth -= 1,
                    _ => {}
                }
            }
            false
        });
        self.file().next = length.map_or(tokens.len() - 1, |length| start + length);
    }

    fn set_line(&mut self, span: Span, rest: &[Token]) -> Result<()> {
        let Some(line) = rest.first().and_then(|line| self.context.text(line.symbol).parse::<u32>().ok())
        else {
            return Err(self.context.error(span, text!("cc-bad-line")));
        };
        self.file().line_shift = i64::from(line) - i64::from(self.context.sources.place(span).line) - 1;
        if let Some(name) = rest.get(1).filter(|name| name.kind == TokenKind::String) {
            self.file().renamed = Some(name.symbol);
        }
        Ok(())
    }

    /// `_Pragma("…")`
    pub(super) fn pragma_operator(&mut self, name: Token) -> Result<()> {
        let [open, string, close] = [self.next_expanded()?, self.next_expanded()?, self.next_expanded()?];
        if (open.symbol, string.kind, close.symbol) != (sym::OPEN_PAREN, TokenKind::String, sym::CLOSE_PAREN)
        {
            return Err(self.context.error(name.span, text!("cc-bad-pragma-operator")));
        }
        let text = literal::string_text(self.context, &[string])?;
        self.spend_text(text.len(), name.span)?;
        let mut tokens = lex(&text, 0, &mut self.context.symbols);
        tokens.pop();
        tokens.iter_mut().for_each(|token| token.span = name.span);
        self.pragma(name.span, &tokens)
    }

    fn pragma(&mut self, span: Span, tokens: &[Token]) -> Result<()> {
        let Some((name, rest)) = tokens.split_first() else { return Ok(()) };
        let span = span.to(name.span);
        match self.context.text(name.symbol) {
            "once" => {
                let id = self.file().id;
                self.read_once.insert(id);
            }
            "omp" => self.context.note_once(Kind::Unsupported, span, text!("cc-openmp")),
            "acc" => self.context.note_once(Kind::Unsupported, span, text!("cc-openacc")),
            "pack" => self.pack(rest),
            which @ ("push_macro" | "pop_macro") => {
                let pushes = which == "push_macro";
                let Some(string) = rest.get(1).filter(|string| string.kind == TokenKind::String) else {
                    return Ok(());
                };
                let name = literal::string_text(self.context, &[*string])?;
                let name = self.context.symbols.intern(&name);
                let definition = self.definition(name);
                let pushed = self.pushed_macros.entry(name).or_default();
                if pushes {
                    pushed.push(definition);
                } else if let Some(definition) = pushed.pop() {
                    self.set_definition(name, definition);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// `pack(n)`, `pack()`, `pack(push)`, `pack(push, n)` or `pack(pop)`.
    fn pack(&mut self, tokens: &[Token]) {
        let current = self.output.packing.last().and_then(|(_, packing)| *packing);
        let mut packing = None;
        for token in tokens {
            match self.context.text(token.symbol) {
                "push" => {
                    self.pushed_packing.push(current);
                    packing = current;
                }
                "pop" => packing = self.pushed_packing.pop().flatten(),
                bytes @ ("1" | "2" | "4" | "8" | "16") => packing = bytes.parse().ok(),
                _ => {}
            }
        }
        self.output.packing.push((self.output.tokens.len(), packing));
    }
}
