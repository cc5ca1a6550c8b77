//! One step of a schedule: what each node holds as it begins, and what leaves. Also one block's whole way.

use std::cmp::Reverse;
use std::sync::Arc;

use ranklab_net::exchange::{Block, Message};
use ranklab_net::topology::{Leg, Link, Topology, Vertex};
use ranklab_trace::{Rank, Text, Value, text};

use super::Proof;
use crate::diagram::Table;
use crate::network::switch_name;

/// The colours of messages that set out upwards and downwards in each dimension. Green is kept for home.
const DIRECTION_COLOURS: [[Rank; 2]; 4] = [[0, 1], [5, 4], [3, 9], [6, 8]];
const MOST_LINKS_LISTED: usize = 24;

pub struct Frame {
    pub proof: Arc<Proof>,
    /// After the last step, this is their number.
    pub step: usize,
    /// By source, then by destination.
    holders: Vec<Vertex>,
    /// By holder, then by destination.
    piles: Vec<Pile>,
}

/// A node's blocks for one destination.
#[derive(Clone, Copy, Default)]
pub(super) struct Pile {
    pub blocks: u32,
    /// The colour of a message that takes some of them away.
    pub leaving: Option<Rank>,
}

/// The way of one block.
#[derive(Clone, Debug, PartialEq)]
pub struct Journey {
    pub block: Block,
    /// The steps in which it moves, with its routes.
    pub legs: Vec<(usize, Vec<Vertex>)>,
}

impl Frame {
    pub fn new(proof: Arc<Proof>, step: usize) -> Self {
        let (nodes, step) =
            (proof.nodes() as usize, if proof.is_whole() { step.min(proof.steps()) } else { 0 });
        let mut holders = Vec::new();
        (0..proof.nodes()).for_each(|source| holders.resize(holders.len() + nodes, source));
        for message in proof.schedule().steps[..step].iter().flat_map(|step| &step.messages) {
            let receiver = message.receiver();
            for block in &message.blocks {
                holders[block.source as usize * nodes + block.destination as usize] = receiver;
            }
        }
        let mut piles = vec![Pile::default(); nodes * nodes];
        for (destination, holder) in holders.chunks(nodes).flat_map(|row| row.iter().enumerate()) {
            piles[*holder as usize * nodes + destination].blocks += 1;
        }
        for message in proof.schedule().steps.get(step).iter().flat_map(|step| &step.messages) {
            let (first, colour) =
                (message.sender() as usize * nodes, colour(&proof.schedule().topology, message));
            message
                .blocks
                .iter()
                .for_each(|block| piles[first + block.destination as usize].leaving = Some(colour));
        }
        Self { proof, step, holders, piles }
    }

    pub fn messages(&self) -> &[Message] {
        self.proof.schedule().steps.get(self.step).map_or(&[], |step| &step.messages)
    }

    pub fn caption(&self) -> Text {
        match self.proof.schedule().steps.get(self.step) {
            Some(step) => step.caption.clone(),
            None => text!("exchange-end", astray = self.proof.undelivered, blocks = self.holders.len()),
        }
    }

    /// What this step adds to the transmission.
    pub fn busiest_link(&self) -> Option<Text> {
        let (blocks, messages) =
            self.proof.loads(self.step).map(|(_, load)| (load.blocks, load.messages)).max()?;
        Some(text!("exchange-busiest", blocks = blocks, messages = messages))
    }

    /// How many blocks the node holds for this destination, unless some of them leave in this step.
    pub fn staying(&self, node: Vertex, destination: Vertex) -> u32 {
        let pile = self.piles(node).get(destination as usize);
        pile.filter(|pile| pile.leaving.is_none()).map_or(0, |pile| pile.blocks)
    }

    /// One of the node's blocks for this destination: the one that comes after `last`, going round.
    pub fn pick(&self, node: Vertex, destination: Vertex, last: Option<Block>) -> Option<Block> {
        let nodes = self.proof.nodes();
        let start = last.filter(|last| last.destination == destination).map_or(0, |last| last.source + 1);
        let mut sources = (start..start + nodes).map(|source| source % nodes);
        let source = sources.find(|source| self.holders[(source * nodes + destination) as usize] == node)?;
        Some(Block { source, destination })
    }

    /// What the node holds, and then each message that it sends or receives.
    pub fn describe(&self, node: Vertex) -> Vec<Text> {
        let coordinates = match &self.proof.schedule().topology {
            Topology::Grid(grid) => grid.coordinates(node).iter().map(u32::to_string).collect(),
            Topology::Tree(_) => Vec::new(),
        };
        let holding = text!(
            "exchange-node-holds",
            node = node,
            flat = coordinates.len() < 2,
            at = Value::plain(coordinates.join(", ")),
            blocks = self.total(node),
            home = self.home(node)
        );
        let sent = self.messages().iter().filter(|message| message.sender() == node);
        let sent = sent
            .map(|message| text!("exchange-sends", to = message.receiver(), blocks = message.blocks.len()));
        let taken = self.messages().iter().filter(|message| message.receiver() == node);
        let taken = taken.map(|message| {
            text!("exchange-receives", from = message.sender(), blocks = message.blocks.len())
        });
        [holding].into_iter().chain(sent).chain(taken).collect()
    }

    /// The picture in words: the nodes, and the busiest links.
    pub fn tables(&self) -> Vec<Table> {
        let nodes = self.proof.nodes();
        let mut sent = vec![Vec::new(); nodes as usize];
        for message in self.messages() {
            sent[message.sender() as usize].push(format!(
                "{} → {}",
                message.blocks.len(),
                message.receiver()
            ));
        }
        let node = |(node, sent): (Vertex, Vec<String>)| {
            vec![node.to_string(), self.total(node).to_string(), self.home(node).to_string(), sent.join(", ")]
        };
        let name = |vertex: Vertex| vertex.checked_sub(nodes).map_or_else(|| vertex.to_string(), switch_name);
        let mut loads: Vec<_> = self.proof.loads(self.step).collect();
        loads.sort_by_key(|(_, load)| Reverse(load.blocks));
        let links = loads.iter().take(MOST_LINKS_LISTED).map(|(link, load)| {
            vec![
                format!("{} → {}", name(link.from), name(link.to)),
                load.blocks.to_string(),
                load.messages.to_string(),
            ]
        });
        vec![
            Table {
                caption: text!("exchange-table-nodes"),
                head: vec![
                    text!("exchange-node"),
                    text!("exchange-holds"),
                    text!("exchange-home"),
                    text!("exchange-sent"),
                ],
                rows: (0..).zip(sent).map(node).collect(),
            },
            Table {
                caption: text!(
                    "exchange-table-links",
                    used = loads.len(),
                    listed = loads.len().min(MOST_LINKS_LISTED)
                ),
                head: vec![text!("exchange-link"), text!("exchange-blocks"), text!("exchange-messages")],
                rows: links.collect(),
            },
        ]
    }

    pub(super) fn piles(&self, node: Vertex) -> &[Pile] {
        let nodes = self.proof.nodes() as usize;
        &self.piles[node as usize * nodes..][..nodes]
    }

    fn home(&self, node: Vertex) -> u32 {
        self.piles(node)[node as usize].blocks
    }

    pub(super) fn total(&self, node: Vertex) -> u32 {
        self.piles(node).iter().map(|pile| pile.blocks).sum()
    }
}

/// On a torus it tells the direction. On a tree it tells messages that stay inside a switch from the others.
pub(super) fn colour(topology: &Topology, message: &Message) -> Rank {
    let (dimension, second) = match topology {
        Topology::Grid(_) => direction(topology, Link { from: message.route[0], to: message.route[1] }),
        Topology::Tree(_) => (0, message.route.len() <= 3),
    };
    DIRECTION_COLOURS[dimension % DIRECTION_COLOURS.len()][usize::from(second)]
}

/// The dimension of a grid's link, and whether it leads backwards.
pub(super) fn direction(topology: &Topology, Link { from, to }: Link) -> (usize, bool) {
    let Topology::Grid(grid) = topology else { return (0, false) };
    let differs = |dimension: &usize| grid.coordinate(from, *dimension) != grid.coordinate(to, *dimension);
    let dimension = (0..grid.sides().len()).find(differs).unwrap_or(0);
    (dimension, grid.follow(from, Leg { dimension, hops: 1 }) != to)
}

impl Journey {
    pub fn of(proof: &Proof, block: Block) -> Self {
        let legs = proof.schedule().journey(block).map(|(step, message)| (step, message.route.clone()));
        Self { block, legs: legs.collect() }
    }

    pub fn summary(&self) -> Text {
        let hops: usize = self.legs.iter().map(|(_, route)| route.len() - 1).sum();
        let Block { source, destination } = self.block;
        text!(
            "exchange-journey",
            source = source,
            destination = destination,
            legs = self.legs.len(),
            hops = hops
        )
    }

    /// Each with the index of its step.
    pub fn stages(&self) -> Vec<(usize, Text)> {
        let stage = |(step, route): &(usize, Vec<Vertex>)| {
            (*step, text!("exchange-leg", step = step + 1, from = route[0], to = route[route.len() - 1]))
        };
        self.legs.iter().map(stage).collect()
    }
}
