//! The page's way into the catalogue.

use ranklab_catalogue::{Catalogue, Phrase, Wording};
use ranklab_trace::{Finding, Text};

/// A catalogue message as a plain `String`: `t!("app-step", step = 3)`.
#[macro_export]
macro_rules! t {
    ($($message:tt)+) => {
        $crate::words::string(&ranklab_trace::text!($($message)+))
    };
}

thread_local! {
    static CATALOGUE: Catalogue = Catalogue::english();
}

pub fn with_catalogue<T>(read: impl FnOnce(&Catalogue) -> T) -> T {
    CATALOGUE.with(read)
}

pub fn phrase(text: &Text) -> Phrase {
    CATALOGUE.with(|catalogue| catalogue.phrase(text))
}

pub fn string(text: &Text) -> String {
    phrase(text).without_marks()
}

pub fn wording(finding: &Finding) -> Wording {
    CATALOGUE.with(|catalogue| catalogue.wording(finding))
}
