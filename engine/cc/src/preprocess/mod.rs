//! The preprocessor: from a file and the files it includes to the tokens that the parser reads.
//!
//! Tokens are pulled one at a time. A macro's expansion is pushed back in front of the input, followed
//! by a mark that enables the macro again, so only the expansion of arguments recurses.

mod condition;
mod directive;
mod include;
mod macros;

use std::rc::Rc;

use ranklab_trace::text;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::context::{Context, Result};
use crate::lex::{Token, TokenKind, lex};
use crate::source::{FileId, Span};
use crate::symbol::{Symbol, sym};
use crate::{limits, stray};
use macros::Macro;

const PREDEFINED: &str = include_str!("predefined.h");
const PREDEFINED_IN_CPP: &str = "#define bool _Bool\n#define true 1\n#define false 0\n\
    #define nullptr ((void *)0)\n#define constexpr const\n#define static_assert _Static_assert\n";

pub struct Preprocessed {
    /// Ends with an `End` token.
    pub tokens: Vec<Token>,
    /// The index of a token, and the `#pragma pack` in force from there on.
    pub packing: Vec<(usize, Option<u64>)>,
    /// Every macro that was defined.
    pub macros: Vec<MacroName>,
    pub included: Vec<FileId>,
}

#[derive(Clone, Copy)]
pub struct MacroName {
    pub name: Symbol,
    pub span: Span,
    pub takes_arguments: bool,
}

pub fn preprocess(
    context: &mut Context,
    file: FileId,
    defines: &[(String, String)],
    is_cpp: bool,
) -> Result<Preprocessed> {
    let start = context.sources.start_of(file);
    let mut given = String::from(if is_cpp { PREDEFINED_IN_CPP } else { "" });
    for (name, value) in defines {
        // The comment keeps a final backslash from continuing the line.
        given += &format!("#define {name} {value}").replace(['\n', '\r'], " ");
        given += " /**/\n";
    }
    let given = context.sources.add(directive::COMMAND_LINE, &given, start);
    let predefined = context.sources.add("", PREDEFINED, start);
    let mut preprocessor = Preprocessor::new(context, is_cpp);
    for file in [file, given, predefined] {
        preprocessor.open(file, start)?;
    }
    preprocessor.run()
}

struct Preprocessor<'c, 'a> {
    context: &'c mut Context<'a>,
    is_cpp: bool,
    output: Preprocessed,
    /// The innermost is last.
    files: Vec<OpenFile>,
    lexed: FxHashMap<FileId, Rc<Vec<Token>>>,
    system_files: FxHashMap<&'a str, FileId>,
    read_once: FxHashSet<FileId>,
    /// Tokens to be read before the file's; the next is last.
    pending: Vec<Token>,
    /// By symbol.
    macros: Vec<Option<Rc<Macro>>>,
    expanding: Vec<bool>,
    pushed_macros: FxHashMap<Symbol, Vec<Option<Rc<Macro>>>>,
    pushed_packing: Vec<Option<u64>>,
    counter: u32,
    /// How many token lists are being expanded inside each other.
    depth: u32,
    in_condition: bool,
}

struct OpenFile {
    id: FileId,
    tokens: Rc<Vec<Token>>,
    next: usize,
    conditionals: Vec<directive::Conditional>,
    /// What `#line` has made of `__LINE__` and `__FILE__`.
    line_shift: i64,
    renamed: Option<Symbol>,
}

impl<'c, 'a> Preprocessor<'c, 'a> {
    fn new(context: &'c mut Context<'a>, is_cpp: bool) -> Self {
        Self {
            context,
            is_cpp,
            output: Preprocessed {
                tokens: Vec::new(),
                packing: Vec::new(),
                macros: Vec::new(),
                included: Vec::new(),
            },
            files: Vec::new(),
            lexed: FxHashMap::default(),
            system_files: FxHashMap::default(),
            read_once: FxHashSet::default(),
            pending: Vec::new(),
            macros: Vec::new(),
            expanding: Vec::new(),
            pushed_macros: FxHashMap::default(),
            pushed_packing: Vec::new(),
            counter: 0,
            depth: 0,
            in_condition: false,
        }
    }

    fn run(mut self) -> Result<Preprocessed> {
        loop {
            let token = self.next_expanded()?;
            match token.kind {
                TokenKind::Stray | TokenKind::OpenQuote => return Err(stray::report(self.context, token)),
                TokenKind::Word if token.symbol == sym::PRAGMA => self.pragma_operator(token)?,
                TokenKind::Word if self.context.text(token.symbol).len() > limits::NAME_BYTES => {
                    return Err(self
                        .context
                        .limit(token.span, text!("cc-limit-name", most = limits::NAME_BYTES)));
                }
                TokenKind::End => {
                    self.output.tokens.push(token);
                    return Ok(self.output);
                }
                TokenKind::String | TokenKind::Character | TokenKind::Number => {
                    self.spend_text(self.context.text(token.symbol).len(), token.span)?;
                    self.output.tokens.push(token);
                }
                _ => self.output.tokens.push(token),
            }
        }
    }

    fn open(&mut self, id: FileId, at: Span) -> Result<()> {
        let Context { sources, symbols, .. } = &mut *self.context;
        let file = sources.file(id);
        let tokens =
            self.lexed.entry(id).or_insert_with(|| lex(&file.text, file.base, symbols).into()).clone();
        if let [.., last, _] = tokens[..]
            && last.kind == TokenKind::OpenComment
        {
            return Err(stray::report(self.context, last));
        }
        self.spend_tokens(tokens.len(), at)?;
        self.output.tokens.reserve(tokens.len());
        self.files.push(OpenFile {
            id,
            tokens,
            next: 0,
            conditionals: Vec::new(),
            line_shift: 0,
            renamed: None,
        });
        Ok(())
    }

    fn file(&mut self) -> &mut OpenFile {
        self.files.last_mut().expect("the main file is never closed")
    }

    /// The next token before macro expansion, with directives carried out.
    fn next_raw(&mut self) -> Result<Token> {
        while let Some(mut token) = self.pending.pop() {
            let expanding = self.expanding.get_mut(token.symbol.index());
            match expanding {
                Some(expanding) if token.kind == TokenKind::MacroEnd => *expanding = false,
                _ => {
                    token.frozen |= expanding.is_some_and(|expanding| *expanding);
                    return Ok(token);
                }
            }
        }
        loop {
            let file = self.file();
            let token = file.tokens[file.next];
            if token.kind == TokenKind::End {
                if let Some(open) = file.conditionals.pop() {
                    return Err(self.context.error(open.span, text!("cc-missing-endif")));
                }
                if self.files.len() == 1 {
                    return Ok(token);
                }
                self.files.pop();
                continue;
            }
            file.next += 1;
            if token.symbol != sym::HASH || !token.starts_line {
                return Ok(token);
            }
            self.directive(token)?;
        }
    }

    fn next_expanded(&mut self) -> Result<Token> {
        loop {
            let token = self.next_raw()?;
            if token.kind != TokenKind::Word || token.frozen {
                return Ok(token);
            }
            if let Some(value) = self.built_in_macro(token)? {
                return Ok(value);
            }
            if !self.expand(token)? {
                return Ok(token);
            }
        }
    }

    /// Expands a macro's argument or a directive's line by itself.
    fn expand_all(&mut self, tokens: &[Token], at: Span) -> Result<Vec<Token>> {
        if self.depth >= limits::NESTING {
            return Err(self.context.too_deep(at));
        }
        self.spend_tokens(tokens.len(), at)?;
        self.depth += 1;
        self.pending.push(Token::new(TokenKind::End, sym::EMPTY, at));
        self.pending.extend(tokens.iter().rev());
        let mut expanded = Vec::with_capacity(tokens.len());
        loop {
            let token = self.next_expanded()?;
            if token.kind == TokenKind::End {
                self.depth -= 1;
                return Ok(expanded);
            }
            expanded.push(token);
        }
    }

    fn spend_tokens(&mut self, count: usize, at: Span) -> Result<()> {
        self.context.tokens_used += count;
        if self.context.tokens_used > limits::TOKENS {
            return Err(self.context.limit(at, text!("cc-limit-tokens", most = limits::TOKENS)));
        }
        Ok(())
    }

    fn spend_text(&mut self, length: usize, at: Span) -> Result<()> {
        self.context.text_made += length;
        if self.context.text_made > limits::MADE_TEXT_BYTES {
            return Err(self.context.limit(at, text!("cc-limit-text", most = limits::MADE_TEXT_BYTES >> 20)));
        }
        Ok(())
    }

    /// The tokens as text, with one space wherever there was any.
    fn spell(&mut self, tokens: &[Token]) -> Result<String> {
        let mut text = String::new();
        for token in tokens {
            self.spend_text(self.context.text(token.symbol).len(), token.span)?;
            if token.follows_space && !text.is_empty() {
                text.push(' ');
            }
            text += self.context.text(token.symbol);
        }
        Ok(text)
    }
}
