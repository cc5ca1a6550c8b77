//! The sentence that says what has just happened.

use leptos::prelude::*;
use ranklab_trace::Time;
use ranklab_view::Recording;
use ranklab_view::caption::caption;

use super::Stage;
use crate::ui::sentence;
use crate::words::with_catalogue;

/// A `quiet` caption is never read out by itself.
#[component]
pub fn Caption(stage: Stage, #[prop(optional)] quiet: bool) -> impl IntoView {
    let sentences = move || stage.recording().map(|recording| sentences_at(&recording, stage.step_time()));
    // A screen reader could not keep up with playback; it hears the step that playback ends on.
    let live = move || if quiet || stage.cursor.is_playing() { "off" } else { "polite" };
    view! { <div class="caption" aria-live=live aria-atomic="true"><p>{sentences}</p></div> }
}

pub(super) fn sentences_at(recording: &Recording, time: Time) -> AnyView {
    let phrases = with_catalogue(|catalogue| caption(recording, time, catalogue));
    phrases.into_iter().map(|phrase| (sentence(phrase), " ")).collect_view().into_any()
}
