//! The browser's local storage, which may be switched off or full.

use leptos::prelude::window;
use web_sys::Storage;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StorageError {
    Disabled,
    Full,
}

fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub fn read(key: &str) -> Option<String> {
    storage()?.get_item(key).ok().flatten()
}

pub fn write(key: &str, value: &str) -> Result<(), StorageError> {
    storage().ok_or(StorageError::Disabled)?.set_item(key, value).map_err(|_| StorageError::Full)
}
