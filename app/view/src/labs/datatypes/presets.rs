//! Setups to start from.

use ranklab_trace::Text;

use super::Constructor::{self, *};
use super::{Element, Layer, Receiving, Setup, Side};

pub struct Preset {
    pub name: &'static str,
    pub setup: fn() -> Setup,
}

pub const PRESETS: [Preset; 9] = [
    Preset { name: "column", setup: || numbers(side([4, 6], 2, 1, &[(Vector, &["4", "1", "6"])])) },
    Preset { name: "block", setup: block },
    Preset { name: "triangle", setup: triangle },
    Preset { name: "transpose", setup: transpose },
    Preset { name: "reverse", setup: || numbers(side([1, 8], 7, 1, &[(Vector, &["8", "1", "-1"])])) },
    Preset { name: "lattice", setup: lattice },
    Preset { name: "particles", setup: particles },
    Preset { name: "positions", setup: positions },
    Preset { name: "extent", setup: || numbers(side([4, 6], 0, 2, &[(Vector, &["2", "1", "6"])])) },
];

impl Preset {
    /// Its attribute `about` says what to look at.
    pub fn title(&self) -> Text {
        Text::keyed(format!("layouts-preset-{}", self.name))
    }
}

fn block() -> Setup {
    let sender = side([4, 6], 0, 1, &[(Subarray, &["4, 6", "2, 3", "1, 2"])]);
    Setup { receiving: Receiving::Own, receiver: side([2, 3], 0, 6, &[]), ..numbers(sender) }
}

fn triangle() -> Setup {
    let sender = side([4, 4], 0, 1, &[(Indexed, &["4, 3, 2, 1", "0, 5, 10, 15"])]);
    Setup { element: Element::Double, receiving: Receiving::Same, ..numbers(sender) }
}

fn transpose() -> Setup {
    let sender = side([3, 4], 0, 4, &[(Vector, &["3", "1", "4"]), (Resized, &["0", "4"])]);
    Setup { receiving: Receiving::Own, receiver: side([4, 3], 0, 12, &[]), ..numbers(sender) }
}

fn lattice() -> Setup {
    numbers(side([5, 6], 0, 1, &[(Vector, &["3", "1", "2"]), (Hvector, &["3", "1", "48"])]))
}

fn particles() -> Setup {
    let sender = side([1, 4], 0, 3, &[(Resized, &["0", "32"])]);
    Setup { element: Element::Particle, receiving: Receiving::Same, ..numbers(sender) }
}

fn positions() -> Setup {
    let sender = side([1, 4], 0, 1, &[(Resized, &["0", "32"]), (Vector, &["2", "1", "2"])]);
    Setup { element: Element::Particle, members: [false, true, false], ..numbers(sender) }
}

fn numbers(sender: Side) -> Setup {
    let receiver = sender.clone();
    Setup { element: Element::Int, members: [true; 3], sender, receiving: Receiving::Row, receiver }
}

fn side(shape: [u32; 2], start: u32, count: u32, layers: &[(Constructor, &[&str])]) -> Side {
    let layer = |(constructor, arguments): &(Constructor, &[&str])| Layer {
        constructor: *constructor,
        arguments: arguments.iter().map(ToString::to_string).collect(),
    };
    let [rows, columns, start, count] = [shape[0], shape[1], start, count].map(|number| number.to_string());
    Side { rows, columns, start, count, layers: layers.iter().map(layer).collect() }
}
