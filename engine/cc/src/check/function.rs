//! Function definitions, and what is kept while one is checked: locals, scopes and labels.

use std::collections::BTreeSet;

use ranklab_trace::text;
use rustc_hash::FxHashMap;

use super::statement::{Exits, NamedLabel, Switch};
use super::{Checker, Meaning};
use crate::ast::{Attribute, Derived, FunctionDefinition, Item, Name, Parameters, Storage};
use crate::bytecode::{Label, Scope, ScopeId};
use crate::context::Result;
use crate::source::Span;
use crate::symbol::{Symbol, sym};
use crate::tree::*;
use crate::types::{Parameter, Signature, Ty};

/// Outside any function there is one without a name, whose contents are thrown away.
#[derive(Default)]
pub struct FunctionState {
    pub name: Option<Symbol>,
    pub number: usize,
    pub result: Option<Ty>,
    pub variadic: bool,
    pub locals: Vec<Local>,
    pub scopes: Vec<Scope>,
    pub scope: ScopeId,
    /// Assignments of array lengths, to be run before the declaration or expression that wrote them.
    pub pending: Vec<NodeId>,
    pub label_scopes: Vec<ScopeId>,
    pub labels: FxHashMap<Symbol, NamedLabel>,
    /// What each `__label__` hides until its block ends.
    pub hidden_labels: Vec<(Symbol, Option<NamedLabel>)>,
    pub computed_labels: BTreeSet<Label>,
    pub exits: Vec<Exits>,
    pub switch: Option<Switch>,
    /// How many parameter lists, and how many operands that are not evaluated, are open.
    pub prototypes: u32,
    pub unevaluated: u32,
    pub in_static_initializer: bool,
    /// The depth of the deepest node since this was last reset.
    pub deepest: u32,
}

impl Checker<'_, '_> {
    pub(super) fn function_definition(&mut self, definition: &FunctionDefinition) -> Result<()> {
        let FunctionDefinition { specifiers, declarator, .. } = definition;
        let base = self.base_type(specifiers)?;
        let ty = self.derive(base, declarator)?;
        let (Some(name), Some(signature)) = (declarator.name, self.module.types.signature(ty)) else {
            return Ok(());
        };
        let linked = if self.function.name.is_some() {
            // GNU C's nested function. It runs as long as it uses no variable of the outer one.
            let linked = self.new_linked(name, ty, true);
            self.file.names.declare(name.symbol, (Meaning::Linked(linked), name.span));
            linked
        } else {
            self.declare_linked(name, ty, specifiers, declarator)?
        };
        let Target::Function(index) = linked.target else { return Ok(()) };
        if !self.module.types.is_void(signature.result) {
            self.require_object(signature.result, name.span)?;
        } else if name.symbol == sym::MAIN {
            self.context.deprecated(name.span, text!("cc-void-main"));
        }
        let is_weak =
            specifiers.attributes.iter().chain(&declarator.attributes).any(|a| matches!(a, Attribute::Weak));
        let yields = is_weak || (specifiers.inline && specifiers.storage != Some(Storage::Static));
        let old = &self.module.functions[index];
        if old.body.is_some() && !old.yields && !yields {
            let (earlier, code) = (old.span, self.context.code(name.symbol));
            return Err(match earlier == name.span {
                true => self.context.error(name.span, text!("cc-defined-in-header", name = code)),
                false => self.context.clash(name.span, earlier, text!("cc-defined-twice", name = code)),
            });
        }

        self.functions_begun += 1;
        let state = FunctionState {
            name: Some(name.symbol),
            number: self.functions_begun,
            result: Some(signature.result),
            variadic: signature.variadic,
            scopes: vec![Scope { parent: None, end: self.context.sources.place(definition.body.end) }],
            ..FunctionState::default()
        };
        let outer = std::mem::replace(&mut self.function, state);
        let body = self.scoped(|this| this.body(definition));
        self.function = outer;
        let body = body?;

        let parameters =
            body.locals[..body.parameters].iter().map(|local| Parameter { name: local.name, ty: local.ty });
        let ty = self.module.types.function(Signature {
            parameters: parameters.collect(),
            prototyped: true,
            ..*signature
        });
        let function = &mut self.module.functions[index];
        if function.body.is_none() || !yields {
            (function.ty, function.span, function.body, function.yields) =
                (ty, name.span, Some(body), yields);
        }
        Ok(())
    }

    fn body(&mut self, definition: &FunctionDefinition) -> Result<Body> {
        let parameters = match definition.declarator.derived.last() {
            Some(Derived::Function(Parameters::Typed { list, .. })) => {
                // Parameters are the first locals, ahead of the hidden lengths of their arrays.
                let slots: Vec<LocalId> =
                    list.iter().map(|_| self.new_local(None, Ty::INT, definition.declarator.span)).collect();
                for (parameter, slot) in list.iter().zip(slots) {
                    let base = self.base_type(&parameter.specifiers)?;
                    let (ty, was_array) = self.parameter_type(base, &parameter.declarator)?;
                    if self.module.types.is_void(ty) {
                        self.function.locals.clear();
                        break;
                    }
                    self.name_parameter(slot, parameter.declarator.name, ty, was_array)?;
                }
                list.len().min(self.function.locals.len())
            }
            Some(Derived::Function(Parameters::Names(names))) => {
                self.old_parameters(names, &definition.old_parameters)?;
                names.len()
            }
            _ => 0,
        };
        let mut statements: Vec<Statement> = self.function.pending.drain(..).map(Statement::Hidden).collect();
        self.statements(&definition.body.statements, &mut statements);
        self.report_missing_labels();
        let FunctionState { locals, scopes, label_scopes, computed_labels, .. } =
            std::mem::take(&mut self.function);
        Ok(Body {
            locals,
            parameters,
            scopes,
            statements,
            end: definition.body.end,
            label_scopes,
            computed_labels,
        })
    }

    fn name_parameter(&mut self, slot: LocalId, name: Option<Name>, ty: Ty, was_array: bool) -> Result<()> {
        let local = self.local_mut(slot);
        *local = Local { name: name.map(|name| name.symbol), ty, was_array, ..*local };
        local.span = name.map_or(local.span, |name| name.span);
        let span = local.span;
        self.require_object(ty, span)?;
        name.map_or(Ok(()), |name| self.declare(name, Meaning::Local(self.function.number, slot)))
    }

    /// `f(a, b) int a; char *b; {`
    fn old_parameters(&mut self, names: &[Name], declarations: &[Item]) -> Result<()> {
        let slots: Vec<LocalId> = names.iter().map(|name| self.new_local(None, Ty::INT, name.span)).collect();
        if let Some(first) = names.first() {
            self.context.deprecated(first.span, text!("cc-old-style-definition"));
        }
        for item in declarations {
            let Item::Declaration(specifiers, declarators) = item else { continue };
            let base = self.base_type(specifiers)?;
            for (name, declarator) in
                declarators.iter().filter_map(|(declarator, _)| Some((declarator.name?, declarator)))
            {
                let Some(position) = names.iter().position(|listed| listed.symbol == name.symbol) else {
                    let text = text!("cc-not-a-parameter", name = self.context.code(name.symbol));
                    return Err(self.context.error(name.span, text));
                };
                let (ty, was_array) = self.parameter_type(base, declarator)?;
                self.name_parameter(slots[position], Some(name), ty, was_array)?;
            }
        }
        for (name, slot) in names.iter().zip(slots) {
            if self.local_mut(slot).name.is_none() {
                self.name_parameter(slot, Some(*name), Ty::INT, false)?;
            }
        }
        Ok(())
    }

    pub(super) fn new_local(&mut self, name: Option<Symbol>, ty: Ty, span: Span) -> LocalId {
        let scope = self.function.scope;
        let local = Local {
            name,
            ty,
            span,
            scope,
            address_taken: false,
            global: None,
            was_array: false,
            constant: None,
        };
        self.function.locals.push(local);
        LocalId(self.function.locals.len() as u32 - 1)
    }

    pub(super) fn declare_local(&mut self, name: Name, ty: Ty) -> Result<LocalId> {
        let local = self.new_local(Some(name.symbol), ty, name.span);
        self.declare(name, Meaning::Local(self.function.number, local)).map(|()| local)
    }

    pub(super) fn local_mut(&mut self, local: LocalId) -> &mut Local {
        &mut self.function.locals[local.0 as usize]
    }

    /// A use of a local of the function with this number.
    pub(super) fn local(&mut self, function: usize, id: LocalId, span: Span) -> Result<NodeId> {
        if function != self.function.number {
            return Err(self
                .context
                .unsupported(span, text!("cc-nested-function-variable", name = self.context.quote(span))));
        }
        let local = *self.local_mut(id);
        Ok(self.add(
            local.global.map_or(Kind::Local(id), |index| Kind::Static(Target::Global(index))),
            local.ty,
            span,
        ))
    }

    /// A hidden variable, and the assignment that gives it the value.
    pub(super) fn temporary(&mut self, value: NodeId) -> (LocalId, NodeId) {
        let (ty, span) = (self.ty(value), self.span(value));
        let local = self.new_local(None, ty, span);
        let target = self.add(Kind::Local(local), ty, span);
        (local, self.add(Kind::Assign(target, value), ty, span))
    }

    /// Checks something in a new block scope that ends at `end`.
    pub(super) fn in_block<T>(&mut self, end: Span, check: impl FnOnce(&mut Self) -> T) -> (ScopeId, T) {
        let (parent, scope) = (self.function.scope, ScopeId(self.function.scopes.len() as u32));
        self.function.scopes.push(Scope { parent: Some(parent), end: self.context.sources.place(end) });
        self.function.scope = scope;
        let hidden = self.function.hidden_labels.len();
        let checked = self.scoped(check);
        self.end_local_labels(hidden);
        self.function.scope = parent;
        (scope, checked)
    }
}
