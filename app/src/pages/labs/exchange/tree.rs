//! The switch-tree lab: edit a tree, and see when schedules that know it beat those that do not.

use std::sync::Arc;

use leptos::prelude::*;
use ranklab_net::exchange::tree::Algorithm;
use ranklab_trace::{Value, text};
use ranklab_view::exchange::Proof;
use ranklab_view::labs::Start;
use ranklab_view::labs::tree::{Edit, Field, Layout, Placement, Settings, examples, read_seed};
use ranklab_view::network::switch_name;

use super::follow::Follower;
use super::results::{Results, checked};
use super::scene::Scene;
use super::{complaint, layout, no_picture, panel, shape_fields, side_panels, use_shape};
use crate::pages::labs::fields::{bound, choice_field, number_field, when};
use crate::t;
use crate::ui::{Icon, icon, say};
use crate::words::string;

pub fn lab(start: &Start) -> AnyView {
    let first = match Settings::started(start) {
        Ok(settings) => settings,
        Err(why) => return say(&why),
    };
    let (typed, seed) = (RwSignal::new(first.layout.to_string()), RwSignal::new(first.seed.to_string()));
    let (algorithm, placement) = (RwSignal::new(first.algorithm), RwSignal::new(first.placement));
    let (pricing, is_editing) = (RwSignal::new(first.pricing), RwSignal::new(false));
    let (shape, problem) = use_shape(typed, first.layout.clone(), Layout::parse);
    let good_seed =
        Memo::new(move |last: Option<&u32>| read_seed(&seed.read()).unwrap_or(*last.unwrap_or(&first.seed)));
    let tree = Memo::new(move |_| placement.get().tree(&shape.read(), good_seed.get()));
    let field = Memo::new_with_compare(move |_| Arc::new(Field::new(tree.get())), |_, _| true);
    let outcome = move || field.read().proof(algorithm.get());
    let is_shown = move || outcome().is_ok();
    let scene = Scene::new(Signal::derive(move || outcome().ok()), false);
    let follower = Follower::new(scene);
    let contest = Memo::new(move |_| field.read().contest());
    let results = Results { contest, pricing, chosen: Signal::derive(move || algorithm.get().name()) };

    let chosen =
        bound(move || algorithm.get() as usize, move |index: usize| algorithm.set(Algorithm::ALL[index]));
    let bar = view! {
        {shape_fields(t!("tree-network"), examples(), typed)}
        {choice_field(t!("exchange-algorithm"), Algorithm::ALL.map(|each| string(&each.title())).into(), chosen)}
        <button class="button" aria-pressed=move || is_editing.get().to_string() on:click=move |_| is_editing.set(!is_editing.get())>
            {t!("tree-edit")}
        </button>
        {complaint(problem)}
    };
    let picture = view! {
        <p class="tree-bottleneck">{move || say(&field.read().bottleneck())}</p>
        {move || outcome().err().map(|why| no_picture(&why, typed))}
        {when(is_shown, move || scene.picture(follower.overlay()))}
    };
    let placed =
        bound(move || placement.get() as usize, move |index: usize| placement.set(Placement::ALL[index]));
    let draw = move || {
        let field =
            number_field(t!("tree-seed"), 0..=999, bound(move || seed.get(), move |text| seed.set(text)));
        (field, complaint(Signal::derive(move || read_seed(&seed.read()).err()))).into_any()
    };
    let conditions = view! {
        {choice_field(t!("tree-placement"), Placement::ALL.map(|each| string(&each.title())).into(), placed)}
        {when(move || placement.get() == Placement::Random, draw)}
    };
    let choose = Callback::new(move |name: &'static str| {
        Algorithm::ALL.into_iter().filter(|each| each.name() == name).for_each(|each| algorithm.set(each));
    });
    let program = move |proof: &Proof| {
        let (algorithm, shape) = (algorithm.get_untracked().title(), Value::plain(shape.get_untracked()));
        let title = t!("exchange-program-title", algorithm = algorithm, shape = shape);
        proof.job(pricing.get_untracked().machine(), None).map(|job| (job, title))
    };

    let panels = [
        results.costs(conditions.into_any(), choose),
        results.race(),
        when(is_shown, move || follower.panel()),
        when(is_shown, move || checked(scene, Box::new(program))),
    ];
    let panels =
        vec![when(move || is_editing.get(), move || editor(shape, typed)), side_panels(first.panel, panels)];
    layout(bar.into_any(), picture.into_any(), panels)
}

/// A line for each switch. Its buttons write the new tree into the shape's field.
fn editor(shape: Memo<Layout>, typed: RwSignal<String>) -> AnyView {
    let line = move |index: usize| {
        let switch = move || shape.read().switches().get(index).copied().unwrap_or_default();
        let name = || Value::plain(switch_name(index as u32));
        let button = move |edit: Edit, label: String, face: AnyView| {
            let edited = move || shape.read().edited(index, edit);
            let apply = move |_| _ = untrack(edited).map(|edited| typed.set(edited.to_string()));
            view! { <button class="button small" aria-label=label.clone() title=label disabled=move || edited().is_none() on:click=apply>{face}</button> }
        };
        view! {
            <li>
                <b style:padding-left=move || format!("{}px", 12 * switch().depth)>{switch_name(index as u32)}</b>
                {button(Edit::RemoveMachine, t!("tree-remove-machine", switch = name()), icon(Icon::Minus))}
                <span>{move || t!("tree-machines", count = switch().machines)}</span>
                {button(Edit::AddMachine, t!("tree-add-machine", switch = name()), icon(Icon::Plus))}
                {button(Edit::AddSwitch, t!("tree-add-switch-under", switch = name()), t!("tree-add-switch").into_any())}
                {button(Edit::RemoveSwitch, t!("tree-remove-switch", switch = name()), icon(Icon::Close))}
            </li>
        }
    };
    let content = view! {
        <ul class="tree-editor"><For each=move || 0..shape.read().switches().len() key=|index| *index children=line /></ul>
        <p class="lab-hint">{say(&text!("tree-notation"))}</p>
    };
    panel(t!("tree-switches"), content.into_any())
}
