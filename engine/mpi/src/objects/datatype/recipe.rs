//! The call that made a derived datatype, as `MPI_Type_get_contents` tells it.

use std::rc::Rc;

use super::Datatype;

pub struct Recipe {
    pub combiner: i32,
    pub integers: Vec<i32>,
    pub addresses: Vec<i64>,
    pub parts: Vec<Part>,
}

/// A datatype that another is made of.
#[derive(Clone)]
pub struct Part {
    pub datatype: Rc<Datatype>,
    /// `None` for a predefined type.
    pub recipe: Option<Rc<Recipe>>,
}

impl Recipe {
    /// About how much memory it and its datatype take.
    pub fn footprint(&self) -> u64 {
        const BYTES_PER_ENTRY: u64 = 32;
        BYTES_PER_ENTRY * (self.integers.len() + self.addresses.len() + self.parts.len()) as u64
    }
}
