//! Draws a collective, in three layers: what never changes, what changes at events, and what moves.

use std::collections::BTreeMap;

use ranklab_catalogue::{Catalogue, format_time};
use ranklab_trace::{Rank, Text, Time, text};

use super::Story;
use super::blocks::Placed;
use super::frame::{Frame, GUTTER, TWO_LINES};
use super::names::{Naming, spellings};
use super::story::Arrow;
use crate::diagram::{TINY_CHARACTER, badge, cell, fitted, gliding};
use crate::episodes::share;
use crate::geometry::{Point, Rect, point, rect};
use crate::ranks::{Form, Shape, width_of};
use crate::{RANK_COLOURS, words};

/// With lower rows there are thousands of blocks, which are drawn as a few paths.
const LOWEST_DETAILED: f64 = 14.0;
/// With more arrows, they are drawn thin and without heads.
const MOST_BOLD_ARROWS: usize = 120;
const MOST_CARGO_SHOWN: usize = 8;

pub struct Picture {
    pub story: Story,
    frame: Frame,
    naming: Naming,
    /// When anything in the second layer changes, ascending.
    events: Vec<Time>,
}

impl Picture {
    pub fn new(story: Story, naming: Naming, size: (f64, f64)) -> Self {
        let rows = story.rows.iter();
        let of_rows = rows
            .flat_map(|row| row.changes.iter().map(|change| change.time).chain(row.called).chain(row.done));
        let arrivals = story.arrows.values().filter_map(|arrow| Some(arrow.flight?.1));
        let mut events: Vec<_> = of_rows.chain(arrivals).chain([0]).collect();
        events.sort_unstable();
        Self { frame: Frame::new(&story, naming, size), story, naming, events }
    }

    pub fn height(&self) -> f64 {
        self.frame.height
    }

    /// The earliest time at which [`Self::held`] is the same as at this one.
    pub fn last_event(&self, time: Time) -> Time {
        self.events[self.events.partition_point(|&event| event <= time) - 1]
    }

    /// The ranks, their send buffers and the plan of the rounds.
    pub fn still(&self, catalogue: &Catalogue) -> Vec<Shape> {
        let Frame { before, rounds, clock, .. } = &self.frame;
        let mut sheet = self.sheet();
        let title = if self.story.has_blocks() { text!("layouts-before") } else { text!("layouts-called") };
        sheet.title(before.area, &title, catalogue);
        if let Some(x) = *clock {
            sheet.title(Rect { x, ..before.area }, &text!("layouts-done"), catalogue);
        }
        self.name_rounds(&mut sheet, catalogue);
        for (index, row) in self.story.rows.iter().enumerate() {
            self.name_rank(&mut sheet, index, before.area);
            if rounds.y != before.area.y {
                self.name_rank(&mut sheet, index, Rect { x: before.area.x, ..*rounds });
            }
            let start = self.frame.node(index, 0, 1);
            sheet.path("lane", None, &format!("M{} {}h{}", start.x, start.y, rounds.width));
            for placed in &row.before {
                self.block(&mut sheet, self.frame.place(before, index, placed), placed, "value");
            }
        }
        for arrow in self.story.arrows.values() {
            self.arrow(&mut sheet, arrow, false);
        }
        sheet.finish()
    }

    /// The messages that have arrived, and what each rank holds.
    pub fn held(&self, time: Time, catalogue: &Catalogue) -> Vec<Shape> {
        let Frame { before, after, clock, .. } = &self.frame;
        let mut sheet = self.sheet();
        let rows = &self.story.rows;
        if self.story.has_blocks() {
            let has_begun = rows.iter().any(|row| row.called.is_some_and(|called| called <= time));
            let is_during = has_begun && !rows.iter().all(|row| row.is_done(time));
            sheet.title(
                after.area,
                &if is_during { text!("layouts-during") } else { text!("layouts-after") },
                catalogue,
            );
        }
        for arrow in
            self.story.arrows.values().filter(|arrow| arrow.flight.is_some_and(|flight| flight.1 <= time))
        {
            self.arrow(&mut sheet, arrow, true);
        }
        for (index, row) in rows.iter().enumerate() {
            let shown = row.shown_at(time);
            for awaited in row.after.iter().filter(|placed| !shown.contains(placed)) {
                sheet.boxed("slot", None, self.frame.place(after, index, awaited));
            }
            for placed in shown {
                self.block(&mut sheet, self.frame.place(after, index, placed), placed, "value landed");
            }
            let y = self.frame.node(index, 0, 1).y;
            let called = (clock.is_some() && !self.story.has_blocks()).then_some(before.area.x);
            for (x, moment) in [(called, row.called), (*clock, row.done)] {
                if let (Some(x), Some(moment)) = (x, moment.filter(|&moment| moment <= time)) {
                    sheet.shapes.push(Shape::text("clock", point(x, y), format_time(moment)));
                }
            }
        }
        sheet.finish()
    }

    /// The messages on the wire, and the blocks that slide from their arrows into place.
    pub fn moving(&self, time: Time) -> Vec<Shape> {
        let mut sheet = self.sheet();
        for (&id, arrow) in &self.story.arrows {
            let Some((sent, delivered)) = arrow.flight.filter(|flight| flight.0 <= time) else { continue };
            let (tail, tip) = self.ends(arrow);
            let (taken, cargo) = self.story.cargo(id).unwrap_or((delivered, &[]));
            let sender = self.story.rows[arrow.from].rank;
            if time < delivered {
                let at = tail.towards(tip, share(sent, delivered, time));
                sheet.path(self.arrow_class(true), Some(sender), &line(tail, at));
                self.parcel(&mut sheet, at, cargo, sender);
            } else if time < taken {
                // A message that waits for its receiver waits at its arrow's tip.
                let leaves = delivered.max(taken.saturating_sub(delivered - sent));
                for (index, placed) in cargo.iter().enumerate() {
                    let from = self.seat(tip, index.min(MOST_CARGO_SHOWN - 1), cargo.len());
                    let to = self.frame.place(&self.frame.after, arrow.to, placed);
                    self.block(&mut sheet, gliding(from, to, share(leaves, taken, time)), placed, "value");
                }
            }
        }
        sheet.finish()
    }

    fn sheet(&self) -> Sheet {
        Sheet { shapes: Vec::new(), paths: BTreeMap::new(), is_detailed: self.frame.pitch >= LOWEST_DETAILED }
    }

    fn name_rank(&self, sheet: &mut Sheet, row: usize, part: Rect) {
        let (rank, pitch) = (self.story.rows[row].rank, self.frame.pitch);
        let centre = point(part.x - GUTTER + 11.0, part.y + (row as f64 + 0.5) * pitch);
        if pitch >= 21.0 {
            let ring =
                Shape::boxed("root", Rect::around(centre, 24.0, 24.0_f64.min(pitch + 1.0)), 12.0).of(rank);
            sheet.shapes.extend((self.story.root == Some(rank)).then_some(ring));
            sheet.shapes.extend(badge(rank, centre));
        } else if row.is_multiple_of(((12.0 / pitch).ceil() as usize).next_power_of_two()) {
            sheet.shapes.push(Shape::text("index end", point(part.x - 8.0, centre.y), rank));
        }
    }

    fn name_rounds(&self, sheet: &mut Sheet, catalogue: &Catalogue) {
        let (area, rounds) = (self.frame.rounds, self.story.rounds);
        let width = area.width / rounds.max(1) as f64;
        let is_roomy = width >= 58.0;
        if rounds == 0 || !is_roomy {
            let title = words(catalogue, &text!("layouts-rounds", rounds = rounds));
            sheet.shapes.push(Shape::text("title", point(area.x, area.y - 24.0), title));
        }
        let every = ((width_of(&rounds.to_string(), TINY_CHARACTER) + 6.0) / width).ceil() as usize;
        for round in 1..=rounds {
            let x = area.x + (round as f64 - 0.5) * width;
            if round % 2 == 1 && rounds > 1 && width >= 8.0 {
                sheet.shapes.push(Shape::boxed(
                    "round",
                    rect(x - width / 2.0, area.y, width, area.height),
                    0.0,
                ));
            }
            if is_roomy {
                let name = words(catalogue, &text!("layouts-round", round = round));
                sheet.shapes.push(Shape::text("phase", point(x, area.y - 13.0), name));
            } else if round.is_multiple_of(every) {
                sheet.shapes.push(Shape::text("index middle", point(x, area.y - 8.0), round));
            }
        }
    }

    fn ends(&self, arrow: &Arrow) -> (Point, Point) {
        let node = |row, round| self.frame.node(row, round, self.story.rounds);
        (node(arrow.from, arrow.round), node(arrow.to, arrow.round + 1))
    }

    fn arrow_class(&self, has_flown: bool) -> &'static str {
        match (has_flown, self.story.arrows.len() <= MOST_BOLD_ARROWS) {
            (true, true) => "flown",
            (true, false) => "flown thin",
            (false, true) => "planned",
            (false, false) => "planned thin",
        }
    }

    fn arrow(&self, sheet: &mut Sheet, arrow: &Arrow, has_flown: bool) {
        let (tail, tip) = self.ends(arrow);
        let sender = has_flown.then_some(self.story.rows[arrow.from].rank);
        sheet.path(self.arrow_class(has_flown), sender, &line(tail, tip));
        if has_flown && sheet.is_detailed && self.story.arrows.len() <= MOST_BOLD_ARROWS {
            let [one, other] = tip.barbs(tail, 8.0);
            sheet.path("arrowhead", sender, &format!("{}L{:.1} {:.1}z", line(tip, one), other.x, other.y));
        }
    }

    fn parcel(&self, sheet: &mut Sheet, at: Point, cargo: &[Placed], sender: Rank) {
        if cargo.is_empty() {
            let size = (self.frame.pitch * 0.6).clamp(4.0, 9.0);
            sheet.boxed("cell", Some(sender), Rect::around(at, size, size));
        }
        for (index, placed) in cargo.iter().enumerate().take(MOST_CARGO_SHOWN) {
            self.stripes(sheet, self.seat(at, index, cargo.len()), &placed.block.terms);
        }
    }

    /// Where a block sits among those of one message.
    fn seat(&self, centre: Point, index: usize, count: usize) -> Rect {
        let count = count.min(MOST_CARGO_SHOWN) as f64;
        let (width, height) = ((40.0 / count).min(16.0), (self.frame.pitch * 0.55).min(15.0));
        rect(centre.x + (index as f64 - count / 2.0) * width, centre.y - height / 2.0, width - 1.0, height)
    }

    /// A block has its origin's colour. A reduced one has those of all its terms, in a band under its name.
    fn block(&self, sheet: &mut Sheet, area: Rect, placed: &Placed, class: &'static str) {
        let Placed { block, is_result, .. } = placed;
        if !sheet.is_detailed {
            return self.stripes(sheet, area, &block.terms);
        }
        let is_plain = *is_result && block.terms.len() == 1;
        let mut face = area;
        if is_plain {
            sheet.boxed("cell", block.terms.first().copied(), area);
        } else {
            sheet.boxed(if *is_result { "sum" } else { "sum passing" }, None, area);
            let band = (area.height / 7.0).clamp(3.0, 5.0);
            face.height -= band;
            self.stripes(sheet, Rect { y: face.bottom(), height: band, ..area }, &block.terms);
        }
        let name = |naming| spellings(block, naming, &self.story.operation);
        let ink = |shape: Shape| {
            let class = if is_plain {
                shape.class
            } else if shape.class == "value" {
                "inked"
            } else {
                "inked landed"
            };
            Shape { class, ..shape }
        };
        if area.height >= TWO_LINES && self.naming == Naming::Terms {
            let half = |y| rect(face.x, face.centre().y + y, face.width, 16.0);
            sheet.shapes.extend(fitted(class, half(-15.5), &name(Naming::Terms)).map(ink));
            sheet.shapes.extend(fitted(class, half(-0.5), &name(Naming::Values)).map(ink));
        } else {
            sheet.shapes.extend(fitted(class, face, &name(self.naming)).map(ink));
        }
    }

    fn stripes(&self, sheet: &mut Sheet, area: Rect, terms: &[Rank]) {
        let width = area.width / terms.len() as f64;
        // Thinner stripes than a pixel would only blur, so some terms stand in for their neighbours.
        let together = (1.0 / width).ceil().max(1.0) as usize;
        for (index, terms) in terms.chunks(together).enumerate() {
            let (x, width) = (area.x + (index * together) as f64 * width, terms.len() as f64 * width);
            let stripe = Rect { x, width, ..area };
            match sheet.is_detailed {
                true => sheet.shapes.push(
                    Shape::boxed("cell", stripe, if width == area.width { 2.0 } else { 0.0 }).of(terms[0]),
                ),
                false => sheet.boxed("cell", Some(terms[0]), stripe),
            }
        }
    }
}

/// Collects shapes, and joins the paths of one class and colour into one.
struct Sheet {
    shapes: Vec<Shape>,
    paths: BTreeMap<(&'static str, Option<Rank>), String>,
    is_detailed: bool,
}

impl Sheet {
    fn title(&mut self, part: Rect, title: &Text, catalogue: &Catalogue) {
        self.shapes.push(Shape::text("title", point(part.x, part.y - 13.0), words(catalogue, title)));
    }

    fn boxed(&mut self, class: &'static str, rank: Option<Rank>, area: Rect) {
        if self.is_detailed {
            self.shapes.push(Shape { rank, ..cell(class, area) });
        } else {
            let Rect { x, y, width, height } = area;
            let class = if class == "slot" { "slot small" } else { class };
            self.path(class, rank, &format!("M{x:.1} {y:.1}h{width:.1}v{height:.1}h-{width:.1}z"));
        }
    }

    fn path(&mut self, class: &'static str, rank: Option<Rank>, path: &str) {
        self.paths.entry((class, rank.map(|rank| rank % RANK_COLOURS))).or_default().push_str(path);
    }

    /// Lines lie over the bands of the rounds, and under everything else.
    fn finish(self) -> Vec<Shape> {
        let path = |((class, rank), path)| Shape { rank, ..Shape::new(class, Form::Path(path)) };
        let (bands, rest): (Vec<_>, Vec<_>) =
            self.shapes.into_iter().partition(|shape| shape.class == "round");
        bands.into_iter().chain(self.paths.into_iter().rev().map(path)).chain(rest).collect()
    }
}

fn line(from: Point, to: Point) -> String {
    format!("M{:.1} {:.1}L{:.1} {:.1}", from.x, from.y, to.x, to.y)
}
