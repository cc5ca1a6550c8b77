//! Draws a schedule's step on its network, in layers that change at different rates.

use ranklab_net::exchange::Message;
use ranklab_net::topology::{Link, Topology, Vertex, links};
use ranklab_trace::Rank;

use super::frame::{colour, direction};
use super::holdings::{Miniature, gauge, look};
use super::{Batch, Frame, Journey};
use crate::diagram::cell;
use crate::geometry::{Point, Rect, point, rect};
use crate::network::{Line, Map};
use crate::ranks::Shape;

/// Nodes whose cells would be smaller than this show a gauge.
const SMALLEST_CELL: f64 = 2.6;
/// Shorter wires carry no number.
const SHORTEST_LABELLED: f64 = 36.0;
/// A tree's share of the height; the rest is for the machines' cells.
const TREE_SHARE: f64 = 0.52;

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub width: f64,
    pub height: f64,
    topology: Topology,
    map: Map,
    cells: Cells,
}

#[derive(Clone, Debug, PartialEq)]
enum Cells {
    Inside(Miniature),
    /// A column under each machine, with rows this far apart.
    Below(f64),
    Gauge,
}

/// The courses of a step's messages, worked out once for all the pictures of their flight.
#[derive(Clone, Debug, PartialEq)]
pub struct Traffic {
    flights: Vec<(Line, Rank)>,
    parcel: f64,
}

impl Board {
    pub fn new(topology: &Topology, width: f64, height: f64) -> Self {
        let is_tree = matches!(topology, Topology::Tree(_));
        let map = Map::new(topology, width, if is_tree { TREE_SHARE * height } else { height });
        let (cells, height) = if is_tree {
            let rows = f64::from(topology.nodes());
            let pitch = ((height - map.height) / rows).clamp(3.0, 18.0);
            (Cells::Below(pitch), map.height + rows * pitch)
        } else {
            let miniature = Miniature::of(topology, &map);
            let fits = miniature.cell(0, inside(map.area(0))).width >= SMALLEST_CELL;
            (if fits { Cells::Inside(miniature) } else { Cells::Gauge }, map.height)
        };
        Self { width: map.width, height, topology: topology.clone(), map, cells }
    }

    /// Whether lines must be thin.
    pub fn is_fine(&self) -> bool {
        self.map.gap < 22.0
    }

    pub fn has_cells(&self) -> bool {
        self.cells != Cells::Gauge
    }

    /// The node at a point, with the destination of its cell if there is one.
    pub fn target_at(&self, at: Point) -> Option<(Vertex, Option<Vertex>)> {
        let (nodes, spot) = (0..self.topology.nodes(), rect(at.x, at.y, 0.0, 0.0));
        let is_hit = |node, to| self.cell(node, to).is_some_and(|cell| cell.grown(0.5).contains(spot));
        let in_cell =
            nodes.clone().find_map(|node| Some((node, Some(nodes.clone().find(|to| is_hit(node, *to))?))));
        in_cell.or_else(|| Some((self.map.vertex_at(at).filter(|vertex| nodes.contains(vertex))?, None)))
    }

    /// What lies under the messages: wires, and a tree's bottlenecks.
    pub fn ground(&self) -> Vec<Shape> {
        let mut marks = Batch::default();
        if let Topology::Tree(tree) = &self.topology {
            let (machines, (_, most)) = (tree.machines(), tree.bottleneck());
            for (from, below) in (0..).zip(tree.machines_below()) {
                let Some(to) = tree.above(from).filter(|_| u64::from(below * (machines - below)) == most)
                else {
                    continue;
                };
                let (lower, upper) = (self.map.area(from), self.map.area(to));
                let (width, top) = (lower.width.min(52.0), upper.bottom());
                marks.add_box(
                    "bottleneck",
                    None,
                    rect(lower.centre().x - width / 2.0, top, width, lower.y - top),
                );
            }
        }
        [marks.shapes(), self.map.wires()].concat()
    }

    /// The step's messages and the loads of its links. They pass behind the nodes on their way.
    pub fn arrows(&self, frame: &Frame) -> Vec<Shape> {
        let (mut shafts, mut tips, mut labels) = (Batch::default(), Batch::default(), Vec::new());
        for message in frame.messages() {
            // A route reaches its last slice first, and then stays in it.
            let leaps = links(&message.route).take_while(|link| self.map.leaps(*link)).count();
            let away = links(&message.route[..=leaps]).next().map(|link| self.slant(link));
            let within =
                Some(&message.route[leaps..]).filter(|rest| rest.len() > 1).map(|rest| self.arrow(rest));
            let colour = Some(colour(&self.topology, message));
            for [shaft, tip] in away.into_iter().chain(within) {
                shafts.add("shaft", colour, &shaft);
                tips.add("tip", colour, &tip);
            }
        }
        for (link, load) in frame.proof.loads(frame.step) {
            let (leaps, is_shared) = (self.map.leaps(link), load.messages > 1);
            if is_shared {
                shafts.add(
                    "shared",
                    None,
                    &if leaps { self.slant(link)[0].clone() } else { self.map.lane(link).path() },
                );
            }
            if !leaps && self.has_room_beside(link) {
                let text = load.blocks.to_string();
                let label =
                    Shape::text("load", self.map.lane(link).beside(7.0 + 2.0 * text.len() as f64), text);
                labels.push(label.modified(if is_shared { "of-shared" } else { "" }));
            }
        }
        [shafts.shapes(), tips.shapes(), labels].concat()
    }

    /// The nodes and switches, with their names.
    pub fn cards(&self) -> Vec<Shape> {
        let label = |node| Shape::text("node-name", self.map.label_spot(node), node);
        let names = match self.cells {
            Cells::Below(_) => self.map.numbers(),
            _ if self.map.area(0).width >= 22.0 => (0..self.topology.nodes()).map(label).collect(),
            _ => Vec::new(),
        };
        [self.map.joined_cards(), names].concat()
    }

    pub fn holdings(&self, frame: &Frame) -> Vec<Shape> {
        let (nodes, mut batch) = (0..self.topology.nodes(), Batch::default());
        if !self.has_cells() {
            let full = nodes.clone().map(|node| frame.total(node)).max().unwrap_or(1);
            nodes.for_each(|node| gauge(frame, node, inside(self.map.area(node)), full, &mut batch));
            return batch.shapes();
        }
        for node in nodes {
            for (destination, pile) in (0..).zip(frame.piles(node)) {
                let (class, colour) = look(*pile, destination == node);
                if let Some(area) = self.cell(node, destination) {
                    batch.add_box(class, colour, area);
                }
            }
        }
        batch.shapes()
    }

    /// A ring round the node, and its own messages in front of everything.
    pub fn selection(&self, frame: &Frame, node: Vertex) -> Vec<Shape> {
        let mut batch = Batch::default();
        let stands_out = |message: &&Message| {
            let is_hard_to_see = message.route.len() > 2
                || self.map.leaps(Link { from: message.sender(), to: message.receiver() });
            message.sender() == node && is_hard_to_see
        };
        for message in frame.messages().iter().filter(stands_out) {
            let (colour, [shaft, tip]) = (Some(colour(&self.topology, message)), self.arrow(&message.route));
            batch.add("halo", None, &shaft);
            let is_on_route = |link: &Link| links(&message.route).any(|own| own == *link);
            for (link, _) in
                frame.proof.loads(frame.step).filter(|(link, load)| load.messages > 1 && is_on_route(link))
            {
                batch.add("shared", None, &self.map.lane(link).path());
            }
            batch.add("shaft own", colour, &shaft);
            batch.add("tip", colour, &tip);
        }
        [vec![cell("selected", self.map.area(node))], batch.shapes()].concat()
    }

    /// A message that is being put together: its route, and rings round the cells that it takes.
    pub fn draft(&self, route: &[Vertex], destinations: impl Iterator<Item = Vertex>) -> Vec<Shape> {
        let mut batch = Batch::default();
        for area in destinations.filter_map(|destination| self.cell(route[0], destination)) {
            batch.add_box("ticked", None, area.grown(1.0));
        }
        let [shaft, tip] = self.arrow(route);
        batch.add("trail ahead", None, &shaft);
        batch.add("trail-tip", None, &tip);
        batch.shapes()
    }

    /// A block's whole way, dashed from this step on.
    pub fn trail(&self, journey: &Journey, step: usize) -> Vec<Shape> {
        let (mut halo, mut batch) = (Batch::default(), Batch::default());
        for (index, route) in &journey.legs {
            let [shaft, tip] = self.arrow(route);
            halo.add("halo", None, &shaft);
            batch.add(if *index < step { "trail" } else { "trail ahead" }, None, &shaft);
            batch.add("trail-tip", None, &tip);
        }
        [halo.shapes(), batch.shapes()].concat()
    }

    /// The followed block at a position of the player, which counts steps.
    pub fn traveller(&self, journey: &Journey, position: f64) -> Vec<Shape> {
        let resting =
            |node| self.cell(node, journey.block.destination).unwrap_or(self.map.area(node)).centre();
        let at = match journey.legs.iter().rfind(|(step, _)| (*step as f64) < position) {
            Some((step, route)) if position < (step + 1) as f64 => {
                self.map.route(route).at(eased(position.fract()))
            }
            Some((_, route)) => resting(route[route.len() - 1]),
            None => resting(journey.block.source),
        };
        let radius = if self.is_fine() { 4.5 } else { 6.0 };
        vec![Shape::boxed("traveller", Rect::around(at, 2.0 * radius, 2.0 * radius), radius)]
    }

    pub fn traffic(&self, frame: &Frame) -> Traffic {
        let flight = |message: &Message| (self.map.route(&message.route), colour(&self.topology, message));
        let parcel = (0.3 * self.map.area(0).width).clamp(6.0, 20.0);
        Traffic { flights: frame.messages().iter().map(flight).collect(), parcel }
    }

    fn cell(&self, node: Vertex, destination: Vertex) -> Option<Rect> {
        let card = self.map.area(node);
        match &self.cells {
            Cells::Inside(miniature) => Some(miniature.cell(destination, inside(card))),
            Cells::Below(pitch) => Some(rect(
                card.x,
                self.map.height - 10.0 + f64::from(destination) * pitch,
                card.width,
                0.8 * pitch,
            )),
            Cells::Gauge => None,
        }
    }

    /// The paths of its shaft and its tip.
    fn arrow(&self, route: &[Vertex]) -> [String; 2] {
        self.pointing(self.map.route(route), self.map.area(route[0]), self.map.area(route[route.len() - 1]))
    }

    /// A short arrow out of a corner, for a link to another slice. Hundreds of whole ones would hide the nodes.
    fn slant(&self, link: Link) -> [String; 2] {
        const CORNERS: [[(f64, f64); 2]; 2] = [[(1.0, -1.0), (-1.0, 1.0)], [(1.0, 1.0), (-1.0, -1.0)]];
        let ((dimension, downwards), card) = (direction(&self.topology, link), self.map.area(link.from));
        let ((x, y), reach) =
            (CORNERS[dimension % 2][usize::from(downwards)], 0.5 * (card.width + self.map.gap));
        let (centre, tip) = (card.centre(), point(card.centre().x + x * reach, card.centre().y + y * reach));
        self.pointing(Line::straight(&[[centre, tip]], 0.0), card, Rect::around(tip, 0.0, 0.0))
    }

    fn pointing(&self, line: Line, from: Rect, to: Rect) -> [String; 2] {
        let head = (0.36 * self.map.gap).min(0.5 * self.map.area(0).width).clamp(3.0, 10.0);
        [
            line.clone().between(from, to.grown(0.6 * head)).path(),
            line.between(from, to.grown(0.5)).head(head),
        ]
    }

    fn has_room_beside(&self, link: Link) -> bool {
        match &self.topology {
            Topology::Grid(_) => self.map.gap >= SHORTEST_LABELLED,
            Topology::Tree(tree) => link.from.min(link.to) >= tree.machines(),
        }
    }
}

impl Traffic {
    /// The messages after this share of their step.
    pub fn at(&self, share: f64) -> Vec<Shape> {
        let mut batch = Batch::default();
        for (line, colour) in self.flights.iter().filter(|_| share > 0.0) {
            batch.add_box(
                "parcel",
                Some(*colour),
                Rect::around(line.at(eased(share)), self.parcel, self.parcel),
            );
        }
        batch.shapes()
    }
}

fn inside(card: Rect) -> Rect {
    card.grown(-(0.06 * card.width).max(1.5))
}

/// Messages wait a moment, so that the eye can take in the step, and then gather speed and slow down.
fn eased(share: f64) -> f64 {
    let share = ((share - 0.12) / 0.8).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
