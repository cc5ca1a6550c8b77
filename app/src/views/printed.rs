//! A short run's output, line by line as the cursor passes.

use leptos::prelude::*;
use ranklab_view::output::{Row, Rows};

use super::Stage;
use crate::t;
use crate::ui::chip;

pub fn printed(stage: Stage) -> AnyView {
    let line = move |Row { rank, time, text, .. }| {
        view! { <div class:later=move || stage.cursor.time().lt(&time)>{chip(rank)} <samp>{text}</samp></div> }
    };
    let lines = move || {
        let rows = Some(Rows::new(&stage.recording()?.run.output).rows).filter(|rows| !rows.is_empty())?;
        Some(view! {
            <div class="printed" role="group" tabindex="0" aria-label=t!("app-output")>
                {rows.into_iter().map(line).collect_view()}
            </div>
        })
    };
    lines.into_any()
}
