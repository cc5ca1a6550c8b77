//! A table with a column for each of the few ranks around the followed one.

use std::ops::Range;

use leptos::html::Div;
use leptos::prelude::*;
use ranklab_trace::{Query, Rank, RankState, Snapshot, Time, Trace, Value, text};

use super::tile::{key, note_under};
use crate::t;
use crate::ui::{Icon, chip, icon_button, say, use_size};
use crate::views::{Asked, Stage, use_reply};

/// These agree with inside.css.
const NAMES_WIDTH: f64 = 132.0;
const PADDING: f64 = 16.0;
const NARROWEST_COLUMN: f64 = 160.0;

#[derive(Clone, Copy)]
pub struct Columns {
    stage: Stage,
    /// The element whose width they share.
    frame: NodeRef<Div>,
    asked: Asked,
    page_length: Memo<u32>,
    ranks: Memo<Range<Rank>>,
    width: Memo<f64>,
}

impl Columns {
    pub fn new(stage: Stage) -> Self {
        let frame = NodeRef::new();
        let size = use_size(frame);
        let width = Memo::new(move |_| size.get().0 - NAMES_WIDTH);
        let page_length = Memo::new(move |_| ((width.get() / NARROWEST_COLUMN) as u32).max(1));
        let ranks = Memo::new(move |_| {
            let first = stage.followed() / page_length.get() * page_length.get();
            first..stage.rank_count().min(first + page_length.get())
        });
        let asked = use_reply(stage, move || {
            let (time, since) = (stage.cursor.reading_time(), Some(stage.since()));
            (size.get().0 > 0.0).then(|| Query::Moment { time, since, ranks: ranks.get() })
        });
        Self { stage, frame, asked, page_length, ranks, width }
    }

    /// The room in one column.
    pub fn room(self) -> f64 {
        self.width.get() / self.ranks.read().len().max(1) as f64 - PADDING
    }

    /// The scrolling part of a view, and with `keyed` the key to its tiles.
    pub fn sheet(self, name: String, content: AnyView, keyed: bool) -> AnyView {
        let note = RwSignal::new(None);
        view! {
            <div
                class="sheet scrolls"
                tabindex="0"
                role="group"
                aria-label=name
                node_ref=self.frame
                on:pointerover=move |event| note.set(note_under(&event))
                on:pointerleave=move |_| note.set(None)
            >
                {content}
            </div>
            {keyed.then(|| key(note))}
            {self.asked.notice()}
        }
        .into_any()
    }

    /// The table, with the bodies that `draw` makes of the latest answer.
    pub fn table(
        self,
        name: String,
        draw: impl Fn(&Trace, &Snapshot, Time) -> AnyView + Send + Sync + 'static,
    ) -> AnyView {
        self.boxed_table(name, Box::new(draw))
    }

    fn boxed_table(self, name: String, draw: Draw) -> AnyView {
        let content = move || {
            let answer = self.asked.last()?;
            let snapshot = answer.snapshot()?;
            let heads = snapshot.ranks.iter().map(|state| self.head(state)).collect_view();
            let bodies = draw(answer.recording.trace(), snapshot, answer.query.time());
            Some(view! { <thead><tr><td />{heads}</tr></thead>{bodies} })
        };
        view! { <table class="columns" class:late=move || self.asked.is_late() aria-label=name>{content}</table> }.into_any()
    }

    fn head(self, state: &RankState) -> AnyView {
        let (stage, rank) = (self.stage, state.rank);
        let place = state.place.map_or(text!("app-state-finished"), |place| text!("app-place", line = place));
        view! {
            <th scope="col">
                <button
                    class="follow"
                    aria-label=t!("inside-follow", rank = Value::rank(rank))
                    aria-pressed=move || (stage.followed() == rank).to_string()
                    on:click=move |_| stage.follow(rank)
                >
                    {chip(rank)}
                </button>
                {say(&place)}
            </th>
        }
        .into_any()
    }

    /// Hidden when all ranks fit.
    pub fn pager(self) -> AnyView {
        let Self { stage, ranks, page_length, .. } = self;
        let reading = move || {
            let Range { start, end } = ranks.get();
            t!(
                "inside-page",
                first = start,
                last = end.saturating_sub(1),
                shown = end - start,
                count = stage.rank_count()
            )
        };
        let back = move || stage.follow(ranks.get().start.saturating_sub(page_length.get()));
        view! {
            <div class="pager" hidden=move || stage.rank_count() <= page_length.get()>
                <fieldset disabled=move || ranks.read().start == 0>
                    {icon_button("button quiet small", Icon::Back, t!("inside-page-back"), back)}
                </fieldset>
                <span>{reading}</span>
                <fieldset disabled=move || ranks.read().end == stage.rank_count()>
                    {icon_button("button quiet small", Icon::Forward, t!("inside-page-forward"), move || stage.follow(ranks.get().end))}
                </fieldset>
            </div>
        }
        .into_any()
    }
}

type Draw = Box<dyn Fn(&Trace, &Snapshot, Time) -> AnyView + Send + Sync>;

/// A row with its heading and one cell for each rank.
pub fn row(heading: AnyView, cells: Vec<AnyView>) -> AnyView {
    let cells = cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view();
    view! { <tr><th scope="row">{heading}</th>{cells}</tr> }.into_any()
}

/// What a cell shows when its rank has nothing to put there.
pub fn nothing() -> AnyView {
    view! { <span class="nothing">"–"</span> }.into_any()
}
