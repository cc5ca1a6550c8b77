//! What mouse, pen and finger do on the timeline: hover, click, drag and wheel.

use leptos::ev::{MouseEvent, PointerEvent, WheelEvent};
use leptos::prelude::*;
use ranklab_view::geometry::{Point, point};
use ranklab_view::timeline::Detail;
use web_sys::Element;

use super::Sight;
use crate::ui::{Reveal, sentence};
use crate::words::phrase;

/// A press that moves less than this many pixels is a click.
const DRAG_THRESHOLD: f64 = 4.0;
const PIXELS_PER_LINE: f64 = 16.0;

#[derive(Clone, Copy)]
pub struct Pointer {
    sight: Sight,
    reveal: Option<Reveal>,
    hovered: RwSignal<Option<Point>>,
    /// While pressed: the x last dealt with, and whether it has become a drag.
    pressed: StoredValue<Option<(f64, bool)>>,
}

impl Pointer {
    pub fn new(sight: Sight) -> Self {
        Self { sight, reveal: use_context(), hovered: RwSignal::new(None), pressed: StoredValue::new(None) }
    }

    pub fn press(self, event: &PointerEvent) {
        if event.button() == 0 {
            _ = event_target::<Element>(event).set_pointer_capture(event.pointer_id());
            self.pressed.set_value(Some((position(event).x, false)));
        }
    }

    /// A drag pans a zoomed timeline, and scrubs one that shows everything.
    pub fn drag_or_hover(self, event: &PointerEvent) {
        let at = position(event);
        let Some((last, dragging)) = self.pressed.get_value() else { return self.hovered.set(Some(at)) };
        if !dragging && (at.x - last).abs() < DRAG_THRESHOLD {
            return;
        }
        self.pressed.set_value(Some((at.x, true)));
        self.hovered.set(None);
        match self.sight.scale.get_untracked() {
            Some(scale) if scale.window.is_whole() => self.sight.stage.cursor.go_to_time(scale.time_at(at.x)),
            _ => self.sight.pan(last - at.x),
        }
    }

    pub fn release(self, event: &PointerEvent) {
        let was_click = matches!(self.pressed.try_update_value(Option::take), Some(Some((_, false))));
        let Some(scale) = self.sight.scale.get_untracked().filter(|_| was_click) else { return };
        let at = position(event);
        let detail = self.detail(at);
        let time = detail.as_ref().and_then(|detail| detail.time);
        self.sight.stage.cursor.go_to_time(time.unwrap_or(scale.time_at(at.x)));
        if let (Some(Reveal(reveal)), Some(place)) = (self.reveal, detail.and_then(|detail| detail.place)) {
            reveal.run(place);
        }
    }

    pub fn leave(self) {
        self.pressed.set_value(None);
        self.hovered.set(None);
    }

    /// The plain wheel is left to scroll the page. A pinch on a touchpad comes as Ctrl and the wheel.
    pub fn wheel(self, event: &WheelEvent) {
        let Some(scale) = self.sight.scale.get_untracked() else { return };
        let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { PIXELS_PER_LINE };
        let (across, down) = (event.delta_x() * unit, event.delta_y() * unit);
        if event.ctrl_key() || event.meta_key() {
            self.sight.zoom((-down.clamp(-50.0, 50.0) / 100.0).exp(), scale.time_at(position(event).x));
        } else if !scale.window.is_whole() && (event.shift_key() || across.abs() > down.abs()) {
            self.sight.pan(across + down);
        } else {
            return;
        }
        event.prevent_default();
    }

    pub fn tooltip(self) -> Option<AnyView> {
        let at = self.hovered.get()?;
        let lines = self.detail(at)?.lines.into_iter();
        let lines =
            lines.map(|line| view! { <div>{sentence(phrase(&line).capitalised())}</div> }).collect_view();
        // It slides from the pointer's right to its left on the way across, and so never sticks out.
        let share = 100.0 * at.x / self.sight.scale.get()?.width;
        let style = format!("left:{}px;top:{}px;translate:-{share}% -100%", at.x, at.y - 14.0);
        Some(view! { <div class="tooltip" role="tooltip" style=style>{lines}</div> }.into_any())
    }

    fn detail(self, at: Point) -> Option<Detail> {
        let (recording, scale) = (self.sight.stage.recording()?, self.sight.scale.get()?);
        self.sight.picture.read().detail(&recording, &scale, at)
    }
}

fn position(event: &MouseEvent) -> Point {
    point(event.offset_x().into(), event.offset_y().into())
}
