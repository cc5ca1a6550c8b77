//! Where a network's nodes, switches and links lie in a picture.

mod grid;
mod line;
mod tree;

use ranklab_net::topology::{Link, Topology, Vertex, links};

use crate::diagram::{cell, corner, fitted};
use crate::geometry::{Point, Rect, point, rect};
use crate::ranks::bundles::rounded;
use crate::ranks::{Form, Shape};
pub use line::Line;

/// A ring is a circle, a mesh or torus is one or more flat slices, and a tree hangs from its root.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    /// More than was offered, if a tree's machines need it.
    pub width: f64,
    pub height: f64,
    topology: Topology,
    /// By vertex.
    areas: Vec<Rect>,
    /// The free length of the shortest wire.
    pub(crate) gap: f64,
    /// How much farther apart columns are than rows.
    pub(crate) stretch: f64,
    /// The frames of a grid's slices, in order. A ring has none.
    slices: Vec<Rect>,
}

impl Map {
    pub fn new(topology: &Topology, width: f64, most_height: f64) -> Self {
        match topology {
            Topology::Grid(grid) if grid.wraps() && grid.sides().len() == 1 && grid.nodes() > 2 => {
                grid::circle(grid, width, most_height)
            }
            Topology::Grid(grid) => grid::slices(grid, width, most_height),
            Topology::Tree(tree) => tree::hang(tree, width, most_height),
        }
    }

    pub fn area(&self, vertex: Vertex) -> Rect {
        self.areas[vertex as usize]
    }

    pub fn vertex_at(&self, at: Point) -> Option<Vertex> {
        let spot = rect(at.x, at.y, 0.0, 0.0);
        (0..).zip(&self.areas).find(|(_, area)| area.grown(2.0).contains(spot)).map(|(vertex, _)| vertex)
    }

    pub fn backdrop(&self) -> Vec<Shape> {
        [self.wires(), self.cards()].concat()
    }

    /// The slices' frames and the idle links. Links between slices would hide everything, and are left out.
    pub fn wires(&self) -> Vec<Shape> {
        let (mut shapes, wires) = match &self.topology {
            Topology::Grid(grid) => (grid::frames(self, grid), grid::wires(grid)),
            Topology::Tree(tree) => (Vec::new(), tree::wires(tree)),
        };
        let path = wires.into_iter().map(|link| self.course(link, 0.0).path()).collect();
        shapes.push(Shape::new("wire", Form::Path(path)));
        shapes
    }

    /// Empty nodes, and switches with their names.
    pub fn cards(&self) -> Vec<Shape> {
        (0..self.topology.nodes()).map(|node| cell("card", self.area(node))).chain(self.switches()).collect()
    }

    /// The same, with all the nodes in one path.
    pub(crate) fn joined_cards(&self) -> Vec<Shape> {
        let mut path = String::new();
        for area in &self.areas[..self.topology.nodes() as usize] {
            rounded(&mut path, *area, corner(*area));
        }
        [vec![Shape::new("card", Form::Path(path))], self.switches()].concat()
    }

    fn switches(&self) -> Vec<Shape> {
        let (nodes, mut shapes) = (self.topology.nodes(), Vec::new());
        for vertex in nodes..self.areas.len() as Vertex {
            let area = self.area(vertex);
            shapes.push(cell("switch", area));
            shapes.push(Shape::text(
                "switch-name",
                point(area.x + 5.0, area.y - 8.0),
                switch_name(vertex - nodes),
            ));
        }
        shapes
    }

    /// In the middle of the nodes, where they fit.
    pub fn numbers(&self) -> Vec<Shape> {
        let number = |node: Vertex| fitted("number", self.area(node).grown(1.0), &[node.to_string()]);
        (0..self.topology.nodes()).filter_map(number).collect()
    }

    /// Beside a node of a grid, clear of its wires.
    pub(crate) fn label_spot(&self, node: Vertex) -> Point {
        let area = self.area(node);
        if self.slices.is_empty() {
            let (centre, middle) = (area.centre(), point(self.width / 2.0, self.height / 2.0));
            let reach = (centre.x - middle.x).abs().max((centre.y - middle.y).abs());
            return centre.towards(middle, (area.width / 2.0 + 10.0) / reach);
        }
        point((area.x + 6.0).min(area.centre().x - 17.0), area.y - 7.0)
    }

    /// One direction of a link, from edge to edge, on the right of its wire.
    pub fn lane(&self, link: Link) -> Line {
        self.route(&[link.from, link.to]).between(self.area(link.from), self.area(link.to))
    }

    /// From the middle of the first vertex to the middle of the last.
    pub fn route(&self, vertices: &[Vertex]) -> Line {
        let offset = (self.area(0).width * 0.14).clamp(2.0, 5.0);
        links(vertices).map(|link| self.course(link, offset)).fold(Line::default(), Line::then)
    }

    /// Whether the link leads from one slice to another.
    pub fn leaps(&self, link: Link) -> bool {
        matches!(&self.topology, Topology::Grid(grid) if grid::slice_of(grid, link.from) != grid::slice_of(grid, link.to))
    }

    fn course(&self, link: Link, offset: f64) -> Line {
        let [from, to] = [link.from, link.to].map(|vertex| self.area(vertex).centre());
        match &self.topology {
            Topology::Grid(_) if self.leaps(link) => {
                Line::arc(from, to, 0.55 * (self.area(0).width + self.gap))
            }
            Topology::Grid(grid) => grid::course(self, grid, link, offset),
            Topology::Tree(_) => {
                let x = if from.y > to.y { from.x } else { to.x };
                Line::straight(&[[point(x, from.y), point(x, to.y)]], offset)
            }
        }
    }
}

/// Switches have letters, so that numbers always mean machines.
pub fn switch_name(switch: u32) -> String {
    let letter = char::from(b'A' + (switch % 26) as u8);
    if switch < 26 { letter.into() } else { format!("{letter}{}", switch / 26) }
}
