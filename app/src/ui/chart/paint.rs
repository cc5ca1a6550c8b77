//! Paints a chart's drawing with plotters, in the colours of the style sheet.

use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters_canvas::CanvasBackend;
use ranklab_view::RANK_COLOURS;
use ranklab_view::chart::{Align, Ink, Item};
use ranklab_view::geometry::{Point, Rect};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement};

use crate::ui::token_colour;

const FONT: &str = "Inter, system-ui, sans-serif";

/// plotters knows only whole device pixels, so `ratio` scales everything. `themed` is any element on the page.
pub fn paint(
    canvas: &HtmlCanvasElement,
    themed: &HtmlElement,
    size: Rect,
    ratio: f64,
    items: &[Item],
) -> Option<()> {
    let scaled = |length: f64| (length * ratio).round() as i32;
    let pixel = |at: &Point| (scaled(at.x), scaled(at.y));
    canvas.set_width(scaled(size.width) as u32);
    canvas.set_height(scaled(size.height) as u32);
    canvas.get_context("2d").ok()??.unchecked_into::<CanvasRenderingContext2d>().set_line_join("round");
    let area = CanvasBackend::with_canvas_object(canvas.clone())?.into_drawing_area();
    let colour = |ink: Ink| parse(&token_colour(themed, &token(ink)));
    area.fill(&colour(Ink::Paper)).ok()?;
    for item in items {
        match item {
            Item::Line { points, ink, width, is_dashed } => {
                let points: Vec<_> = points.iter().map(pixel).collect();
                let style = colour(*ink).stroke_width(scaled(*width) as u32);
                if *is_dashed {
                    area.draw(&DashedPathElement::new(points, scaled(6.0), scaled(4.0), style))
                } else {
                    area.draw(&PathElement::new(points, style))
                }
            }
            Item::Dot { at, ink, radius } => {
                area.draw(&Circle::new(pixel(at), scaled(*radius), colour(*ink).filled()))
            }
            Item::Words { at, ink, text, align, is_bold } => {
                let weight = if *is_bold { FontStyle::Bold } else { FontStyle::Normal };
                let side = match align {
                    Align::Left => HPos::Left,
                    Align::Centre => HPos::Center,
                    Align::Right => HPos::Right,
                };
                let font = FontDesc::new(FontFamily::Name(FONT), 11.0 * ratio, weight);
                area.draw_text(text, &font.color(&colour(*ink)).pos(Pos::new(side, VPos::Center)), pixel(at))
            }
        }
        .ok()?;
    }
    Some(())
}

pub fn token(ink: Ink) -> String {
    match ink {
        Ink::Paper => "panel".into(),
        Ink::Grid => "line".into(),
        Ink::Muted => "muted".into(),
        Ink::Plain => "ink".into(),
        Ink::Colour(index) => format!("rank-{}", index % RANK_COLOURS),
    }
}

/// A computed colour reads `rgb(0, 114, 178)`.
fn parse(colour: &str) -> RGBColor {
    let mut parts = colour.split(['(', ',', ')']).filter_map(|part| part.trim().parse().ok());
    let mut next = || parts.next().unwrap_or(0);
    RGBColor(next(), next(), next())
}
