//! One node's blocks from close up, and the way of one block.

use leptos::prelude::*;
use ranklab_net::exchange::Block;
use ranklab_net::topology::Vertex;
use ranklab_trace::Text;
use ranklab_view::exchange::{Closeup, Journey};

use super::panel;
use super::scene::{Overlay, Scene, layer, spot};
use crate::pages::labs::fields::{bound, number_field};
use crate::t;
use crate::ui::say;

const NODE: usize = 0;
const SOURCE: usize = 1;
const DESTINATION: usize = 2;

#[derive(Clone, Copy)]
pub struct Follower {
    scene: Scene,
    /// The three fields, as typed.
    typed: [RwSignal<String>; 3],
    node: Memo<Vertex>,
    journey: Memo<Option<Journey>>,
}

impl Follower {
    pub fn new(scene: Scene) -> Self {
        let typed = ["0", "", ""].map(|text| RwSignal::new(text.to_owned()));
        let number = move |field: usize| {
            typed[field].read().trim().parse::<Vertex>().ok().filter(|node| *node < scene.nodes())
        };
        let journey = Memo::new(move |_| {
            Some(Journey::of(
                &*scene.whole_proof()?,
                Block { source: number(SOURCE)?, destination: number(DESTINATION)? },
            ))
        });
        Self { scene, typed, node: Memo::new(move |_| number(NODE).unwrap_or(0)), journey }
    }

    pub fn overlay(self) -> Overlay {
        Overlay {
            still: Box::new(move |board, frame| match &*self.journey.read() {
                Some(journey) => board.trail(journey, frame.step),
                None => board.selection(frame, self.node.get()),
            }),
            moving: Box::new(move |board, _| match &*self.journey.read() {
                Some(journey) => board.traveller(journey, self.scene.cursor.position()),
                None => Vec::new(),
            }),
            pick: Callback::new(move |(node, destination)| self.pick(node, destination)),
        }
    }

    pub fn panel(self) -> AnyView {
        let field = move |label: String, index: usize| {
            let typed = self.typed[index];
            number_field(label, 0..=255, bound(move || typed.get(), move |text| typed.set(text)))
        };
        let lines = move || {
            let lines =
                self.scene.frame.get().map(|frame| frame.describe(self.node.get())).unwrap_or_default();
            lines.iter().map(|line| (say(line), " ")).collect_view()
        };
        let content = view! {
            <div class="exchange-node">
                {self.closeup()}
                <div>
                    <div class="exchange-fields">
                        {field(t!("exchange-node"), NODE)}
                        {field(t!("exchange-follow-from"), SOURCE)}
                        {field(t!("exchange-follow-to"), DESTINATION)}
                    </div>
                    <p class="lab-refusal" role="status">{move || self.complaint()}</p>
                    <p>{lines}</p>
                    <div class="exchange-journey">{move || self.way()}</div>
                </div>
            </div>
        };
        panel(t!("exchange-follow"), content.into_any())
    }

    /// A cell may hold several blocks, and each click on it follows the next.
    fn pick(self, node: Vertex, destination: Option<Vertex>) {
        let last = self.journey.read_untracked().as_ref().map(|journey| journey.block);
        let block = destination
            .zip(self.scene.frame.get_untracked())
            .and_then(|(to, frame)| frame.pick(node, to, last));
        self.typed[NODE].set(node.to_string());
        self.follow(block);
    }

    fn follow(self, block: Option<Block>) {
        self.typed[SOURCE].set(block.map(|block| block.source.to_string()).unwrap_or_default());
        self.typed[DESTINATION].set(block.map(|block| block.destination.to_string()).unwrap_or_default());
    }

    fn complaint(self) -> Option<String> {
        let last = self.scene.nodes().checked_sub(1)?;
        let is_wrong = |typed: &RwSignal<String>| {
            !typed.read().is_empty() && !typed.read().trim().parse::<Vertex>().is_ok_and(|node| node <= last)
        };
        self.typed.iter().any(is_wrong).then(|| t!("exchange-no-such-node", last = last))
    }

    fn closeup(self) -> AnyView {
        let closeup = Memo::new(move |_| self.scene.topology.read().as_ref().map(Closeup::new));
        let cells = layer(Box::new(move || {
            Some(closeup.read().as_ref()?.draw(&*self.scene.frame.get()?, self.node.get()))
        }));
        let side = move || closeup.read().as_ref().map_or(0.0, |closeup| closeup.side);
        let click = move |event| {
            let destination =
                closeup.read_untracked().as_ref().and_then(|closeup| closeup.destination_at(spot(&event)));
            self.pick(self.node.get_untracked(), destination);
        };
        view! {
            <div class="exchange-closeup" on:click=click>
                <svg class="net-map" role="img" aria-label=t!("exchange-closeup") width=side height=side>{cells}</svg>
            </div>
        }
        .into_any()
    }

    fn way(self) -> AnyView {
        let Some(journey) = self.journey.get() else {
            return view! { <p class="muted">{t!("exchange-follow-hint")}</p> }.into_any();
        };
        let cursor = self.scene.cursor;
        let stage = move |(step, words): (usize, Text)| {
            let current = move || (cursor.step() == step).then_some("step");
            view! { <li aria-current=current><button class="link" on:click=move |_| cursor.go_to_step(step)>{say(&words)}</button></li> }
        };
        view! {
            <p><b>{say(&journey.summary())}</b></p>
            <ul>{journey.stages().into_iter().map(stage).collect_view()}</ul>
            <button class="button small" on:click=move |_| self.follow(None)>{t!("exchange-follow-stop")}</button>
        }
        .into_any()
    }
}
