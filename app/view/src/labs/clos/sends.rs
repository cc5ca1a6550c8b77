//! One message for all ranks: copied inside a Clos network, or passed on by a tree of sends in a real run.

use ranklab_catalogue::{Catalogue, format_time};
use ranklab_net::clos::{FourStage, FourStageSizes, Request};
use ranklab_trace::{Job, Rank, Run, Text, Time, Value, text};

use super::bench::Network;
use super::picture::{Panel, Side};
use super::script::Action;
use crate::diagram::Table;
use crate::labs::Facts;
use crate::labs::dials::{Dial, Dials, Scale};
use crate::ranks::Shape;
use crate::words;

/// Sixteen ports, at the condition for never blocking.
const SIZES: FourStageSizes =
    FourStageSizes { n: 4, r: 4, m1: 7, m2: 10, fold: 1, third_stage_copies: false };

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Race {
    /// In the switch, and by sends.
    pub ways: [Way; 2],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Way {
    /// The connections of each round.
    rounds: Vec<Vec<Request>>,
    time: Time,
}

pub(super) fn dials() -> Dials {
    let sizes = Scale::Sizes(vec![1, 64, 1024, 16_384, 262_144]);
    Dials(vec![
        Dial::numbers("ranks", text!("clos-ranks"), 2..=SIZES.n * SIZES.r, 16),
        Dial { key: "size", label: text!("clos-size"), scale: sizes, position: 2 },
    ])
}

pub fn job(dials: &Dials) -> Job {
    let source = include_str!("sends.c.in").replace("@SIZE@", &dials.get("size").to_string());
    let mut job = Job::new(&source, dials.get("ranks"));
    job.machine.operation = 0;
    job
}

pub fn titles() -> [Text; 2] {
    [text!("clos-way-switch"), text!("clos-way-sends")]
}

fn network() -> Network {
    Network::Four(FourStage::new(SIZES).expect("the sizes are small"))
}

pub fn panel(width: f64) -> Panel {
    Panel::new(&network(), width, 0.0)
}

impl Race {
    /// A multicast is taken to last as long as the run's first message, which has the network to itself.
    pub fn new(run: &Run) -> Self {
        let (trace, mut rounds) = (&run.trace, Vec::<Vec<Request>>::new());
        // For each rank, the first round in which it is free to send or receive.
        let mut free = vec![0; trace.lanes.len()];
        for message in &trace.messages {
            let round = free[message.from as usize].max(free[message.to as usize]);
            [message.from, message.to].into_iter().for_each(|rank| free[rank as usize] = round + 1);
            rounds.resize(rounds.len().max(round + 1), Vec::new());
            rounds[round].push(Request::new(message.from, [message.to]));
        }
        let first = trace.messages.first().and_then(|message| message.receive?.completed).unwrap_or(0);
        let all = Request::new(0, 1..trace.lanes.len() as Rank);
        Self { ways: [Way { rounds: vec![vec![all]], time: first }, Way { rounds, time: run.time }] }
    }

    pub fn rounds(&self) -> usize {
        self.ways[1].rounds.len()
    }

    pub fn caption(&self, round: usize) -> Text {
        let [switch, sends] = &self.ways;
        if round == 0 {
            text!("clos-race-start")
        } else if round < self.rounds() {
            text!("clos-race-round", round = round, count = sends.reached(round).len())
        } else {
            text!(
                "clos-race-end",
                rounds = self.rounds(),
                switch = Value::Time(switch.time),
                sends = Value::Time(sends.time)
            )
        }
    }

    pub fn table(&self, catalogue: &Catalogue) -> Table {
        let row = |(title, way): (Text, &Way)| {
            let sends: usize = way.rounds.iter().map(Vec::len).sum();
            vec![
                words(catalogue, &title),
                way.rounds.len().to_string(),
                sends.to_string(),
                format_time(way.time),
            ]
        };
        Table {
            caption: text!("clos-table-race"),
            head: vec![text!("clos-way"), text!("clos-rounds"), text!("clos-sends"), text!("clos-time")],
            rows: titles().into_iter().zip(&self.ways).map(row).collect(),
        }
    }

    pub(super) fn facts(&self) -> Facts {
        let [switch, sends] = self.ways.each_ref().map(|way| format_time(way.time));
        Facts::from([
            ("switch".into(), switch),
            ("sends".into(), sends),
            ("rounds".into(), self.rounds().to_string()),
        ])
    }
}

impl Way {
    /// The ranks that have the message after so many rounds.
    fn reached(&self, rounds: usize) -> Vec<Rank> {
        let requests = self.rounds.iter().take(rounds).flatten();
        [0].into_iter().chain(requests.flat_map(|request| request.outputs.iter().copied())).collect()
    }

    /// The network with the connections of a round, counted from 1, or of the last one.
    pub fn network(&self, round: usize) -> Network {
        let mut network = network();
        for request in self.rounds.iter().take(round).next_back().into_iter().flatten() {
            network.apply(&Action::Connect(request.clone())).expect("the network is nonblocking");
        }
        network
    }

    /// The data keeps the colour of rank 0.
    pub fn draw(&self, panel: &Panel, round: usize, catalogue: &Catalogue) -> Vec<Shape> {
        let (network, reached) = (self.network(round), self.reached(round));
        let mut shapes = panel.hardware(&network, false, catalogue);
        shapes.extend(network.connections().iter().map(|connection| panel.connection(connection).of(0)));
        for port in 0..network.ports() {
            for (side, is_lit) in [
                (Side::Input, network.connection_from(port).is_some()),
                (Side::Output, reached.contains(&port)),
            ] {
                shapes.extend(panel.socket(side, port, if is_lit { &[0] } else { &[] }));
            }
        }
        shapes
    }
}
