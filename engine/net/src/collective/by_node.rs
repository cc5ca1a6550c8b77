//! Broadcast and allreduce in which only one rank of each node uses the network.

use super::plan::Plan;
use super::tree::Tree;
use super::{Algorithm, Collective, Shape, reduce};
use crate::nodes::NodeMap;

pub fn plan(plan: &mut Plan, shape: &Shape, nodes: &NodeMap) {
    let (node, position) = nodes.seats[shape.rank as usize];
    let neighbours = &nodes.groups[node as usize];
    let inside = Shape { rank: position, size: neighbours.len() as u32, ..shape.clone() };
    let between = Shape { rank: node, size: nodes.groups.len() as u32, ..shape.clone() };
    let levels = nodes.largest.next_power_of_two().ilog2();
    let neighbour = |position: u32| neighbours[position as usize];

    // A broadcast's root leads its node.
    let is_bcast = shape.collective == Collective::Bcast;
    let (first_node, first_position) = if is_bcast { nodes.seats[shape.root as usize] } else { (0, 0) };
    let leading_position = |node: u32| if node == first_node { first_position } else { 0 };
    let leader = |node: u32| nodes.groups[node as usize][leading_position(node) as usize];
    let leads = position == leading_position(node);
    let tree = Tree::new(&inside, leading_position(node));

    let (input, output) = (shape.input(0), shape.output(0));
    let result = if is_bcast && shape.rank == shape.root { input } else { output };
    if is_bcast {
        plan.nest(between.levels(), leader, input, |plan| {
            if leads {
                Tree::new(&between, first_node).broadcast(plan, result);
            }
        });
    } else {
        let partial = plan.scratch(input.length);
        plan.nest(levels, neighbour, input, |plan| {
            tree.reduce(plan, input, leads.then_some(partial));
        });
        let exchange = |plan: &mut Plan| reduce::to_all(plan, &between, Algorithm::RecursiveDoubling);
        let mut measured = Plan::measuring();
        exchange(&mut measured);
        plan.nest(measured.rounds(), leader, partial, |plan| {
            if leads {
                exchange(plan);
            }
        });
    }
    plan.nest(levels, neighbour, input, |plan| tree.broadcast(plan, result));
}
