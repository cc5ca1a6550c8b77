//! What a name in an expression means, and what to say or assume when it was never declared.

use ranklab_trace::{Value, text};

use super::{Checker, FileState, Linked, Meaning, Unit};
use crate::ast::Name;
use crate::context::{Reported, Result};
use crate::source::Span;
use crate::symbol::Symbol;
use crate::tree::{Kind, NodeId, Target};
use crate::types::{Integer, Signature, Ty};
use crate::{foreign, parse, preprocess};

const BUILT_INS: &str = include_str!("built_ins.h");

/// A name that several headers declare is advised from the first of these.
const USUAL_HEADERS: [&str; 8] =
    ["stddef.h", "stdint.h", "stdio.h", "stdlib.h", "string.h", "math.h", "time.h", "unistd.h"];

/// What an unknown name is used as, so that only a name of that kind is suggested.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Usage {
    Value,
    Function,
    Type,
}

impl Checker<'_, '_> {
    pub(super) fn name(&mut self, name: Name) -> Result<NodeId> {
        let span = name.span;
        match self.file.names.get(name.symbol).map(|(meaning, _)| meaning) {
            Some(Meaning::Local(function, local)) => self.local(function, local, span),
            Some(Meaning::Linked(linked)) => Ok(self.use_linked(name, linked)),
            Some(Meaning::Constant(value, ty, successor)) => {
                self.warn_if_deprecated(name, successor);
                Ok(self.add(Kind::Integer(value), ty, span))
            }
            Some(Meaning::Parameter(ty)) => Ok(self.add(Kind::Parameter, ty, span)),
            Some(Meaning::Type(_)) => Err(self
                .context
                .error(span, text!("cc-type-as-value", name = self.context.code(name.symbol)))),
            Some(Meaning::Broken) => Err(Reported),
            None if self.context.text(name.symbol) == "__func__" => {
                let function = self.function.name.map_or("", |function| self.context.text(function));
                self.string([function.as_bytes(), &[0]].concat(), Integer::Char, span)
            }
            None => {
                self.context.error(span, text!("cc-undeclared", name = self.context.code(name.symbol)));
                Err(self.explain_unknown(name, Usage::Value))
            }
        }
    }

    pub(super) fn use_linked(&mut self, name: Name, linked: Linked) -> NodeId {
        self.warn_if_deprecated(name, linked.successor);
        if self.function.unevaluated == 0 {
            let first_use = match linked.target {
                Target::Function(index) => &mut self.module.functions[index].first_use,
                Target::Global(index) => &mut self.module.globals[index].first_use,
            };
            first_use.get_or_insert(name.span);
            if !self.context.sources.is_system(linked.span) && self.file.used.insert(name.symbol) {
                self.declarations.push(linked);
            }
        }
        self.add(Kind::Static(linked.target), linked.ty, name.span)
    }

    /// The function that a call names, or `None` if the name is not a function's. A library function
    /// gets its real prototype even if it was not declared, or declared without parameters.
    pub(super) fn callee(&mut self, name: Name) -> Result<Option<Linked>> {
        let is_own = self.defined_functions.contains(&name.symbol);
        let declared = match self.file.names.get(name.symbol) {
            Some((Meaning::Linked(linked), _)) => Some(linked),
            Some(_) => return Ok(None),
            None => self.file.linked.get(&name.symbol).copied(),
        };
        if let Some(linked) = declared {
            let Some(signature) = self.module.types.signature(linked.ty) else { return Ok(None) };
            let real = if signature.prototyped || is_own { None } else { self.library_function(name.symbol) };
            return Ok(real.or(declared));
        }
        let code = self.context.code(name.symbol);
        let linked = if is_own {
            self.context.deprecated(name.span, text!("cc-implicit-function", name = code));
            let signature =
                Signature { result: Ty::INT, parameters: Vec::new(), variadic: false, prototyped: false };
            let ty = self.module.types.function(signature);
            Linked { is_implicit: true, ..self.new_linked(name, ty, false) }
        } else if let Some(linked) = self.library_function(name.symbol) {
            if !self.context.text(name.symbol).starts_with("__") {
                let text =
                    text!("cc-implicit-library-function", name = code, header = self.header_of(linked.span));
                self.context.deprecated(name.span, text);
            }
            linked
        } else {
            return Err(self.unknown_function(name));
        };
        self.file.linked.insert(name.symbol, linked);
        self.file.names.declare(name.symbol, (Meaning::Linked(linked), linked.span));
        Ok(Some(linked))
    }

    #[cold]
    fn unknown_function(&mut self, name: Name) -> Reported {
        match foreign::explain_function(self.context.text(name.symbol)) {
            Some(text) => self.context.unsupported(name.span, text),
            None => self
                .context
                .error(name.span, text!("cc-unknown-function", name = self.context.code(name.symbol))),
        };
        self.explain_unknown(name, Usage::Function)
    }

    #[cold]
    pub(super) fn unknown_type(&mut self, name: Name) -> Reported {
        if let Some(text) = foreign::explain_type(self.context.text(name.symbol)) {
            return self.context.unsupported(name.span, text);
        }
        self.context.error(name.span, text!("cc-unknown-type", name = self.context.code(name.symbol)));
        if let Some(ty) = self.file.tags.get(name.symbol) {
            self.context.add_note(text!("cc-did-you-mean", name = self.type_code(ty)));
            self.file.names.declare(name.symbol, (Meaning::Type(ty), name.span));
            return Reported;
        }
        self.explain_unknown(name, Usage::Type)
    }

    /// Adds to the newest finding where the name might come from, and keeps it from being reported again.
    fn explain_unknown(&mut self, name: Name, usage: Usage) -> Reported {
        let ended = self.function.locals.iter().rev().find(|local| local.name == Some(name.symbol));
        if let Some(local) = ended {
            self.context
                .add_note(text!("cc-out-of-scope", declared = self.context.sources.place(local.span)));
        } else if !self.suggest_header(name.symbol) {
            let mut names = self.names_for(&self.file, usage);
            names
                .extend(Symbol::keywords().filter(|keyword| usage == Usage::Type || !keyword.is_specifier()));
            // A slip in a short name is more likely to have been meant as one of the program's own.
            if let Some(library) = self.library.as_ref().filter(|_| self.context.text(name.symbol).len() > 4)
            {
                names.extend(self.names_for(library, usage));
            }
            self.context.suggest(name.symbol, names);
        }
        self.file.names.declare(name.symbol, (Meaning::Broken, name.span));
        Reported
    }

    fn names_for(&self, file: &FileState, usage: Usage) -> Vec<Symbol> {
        let usage_of = |name| match file.names.get(name)?.0 {
            Meaning::Type(_) => Some(Usage::Type),
            Meaning::Linked(Linked { target: Target::Function(_), .. }) => Some(Usage::Function),
            Meaning::Broken => None,
            _ => Some(Usage::Value),
        };
        let macros = file
            .macros
            .iter()
            .filter(|known| usage == if known.takes_arguments { Usage::Function } else { Usage::Value });
        file.names
            .names()
            .filter(|name| usage_of(*name) == Some(usage))
            .chain(macros.map(|known| known.name))
            .collect()
    }

    /// Adds to the newest finding which system header declares the name, if one does.
    pub(super) fn suggest_header(&mut self, name: Symbol) -> bool {
        self.read_library();
        let Some(library) = &self.library else { return false };
        let as_tag = library.tags.get(name).and_then(|ty| match self.module.types.shape(ty) {
            crate::types::Shape::Record(index) => Some(self.module.types.records[index].span),
            _ => None,
        });
        let as_macro = library.macros.iter().find(|known| known.name == name).map(|known| known.span);
        let span = library.names.get(name).map(|(_, span)| span).or(as_macro).or(as_tag);
        if let Some(span) = span {
            self.context.add_note(text!(
                "cc-add-include",
                name = self.context.code(name),
                header = self.header_of(span)
            ));
        }
        span.is_some()
    }

    /// The `#include` line that brings in a place in a system header.
    pub(super) fn header_of(&self, span: Span) -> Value {
        let sources = &self.context.sources;
        Value::Code(format!("#include <{}>", sources.file(sources.file_of(span)).name))
    }

    pub(super) fn library_function(&mut self, name: Symbol) -> Option<Linked> {
        self.read_library();
        let linked = &self.library.as_ref()?.linked;
        // gcc knows most of the library under a second name as well.
        let plain = self
            .context
            .text(name)
            .strip_prefix("__builtin_")
            .and_then(|plain| self.context.symbols.find(plain));
        let found = linked.get(&name).or_else(|| linked.get(&plain?));
        found.copied().filter(|linked| matches!(linked.target, Target::Function(_)))
    }

    /// Checks a made-up file that includes every system header.
    fn read_library(&mut self) {
        if self.library.is_some() {
            return;
        }
        self.library = Some(FileState::default());
        let mut headers: Vec<&str> = self.context.headers.iter().map(|(name, _)| *name).collect();
        headers.retain(|name| !name.starts_with("bits/"));
        headers
            .sort_by_key(|name| USUAL_HEADERS.iter().position(|usual| usual == name).unwrap_or(usize::MAX));
        let includes: String = headers.iter().map(|name| format!("#include <{name}>\n")).collect();
        let file = self.context.sources.add("", &(includes + BUILT_INS), Span::default());
        let Ok(input) = preprocess::preprocess(self.context, file, &[], false) else { return };
        let Ok(items) = parse::parse(self.context, &input, false) else { return };
        let (file, function) = (std::mem::take(&mut self.file), std::mem::take(&mut self.function));
        self.unit(usize::MAX, &Unit { items, macros: input.macros, is_cpp: false });
        self.library = Some(std::mem::replace(&mut self.file, file));
        self.function = function;
    }
}
