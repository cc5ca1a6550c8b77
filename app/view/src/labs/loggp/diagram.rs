//! The space-time diagram of a run, with its parts named as in the formula and the critical path under it.

use ranklab_analysis::model::{Model, Problem};
use ranklab_catalogue::Catalogue;
use ranklab_net::cost::{receive_overhead, send_overhead};
use ranklab_trace::{Activity, Packet, PacketKind, Rank, Run, Time, text};

use super::path::{Cost, Path, Piece, flight};
use super::program::stretch;
use super::{Picture, exact_time};
use crate::diagram::{MARGIN, badge, fitted};
use crate::geometry::{Point, Rect, point, rect};
use crate::ranks::{Form, Shape};
use crate::words;

pub(super) const MOST_RANKS: u32 = 32;
const MOST_PACKETS: usize = 1500;
const MOST_BANDED: u32 = 4;
/// Room for the ranks' badges.
const LEFT: f64 = 44.0;
const TOP: f64 = 12.0;
const RULER: f64 = 22.0;
/// With more pieces than this, lines up from their ends would hide the picture.
const MOST_GUIDED: usize = 16;

/// `None` if there is too much to draw.
pub fn space_time(problem: &Problem, run: &Run, width: f64, catalogue: &Catalogue) -> Option<Picture> {
    if problem.ranks > MOST_RANKS || run.trace.packets.len() > MOST_PACKETS {
        return None;
    }
    let pitch = if problem.ranks == 2 { 88.0 } else { (340.0 / f64::from(problem.ranks)).clamp(12.0, 56.0) };
    let bar = (pitch * 0.42).clamp(6.0, 22.0).round();
    let mut painter = Painter { problem, run, stretch: stretch(run), width, pitch, bar, shapes: Vec::new() };
    let ruler = painter.lane(problem.ranks - 1) + bar + 38.0;
    painter.ruler(ruler, catalogue);
    (0..problem.ranks).for_each(|rank| painter.rank(rank));
    run.trace.packets.iter().for_each(|packet| painter.packet(packet, catalogue));
    Some(Picture { shapes: painter.shapes, height: ruler + RULER + 24.0 })
}

pub(super) fn outline(points: &[Point]) -> Form {
    Form::Path(crate::geometry::stroke(points))
}

struct Painter<'a> {
    problem: &'a Problem,
    run: &'a Run,
    stretch: (Time, Time),
    width: f64,
    pitch: f64,
    bar: f64,
    shapes: Vec<Shape>,
}

impl Painter<'_> {
    fn x(&self, time: Time) -> f64 {
        let (first, last) = self.stretch;
        let share = (time.clamp(first, last) - first) as f64 / (last - first).max(1) as f64;
        LEFT + share * (self.width - LEFT - MARGIN)
    }

    /// Its top edge.
    fn lane(&self, rank: Rank) -> f64 {
        TOP + f64::from(rank) * self.pitch
    }

    fn rank(&mut self, rank: Rank) {
        let (top, middle) = (self.lane(rank), self.lane(rank) + self.bar / 2.0);
        let ends = [point(LEFT, middle), point(self.width - MARGIN, middle)];
        self.shapes.push(Shape::new("lane", outline(&ends)));
        if self.pitch >= 20.0 {
            self.shapes.extend(badge(rank, point(MARGIN + 10.0, middle)));
        } else {
            self.shapes.push(Shape::text("index end", point(LEFT - 10.0, middle), rank));
        }
        for span in &self.run.trace.lanes[rank as usize].spans {
            let piece = Piece { cost: span.activity.into(), start: span.start, end: span.end };
            let is_named = span.activity != Activity::Waiting;
            self.piece(piece, top, self.bar, is_named);
        }
    }

    fn ruler(&mut self, top: f64, catalogue: &Catalogue) {
        let pieces = Path::new(self.problem, self.run).pieces;
        let title = words(catalogue, &text!("loggp-path"));
        for piece in &pieces {
            let area = self.piece(*piece, top, RULER, true);
            let under = Rect { y: area.bottom() + 1.0, height: 18.0, ..area }.grown(-2.0);
            self.shapes.extend(fitted(
                "clock middle",
                under,
                &[exact_time((piece.end - piece.start) as f64)],
            ));
            if pieces.len() <= MOST_GUIDED {
                let guide = [point(area.right(), TOP), point(area.right(), top)];
                self.shapes.push(Shape::new("guide", outline(&guide)));
            }
        }
        self.shapes.push(Shape::text("note haloed", point(LEFT, top - 11.0), title));
    }

    fn piece(&mut self, piece: Piece, top: f64, height: f64, is_named: bool) -> Rect {
        let (left, right) = (self.x(piece.start), self.x(piece.end));
        let area = rect(left, top, right - left, height);
        if right > left {
            self.shapes.push(Shape::boxed("cost", area, 0.0).modified(piece.cost.class()));
            let class = if piece.cost == Cost::Overhead { "term middle reversed" } else { "term middle" };
            let symbol = self.symbol(piece).filter(|_| is_named);
            self.shapes.extend(symbol.and_then(|symbol| fitted(class, area, &[symbol])));
        }
        area
    }

    fn symbol(&self, Piece { cost, start, end }: Piece) -> Option<String> {
        let is_hockney = self.problem.model == Model::Hockney;
        let symbol = match cost {
            Cost::Overhead => return self.overhead_symbol(end - start),
            Cost::Latency => ["L", "α"][usize::from(is_hockney)],
            Cost::Wire => ["w", "kβ"][usize::from(is_hockney)],
            Cost::Computing => ["γ", "D"][usize::from(self.problem.delay > 0)],
            Cost::Queue => return None,
        };
        Some(symbol.into())
    }

    /// The trace joins overheads that follow each other, so one stretch may be several terms.
    fn overhead_symbol(&self, length: Time) -> Option<String> {
        let link = self.problem.link();
        let times = |count: u64| if count == 1 { "o".to_owned() } else { format!("{count}o") };
        if link.send_per_byte + link.receive_per_byte == 0
            || length == link.overhead
            || length == 2 * link.overhead
        {
            return (length.checked_rem(link.overhead)? == 0).then(|| times(length / link.overhead));
        }
        self.run.trace.messages.iter().find_map(|message| {
            let (send, receive) =
                (send_overhead(&link, message.bytes), receive_overhead(&link, message.bytes));
            let sums = [
                (send, "oₛ"),
                (receive, "oᵣ"),
                (link.overhead + send, "o + oₛ"),
                (send + receive, "oₛ + oᵣ"),
            ];
            sums.into_iter().find(|(sum, _)| *sum == length).map(|(_, symbol)| symbol.into())
        })
    }

    /// A band between the first byte's way and the last one's.
    fn packet(&mut self, packet: &Packet, catalogue: &Catalogue) {
        let (from, to) = self.run.trace.route(packet);
        let edge = |rank: Rank, other: Rank| self.lane(rank) + if rank < other { self.bar } else { 0.0 };
        let (_, wire) = flight(self.problem, self.run, packet);
        let [head, tail] = [packet.sent, packet.sent + wire].map(|time| point(self.x(time), edge(from, to)));
        let [entered, landed] =
            [packet.delivered - wire, packet.delivered].map(|time| point(self.x(time), edge(to, from)));
        let kind = if packet.kind == PacketKind::Data { "" } else { "handshake" };
        // Among many ranks the bands would hide each other, so one arrow spans the whole of each.
        let tail = if self.problem.ranks > MOST_BANDED {
            head
        } else {
            self.shapes.push(Shape::new("band", outline(&[head, entered, landed, tail])).of(from));
            tail
        };
        let [left, right] = landed.barbs(tail, if self.pitch >= 20.0 { 7.0 } else { 4.0 });
        self.shapes.push(Shape::new("flight", outline(&[tail, landed])).of(from).modified(kind));
        self.shapes.push(Shape::new("arrowhead", outline(&[landed, left, right])).of(from));
        if self.problem.ranks == 2 && self.problem.count == 1 && landed.x - head.x >= 52.0 {
            let name = match packet.kind {
                PacketKind::RequestToSend => text!("course-request"),
                PacketKind::ClearToSend => text!("course-clear"),
                PacketKind::Data => text!("bytes", count = self.problem.bytes),
            };
            self.shapes.push(Shape::text(
                "note middle haloed",
                head.towards(landed, 0.5),
                words(catalogue, &name),
            ));
        }
    }
}
