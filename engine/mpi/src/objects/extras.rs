//! Attributes, and the other things that few programs hang on MPI.

use std::collections::BTreeMap;

use super::handles::Handle;

#[derive(Clone, Default)]
pub struct Extras {
    pub type_names: BTreeMap<Handle, Vec<u8>>,
    /// The guest block that holds the values of the predefined attributes, once one has been asked for.
    pub predefined_attributes: Option<u64>,
    /// The class and words of each error code that the program has added.
    pub added_errors: Vec<(i32, Vec<u8>)>,
}

/// What an attribute's key stands for: two functions of the program, and what they are passed.
#[derive(Clone, Copy)]
pub struct Keyval {
    pub copy: u64,
    pub delete: u64,
    pub extra_state: u64,
}

#[derive(Clone, Copy)]
pub struct Attribute {
    pub key: Handle,
    /// Kept here because an attribute outlives its key.
    pub keyval: Keyval,
    pub value: u64,
}
