//! Gives each name in the trace a number.

use ranklab_trace::NameId;
use rustc_hash::FxHashMap;

use super::Recorder;

/// The address and length of a text, which are quicker to compare than the text.
type Location = (usize, usize);

const RECENT: usize = 61;

#[derive(Clone)]
pub struct Names {
    by_text: FxHashMap<String, NameId>,
    /// By the remainder of the address.
    recent: [(Location, NameId); RECENT],
}

impl Default for Names {
    fn default() -> Self {
        Self { by_text: FxHashMap::default(), recent: [((0, 0), 0); RECENT] }
    }
}

impl Recorder {
    /// The name is a constant or a part of the program, and so stays where it is.
    #[inline(always)]
    pub fn name(&mut self, name: &str) -> NameId {
        let location = (name.as_ptr().addr(), name.len());
        let seat = location.0 % RECENT;
        if self.names.recent[seat].0 != location {
            self.names.recent[seat] = (location, self.spelt_name(name));
        }
        let id = self.names.recent[seat].1;
        debug_assert_eq!(self.trace.name(id), name);
        id
    }

    #[cold]
    #[inline(never)]
    fn spelt_name(&mut self, name: &str) -> NameId {
        if let Some(id) = self.names.by_text.get(name) {
            return *id;
        }
        let id = self.trace.names.len() as NameId;
        self.trace.names.push(name.into());
        self.names.by_text.insert(name.into(), id);
        id
    }
}
