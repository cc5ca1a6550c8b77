//! The buffer of `MPI_Buffer_attach`. A buffered send takes room in it until it is matched.

use ranklab_trace::SendMode;

use super::MessageKey;
use crate::checks::holds::HoldId;
use crate::constants::BSEND_OVERHEAD;
use crate::objects::request::{RequestKey, Status};
use crate::world::{Origin, World};

#[derive(Clone)]
pub struct Attached {
    pub address: u64,
    pub size: u64,
    pub used: u64,
    /// How many messages it holds.
    pub messages: u64,
    pub origin: Origin,
    pub hold: HoldId,
    /// The `MPI_Buffer_detach` that waits for it to empty.
    pub detach: Option<RequestKey>,
}

impl Attached {
    pub fn room_for(bytes: u64) -> u64 {
        bytes + BSEND_OVERHEAD as u64
    }
}

impl World {
    pub(super) fn free_attached_space(&mut self, key: MessageKey) {
        let message = &self.messages[key];
        if message.mode == Some(SendMode::Buffered)
            && let Some(attached) = &mut self.processes[message.from() as usize].attached
        {
            attached.used -= Attached::room_for(message.bytes);
            attached.messages -= 1;
            if attached.messages == 0
                && let Some(detach) = attached.detach.take()
            {
                self.complete(detach, Status::EMPTY);
            }
        }
    }
}
