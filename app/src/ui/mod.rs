//! Small pieces that any page may use.

mod browser;
mod icon;
mod menu;
mod sentence;
mod tabs;

pub use browser::{download, use_fonts_loaded, use_size};
pub use icon::{Icon, icon, icon_button};
pub use menu::Menu;
pub use sentence::{Reveal, chip, rank_class, say, sentence};
pub use tabs::{Tab, Tabs};
