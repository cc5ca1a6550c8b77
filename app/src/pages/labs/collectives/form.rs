//! The controls of the collectives lab.

use leptos::prelude::*;
use ranklab_net::collective::Algorithm;
use ranklab_view::labs::collectives::*;

use crate::pages::labs::fields::{Bound, bound, choice_field, list_field, number_field, when};
use crate::t;
use crate::ui::say;
use crate::words::string;

pub fn form(setup: RwSignal<Setup>) -> AnyView {
    let text = move |part: fn(&mut Setup) -> &mut String| -> Bound<String> {
        bound(move || part(&mut setup.get()).clone(), move |text| *part(&mut setup.write()) = text)
    };
    let list = move |label, at: usize, part| {
        list_field(label, Signal::derive(move || setup.read().placeholders()[at].clone()), text(part))
    };
    let call = bound(move || setup.read().call, move |call| setup.write().set_call(call));
    let operation = move || {
        let chosen = bound(move || setup.read().operation, move |at| setup.write().operation = at);
        choice_field(t!("layouts-operation"), OPERATIONS.map(Into::into).into(), chosen)
    };
    let offered = Memo::new(move |_| setup.read().collective().algorithms());
    let algorithm = move |label, none, part: fn(&mut Setup) -> &mut Option<Algorithm>| {
        let offered = offered.get();
        let chosen = bound(
            move || {
                offered
                    .iter()
                    .position(|&algorithm| Some(algorithm) == *part(&mut setup.get()))
                    .map_or(0, |at| at + 1)
            },
            move |at: usize| *part(&mut setup.write()) = at.checked_sub(1).map(|at| offered[at]),
        );
        let titles = offered.iter().map(|algorithm| string(&algorithm.title()));
        choice_field(label, [none].into_iter().chain(titles).collect(), chosen)
    };
    let algorithms = move || match offered.get() {
        [_] => view! { <p class="lab-hint">{t!("layouts-one-algorithm")}</p> }.into_any(),
        _ => (
            algorithm(t!("layouts-algorithm"), t!("layouts-algorithm-usual"), |setup| &mut setup.algorithm),
            algorithm(t!("layouts-rival"), t!("layouts-rival-none"), |setup| &mut setup.rival),
        )
            .into_any(),
    };
    let has = move |part: fn(&Setup) -> bool| move || part(&setup.read());
    view! {
        <div class="lab-group">
            {choice_field(t!("layouts-collective"), CALLS.map(|call| call.0.into()).into(), call)}
            <p class="lab-hint">{move || say(&ranklab_trace::Text::keyed(setup.read().function().into()))}</p>
            {number_field(t!("layouts-ranks"), 1..=MOST_RANKS, text(|setup| &mut setup.ranks))}
            {when(has(Setup::has_root), move || number_field(t!("layouts-root"), 0..=MOST_RANKS - 1, text(|setup| &mut setup.root)))}
            {when(has(Setup::has_count), move || number_field(t!("layouts-count"), 1..=MOST_COUNT, text(|setup| &mut setup.count)))}
            {when(has(Setup::has_counts), move || list(t!("layouts-counts"), 0, |setup| &mut setup.counts))}
            {when(has(Setup::has_displacements), move || list(t!("layouts-displacements"), 1, |setup| &mut setup.displacements))}
            {when(has(Setup::has_operation), operation)}
        </div>
        <div class="lab-group">{algorithms}</div>
    }
    .into_any()
}
