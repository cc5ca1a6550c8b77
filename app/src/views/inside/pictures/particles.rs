//! Particles in a square frame, with the ends of both axes.

use leptos::prelude::*;
use ranklab_view::inside::pictures::{Particles, number};

use super::Easel;
use crate::t;
use crate::ui::{rank_class, use_size};

/// The room for the axes' numbers.
const BESIDE: f64 = 120.0;
const BELOW: f64 = 20.0;

pub fn particles(easel: Easel) -> AnyView {
    let frame = NodeRef::new();
    let room = use_size(frame);
    let content = move || {
        let particles = easel.with(Particles::new)?;
        let side = (room.get().0 - BESIDE).min(room.get().1 - BELOW).max(1.0);
        let dot = (side / (particles.count() as f64).sqrt() / 4.0).clamp(2.0, 9.0);
        let path = |(rank, path)| view! { <path class=rank_class(rank) d=path /> };
        let ends = |class, (least, most)| view! { <div class=class><span>{number(least)}</span>" "<span>{number(most)}</span></div> };
        Some(view! {
            <div class="particles" style=format!("width:{side}px;height:{side}px;--dot:{dot}px")>
                <svg role="img" aria-label=easel.description()>{particles.paths(side, side).into_iter().map(path).collect_view()}</svg>
                {ends("x-axis", particles.x)}
                {ends("y-axis", particles.y)}
            </div>
        })
    };
    let count =
        move || easel.with(Particles::new).map(|particles| t!("inside-particles", count = particles.count()));
    view! { <div class="frame" node_ref=frame>{content}</div><p class="reading">{count}</p> }.into_any()
}
