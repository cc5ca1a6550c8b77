//! The type constructors that the lab offers, and the C call that each becomes.

use std::ops::RangeInclusive;

use ranklab_trace::{Text, Value, text};

use super::Element;
use crate::labs::fields;

const LONGEST_LIST: usize = 16;
const MOST_DIMENSIONS: usize = 3;
const COUNTS: RangeInclusive<i64> = 0..=256;
const SIZES: RangeInclusive<i64> = 1..=256;
const STEPS: RangeInclusive<i64> = -256..=256;
const BYTES: RangeInclusive<i64> = -4096..=4096;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Constructor {
    Contiguous,
    Vector,
    Hvector,
    Indexed,
    Subarray,
    Resized,
}

/// One call of a constructor.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub constructor: Constructor,
    /// One per parameter, as typed.
    pub arguments: Vec<String>,
}

pub struct Parameter {
    pub name: &'static str,
    pub is_list: bool,
    pub allowed: RangeInclusive<i64>,
    /// What a new layer has for it.
    start: &'static str,
}

impl Constructor {
    pub const ALL: [Self; 6] =
        [Self::Contiguous, Self::Vector, Self::Hvector, Self::Indexed, Self::Subarray, Self::Resized];

    pub fn function(self) -> &'static str {
        match self {
            Self::Contiguous => "MPI_Type_contiguous",
            Self::Vector => "MPI_Type_vector",
            Self::Hvector => "MPI_Type_create_hvector",
            Self::Indexed => "MPI_Type_indexed",
            Self::Subarray => "MPI_Type_create_subarray",
            Self::Resized => "MPI_Type_create_resized",
        }
    }

    /// The last word of its function's name.
    pub fn name(self) -> &'static str {
        self.function().rsplit('_').next().unwrap_or_default()
    }

    pub fn parameters(self) -> Vec<Parameter> {
        let one = |name, allowed, start| Parameter { name, is_list: false, allowed, start };
        let list = |name, allowed, start| Parameter { name, is_list: true, allowed, start };
        let blocks = |stride| vec![one("count", COUNTS, "2"), one("blocklength", COUNTS, "1"), stride];
        match self {
            Self::Contiguous => vec![one("count", COUNTS, "2")],
            Self::Vector => blocks(one("stride", STEPS, "2")),
            Self::Hvector => blocks(one("stride", BYTES, "8")),
            Self::Indexed => vec![list("blocklengths", COUNTS, "2, 1"), list("displacements", STEPS, "0, 3")],
            Self::Subarray => {
                vec![
                    list("sizes", SIZES, "4, 6"),
                    list("subsizes", SIZES, "2, 3"),
                    list("starts", COUNTS, "0, 0"),
                ]
            }
            Self::Resized => vec![one("lb", BYTES, "0"), one("extent", BYTES, "8")],
        }
    }
}

impl Parameter {
    pub fn is_in_bytes(&self) -> bool {
        self.allowed == BYTES
    }
}

impl Layer {
    pub fn new(constructor: Constructor) -> Self {
        let arguments = constructor.parameters().iter().map(|parameter| parameter.start.into()).collect();
        Self { constructor, arguments }
    }

    /// The statements that make the type `new` from `old`.
    pub(super) fn statements(&self, old: &str, new: &str, element: Element) -> Result<Vec<String>, Text> {
        let parameters = self.constructor.parameters();
        let values = self.values(&parameters)?;
        let mut statements = Vec::new();
        let mut arguments = Vec::from_iter(parameters[0].is_list.then(|| values[0].len().to_string()));
        // A second layer of one kind ends in a number, which keeps its arrays apart too.
        let suffix = new.trim_start_matches(char::is_alphabetic);
        for (parameter, value) in parameters.iter().zip(&values) {
            arguments.push(if parameter.is_list {
                let name = format!("{}{suffix}", parameter.name);
                statements.push(format!("int {name}[] = {{{}}};", fields::joined(value)));
                name
            } else if parameter.is_in_bytes() {
                bytes(value[0], element)
            } else {
                value[0].to_string()
            });
        }
        arguments.extend((self.constructor == Constructor::Subarray).then(|| "MPI_ORDER_C".into()));
        arguments
            .insert(if self.constructor == Constructor::Resized { 0 } else { arguments.len() }, old.into());
        statements.push(format!("{}({}, &{new});", self.constructor.function(), arguments.join(", ")));
        Ok(statements)
    }

    /// The numbers of each argument. Lists are equally long.
    fn values(&self, parameters: &[Parameter]) -> Result<Vec<Vec<i64>>, Text> {
        let function = Value::code(self.constructor.function());
        let read = |(parameter, typed): (&Parameter, &String)| {
            let name = Value::code(parameter.name);
            let field = text!("layouts-argument", name = name, function = function.clone()).into();
            if parameter.is_list {
                fields::list(&field, typed, parameter.allowed.clone())
            } else {
                fields::number(&field, typed, parameter.allowed.clone()).map(|number| vec![number])
            }
        };
        let values: Vec<_> = parameters.iter().zip(&self.arguments).map(read).collect::<Result<_, _>>()?;
        let most = if self.constructor == Constructor::Subarray { MOST_DIMENSIONS } else { LONGEST_LIST };
        if values.iter().any(|value| value.len() != values[0].len() || !(1..=most).contains(&value.len())) {
            let lengths = Value::List(values.iter().map(|value| value.len().into()).collect());
            return Err(text!("layouts-uneven-lists", function = function, most = most, lengths = lengths));
        }
        Ok(values)
    }
}

/// As a careful programmer writes it.
fn bytes(count: i64, element: Element) -> String {
    match (count / element.size(), count % element.size()) {
        (1, 0) => format!("sizeof({})", element.c_type()),
        (elements @ 2.., 0) => format!("{elements} * sizeof({})", element.c_type()),
        _ => count.to_string(),
    }
}
