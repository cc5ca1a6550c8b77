//! Ranklab's pages and the views they are made of.

pub mod pages;
pub mod route;
mod shell;
pub mod storage;
pub mod theme;
pub mod ui;
pub mod words;

pub use shell::{Site, set_title};
