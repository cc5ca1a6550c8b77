//! A checked schedule on its network, with the player that steps through it.

use std::sync::Arc;

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use ranklab_net::topology::{Topology, Vertex};
use ranklab_trace::text;
use ranklab_view::exchange::{Board, Frame, Proof};
use ranklab_view::geometry::{Point, point};
use ranklab_view::ranks::Shape;

use crate::t;
use crate::ui::{say, tables, use_size};
use crate::views::{self, Cursor, step_player};

#[derive(Clone, Copy)]
pub struct Scene {
    pub proof: Signal<Option<Arc<Proof>>>,
    /// At a whole position, the step of that index is about to happen.
    pub cursor: Cursor,
    pub frame: Memo<Option<Arc<Frame>>>,
    pub topology: Memo<Option<Topology>>,
}

pub type Draw = Box<dyn Fn(&Board, &Frame) -> Vec<Shape> + Send + Sync>;

/// What a lab adds to the picture.
pub struct Overlay {
    pub still: Draw,
    pub moving: Draw,
    /// A click on a node, and perhaps on its cell for a destination.
    pub pick: Callback<(Vertex, Option<Vertex>)>,
}

impl Scene {
    /// A new schedule starts at its first step, unless the scene `keeps_step`.
    pub fn new(proof: Signal<Option<Arc<Proof>>>, keeps_step: bool) -> Self {
        let cursor = Cursor::new();
        // Its value is the network of an opening, whose whole schedule leaves the cursor where it is.
        Effect::new(move |opened: Option<Option<Topology>>| {
            let proof = proof.get();
            let opening = proof.as_ref().filter(|proof| !proof.is_whole());
            let network = |proof: &Arc<Proof>| proof.schedule().topology.clone();
            if opening.is_some() || proof.is_none() || opened.flatten() != proof.as_ref().map(network) {
                let step = if keeps_step { untrack(|| cursor.step()) } else { 0 };
                cursor.load_steps(proof.as_ref().map_or(0, |proof| proof.steps()));
                cursor.go_to_step(step);
            }
            opening.map(network)
        });
        let frame = move |_: Option<&_>| Some(Arc::new(Frame::new(proof.get()?, cursor.step())));
        let topology = Memo::new(move |_| Some(proof.get()?.schedule().topology.clone()));
        let frame = Memo::new_with_compare(frame, |_, _| true);
        // Even with no picture to read it, it must let go of the last schedule.
        Effect::new(move || frame.with(|_| ()));
        Self { proof, cursor, frame, topology }
    }

    pub fn whole_proof(self) -> Option<Arc<Proof>> {
        self.proof.get().filter(|proof| proof.is_whole())
    }

    pub fn nodes(self) -> Vertex {
        self.topology.read().as_ref().map_or(0, Topology::nodes)
    }

    pub fn picture(self, overlay: Overlay) -> AnyView {
        let (sheet, as_table) = (NodeRef::new(), RwSignal::new(false));
        let size = use_size(sheet);
        let board = Memo::new(move |_| {
            let (width, height) = Some(size.get()).filter(|(width, _)| *width > 0.0)?;
            Some(Board::new(self.topology.read().as_ref()?, width - 1.0, height - 1.0))
        });
        let words = move || self.frame.get().filter(|_| as_table.get()).map(|frame| tables(frame.tables()));
        let caption = Signal::derive(move || {
            self.frame.get().map_or(text!("exchange-checking"), |frame| frame.caption())
        });
        let name_step = Callback::new(move |step: usize| {
            let last = self.cursor.last_step();
            t!("exchange-reading", ended = step >= last, step = step + 1, last = last)
        });
        view! {
            <div class="exchange-sheet scrolls" tabindex="0" role="group" aria-label=t!("exchange-sheet") node_ref=sheet>
                {self.drawing(board, as_table, overlay)}
                {words}
            </div>
            <p class="exchange-busiest">{move || self.frame.get()?.busiest_link().map(|words| say(&words))}</p>
            <div class="exchange-key">
                {move || self.topology.read().as_ref().map(|topology| key(topology, board.read().as_ref().is_none_or(Board::has_cells)))}
                <button class="button quiet small" aria-pressed=move || as_table.get().to_string() on:click=move |_| as_table.set(!as_table.get())>
                    {t!("exchange-as-table")}
                </button>
            </div>
            {step_player(self.cursor, caption, name_step)}
        }
        .into_any()
    }

    /// What moves has a picture of its own, so that the browser need not paint the rest again.
    fn drawing(self, board: Memo<Option<Board>>, is_hidden: RwSignal<bool>, overlay: Overlay) -> AnyView {
        let fixed =
            move |draw: fn(&Board) -> Vec<Shape>| layer(Box::new(move || Some(draw(board.read().as_ref()?))));
        let stepped = move |draw: Draw| {
            layer(Box::new(move || Some(draw(board.read().as_ref()?, &*self.frame.get()?))))
        };
        let traffic = Memo::new(move |_| Some(board.read().as_ref()?.traffic(&*self.frame.get()?)));
        let parcels =
            layer(Box::new(move || Some(traffic.read().as_ref()?.at(self.cursor.position().fract()))));
        let still = vec![
            fixed(Board::ground),
            stepped(Box::new(Board::arrows)),
            fixed(Board::cards),
            stepped(Box::new(Board::holdings)),
            stepped(overlay.still),
        ];
        let pick = overlay.pick;
        let click = move |event: MouseEvent| {
            let target = board.read_untracked().as_ref().and_then(|board| board.target_at(spot(&event)));
            target.into_iter().for_each(|target| pick.run(target));
        };
        let measure = move |of: fn(&Board) -> f64| move || board.read().as_ref().map_or(0.0, of);
        let (width, height) = (measure(|board| board.width), measure(|board| board.height));
        view! {
            <div
                class="exchange-board"
                class:fine=move || board.read().as_ref().is_some_and(Board::is_fine)
                hidden=move || is_hidden.get()
                data-diagram=t!("exchange-sheet")
                on:click=click
            >
                <svg class="net-map" role="img" aria-label=t!("exchange-picture") width=width height=height>{still}</svg>
                <svg class="net-map exchange-moving" aria-hidden="true" width=width height=height>{parcels} {stepped(overlay.moving)}</svg>
            </div>
        }
        .into_any()
    }
}

pub fn layer(shapes: Box<dyn Fn() -> Option<Vec<Shape>> + Send + Sync>) -> AnyView {
    views::layer(Memo::new(move |_| shapes().unwrap_or_default()))
}

pub fn spot(event: &MouseEvent) -> Point {
    point(event.offset_x().into(), event.offset_y().into())
}

fn key(topology: &Topology, has_cells: bool) -> AnyView {
    let mut keys =
        vec![("swatch arrived", t!("exchange-key-home")), ("swatch stays", t!("exchange-key-stays"))];
    let note = match topology {
        Topology::Grid(grid) => {
            keys.push(("swatch leaves", t!("exchange-key-leaves")));
            t!("torus-key", dimensions = grid.sides().len(), cells = has_cells)
        }
        Topology::Tree(_) => {
            keys.extend([
                ("swatch far", t!("tree-key-far")),
                ("swatch near", t!("tree-key-near")),
                ("swatch bottleneck", t!("tree-key-bottleneck")),
            ]);
            t!("tree-key")
        }
    };
    keys.push(("swatch shared", t!("exchange-key-shared")));
    let keys = keys.into_iter().map(|(class, words)| view! { <li><span class=class />{words}</li> });
    view! { <div><ul class="legend">{keys.collect_view()}</ul> <p>{note}</p></div> }.into_any()
}
