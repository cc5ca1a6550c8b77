//! Findings for what memory refused.

use ranklab_cc::bytecode::{Address, Base, Callee, LARGEST_OBJECT, Op, Operand};
use ranklab_trace::{Finding, Kind, Place, Text, Value, text};

use crate::Vm;
use crate::memory::{Access, AccessError, Object, Owner, Problem, address};

impl Vm {
    /// `by` is the function that made the access for the program, if one did.
    #[cold]
    pub fn explain(&self, error: AccessError, place: Place, by: Option<&str>) -> Finding {
        let object = self.memory.object(error.address);
        let (kind, text) = self.headline(error, object, by);
        let text = text
            .with("who", by.map_or(text!("vm-the-program").into(), Value::code))
            .with("access", Value::variant(if error.access == Access::Read { "read" } else { "write" }))
            .with("length", Value::Bytes(error.length));
        let mut finding = Finding::new(kind, text).at(place);
        let about_object =
            !matches!(error.problem, Problem::Exhausted | Problem::TooLarge | Problem::NotAFunction);
        if let Some(object) = object.filter(|object| about_object && object.made_at.line != 0) {
            let storage = Value::variant(storage(object));
            if let Some(ended_at) = object.ended_at {
                finding = finding.label(ended_at, text!("vm-ended-here", storage = storage.clone()));
            }
            let made = text!("vm-made-here", storage = storage, size = Value::Bytes(object.size));
            finding = finding.label(object.made_at, made);
        }
        self.with_callers(finding)
    }

    fn headline(&self, error: AccessError, object: Option<&Object>, by: Option<&str>) -> (Kind, Text) {
        let AccessError { problem, address, length, .. } = error;
        let pointer = || self.pointer_name(address, by).map_or(text!("vm-the-pointer").into(), Value::Code);
        let whole = || self.describe_object(address);
        match (problem, object) {
            (Problem::Null, _) => (Kind::NullPointer, text!("vm-null-pointer", pointer = pointer())),
            (Problem::OutOfBounds, Some(object)) => (Kind::OutOfBounds, self.out_of_bounds(error, object)),
            (Problem::Wild | Problem::OutOfBounds, _) => {
                let address = Value::code(format!("{address:#x}"));
                (Kind::OutOfBounds, text!("vm-wild-pointer", pointer = pointer(), address = address))
            }
            (Problem::Ended, None) => {
                (Kind::UseAfterFree, text!("vm-use-after-free", name = text!("vm-a-block")))
            }
            (Problem::Ended, Some(object)) if object.owner == Owner::Heap => {
                (Kind::UseAfterFree, text!("vm-use-after-free", name = whole()))
            }
            (Problem::Ended, Some(_)) => (Kind::UseAfterFree, text!("vm-use-after-scope", name = whole())),
            (Problem::ReadOnly, _) => {
                let named = object.and_then(|object| self.view(object)).is_some();
                (Kind::OutOfBounds, text!("vm-read-only", name = whole(), named = named))
            }
            (Problem::FreedTwice, _) => {
                let name = if object.is_some() { whole() } else { text!("vm-a-block").into() };
                (Kind::UseAfterFree, text!("vm-freed-twice", name = name))
            }
            (Problem::NotABlock, Some(object)) if object.owner == Owner::Heap => {
                let distance = Value::Bytes((address.wrapping_sub(object.base) as i64).unsigned_abs());
                (Kind::InvalidArgument, text!("vm-free-inside", name = whole(), distance = distance))
            }
            (Problem::NotABlock, _) => {
                (Kind::InvalidArgument, text!("vm-free-not-allocated", name = whole()))
            }
            (Problem::NotAFunction, _) => {
                let null = address::is_near_null(address);
                let kind = if null { Kind::NullPointer } else { Kind::OutOfBounds };
                (kind, text!("vm-not-a-function", pointer = pointer(), null = null))
            }
            (Problem::TooDeep, _) => {
                let name =
                    self.frames.last().map_or("main", |frame| &self.image.function(frame.function).name);
                (Kind::Limit, text!("vm-too-deep", name = Value::code(name), depth = length))
            }
            (Problem::TooLarge, _) if (length as i64) < 0 => {
                (Kind::Limit, text!("vm-negative-size", size = length as i64))
            }
            (Problem::TooLarge, _) => {
                (Kind::Limit, text!("vm-too-large", most = Value::Bytes(LARGEST_OBJECT)))
            }
            (Problem::Exhausted, _) => {
                (Kind::Limit, text!("vm-out-of-memory", used = Value::Bytes(self.memory.in_use())))
            }
        }
    }

    fn out_of_bounds(&self, error: AccessError, object: &Object) -> Text {
        let offset = error.address.wrapping_sub(object.base) as i64;
        let view = self.view(object);
        let name = view.as_ref().map_or_else(|| self.unnamed(object), |view| Value::code(&view.name));
        let array = view.as_ref().filter(|view| view.indexed && self.size_of(view.ty, view.frame) > 0);
        let element_size = array.map_or(0, |view| self.size_of(view.ty, view.frame));
        let size = Value::Bytes(object.size);
        let room = match (array, object.size.checked_div(element_size)) {
            (Some(view), Some(count @ 1..)) => {
                let [first, last] =
                    [0, count - 1].map(|index| Value::code(format!("{}[{index}]", view.name)));
                text!("vm-room-in-elements", count = count, first = first, last = last, size = size).into()
            }
            _ => size,
        };
        let starts_inside = (offset as u64) < object.size;
        let text = match array {
            Some(view) if !starts_inside || error.length <= element_size => {
                text!("vm-index-out-of-bounds", element = Value::Code(self.path(view, object, error.address)))
            }
            _ => text!("vm-range-out-of-bounds", offset = offset),
        };
        text.with("name", name)
            .with("room", room)
            .with("side", Value::variant(if offset < 0 { "before" } else { "after" }))
            .with("storage", Value::variant(storage(object)))
    }

    /// The source's name for the pointer that the current instruction or library call uses.
    fn pointer_name(&self, address: u64, by: Option<&str>) -> Option<String> {
        if by.is_some() {
            let arguments =
                self.image.program().call_site(self.call.site).arguments.iter().zip(&self.call.values);
            let mut suspects =
                arguments.filter(|(argument, value)| argument.pointee.is_some() && **value == address);
            let (argument, _) = suspects.next()?;
            return suspects.next().is_none().then(|| argument.spelling.clone());
        }
        let frame = self.frames.last()?;
        let pointer = match self.image.function(frame.function).code.get(frame.pc)?.op {
            Op::Load { address: Address { base: Base::Pointer(pointer), .. }, .. }
            | Op::Store { address: Address { base: Base::Pointer(pointer), .. }, .. }
            | Op::Call { callee: Callee::Pointer(pointer), .. } => pointer,
            _ => return None,
        };
        let Operand::Register(register) = pointer else { return None };
        self.register_name(register).map(String::from)
    }
}

fn storage(object: &Object) -> &'static str {
    match object.owner {
        Owner::Heap => "heap",
        Owner::VariadicArguments => "variadic",
        _ => "variable",
    }
}
