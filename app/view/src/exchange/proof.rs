//! A schedule together with what the checker found in it.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use ranklab_net::exchange::{Cost, Load, Ports, Replay, Schedule, Step, StepCost, Violation};
use ranklab_net::topology::{Link, Topology, Vertex};
use ranklab_trace::{Text, text};

/// The checker pauses after this many links and blocks.
const SLICE: usize = 60_000;
const MOST_FAULTS_IN_A_STEP: usize = 4;

#[derive(Debug)]
pub struct Proof {
    schedule: Schedule,
    pub cost: Cost,
    pub undelivered: u64,
    /// By step.
    loads: Vec<Vec<(Link, Load)>>,
    /// The first few of each step.
    faults: Vec<Vec<Violation>>,
    impossible_messages: bool,
    crowded_ports: bool,
    /// Only an opening has any.
    steps_to_come: usize,
}

impl Proof {
    /// For a schedule that is small enough to check in one go.
    pub fn of(schedule: Schedule) -> Self {
        match pin!(Self::in_slices(schedule, async || true)).poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(Some(proof)) => proof,
            _ => unreachable!("nothing waits and nothing gives up"),
        }
    }

    /// For a schedule of so many `steps`, of which `first` has the first. It is enough for the first picture.
    pub fn opening(first: Schedule, steps: usize) -> Self {
        Self { steps_to_come: steps - first.steps.len(), ..Self::of(first) }
    }

    /// `pause` lets the page draw, and says whether the proof is still wanted.
    pub async fn in_slices(schedule: Schedule, pause: impl AsyncFn() -> bool) -> Option<Self> {
        let Schedule { topology, ports, steps } = schedule;
        Self::as_steps_come(topology, ports, Box::new(steps.into_iter()), pause).await
    }

    /// The same, for steps that take time to make.
    pub async fn as_steps_come(
        topology: Topology,
        ports: Ports,
        coming: Box<dyn Iterator<Item = Step>>,
        pause: impl AsyncFn() -> bool,
    ) -> Option<Self> {
        let mut replay = Replay::new(&topology, ports);
        let (mut steps, mut cost, mut loads, mut faults) =
            (Vec::new(), Cost::default(), Vec::new(), Vec::new());
        let (mut impossible_messages, mut crowded_ports, mut work) = (false, false, 0);
        for step in coming {
            // To make a step that gathers blocks, all of them are looked at.
            let gathers = step.messages.iter().any(|sent| sent.blocks.len() > 1);
            work += if gathers { topology.nodes().pow(2) as usize } else { 0 };
            work += step.messages.iter().map(|sent| 4 * sent.route.len() + sent.blocks.len()).sum::<usize>();
            if work > SLICE {
                work = 0;
                pause().await.then_some(())?;
            }
            let found = replay.apply(&step.messages);
            for violation in &found {
                match violation {
                    Violation::Route { .. } | Violation::NotHeld { .. } => impossible_messages = true,
                    Violation::SendsTwice(_) | Violation::ReceivesTwice(_) => crowded_ports = true,
                    Violation::SharedLink(_) => {}
                }
            }
            faults.push(found.iter().take(MOST_FAULTS_IN_A_STEP).copied().collect());
            let costs =
                replay.loads().values().map(|&Load { blocks, messages }| StepCost { blocks, messages });
            cost.steps.extend(costs.max());
            loads.push(replay.loads().iter().map(|(link, load)| (*link, *load)).collect());
            steps.push(step);
        }
        let undelivered = replay.undelivered();
        let schedule = Schedule { topology, ports, steps };
        Some(Self {
            schedule,
            cost,
            undelivered,
            loads,
            faults,
            impossible_messages,
            crowded_ports,
            steps_to_come: 0,
        })
    }

    /// If not, it is an [opening](Self::opening), and proves nothing about the schedule.
    pub fn is_whole(&self) -> bool {
        self.steps_to_come == 0
    }

    pub fn schedule(&self) -> &Schedule {
        &self.schedule
    }

    pub fn nodes(&self) -> Vertex {
        self.schedule.topology.nodes()
    }

    pub fn steps(&self) -> usize {
        self.schedule.steps.len() + self.steps_to_come
    }

    /// Every block arrives, and no rule is broken.
    pub fn is_sound(&self) -> bool {
        self.undelivered == 0 && self.first_faulty_step().is_none()
    }

    pub fn first_faulty_step(&self) -> Option<usize> {
        self.faults.iter().position(|faults| !faults.is_empty())
    }

    pub fn faults(&self, step: usize) -> Vec<Text> {
        self.faults.get(step).into_iter().flatten().map(|violation| violation.text()).collect()
    }

    /// The most messages that ever meet on one link.
    pub fn most_sharing(&self) -> u32 {
        self.loads.iter().flatten().map(|(_, load)| load.messages).max().unwrap_or(0)
    }

    /// Each rule, and whether it holds.
    pub fn findings(&self) -> Vec<(bool, Text)> {
        let (blocks, sharing) = (self.nodes().pow(2), self.most_sharing());
        let mut findings = vec![
            (
                self.undelivered == 0,
                text!("exchange-proof-delivery", blocks = blocks, astray = self.undelivered),
            ),
            (!self.impossible_messages, text!("exchange-proof-messages", holds = !self.impossible_messages)),
            (sharing <= 1, text!("exchange-proof-links", holds = sharing <= 1, most = sharing)),
        ];
        if self.schedule.ports == Ports::One {
            findings.push((!self.crowded_ports, text!("exchange-proof-ports", holds = !self.crowded_ports)));
        }
        findings
    }

    pub(super) fn loads(&self, step: usize) -> impl Iterator<Item = (Link, Load)> {
        self.loads.get(step).into_iter().flatten().copied()
    }
}
