//! `#include`: finding the file among the user's files and the system headers.

use ranklab_trace::{Value, text};

use super::Preprocessor;
use crate::context::{Reported, Result, closest};
use crate::lex::{Token, TokenKind};
use crate::source::{FileId, Span};
use crate::symbol::sym;
use crate::{foreign, limits, stray};

pub struct HeaderName {
    name: String,
    quoted: bool,
    span: Span,
}

/// In a C++ file, what the library's own headers bring along of C.
const C_BEHIND_CPP_HEADERS: [&str; 3] = ["stdio.h", "stdlib.h", "time.h"];

impl Preprocessor<'_, '_> {
    pub(super) fn include(&mut self, span: Span, rest: &[Token]) -> Result<()> {
        let header = self.header_name(span, rest)?;
        if self.files.len() > limits::INCLUDE_DEPTH {
            let text = text!("cc-limit-include-depth", most = limits::INCLUDE_DEPTH);
            return Err(self.context.limit(header.span, text));
        }
        let files: Vec<FileId> = match self.find_header(&header) {
            Some(file) => vec![file],
            None if self.is_cpp && foreign::is_cpp_header(&header.name) => {
                C_BEHIND_CPP_HEADERS.iter().filter_map(|name| self.system_header(name, header.span)).collect()
            }
            None => return Err(self.missing_header(&header)),
        };
        for file in files {
            if !self.read_once.contains(&file) {
                self.output.included.push(file);
                self.open(file, header.span)?;
            }
        }
        Ok(())
    }

    /// `"name"`, `<name>`, or macros that expand to either.
    pub(super) fn header_name(&mut self, span: Span, tokens: &[Token]) -> Result<HeaderName> {
        let expanded;
        let mut tokens = tokens;
        if tokens.first().is_some_and(|first| first.kind == TokenKind::Word) {
            expanded = self.expand_all(tokens, span)?;
            tokens = &expanded;
        }
        match (tokens.first(), tokens.iter().position(|token| token.symbol == sym::GREATER)) {
            (Some(first), _) if first.kind == TokenKind::String => {
                let name = self.spell(&[*first])?.trim_matches('"').into();
                Ok(HeaderName { name, quoted: true, span: first.span })
            }
            (Some(first), Some(close)) if first.symbol == sym::LESS => {
                let name = self.spell(&tokens[1..close])?;
                Ok(HeaderName { name, quoted: false, span: first.span.to(tokens[close].span) })
            }
            _ => {
                Err(match tokens.iter().find(|t| matches!(t.kind, TokenKind::Stray | TokenKind::OpenQuote)) {
                    Some(token) => stray::report(self.context, *token),
                    None => self.context.error(span, text!("cc-bad-include")),
                })
            }
        }
    }

    pub(super) fn find_header(&mut self, header: &HeaderName) -> Option<FileId> {
        let from_user = !self.context.sources.is_system(header.span);
        let own = if from_user { self.user_header(&header.name) } else { None };
        if header.quoted && own.is_some() {
            return own;
        }
        let c_name = header.name.strip_prefix('c').filter(|_| self.is_cpp).map(|name| format!("{name}.h"));
        self.system_header(&header.name, header.span)
            .or(own)
            .or_else(|| self.system_header(&c_name?, header.span))
            // Course code often spells out where its cluster keeps mpi.h.
            .or_else(|| self.system_header(header.name.ends_with("/mpi.h").then_some("mpi.h")?, header.span))
    }

    /// Folders count only to choose between files of one name, since the playground has none.
    fn user_header(&mut self, name: &str) -> Option<FileId> {
        let includer = self.file().id;
        let sources = &self.context.sources;
        let includer = &sources.file(includer).name;
        let beside = format!("{}{name}", &includer[..includer.len() - last_part(includer).len()]);
        let files = sources.user_files();
        let shared_parts = |path: &str| {
            path.rsplit(['/', '\\']).zip(beside.rsplit(['/', '\\'])).take_while(|(a, b)| a == b).count()
        };
        let candidates = files.iter().enumerate().rev().map(|(id, file)| (shared_parts(&file.name), id));
        candidates.filter(|(shared, _)| *shared > 0).max_by_key(|(shared, _)| *shared).map(|(_, id)| id)
    }

    fn system_header(&mut self, name: &str, included_at: Span) -> Option<FileId> {
        let &(name, text) = self.context.headers.iter().find(|(known, _)| *known == name)?;
        let sources = &mut self.context.sources;
        Some(*self.system_files.entry(name).or_insert_with(|| sources.add(name, text, included_at)))
    }

    fn missing_header(&mut self, header: &HeaderName) -> Reported {
        let name = Value::code(&header.name);
        if let Some(text) = foreign::explain_header(&header.name) {
            return self.context.unsupported(header.span, text);
        }
        let own = self.context.sources.user_files().iter().map(|file| last_part(&file.name));
        let known: Vec<&str> = own.chain(self.context.headers.iter().map(|(name, _)| *name)).collect();
        // What all names share must not make them seem alike.
        let stem = |name| last_part(name).strip_suffix(".h");
        let wrong = stem(&header.name).unwrap_or(last_part(&header.name));
        let stems = known.iter().filter_map(|name| stem(name));
        let near = stems.clone().find(|stem| *stem == wrong).or_else(|| closest(wrong, stems));
        let near = near.and_then(|near| known.iter().find(|name| stem(name) == Some(near))).map(Value::code);
        match near {
            None if !header.quoted => {
                self.context.unsupported(header.span, text!("cc-no-library", name = name))
            }
            _ => self.context.error(header.span, text!("cc-no-header", name = name, own = header.quoted)),
        };
        if let Some(near) = near {
            self.context.add_note(text!("cc-did-you-mean", name = near));
        }
        Reported
    }
}

fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
