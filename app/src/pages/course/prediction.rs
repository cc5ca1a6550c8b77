//! A question whose explanation appears once the reader has picked an answer.

use leptos::prelude::*;
use ranklab_lessons::{Answer, Prediction, plain_text};

use super::prose::{blocks, inlines};
use crate::t;
use crate::ui::{Icon, icon};

pub fn prediction(Prediction { question, answers, explanation }: Prediction) -> AnyView {
    let picked = RwSignal::new(None::<usize>);
    let is_answered = Memo::new(move |_| picked.get().is_some());
    let right = answers.iter().position(|answer| answer.right);
    let button = |(index, answer): (usize, Answer)| {
        let is_picked = move || picked.get() == Some(index);
        let is_marked = move || if answer.right { is_answered.get() } else { is_picked() };
        let mark = move || {
            let (sign, words) = match answer.right {
                true => (Icon::Check, t!("course-answer-right")),
                false => (Icon::Close, t!("course-answer-wrong")),
            };
            view! { {icon(sign)} <span class="visually-hidden">{words}</span> }
        };
        view! {
            <button
                class="button"
                class:right=move || answer.right && is_marked()
                class:wrong=move || !answer.right && is_marked()
                aria-pressed=move || is_picked().to_string()
                on:click=move |_| picked.set(Some(index))
            >
                <span>{inlines(answer.text)}</span>
                {move || is_marked().then(mark)}
            </button>
        }
    };
    let verdict = move || {
        picked.get().map(|index| if Some(index) == right { t!("course-right") } else { t!("course-wrong") })
    };
    let label = plain_text(&question);
    view! {
        <div class="prediction panel" role="group" aria-label=label>
            <p><strong>{t!("course-predict")}</strong> " " {inlines(question)}</p>
            <div class="prediction-answers">
                {answers.into_iter().enumerate().map(button).collect_view()}
                <strong role="status">{verdict}</strong>
            </div>
            {move || is_answered.get().then(|| untrack(|| blocks(explanation.clone())))}
        </div>
    }
    .into_any()
}
