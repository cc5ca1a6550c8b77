//! Checks the files against each other: everything used is defined once, as it was declared.

use ranklab_trace::text;

use super::{Checker, Linked};
use crate::context::{Reported, Result};
use crate::foreign;
use crate::source::Span;
use crate::symbol::sym;
use crate::tree::Target;
use crate::types::{Extent, Likeness, Shape};

impl Checker<'_, '_> {
    /// Gives the index of `main`.
    pub(super) fn link(&mut self) -> Result<usize> {
        if self.context.has_errors() {
            return Err(Reported);
        }
        for index in 0..self.module.functions.len() {
            self.require_function(index);
        }
        for index in 0..self.module.globals.len() {
            self.require_global(index);
        }
        for declaration in std::mem::take(&mut self.declarations) {
            self.compare_with_definition(declaration);
        }
        match self.externals.get(&(sym::MAIN, true)) {
            _ if self.context.has_errors() => Err(Reported),
            Some(&Target::Function(index)) if self.module.functions[index].body.is_some() => Ok(index),
            _ => Err(self.missing_main()),
        }
    }

    fn missing_main(&mut self) -> Reported {
        let own = self.module.functions.iter().filter(|function| function.body.is_some());
        let mut own = own.filter(|function| !self.context.sources.is_system(function.span));
        let near = own.find(|function| {
            strsim::osa_distance(&self.context.text(function.name).to_lowercase(), "main") <= 1
        });
        self.context.error(near.map_or(Span::default(), |function| function.span), text!("cc-no-main"))
    }

    fn require_function(&mut self, index: usize) {
        let function = &self.module.functions[index];
        let (name, declared) = (function.name, function.span);
        let is_missing = function.body.is_none() && !function.in_system_header && !self.context.given_up;
        let Some(used) = function.first_use.filter(|_| is_missing) else { return };
        if self.library_function(name).is_some() {
            return;
        }
        if let Some(text) = foreign::explain_function(self.context.text(name)) {
            self.context.unsupported(used, text);
            return;
        }
        let finding =
            self.context.finding(used, text!("cc-undefined-function", name = self.context.code(name)));
        self.context.report(finding.label(self.context.sources.place(declared), text!("cc-label-declared")));
        let defined = self.module.functions.iter().filter(|function| function.body.is_some());
        if let Some(hidden) = defined.clone().find(|function| function.name == name) {
            let file = &self.context.sources.file(self.context.sources.file_of(hidden.span)).name;
            self.context.add_note(text!("cc-static-elsewhere", file = ranklab_trace::Value::code(file)));
        } else {
            self.context.suggest(name, defined.map(|function| function.name));
        }
    }

    fn require_global(&mut self, index: usize) {
        let global = &self.module.globals[index];
        let (ty, span) = (global.ty, global.span);
        match (global.defined_in, global.first_use, global.name, self.module.types.shape(ty)) {
            (Some(_), .., Shape::Array(element, Extent::Unknown)) => {
                self.module.globals[index].ty =
                    self.module.types.make(Shape::Array(element, Extent::Fixed(1)));
            }
            // A failure is among the findings.
            (Some(_), ..) => _ = self.require_object(ty, span),
            (None, Some(used), Some(name), _) => {
                let finding = self
                    .context
                    .finding(used, text!("cc-undefined-variable", name = self.context.code(name)));
                self.context
                    .report(finding.label(self.context.sources.place(span), text!("cc-label-declared")));
            }
            _ => {}
        }
    }

    fn compare_with_definition(&mut self, declaration: Linked) {
        let (name, ty, span) = match declaration.target {
            Target::Function(index) if self.module.functions[index].body.is_some() => {
                let function = &self.module.functions[index];
                (function.name, function.ty, function.span)
            }
            Target::Function(_) => return,
            Target::Global(index) => {
                let global = &self.module.globals[index];
                (global.name.unwrap_or(sym::EMPTY), global.ty, global.span)
            }
        };
        let types = &self.module.types;
        // Old programs call `void` functions as if they returned `int`, and ignore the result.
        let is_harmless =
            types.signature(ty).zip(types.signature(declaration.ty)).is_some_and(|(defined, declared)| {
                let is_plain = |ty| types.is_void(ty) || types.integer(ty).is_some();
                !declared.prototyped && is_plain(defined.result) && is_plain(declared.result)
            });
        if !is_harmless && !types.compatible(ty, declaration.ty, Likeness::Loose) {
            let (taken, defined) =
                (self.declaration_code(declaration.ty, name), self.declaration_code(ty, name));
            let finding = self.context.finding(
                declaration.span,
                text!("cc-differs-from-definition", taken = taken, defined = defined),
            );
            let finding = finding.label(self.context.sources.place(span), text!("cc-label-defined"));
            self.context.report(finding.with_severity(ranklab_trace::Severity::Warning));
        }
    }
}
