//! "Plan a schedule yourself": the learner gives orders step by step, and the checker scores them.

use std::sync::Arc;

use leptos::prelude::*;
use ranklab_net::exchange::Ports;
use ranklab_net::topology::{Grid, Vertex};
use ranklab_trace::{Text, text};
use ranklab_view::exchange::{Pricing, Proof};
use ranklab_view::labs::plan::{Followers, Order, PORTS, Plan, SHAPES, YOURS};
use ranklab_view::labs::torus::{parse_torus, shape_title};

use super::results::{Results, checked};
use super::scene::{Overlay, Scene};
use super::{complaint, layout};
use crate::pages::labs::fields::{bound, choice_field, when};
use crate::ui::{Icon, icon_button, say};
use crate::words::string;
use crate::{storage, t};

#[derive(Clone, Copy)]
struct Planner {
    /// The plan of the chosen shape and ports, with no steps.
    blank: Memo<Plan>,
    /// It lives in storage, so that it is still there after a visit to the playground.
    plan: Memo<Plan>,
    /// What Undo goes back to, each with the step that was on show.
    earlier: RwSignal<Vec<(Plan, usize)>>,
    /// The order that is being put together.
    draft: RwSignal<Order>,
    refusal: RwSignal<Option<Text>>,
    scene: Scene,
}

pub fn planner(shape: &str, ports: Ports, pricing: RwSignal<Pricing>) -> AnyView {
    let shape = RwSignal::new(SHAPES.iter().position(|known| *known == shape).unwrap_or(0));
    let ports = RwSignal::new(ports as usize);
    let blank = Memo::new(move |_| {
        Plan::new(parse_torus(SHAPES[shape.get()]).expect("a valid shape"), PORTS[ports.get()].1)
    });
    let planner = Planner::new(blank);
    let Planner { plan, scene, .. } = planner;
    let setting = move |label: String, options: Vec<String>, chosen: RwSignal<usize>| {
        let choose = move |index| {
            planner.draft.set(Order::first());
            planner.earlier.write().clear();
            scene.cursor.go_to_step(0);
            chosen.set(index);
        };
        choice_field(label, options, bound(move || chosen.get(), choose))
    };
    let bar = (
        setting(t!("torus-network"), SHAPES.map(|shape| string(&shape_title(shape))).into(), shape),
        setting(t!("plan-ports"), vec![t!("plan-one-port"), t!("plan-all-ports")], ports),
    );
    let contest =
        Memo::new(move |_| scene.proof.get().map(|proof| plan.read().contest(&proof)).unwrap_or_default());
    let score = view! {
        <section class="panel">
            <p class="plan-verdict" role="status">{move || scene.proof.get().map(|proof| say(&plan.read().verdict(&proof)))}</p>
            {Results { contest, pricing, chosen: Signal::stored(YOURS) }.table(None)}
        </section>
    };
    let program = move |proof: &Proof| {
        proof.job(pricing.get_untracked().machine(), None).map(|job| (job, t!("plan-yours")))
    };
    let panels = vec![planner.desk(), score.into_any(), checked(scene, Box::new(program))];
    layout(bar.into_any(), scene.picture(planner.overlay()), panels)
}

impl Planner {
    fn new(blank: Memo<Plan>) -> Self {
        let stored = Memo::new(move |_| storage::watch(&blank.read().storage_key()));
        let read =
            Memo::new(move |_| stored.get().map_or(Some(blank.get()), |stored| blank.get().decode(&stored)));
        let plan = Memo::new(move |_| read.get().unwrap_or_else(|| blank.get()));
        let proof =
            Memo::new_with_compare(move |_| Some(Arc::new(Proof::of(plan.read().schedule()))), |_, _| true);
        let (draft, refusal, scene) =
            (RwSignal::new(Order::first()), RwSignal::new(None), Scene::new(proof.into(), true));
        Effect::new(move || {
            let unreadable = stored.get().filter(|_| read.read().is_none());
            refusal.set(unreadable.map(|stored| {
                _ = storage::set_aside(&blank.read().storage_key(), &stored);
                text!("plan-unreadable")
            }));
        });
        Effect::new(move || {
            scene.cursor.step();
            draft.write().destinations.clear();
        });
        Self { blank, plan, earlier: RwSignal::new(Vec::new()), draft, refusal, scene }
    }

    fn overlay(self) -> Overlay {
        Overlay {
            still: Box::new(move |board, frame| {
                let draft = self.draft.get();
                let has_message = draft.sender != draft.receiver && !draft.destinations.is_empty();
                let message = has_message
                    .then(|| board.draft(&draft.route(&self.torus()), draft.destinations.iter().copied()));
                [board.selection(frame, draft.sender), message.unwrap_or_default()].concat()
            }),
            moving: Box::new(|_, _| Vec::new()),
            pick: Callback::new(move |(node, destination): (Vertex, Option<Vertex>)| {
                self.choose_sender(node);
                destination.into_iter().for_each(|destination| self.tick(destination));
            }),
        }
    }

    fn torus(self) -> Grid {
        self.blank.read().torus.clone()
    }

    /// How many of the sender's blocks for this destination no order of the step has taken yet.
    fn spare(self, destination: Vertex) -> u32 {
        self.scene.frame.get().map_or(0, |frame| frame.staying(self.draft.read().sender, destination))
    }

    fn choose_sender(self, sender: Vertex) {
        let draft = self.draft.get_untracked();
        if sender != draft.sender {
            self.draft
                .set(Order { destinations: [].into(), ..draft.moved_to(&untrack(|| self.torus()), sender) });
        }
    }

    fn tick(self, destination: Vertex) {
        let is_spare = untrack(|| self.spare(destination)) > 0;
        self.draft.update(|draft| {
            if !draft.destinations.remove(&destination) && is_spare {
                draft.destinations.insert(destination);
            }
        });
    }

    fn edit(self, change: &dyn Fn(&mut Plan, usize) -> Result<(), Text>) {
        let (before, step) = (self.plan.get_untracked(), untrack(|| self.scene.cursor.step()));
        let mut plan = before.clone();
        let outcome = change(&mut plan, step);
        if outcome.is_ok() && plan != before {
            self.earlier.write().push((before, step));
            self.draft.write().destinations.clear();
            save(&plan);
        }
        self.refusal.set(outcome.err());
    }

    fn undo(self) {
        let last = self.earlier.write().pop();
        if let Some((plan, step)) = last {
            save(&plan);
            // The scene has yet to hear of the plan's steps.
            self.scene.cursor.load_steps(step);
            self.scene.cursor.go_to_step(step);
        }
    }

    /// The orders of the step on show, and the form for one more.
    fn desk(self) -> AnyView {
        let (cursor, nodes) = (self.scene.cursor, Memo::new(move |_| self.scene.nodes()));
        let faults = move || {
            let faults = self.scene.proof.get().map(|proof| proof.faults(cursor.step())).unwrap_or_default();
            faults.iter().map(|fault| view! { <p class="lab-refusal">{say(fault)}</p> }).collect_view()
        };
        let add = move |_| self.edit(&|plan, step| plan.add(step, self.draft.get_untracked()));
        let clear = move |_| {
            self.edit(&|plan, _| {
                *plan = self.blank.get_untracked();
                Ok(())
            });
        };
        view! {
            <section class="panel plan">
                <div class="bar">
                    <h2>{move || t!("plan-step", step = cursor.step() + 1)}</h2>
                    <span class="spacer" />
                    <button class="button quiet small" disabled=move || self.earlier.read().is_empty() on:click=move |_| self.undo()>{t!("plan-undo")}</button>
                    <button class="button quiet small" disabled=move || self.plan.read().is_empty() on:click=clear>{t!("plan-clear")}</button>
                </div>
                <div class="exchange-body">
                    {move || {
                        let nodes = nodes.get();
                        untrack(|| self.form(nodes))
                    }}
                    <div class="lab-presets">
                        <button class="button primary" on:click=add>{t!("plan-add")}</button>
                        <button class="button" on:click=move |_| cursor.step_forward()>{t!("plan-next")}</button>
                    </div>
                    {complaint(self.refusal.into())}
                    <ul class="plan-orders">{move || self.orders()}</ul>
                    <div role="status">{faults}</div>
                </div>
            </section>
        }
        .into_any()
    }

    fn form(self, nodes: Vertex) -> AnyView {
        let (draft, names) = (self.draft, (0..nodes).map(|node| node.to_string()).collect::<Vec<_>>());
        let sender = bound(
            move || draft.read().sender as usize,
            move |node: usize| self.choose_sender(node as Vertex),
        );
        let receiver = bound(
            move || draft.read().receiver as usize,
            move |node: usize| draft.write().receiver = node as Vertex,
        );
        let followers = bound(
            move || draft.read().followers as usize,
            move |index: usize| draft.write().followers = Followers::ALL[index],
        );
        let way = move || {
            let way = bound(
                move || usize::from(draft.read().backwards),
                move |way: usize| draft.write().backwards = way == 1,
            );
            choice_field(t!("plan-way"), vec![t!("plan-forwards"), t!("plan-backwards")], way)
        };
        let pile = move |destination: Vertex| {
            let spare = move || self.spare(destination);
            view! {
                <button
                    class="button small"
                    aria-label=move || t!("plan-pile", destination = destination, blocks = spare())
                    aria-pressed=move || draft.read().destinations.contains(&destination).to_string()
                    disabled=move || spare() == 0
                    on:click=move |_| self.tick(destination)
                >
                    {destination} <small>{move || (spare() > 1).then(|| format!("×{}", spare()))}</small>
                </button>
            }
        };
        view! {
            <div class="exchange-fields">
                {choice_field(t!("plan-sender"), names.clone(), sender)}
                {choice_field(t!("plan-receiver"), names, receiver)}
                {when(move || draft.read().has_two_ways(&self.torus()), way)}
                {choice_field(t!("plan-followers"), Followers::ALL.map(|each| string(&each.title())).into(), followers)}
            </div>
            <fieldset class="plan-piles">
                <legend>{t!("plan-piles")}</legend>
                <div class="figure-choices">{(0..nodes).map(pile).collect_view()}</div>
            </fieldset>
        }
        .into_any()
    }

    fn orders(self) -> Vec<AnyView> {
        let (plan, step) = (self.plan.get(), self.scene.cursor.step());
        let line = |(index, order): (usize, &Order)| {
            let remove = move || {
                self.edit(&|plan, step| {
                    plan.remove(step, index);
                    Ok(())
                });
            };
            let button =
                icon_button("button quiet small", Icon::Close, t!("plan-remove", number = index + 1), remove);
            view! { <li><span>{say(&order.describe(&plan.torus))}</span> {button}</li> }.into_any()
        };
        plan.orders(step).iter().enumerate().map(line).collect()
    }
}

fn save(plan: &Plan) {
    // The page itself says so if storage refuses, and the plan then lasts while the tab is open.
    _ = storage::write(&plan.storage_key(), &plan.encode());
}
