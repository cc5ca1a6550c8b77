//! Calls, and the record of their arguments that MPI's checks read.

use super::Generator;
use crate::bytecode::{Address, Argument, CallSite, CallSiteId, Callee, Op, Operand, Register, Symbol};
use crate::source::Span;
use crate::tree::{Kind, NodeId, Target};
use crate::types::Ty;

impl Generator<'_, '_> {
    /// For a struct or complex result, gives where it is.
    pub(super) fn call(&mut self, id: NodeId, to: Option<Register>) -> Option<Address> {
        let (node, mark) = (self.module.node(id), self.frame.next_register);
        let Kind::Call(pointer, values) = &node.kind else { return None };
        let types = &self.module.types;
        let direct = match self.module.node(*pointer).kind {
            Kind::Address(function) => match self.module.node(function).kind {
                Kind::Static(Target::Function(index)) => Some(index),
                _ => None,
            },
            _ => None,
        };
        let callee = match direct {
            Some(index) => self.direct_callee(index),
            None => Callee::Pointer(self.value(*pointer)),
        };
        let known = direct
            .map(|index| self.module.functions[index].ty)
            .or(types.pointee(self.module.node(*pointer).ty));
        let signature = known.and_then(|ty| types.signature(ty));
        // From right to left, as gcc does on x86-64. Programs print what that order gives.
        let mut arguments = Vec::with_capacity(values.len() + 1);
        for (index, value) in values.iter().enumerate().rev() {
            let parameter = signature.as_ref().and_then(|signature| signature.parameters.get(index));
            arguments.push(self.argument(*value, parameter.map(|parameter| parameter.ty)));
        }
        let result = self.is_in_memory(node.ty).then(|| self.temporary_object(node.ty, node.span));
        arguments.extend(result.map(|result| self.pointer(result, None, node.span)));
        arguments.reverse();
        let site =
            self.call_site(node.span, if matches!(callee, Callee::Function(_)) { &[] } else { values });
        self.emit(Op::Call { to, callee, arguments: arguments.into(), site }, node.span);
        self.frame.next_register = mark;
        result
    }

    pub(super) fn direct_callee(&mut self, function: usize) -> Callee {
        match self.symbol(Target::Function(function)) {
            Symbol::Function(id) => Callee::Function(id),
            Symbol::Import(id) => Callee::Import(id),
            Symbol::Static(_) => unreachable!("a function is not a static object"),
        }
    }

    fn argument(&mut self, id: NodeId, parameter: Option<Ty>) -> Operand {
        let (node, types) = (self.module.node(id), &self.module.types);
        if self.is_in_memory(node.ty) {
            // A callee copies its named parameters at once, but reads the others whenever it likes.
            let address = if parameter.is_some() { self.address(id) } else { self.own_copy(id) };
            return self.pointer(address, None, node.span);
        }
        let value = self.value(id);
        // A call without a prototype passes promoted values, which a K&R definition narrows again.
        match parameter.filter(|ty| types.is_scalar(*ty) && !types.is_complex(*ty)) {
            Some(ty) if self.scalar(ty) != self.scalar(node.ty) => {
                self.convert(value, node.ty, ty, None, node.span)
            }
            _ => value,
        }
    }

    pub(super) fn call_site(&mut self, span: Span, values: &[NodeId]) -> CallSiteId {
        let arguments = values.iter().map(|&id| {
            let node = self.module.node(id);
            Argument {
                place: self.place(node.span),
                spelling: self.context.sources.spelling(node.span),
                ty: self.type_id(node.ty),
                pointee: self.original_pointee(id).map(|pointee| self.type_id(pointee)),
            }
        });
        let site = CallSite { arguments: arguments.collect(), place: self.place(span) };
        self.program.call_sites.push(site);
        CallSiteId(self.program.call_sites.len() as u32 - 1)
    }

    /// What a pointer pointed to before implicit conversions and casts to `void *`. A cast to another
    /// type says what the memory is meant as.
    fn original_pointee(&self, id: NodeId) -> Option<Ty> {
        let (node, types) = (self.module.node(id), &self.module.types);
        let pointee = types.pointee(node.ty)?;
        match node.kind {
            Kind::Convert(inner) if node.operations == 0 || types.is_void(pointee) => {
                self.original_pointee(inner).or(Some(pointee))
            }
            _ => Some(pointee),
        }
    }
}
