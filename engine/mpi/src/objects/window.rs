//! What a window's handle stands for on one rank. What its members share is in `one_sided`.

use std::rc::Rc;

use super::comm::Comm;
use super::errhandler::{Errhandler, Scope};
use super::extras::Attribute;
use super::handles::Handle;
use super::info::Info;
use crate::one_sided::Side;

#[derive(Clone)]
pub struct WinState {
    /// The window's own, so that its fences meet no other collective.
    pub comm: Rc<Comm>,
    /// One of the `MPI_WIN_FLAVOR_` constants.
    pub flavor: i32,
    pub name: Vec<u8>,
    pub errhandler: Errhandler,
    pub info: Info,
    /// The guest block that holds the values of the predefined attributes, once one has been asked for.
    pub predefined_attributes: Option<u64>,
    pub attributes: Vec<Attribute>,
}

impl WinState {
    pub fn side(&self) -> Side {
        Side { window: self.comm.context, seat: self.comm.rank, rank: self.comm.world_rank() }
    }

    pub fn scope(&self, handle: Handle) -> Scope {
        Scope { handle, errhandler: self.errhandler, peers: self.comm.size() }
    }
}
