//! The home page.

use leptos::prelude::*;

use crate::t;

#[component]
pub fn Home() -> impl IntoView {
    view! { <h1>{t!("app-name")}</h1> }
}
