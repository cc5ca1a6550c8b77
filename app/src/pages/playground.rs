//! The playground page.

use leptos::prelude::*;

use crate::t;

#[component]
pub fn Playground() -> impl IntoView {
    view! { <h1>{t!("app-playground")}</h1> }
}
