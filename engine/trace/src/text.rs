//! Something to say, before it has words: a catalogue key and the values that go into it.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::{Place, Rank, Time};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Text {
    pub key: Cow<'static, str>,
    pub values: Vec<(Cow<'static, str>, Value)>,
}

/// Builds a [`Text`]: `text!("vm-use-after-free", name = Value::code("row"), size = 40)`.
/// The key is a literal so that a test can find it and look it up in the catalogue.
#[macro_export]
macro_rules! text {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Text {
            key: $key.into(),
            values: vec![$((stringify!($name).into(), $crate::Value::from($value))),*],
        }
    };
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    /// A count or index. It selects plural forms and is written with thousands separators.
    Number(i64),
    /// Shown as it is, never read as markup.
    Plain(String),
    /// A name or piece of C, shown as code.
    Code(String),
    /// A fixed word of the engine's that picks a variant in the catalogue; never a user's text.
    Variant(Cow<'static, str>),
    /// "rank 2", or "ranks 0 to 3 and 7".
    Ranks(Vec<Rank>),
    /// "line 12", which a page turns into a link.
    Line(Place),
    Bytes(u64),
    Time(Time),
    Text(Text),
    /// "a, b and c".
    List(Vec<Value>),
}

impl Text {
    /// A text whose key is only known at run time, such as a reference entry.
    pub fn keyed(key: String) -> Self {
        Self { key: key.into(), values: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((name.into(), value.into()));
        self
    }
}

impl Value {
    pub fn code(code: impl ToString) -> Self {
        Self::Code(code.to_string())
    }

    pub fn plain(text: impl ToString) -> Self {
        Self::Plain(text.to_string())
    }

    pub fn variant(word: &'static str) -> Self {
        Self::Variant(word.into())
    }

    pub fn rank(rank: Rank) -> Self {
        Self::Ranks(vec![rank])
    }
}

macro_rules! numbers_are_values {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}
numbers_are_values!(i32, u32, i64, u64, usize);

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::variant(if truth { "yes" } else { "no" })
    }
}

impl From<Text> for Value {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl From<Place> for Value {
    fn from(place: Place) -> Self {
        Self::Line(place)
    }
}
