//! The one declaration of an MPI function.

use ranklab_trace::{Direction, FunctionEntry, ParameterEntry};

use super::{Call, Outcome};
use crate::api::shortcut::Shortcut;
use crate::objects::errhandler::Scope;

/// Declares functions of one topic. Each parameter has a [`Role`], which checks its argument and gives the
/// body its value. Methods of [`Function`] may follow in brackets.
///
/// ```text
/// functions! { FUNCTIONS, "environment", call;
///     MPI_Initialized(flag: IntOut) [anytime()] => flag.set(call, 1);
/// }
/// ```
macro_rules! functions {
    ($table:ident, $topic:literal, $call:ident; $(
        $name:ident($($parameter:ident: $role:ty),*) $([$($option:ident($($value:expr)?)),+])? => $body:expr;
    )+) => {
        pub const $table: &[Function] = &[$(
            Function::new(stringify!($name), $topic, &[$(Parameter::of::<$role>(stringify!($parameter))),*], |$call| {
                $call.next_parameter = 0;
                $(let $parameter = $call.decode::<$role>()?;)*
                $body
            })$($(.$option($($value)?))+)?
        ),+];
    };
}
pub(crate) use functions;

/// Defines a [`Role`]: its C type and direction, and how to check the argument at an index.
macro_rules! role {
    ($(#[$doc:meta])* $name:ident: $c_type:literal $direction:ident -> $value:ty = $decode:expr $(, scope = $scope:expr)?) => {
        $(#[$doc])*
        pub struct $name;

        impl $crate::api::binding::prelude::Role for $name {
            const C_TYPE: &'static str = $c_type;
            const DIRECTION: ranklab_trace::Direction = ranklab_trace::Direction::$direction;
            $(const SCOPE: Option<fn(&$crate::api::Call, usize) -> $crate::api::Outcome<$crate::objects::errhandler::Scope>> = Some($scope);)?
            type Value = $value;

            #[inline(always)]
            fn decode(call: &mut $crate::api::Call, index: usize) -> $crate::api::Outcome<$value> {
                let decode: fn(&mut $crate::api::Call, usize) -> $crate::api::Outcome<$value> = $decode;
                decode(call, index)
            }
        }
    };
}
pub(crate) use role;

type FindScope = fn(&Call, usize) -> Outcome<Scope>;

/// What a parameter means.
pub trait Role {
    /// A trailing `[]` goes after the name.
    const C_TYPE: &'static str;
    const DIRECTION: Direction;
    /// Set if the argument is the communicator, window or file that the call works on.
    const SCOPE: Option<FindScope> = None;
    /// Whether the argument must have a value on every rank.
    const ALWAYS_MATTERS: bool = true;
    type Value;

    fn decode(call: &mut Call, index: usize) -> Outcome<Self::Value>;
}

pub struct Function {
    pub name: &'static str,
    pub topic: &'static str,
    pub parameters: &'static [Parameter],
    pub returns: &'static str,
    pub successor: Option<&'static str>,
    /// Whether it may be called before `MPI_Init` and after `MPI_Finalize`.
    pub is_anytime: bool,
    /// Whether further arguments may follow.
    is_variadic: bool,
    pub body: fn(&mut Call) -> Outcome,
    pub(super) shortcut: Option<Shortcut>,
    /// How to find what it works on, and from which parameter.
    pub(super) scope: Option<(FindScope, usize)>,
}

pub struct Parameter {
    pub name: &'static str,
    c_type: &'static str,
    direction: Direction,
    scope: Option<FindScope>,
}

impl Parameter {
    /// A leading underscore marks a parameter that the body has no use for.
    pub const fn of<R: Role>(name: &'static str) -> Self {
        let name = if name.as_bytes()[0] == b'_' { name.split_at(1).1 } else { name };
        Self { name, c_type: R::C_TYPE, direction: R::DIRECTION, scope: R::SCOPE }
    }

    fn declaration(&self) -> String {
        let (before, after) = self.c_type.split_at(self.c_type.find('[').unwrap_or(self.c_type.len()));
        let gap = if before.ends_with('*') { "" } else { " " };
        format!("{before}{gap}{}{after}", self.name)
    }
}

impl Function {
    pub const fn new(
        name: &'static str,
        topic: &'static str,
        parameters: &'static [Parameter],
        body: fn(&mut Call) -> Outcome,
    ) -> Self {
        let (mut scope, mut index) = (None, parameters.len());
        while index > 0 {
            index -= 1;
            if let Some(find) = parameters[index].scope {
                scope = Some((find, index));
            }
        }
        Self {
            scope,
            name,
            topic,
            parameters,
            returns: "int",
            successor: None,
            is_anytime: false,
            is_variadic: false,
            body,
            shortcut: None,
        }
    }

    pub const fn anytime(self) -> Self {
        Self { is_anytime: true, ..self }
    }

    /// It is tried before the body.
    pub const fn shortcut(self, shortcut: Shortcut) -> Self {
        Self { shortcut: Some(shortcut), ..self }
    }

    pub const fn variadic(self) -> Self {
        Self { is_variadic: true, ..self }
    }

    pub const fn returns(self, returns: &'static str) -> Self {
        Self { returns, ..self }
    }

    /// MPI has removed it.
    pub const fn replaced_by(self, successor: &'static str) -> Self {
        Self { successor: Some(successor), ..self }
    }

    pub fn prototype(&self) -> String {
        let parameters: Vec<String> = self.parameters.iter().map(Parameter::declaration).collect();
        let parameters = if parameters.is_empty() { "void".into() } else { parameters.join(", ") };
        format!("{} {}({parameters}{})", self.returns, self.name, if self.is_variadic { ", ..." } else { "" })
    }

    pub fn entry(&self) -> FunctionEntry {
        let parameter = |parameter: &Parameter| ParameterEntry {
            name: parameter.name.into(),
            declaration: parameter.declaration(),
            direction: parameter.direction,
        };
        FunctionEntry {
            name: self.name.into(),
            topic: self.topic.into(),
            prototype: self.prototype(),
            parameters: self.parameters.iter().map(parameter).collect(),
            successor: self.successor.map(Into::into),
        }
    }
}
