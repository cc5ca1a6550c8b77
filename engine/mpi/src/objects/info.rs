//! An info object: hints as keys and values, in the order they were first set.

use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Info(Rc<Vec<(Vec<u8>, Vec<u8>)>>);

impl Info {
    pub fn of(entries: &[(&str, &str)]) -> Self {
        Self(Rc::new(entries.iter().map(|&(key, value)| (key.into(), value.into())).collect()))
    }

    pub fn keys(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.0.iter().map(|(key, _)| key.as_slice())
    }

    pub fn get(&self, key: &[u8]) -> Option<&[u8]> {
        self.position(key).map(|position| self.0[position].1.as_slice())
    }

    pub fn set(&mut self, key: &[u8], value: &[u8]) {
        match self.position(key) {
            Some(position) => Rc::make_mut(&mut self.0)[position].1 = value.into(),
            None => Rc::make_mut(&mut self.0).push((key.into(), value.into())),
        }
    }

    /// Says whether the key was there.
    pub fn delete(&mut self, key: &[u8]) -> bool {
        self.position(key).map(|position| Rc::make_mut(&mut self.0).remove(position)).is_some()
    }

    /// Takes over the values of the keys that it has already. Other hints are ignored, as MPI allows.
    pub fn update(&mut self, hints: &Self) {
        for (key, value) in Rc::make_mut(&mut self.0) {
            if let Some(hint) = hints.get(key) {
                *value = hint.into();
            }
        }
    }

    fn position(&self, key: &[u8]) -> Option<usize> {
        self.keys().position(|known| known == key)
    }
}
