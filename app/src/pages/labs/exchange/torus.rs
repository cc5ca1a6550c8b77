//! The torus lab: watch an all-to-all schedule, compare it with the others, or plan one.

use std::sync::Arc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ranklab_net::exchange::Ports;
use ranklab_net::exchange::torus::Algorithm;
use ranklab_net::topology::{Grid, spell_shape};
use ranklab_trace::Value;
use ranklab_view::exchange::{Pricing, Proof};
use ranklab_view::labs::Start;
use ranklab_view::labs::torus::{
    SHAPES, Settings, first_proof, obstacle, parse_torus, shape_title, whole_contest, whole_proof,
};

use super::follow::Follower;
use super::planner::planner;
use super::results::{Results, checked};
use super::scene::Scene;
use super::{complaint, layout, no_picture, shape_fields, side_panels, use_shape};
use crate::pages::labs::fields::{bound, choice_field, when};
use crate::t;
use crate::ui::{Near, say};
use crate::words::string;

const FRAME_MILLISECONDS: u32 = 20;

/// The controls, which keep their values while the planner is open.
#[derive(Clone, Copy)]
struct Controls {
    shape: RwSignal<String>,
    algorithm: RwSignal<Algorithm>,
    pricing: RwSignal<Pricing>,
    /// In a lesson, no schedule is made until the figure comes near the screen.
    near: Option<Near>,
}

pub fn lab(start: &Start) -> AnyView {
    let Settings { torus, algorithm, pricing, panel, planning } = match Settings::started(start) {
        Ok(settings) => settings,
        Err(why) => return say(&why),
    };
    let shape = spell_shape(torus.sides());
    // Unless a lesson says otherwise, the planner opens on its smallest shape.
    let first_plan = planning.map_or((String::new(), Ports::One), |ports| (shape.clone(), ports));
    let controls = Controls {
        shape: RwSignal::new(shape),
        algorithm: RwSignal::new(algorithm),
        pricing: RwSignal::new(pricing),
        near: use_context(),
    };
    let is_planning = RwSignal::new(planning.is_some());
    let mode = move |words: String, plans: bool| {
        let is_pressed = move || (is_planning.get() == plans).to_string();
        view! { <button class="button" aria-pressed=is_pressed on:click=move |_| is_planning.set(plans)>{words}</button> }
    };
    view! {
        <div class="exchange-modes figure-choices">{mode(t!("torus-watch"), false)} {mode(t!("torus-plan"), true)}</div>
        {when(move || !is_planning.get(), move || watch(controls, torus.clone(), panel))}
        {when(move || is_planning.get(), move || planner(&first_plan.0, first_plan.1, controls.pricing))}
    }
    .into_any()
}

fn watch(
    Controls { shape, algorithm, pricing, near }: Controls,
    first: Grid,
    panel: Option<usize>,
) -> AnyView {
    let (torus, problem) = use_shape(shape, first, parse_torus);
    let proof = use_proof(torus, algorithm.into(), near);
    let contest = Memo::new(move |_| whole_contest(&torus.read()));
    let results = Results { contest, pricing, chosen: Signal::derive(move || algorithm.get().name()) };
    let scene = Scene::new(proof.into(), false);
    let follower = Follower::new(scene);
    let obstacle = Memo::new(move |_| obstacle(&torus.read(), algorithm.get()));
    let is_shown = move || obstacle.read().is_none();

    let titles = Algorithm::ALL.map(|each| string(&each.title())).into();
    let chosen =
        bound(move || algorithm.get() as usize, move |index: usize| algorithm.set(Algorithm::ALL[index]));
    let bar = view! {
        {shape_fields(t!("torus-network"), SHAPES.map(|shape| (shape_title(shape), shape)).into(), shape)}
        {choice_field(t!("exchange-algorithm"), titles, chosen)}
        {complaint(problem)}
    };
    let picture = view! {
        {move || obstacle.get().map(|why| no_picture(&why, shape))}
        {when(is_shown, move || scene.picture(follower.overlay()))}
    };
    let choose = Callback::new(move |name: &'static str| {
        Algorithm::ALL.into_iter().filter(|each| each.name() == name).for_each(|each| algorithm.set(each));
    });
    let program = move |proof: &Proof| {
        let (algorithm, shape) = (algorithm.get_untracked(), spell_shape(torus.read_untracked().sides()));
        let title = t!("exchange-program-title", algorithm = algorithm.title(), shape = Value::plain(shape));
        proof.job(pricing.get_untracked().machine(), Some(algorithm.name())).map(|job| (job, title))
    };
    let panels = [
        results.costs(().into_any(), choose),
        results.race(),
        when(is_shown, move || follower.panel()),
        when(is_shown, move || checked(scene, Box::new(program))),
    ];
    let panels = vec![side_panels(panel, panels)];
    layout(bar.into_any(), picture.into_any(), panels)
}

/// A large schedule comes twice: its opening at once, and all of it when it has been made and checked in slices.
fn use_proof(
    torus: Memo<Grid>,
    algorithm: Signal<Algorithm>,
    near: Option<Near>,
) -> RwSignal<Option<Arc<Proof>>> {
    let (proof, latest) = (RwSignal::new(None), StoredValue::new(0_u32));
    Effect::new(move || {
        if near.is_some_and(|near| !near.get()) {
            return;
        }
        let (torus, algorithm, ticket) = (torus.get(), algorithm.get(), latest.get_value() + 1);
        latest.set_value(ticket);
        let first = first_proof(&torus, algorithm);
        let has_rest = first.as_ref().is_some_and(|first| !first.is_whole());
        let old = std::mem::replace(&mut *proof.write(), first.map(Arc::new));
        let pause = async move |milliseconds| {
            let (done, waiting) = futures_channel::oneshot::channel();
            let _timer = Timeout::new(milliseconds, move || _ = done.send(()));
            _ = waiting.await;
            latest.try_get_value() == Some(ticket)
        };
        spawn_local(async move {
            // Freeing a large schedule takes time too, so the picture is painted first.
            let is_wanted = pause(FRAME_MILLISECONDS).await;
            drop(old);
            if has_rest
                && is_wanted
                && let Some(whole) = whole_proof(&torus, algorithm, async || pause(0).await).await
                && pause(0).await
            {
                proof.set(Some(Arc::new(whole)));
            }
        });
    });
    proof
}
