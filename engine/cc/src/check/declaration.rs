//! Declarations of variables, functions and typedefs, and how they agree with earlier ones.

use ranklab_trace::{Value, text};

use super::{Checker, Linked, Meaning};
use crate::ast::{Attribute, Base, Declarator, Initializer, Item, Name, Specifiers, StaticAssert, Storage};
use crate::bytecode::LARGEST_OBJECT;
use crate::context::Result;
use crate::literal;
use crate::source::Span;
use crate::symbol::{Symbol, sym};
use crate::tree::*;
use crate::types::{Extent, Likeness, Shape, Ty};

impl Checker<'_, '_> {
    pub(super) fn item(&mut self, item: &Item, output: &mut Vec<Statement>) {
        if self.context.given_up {
            return;
        }
        match item {
            Item::Function(definition) => {
                let outcome = self.function_definition(definition);
                self.mark_if_broken(outcome, &definition.declarator);
            }
            // Its failure is among the findings, and it declares nothing.
            Item::StaticAssert(assertion) => _ = self.static_assert(assertion),
            Item::Declaration(specifiers, declarators) => {
                let base = match (&specifiers.base, &declarators[..]) {
                    (Base::Record(record), []) if record.members.is_none() => self.record_tag(record, true),
                    (Base::Inferred, [(_, Some(Initializer::Expr(value)))]) => {
                        self.unevaluated(value).and_then(|node| {
                            let value = self.decay(node)?;
                            Ok(self.module.types.unqualified(self.ty(value)))
                        })
                    }
                    _ => self.base_type(specifiers),
                };
                for (declarator, initializer) in declarators {
                    let outcome = base.and_then(|base| {
                        self.declarator(specifiers, base, declarator, initializer.as_ref(), output)
                    });
                    self.mark_if_broken(outcome, declarator);
                }
            }
        }
    }

    fn mark_if_broken(&mut self, outcome: Result<()>, declarator: &Declarator) {
        if let Some(name) = declarator.name
            && outcome.is_err()
            && self.file.names.get_here(name.symbol).is_none()
        {
            self.file.names.declare(name.symbol, (Meaning::Broken, name.span));
        }
    }

    pub(super) fn static_assert(&mut self, assertion: &StaticAssert) -> Result<()> {
        if self.integer_constant(&assertion.condition)? != 0 {
            return Ok(());
        }
        let (span, message) =
            (assertion.condition.span, literal::string_text(self.context, &assertion.message)?);
        let reported =
            self.context.error(span, text!("cc-static-assert", condition = self.context.quote(span)));
        self.quote_program(message);
        Err(reported)
    }

    fn quote_program(&mut self, message: String) {
        if !message.is_empty() {
            self.context.add_note(text!("cc-program-says", message = Value::Plain(message)));
        }
    }

    fn declarator(
        &mut self,
        specifiers: &Specifiers,
        base: Ty,
        declarator: &Declarator,
        initializer: Option<&Initializer>,
        output: &mut Vec<Statement>,
    ) -> Result<()> {
        let (Some(name), ty) = (declarator.name, self.derive(base, declarator)?) else { return Ok(()) };
        output.extend(self.function.pending.drain(..).map(Statement::Hidden));
        let at_file_scope = self.function.name.is_none();
        let is_object = specifiers.storage != Some(Storage::Typedef) && !self.module.types.is_function(ty);
        if initializer.is_some()
            && (!is_object || (specifiers.storage == Some(Storage::Extern) && !at_file_scope))
        {
            return Err(self
                .context
                .error(name.span, text!("cc-no-initializer-here", name = self.context.code(name.symbol))));
        }
        match specifiers.storage {
            Some(Storage::Typedef) => self.typedef(name, ty),
            _ if !is_object => self.declare_linked(name, ty, specifiers, declarator).map(|_| ()),
            _ if self.module.types.is_void(ty) && specifiers.storage != Some(Storage::Extern) => Err(self
                .context
                .error(name.span, text!("cc-void-variable", name = self.context.code(name.symbol)))),
            storage if at_file_scope || storage == Some(Storage::Extern) => {
                let linked = self.declare_linked(name, ty, specifiers, declarator)?;
                match linked.target {
                    Target::Global(index) if initializer.is_some() || storage != Some(Storage::Extern) => {
                        self.define_global(index, name, linked, initializer)
                    }
                    _ => Ok(()),
                }
            }
            Some(Storage::Static) => self.static_local(name, ty, initializer),
            _ => self.automatic(name, ty, initializer, output),
        }
    }

    /// Gives a name its meaning in the innermost scope, where it must be new.
    pub(super) fn declare(&mut self, name: Name, meaning: Meaning) -> Result<()> {
        match self.file.names.get_here(name.symbol) {
            None | Some((Meaning::Broken, _)) => {}
            Some((_, earlier)) if self.context.sources.is_system(earlier) => {
                self.hides_library_name(name, earlier)
            }
            Some((_, earlier)) => {
                let text = text!("cc-declared-twice", name = self.context.code(name.symbol));
                return Err(self.context.clash(name.span, earlier, text));
            }
        }
        self.file.names.declare(name.symbol, (meaning, name.span));
        Ok(())
    }

    /// gcc refuses this. Ranklab's headers are not glibc's to the letter, so here the program wins.
    fn hides_library_name(&mut self, name: Name, earlier: Span) {
        let text = text!(
            "cc-hides-library-name",
            name = self.context.code(name.symbol),
            header = self.header_of(earlier)
        );
        self.context.note_once(ranklab_trace::Kind::Compile, name.span, text);
    }

    fn typedef(&mut self, name: Name, ty: Ty) -> Result<()> {
        if let Some((Meaning::Type(earlier), _)) = self.file.names.get_here(name.symbol)
            && self.module.types.compatible(earlier, ty, Likeness::Exact)
        {
            return Ok(());
        }
        let ty = self.module.types.aliased(ty, name.symbol);
        self.declare(name, Meaning::Type(ty))
    }

    /// What a `deprecated` attribute says to use instead; empty if it does not say.
    pub(super) fn successor(&mut self, attributes: &[Attribute]) -> Option<Symbol> {
        attributes.iter().find_map(|attribute| {
            let Attribute::Deprecated(message) = attribute else { return None };
            let message = literal::string_text(self.context, message).ok()?;
            Some(self.context.symbols.intern(&message))
        })
    }

    /// Declares a function or a global, as the same one as any earlier declaration of the name.
    pub(super) fn declare_linked(
        &mut self,
        name: Name,
        ty: Ty,
        specifiers: &Specifiers,
        declarator: &Declarator,
    ) -> Result<Linked> {
        let is_static = specifiers.storage == Some(Storage::Static);
        let earlier = match self.file.linked.get(&name.symbol).copied() {
            Some(earlier) => self.reconcile(name, ty, is_static, earlier)?,
            None => None,
        };
        let mut linked = match earlier {
            Some(earlier) => Linked { ty: self.composite(earlier, ty), is_implicit: false, ..earlier },
            None => self.new_linked(name, ty, is_static),
        };
        for attributes in [&specifiers.attributes, &declarator.attributes] {
            linked.successor = self.successor(attributes).or(linked.successor);
            for attribute in attributes {
                match (attribute, linked.target) {
                    (Attribute::Format(format), _) => linked.format = Some(*format),
                    (Attribute::Constructor, Target::Function(index)) => self.module.constructors.push(index),
                    (Attribute::Destructor, Target::Function(index)) => self.module.destructors.push(index),
                    _ => {}
                }
            }
        }
        if matches!(self.file.names.get_here(name.symbol), Some((Meaning::Linked(_), _))) {
            self.file.names.declare(name.symbol, (Meaning::Linked(linked), linked.span));
        } else {
            self.declare(name, Meaning::Linked(linked))?;
        }
        self.file.linked.insert(name.symbol, linked);
        Ok(linked)
    }

    /// The earlier declaration, if the new one continues it and does not replace it.
    fn reconcile(&mut self, name: Name, ty: Ty, is_static: bool, earlier: Linked) -> Result<Option<Linked>> {
        let types = &self.module.types;
        let agrees = types.compatible(earlier.ty, ty, Likeness::Loose);
        if self.context.sources.is_system(earlier.span) {
            // Old programs declare library functions in their own ways, such as `char *malloc();`.
            let is_library = types.is_function(ty) && !self.defined_functions.contains(&name.symbol);
            let continues = is_library || (agrees && !is_static && !types.is_function(ty));
            if !agrees && !is_library {
                self.hides_library_name(name, earlier.span);
            }
            return Ok(continues.then_some(earlier));
        }
        let returns_nothing = types.signature(ty).is_some_and(|signature| types.is_void(signature.result));
        if agrees || (earlier.is_implicit && returns_nothing) {
            return Ok(Some(earlier));
        }
        if earlier.is_implicit {
            let text = text!(
                "cc-used-before-declared",
                name = self.context.code(name.symbol),
                prototype = self.declaration_code(ty, name.symbol)
            );
            let finding = self.context.finding(earlier.span, text);
            return Err(self
                .context
                .report(finding.label(self.context.sources.place(name.span), text!("cc-label-declared"))));
        }
        let text = text!(
            "cc-conflicting-types",
            here = self.declaration_code(ty, name.symbol),
            earlier = self.declaration_code(earlier.ty, name.symbol)
        );
        Err(self.context.clash(name.span, earlier.span, text))
    }

    /// Of two types for one name, the one that says more.
    fn composite(&self, earlier: Linked, ty: Ty) -> Ty {
        let types = &self.module.types;
        let says_less =
            types.is_unsized_array(ty) || types.signature(ty).is_some_and(|signature| !signature.prototyped);
        let is_library = self.context.sources.is_system(earlier.span);
        if is_library || (says_less && !earlier.is_implicit) { earlier.ty } else { ty }
    }

    pub(super) fn new_linked(&mut self, name: Name, ty: Ty, is_static: bool) -> Linked {
        let (is_function, span) = (self.module.types.is_function(ty), name.span);
        let in_system_header = self.context.sources.is_system(span);
        let known = self.externals.get(&(name.symbol, is_function)).copied().filter(|_| !is_static);
        let target = known.unwrap_or_else(|| {
            if !is_function {
                return Target::Global(self.new_global(Some(name.symbol), ty, span));
            }
            let function = Function {
                name: name.symbol,
                ty,
                span,
                in_system_header,
                first_use: None,
                body: None,
                yields: false,
            };
            self.module.functions.push(function);
            Target::Function(self.module.functions.len() - 1)
        });
        if let Target::Function(index) = target {
            self.module.functions[index].in_system_header |= in_system_header;
        }
        let linked = Linked { target, ty, span, format: None, successor: None, is_implicit: false };
        if !is_static {
            self.externals.insert((name.symbol, is_function), target);
        }
        linked
    }

    pub(super) fn new_global(&mut self, name: Option<Symbol>, ty: Ty, span: Span) -> usize {
        let global = Global {
            name,
            ty,
            span,
            defined_in: None,
            data: None,
            first_use: None,
            is_string: false,
            constant: None,
        };
        self.module.globals.push(global);
        self.module.globals.len() - 1
    }

    fn define_global(
        &mut self,
        index: usize,
        name: Name,
        linked: Linked,
        initializer: Option<&Initializer>,
    ) -> Result<()> {
        let global = &self.module.globals[index];
        let (earlier, code) = (global.span, self.context.code(name.symbol));
        let has_data = global.data.is_some();
        if has_data && initializer.is_some() {
            return Err(self.context.clash(name.span, earlier, text!("cc-defined-twice", name = code)));
        }
        if global.defined_in.is_some_and(|file| file != self.file.number) {
            self.context.deprecated(name.span, text!("cc-common-variable", name = code));
        }
        if !has_data {
            let global = &mut self.module.globals[index];
            (global.ty, global.span, global.defined_in) = (linked.ty, name.span, Some(self.file.number));
        }
        if let Some(initializer) = initializer {
            self.initialize_global(index, initializer)?;
            let linked = Linked { ty: self.module.globals[index].ty, ..linked };
            self.file.names.declare(name.symbol, (Meaning::Linked(linked), name.span));
            self.file.linked.insert(name.symbol, linked);
        }
        Ok(())
    }

    fn static_local(&mut self, name: Name, ty: Ty, initializer: Option<&Initializer>) -> Result<()> {
        if self.module.types.is_variable(ty) {
            return Err(self.context.error(name.span, text!("cc-variable-length-static")));
        }
        let index = self.new_global(Some(name.symbol), ty, name.span);
        self.module.globals[index].defined_in = Some(self.file.number);
        let local = self.declare_local(name, ty)?;
        self.local_mut(local).global = Some(index);
        if let Some(initializer) = initializer {
            self.initialize_global(index, initializer)?;
            self.local_mut(local).ty = self.module.globals[index].ty;
        }
        self.require_object(self.module.globals[index].ty, name.span)
    }

    fn automatic(
        &mut self,
        name: Name,
        ty: Ty,
        initializer: Option<&Initializer>,
        output: &mut Vec<Statement>,
    ) -> Result<()> {
        if initializer.is_none() || !self.module.types.is_unsized_array(ty) {
            self.require_object(ty, name.span)?;
        }
        let local = self.declare_local(name, ty)?;
        let is_variable = self.module.types.is_variable(ty);
        output.push(match initializer {
            Some(_) if is_variable => {
                let text = text!("cc-variable-length-initializer", name = self.context.code(name.symbol));
                return Err(self.context.error(name.span, text));
            }
            Some(initializer) => {
                let (ty, pieces) = self.initializer(ty, initializer, name.span)?;
                (self.local_mut(local).ty, self.local_mut(local).constant) =
                    (ty, self.constant_of(ty, &pieces));
                Statement::Initialize(local, pieces)
            }
            None if is_variable => Statement::Allocate(local, self.size_node(ty, name.span)?),
            None => Statement::Declare(local),
        });
        Ok(())
    }

    /// Checks that an object of this type can be made.
    pub(super) fn require_object(&mut self, ty: Ty, span: Span) -> Result<()> {
        match (self.module.types.size(ty), self.module.types.shape(ty)) {
            (Some(size), _) => self.check_object_size(size, span),
            (None, Shape::Array(_, Extent::Unknown)) => {
                Err(self.context.error(span, text!("cc-length-missing")))
            }
            (None, Shape::Array(..)) => Ok(()),
            (None, _) => Err(self.incomplete(ty, span)),
        }
    }

    pub(super) fn check_object_size(&mut self, size: u64, span: Span) -> Result<()> {
        if size <= LARGEST_OBJECT {
            return Ok(());
        }
        let text = text!("cc-limit-object", size = Value::Bytes(size), most = (LARGEST_OBJECT + 1) >> 30);
        Err(self.context.limit(span, text))
    }

    pub(super) fn warn_if_deprecated(&mut self, name: Name, successor: Option<Symbol>) {
        let Some(successor) = successor else { return };
        let code = self.context.code(name.symbol);
        let is_name = successor != sym::EMPTY && !self.context.text(successor).contains(' ');
        if is_name {
            self.context.deprecated(
                name.span,
                text!("cc-deprecated-for", name = code, successor = self.context.code(successor)),
            );
        } else {
            self.context.deprecated(name.span, text!("cc-deprecated", name = code));
            self.quote_program(self.context.text(successor).chars().take(200).collect());
        }
    }
}
