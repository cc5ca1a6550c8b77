//! Which packet ended a rank's waiting.

use ranklab_trace::{Event, Rank, Time, Trace};

pub struct Wakers {
    /// Destination, time of delivery and index of every packet, sorted.
    deliveries: Vec<(Rank, Time, u32)>,
    /// When each packet was handed to its interface, which may be before it could leave.
    handed_over: Vec<Time>,
}

impl Wakers {
    pub fn new(trace: &Trace) -> Self {
        let mut deliveries: Vec<_> = (0..)
            .zip(&trace.packets)
            .map(|(index, packet)| (trace.route(packet).1, packet.delivered, index))
            .collect();
        deliveries.sort_unstable();
        let mut handed_over: Vec<Time> = trace.packets.iter().map(|packet| packet.sent).collect();
        for step in &trace.steps {
            if let Event::Sends { packet } = step.event {
                handed_over[packet as usize] = step.time;
            }
        }
        Self { deliveries, handed_over }
    }

    /// The last packet below the index `before` that reached the rank at exactly this time.
    pub fn at(&self, rank: Rank, time: Time, before: u32) -> Option<u32> {
        let end = self.deliveries.partition_point(|delivery| *delivery < (rank, time, before));
        self.deliveries[..end]
            .last()
            .filter(|delivery| (delivery.0, delivery.1) == (rank, time))
            .map(|delivery| delivery.2)
    }

    pub fn handed_over(&self, packet: u32) -> Time {
        self.handed_over[packet as usize]
    }
}
