//! The split lab: type a colour and a key, or edit the table, and watch the ranks regroup.

use leptos::prelude::*;
use ranklab_trace::text;
use ranklab_view::labs::split::{Argument, MOST_RANKS, Preset, Settings, presets};

use super::frame::Experiment;
use crate::t;
use crate::ui::say;
use crate::views::{CommunicatorsView, Player};

pub fn lab() -> AnyView {
    let settings = RwSignal::new(Settings::default());
    let experiment = Experiment::new(move || settings.read().job());
    let stage = experiment.stage;
    let edit = Callback::new(move |(argument, rank, typed): (_, _, String)| {
        settings.write().set_cell(argument, rank, &typed);
    });
    let picture = view! { <CommunicatorsView stage edit /> <Player cursor=stage.cursor /> };
    experiment.layout(t!("lab-split"), controls(settings), picture.into_any())
}

fn controls(settings: RwSignal<Settings>) -> AnyView {
    let expression = move |label: String, argument| {
        view! {
            <label>
                <span>{label}</span>
                <input
                    class="field lab-expression"
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    maxlength="200"
                    prop:value=move || settings.read().expression(argument).to_owned()
                    on:input=move |event| settings.write().set_expression(argument, &event_target_value(&event))
                />
            </label>
        }
    };
    let preset = move |Preset { title, colour, key }| {
        let choose = move |_| {
            settings.update(|settings| {
                settings.set_expression(Argument::Colour, colour);
                settings.set_expression(Argument::Key, key);
            });
        };
        view! { <button class="button small" on:click=choose>{say(&title)}</button> }
    };
    view! {
        <div class="lab-fields">
            <label>
                <span>{t!("app-ranks")}</span>
                <input
                    class="field"
                    type="number"
                    min="1"
                    max=MOST_RANKS
                    value=settings.read_untracked().ranks.clone()
                    on:input=move |event| settings.write().ranks = event_target_value(&event)
                />
            </label>
            {expression(t!("comms-colour"), Argument::Colour)}
            {expression(t!("comms-key"), Argument::Key)}
        </div>
        <p class="muted">
            {say(&text!("split-hint"))} " "
            <button class="link" hidden=move || !settings.read().has_cells() on:click=move |_| settings.write().clear_cells()>
                {t!("split-reset")}
            </button>
        </p>
        <div class="lab-presets" role="group" aria-label=t!("split-presets")>{presets().map(preset)}</div>
    }
    .into_any()
}
