//! All-to-all schedules on a tree of switches, with one port per machine.

use std::collections::{BTreeMap, BTreeSet};

use ranklab_trace::{Text, Value, text};

use super::{Block, Message, Ports, Schedule, Step, shifts};
use crate::topology::{SwitchTree, Topology, Vertex, spell_shape};

pub const MOST_MACHINES: u32 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    Ring,
    Pairwise,
    /// One block per message and no shared link, on any tree.
    Direct,
    /// Fewer, longer messages between equal leaf switches.
    Combining,
}

impl Algorithm {
    pub const ALL: [Self; 4] = [Self::Ring, Self::Pairwise, Self::Direct, Self::Combining];

    pub fn name(self) -> &'static str {
        match self {
            Self::Ring => "ring",
            Self::Pairwise => "pairwise",
            Self::Direct => "direct",
            Self::Combining => "combining",
        }
    }

    /// Its `.about` attribute explains it.
    pub fn title(self) -> Text {
        Text::keyed(format!("net-tree-{}", self.name()))
    }

    pub fn schedule(self, tree: &SwitchTree) -> Result<Schedule, Text> {
        if tree.machines() > MOST_MACHINES {
            return Err(text!("net-too-many-machines", most = MOST_MACHINES));
        }
        let topology = Topology::Tree(tree.clone());
        let steps = match self {
            Self::Ring => shifts(topology.clone()).collect(),
            Self::Pairwise => pairwise(&topology),
            Self::Direct => direct(&topology, &branches(tree)),
            Self::Combining => Leaves::of(tree)?.steps(&topology),
        };
        Ok(Schedule { topology, ports: Ports::One, steps })
    }
}

/// If the number of machines is not a power of two, some have no partner in some steps.
fn pairwise(topology: &Topology) -> Vec<Step> {
    let machines = topology.nodes();
    let step = |mask: u32| {
        let paired = (0..machines).filter(|machine| machine ^ mask < machines);
        let messages = paired.map(|machine| Message::direct(topology, machine, machine ^ mask)).collect();
        Step { caption: text!("net-step-pairs", mask = mask), messages }
    };
    (1..machines.next_power_of_two()).map(step).collect()
}

/// The machines behind each link of a switch that has at most half of them behind any, largest first.
fn branches(tree: &SwitchTree) -> Vec<Vec<Vertex>> {
    let below = tree.machines_below();
    // Numbers grow downwards, so this is the lowest switch above more than half.
    let centre = below.iter().rposition(|below| 2 * below > tree.machines()).expect("all are below the root")
        as Vertex;
    let mut branches = BTreeMap::<Vertex, Vec<Vertex>>::new();
    (0..tree.machines())
        .for_each(|machine| branches.entry(tree.route(centre, machine)[1]).or_default().push(machine));
    let mut branches: Vec<_> = branches.into_values().collect();
    branches.sort_by_key(|branch| std::cmp::Reverse(branch.len()));
    branches
}

/// The largest branch sends and receives in every step, and the other branches' exchanges fit in beside it.
fn direct(topology: &Topology, branches: &[Vec<Vertex>]) -> Vec<Step> {
    let size = |branch: usize| branches[branch].len();
    let starts: Vec<usize> = (0..=branches.len()).map(|end| (0..end).map(size).sum()).collect();
    let step_count = size(0) * (starts[branches.len()] - size(0));
    // In each step, the branches that send: to which branch, and from which of their machines.
    let mut crossings = vec![Vec::new(); step_count];
    for (from, to) in (0..branches.len())
        .flat_map(|from| (0..branches.len()).map(move |to| (from, to)))
        .filter(|(from, to)| from != to)
    {
        let first = if from < to {
            size(from) * (starts[to] - starts[from + 1])
        } else {
            step_count - size(to) * (starts[from + 1] - starts[to + 1])
        };
        let cycle = (1..)
            .map(|times| times * size(from))
            .find(|multiple| multiple % size(to) == 0)
            .expect("their product is one");
        for turn in 0..size(from) * size(to) {
            let sender = if from == 0 { (turn + turn / cycle) % size(0) } else { turn / size(to) };
            crossings[first + turn].push((from, to, sender));
        }
    }
    let mut sent_inside = BTreeSet::new();
    let step = |(step, crossings): (usize, Vec<(usize, usize, usize)>)| {
        let (.., largest_sender) = crossings[0];
        let receiver = |branch: usize| {
            branches[branch]
                [if branch == 0 { largest_sender + 1 + step / size(0) } else { step } % size(branch)]
        };
        let mut messages = Vec::new();
        for (from, to, sender) in crossings {
            let sender = branches[from][sender];
            messages.push(Message::direct(topology, sender, receiver(to)));
            // Against the flow of both the outgoing and the incoming message, the links are free.
            if receiver(from) != sender && sent_inside.insert((receiver(from), sender)) {
                messages.push(Message::direct(topology, receiver(from), sender));
            }
        }
        Step { caption: text!("net-step-direct"), messages }
    };
    crossings.into_iter().enumerate().map(step).collect()
}

/// The machines of each leaf switch of a tree with two levels.
struct Leaves {
    switches: Vec<Vec<Vertex>>,
    each: usize,
}

impl Leaves {
    fn of(tree: &SwitchTree) -> Result<Self, Text> {
        let mut by_switch = BTreeMap::<_, Vec<Vertex>>::new();
        (0..tree.machines())
            .for_each(|machine| by_switch.entry(tree.above(machine)).or_default().push(machine));
        let tops: BTreeSet<_> =
            by_switch.keys().map(|switch| switch.and_then(|switch| tree.above(switch))).collect();
        let switches: Vec<_> = by_switch.into_values().collect();
        let (count, each) = (switches.len(), switches[0].len());
        if tops.len() == 1
            && switches.iter().all(|machines| machines.len() == each)
            && count.min(each) >= 2
            && count + each >= 5
        {
            return Ok(Self { switches, each });
        }
        let (count, each) = (count.max(2) as u32, (tree.machines() / count as u32).max(2));
        let shapes = if count + each >= 5 { vec![[count, each]] } else { vec![[2, 3], [3, 2]] };
        Err(text!(
            "net-combining-shape",
            nearest = Value::List(shapes.iter().map(|shape| Value::code(spell_shape(shape))).collect())
        ))
    }

    /// With two switches, half the blocks go the first round's way and half the second's.
    fn rounds(&self) -> usize {
        (self.switches.len() - 1).max(2)
    }

    fn steps(&self, topology: &Topology) -> Vec<Step> {
        let step = |round: usize, turn: usize| {
            let mut messages = Vec::new();
            let mut send = |from, to, blocks: Vec<Block>| {
                if !blocks.is_empty() {
                    messages.push(Message { route: topology.route(from, to), blocks });
                }
            };
            for (switch, machines) in self.switches.iter().enumerate() {
                let opposite = self.each - 1 - turn;
                send(
                    machines[turn],
                    self.switches[self.onward(switch, round)][opposite],
                    self.between(switch, round, turn),
                );
                // These skip exactly the two ports that the message between switches uses.
                for from in (0..self.each).filter(|from| *from != turn) {
                    let to = if from > turn { from - turn - 1 } else { from + self.each - turn };
                    send(machines[from], machines[to], self.inside(switch, round, from, to));
                }
            }
            Step { caption: text!("net-step-combining", round = round, first = round == 1), messages }
        };
        (1..=self.rounds()).flat_map(|round| (0..self.each).map(move |turn| step(round, turn))).collect()
    }

    fn onward(&self, switch: usize, round: usize) -> usize {
        (switch + round.min(self.switches.len() - 1)) % self.switches.len()
    }

    /// The block from a machine of this switch to one of the switch it talks to in the round, if it goes then.
    fn remote(&self, switch: usize, round: usize, from: usize, to: usize) -> Option<Block> {
        let goes_first = (to + self.each - from) % self.each < self.each.div_ceil(2);
        let block = Block {
            source: self.switches[switch][from],
            destination: self.switches[self.onward(switch, round)][to],
        };
        (self.switches.len() > 2 || goes_first == (round == 1)).then_some(block)
    }

    /// First a machine's own blocks for a whole switch, and later a whole switch's blocks for one machine.
    fn between(&self, switch: usize, round: usize, sender: usize) -> Vec<Block> {
        let ends = |other| if round == 1 { (sender, other) } else { (other, self.each - 1 - sender) };
        (0..self.each).map(ends).filter_map(|(from, to)| self.remote(switch, round, from, to)).collect()
    }

    fn inside(&self, switch: usize, round: usize, from: usize, to: usize) -> Vec<Block> {
        let (machines, last) = (&self.switches[switch], self.each - 1);
        let previous = (switch + self.switches.len() - 1) % self.switches.len();
        let own = (round == 1).then_some(Block { source: machines[from], destination: machines[to] });
        let for_next_round =
            self.remote(switch, round + 1, from, last - to).filter(|_| round < self.rounds());
        let as_proxy = self.remote(previous, 1, last - from, to).filter(|_| round == 2);
        [own, for_next_round, as_proxy].into_iter().flatten().collect()
    }
}
