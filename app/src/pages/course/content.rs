//! Fetches the course's packed files, which lie in `course/` beside the page.

use leptos::prelude::*;
use leptos::task::spawn_local;
use ranklab_lessons::unpack;
use ranklab_trace::{Text, text};
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use crate::t;
use crate::ui::say;

/// Shows a file once it has come. If it cannot be had, says why and offers another try.
pub fn fetched<T>(file: String, show: impl Fn(T) -> AnyView + Send + 'static) -> AnyView
where
    T: DeserializeOwned + Clone + Send + Sync + 'static,
{
    let content = RwSignal::new(None::<Result<T, Text>>);
    let file = StoredValue::new(file);
    let load = move || {
        let file = file.get_value();
        spawn_local(async move {
            let json = fetch(&file).await.ok_or_else(|| text!("course-unreachable"));
            content.try_set(Some(json.and_then(|json| unpack(&json))));
        });
    };
    load();
    let view = move || match content.get() {
        None => view! { <p class="loading" role="status">{t!("course-loading")}</p> }.into_any(),
        Some(Ok(content)) => untrack(|| show(content)),
        Some(Err(why)) => view! {
            <div class="not-found" role="alert">
                <p>{say(&why)}</p>
                <button class="button" on:click=move |_| load()>{t!("course-retry")}</button>
            </div>
        }
        .into_any(),
    };
    view.into_any()
}

async fn fetch(file: &str) -> Option<String> {
    let response = JsFuture::from(window().fetch_with_str(&format!("course/{file}"))).await.ok()?;
    let response = response.dyn_into::<Response>().ok().filter(Response::ok)?;
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}
