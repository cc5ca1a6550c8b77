//! The course page.

use leptos::prelude::*;

use crate::t;

#[component]
pub fn Course(name: Memo<Option<String>>) -> impl IntoView {
    view! { <h1>{move || name.get().unwrap_or_else(|| t!("app-course"))}</h1> }
}
