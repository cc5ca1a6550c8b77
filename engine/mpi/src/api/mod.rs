//! The MPI functions. Each is declared once with [`functions!`]; its line in `mpi.h`, the checks of its
//! arguments and its reference entry follow from that.

mod binding;
mod buffered;
mod collectives;
mod communicators;
mod completion;
mod datatypes;
mod environment;
mod errors;
mod files;
mod groups;
mod info;
mod one_sided;
mod point_to_point;
mod probes;
mod reductions;
mod shortcut;
mod status;
mod topologies;

use std::sync::LazyLock;

pub use binding::{ActiveCall, Call, Failure, Function, Outcome};
pub use status::StatusSlot;

const MODULES: &[&[Function]] = &[
    environment::FUNCTIONS,
    point_to_point::BLOCKING,
    buffered::FUNCTIONS,
    probes::FUNCTIONS,
    status::FUNCTIONS,
    point_to_point::NONBLOCKING,
    completion::FUNCTIONS,
    collectives::FUNCTIONS,
    reductions::COLLECTIVES,
    reductions::FUNCTIONS,
    datatypes::constructors::FUNCTIONS,
    datatypes::arrays::FUNCTIONS,
    datatypes::FUNCTIONS,
    datatypes::packing::FUNCTIONS,
    communicators::FUNCTIONS,
    communicators::inter::FUNCTIONS,
    communicators::attributes::FUNCTIONS,
    info::OF_COMMUNICATORS,
    groups::FUNCTIONS,
    topologies::grids::FUNCTIONS,
    topologies::graphs::FUNCTIONS,
    topologies::FUNCTIONS,
    topologies::COLLECTIVES,
    one_sided::WINDOWS,
    one_sided::ACCESSES,
    one_sided::ACTIVE,
    one_sided::PASSIVE,
    files::FUNCTIONS,
    files::VIEWS,
    files::TRANSFERS,
    errors::FUNCTIONS,
    info::FUNCTIONS,
    info::MEMORY,
];

pub fn functions() -> &'static [&'static Function] {
    static ALL: LazyLock<Vec<&Function>> = LazyLock::new(|| MODULES.iter().copied().flatten().collect());
    &ALL
}

/// The function's index in [`functions`].
pub fn number_of(name: &str) -> Option<u32> {
    functions().iter().position(|function| function.name == name).map(|index| index as u32)
}
