//! Writes a schedule as a C MPI program that carries it out and checks the result.

use super::Schedule;

const TEMPLATE: &str = include_str!("program.c");

/// The schedule may be wrong, as a learner's is; the program then says so. Its routes must have two ends.
pub fn program(schedule: &Schedule) -> String {
    let nodes = schedule.topology.nodes();
    let (mut messages, mut table) = (String::new(), String::new());
    let (mut run_count, mut most_at_once) = (0, 1);
    for (index, step) in schedule.steps.iter().enumerate() {
        let mut involved = std::collections::BTreeMap::<_, u32>::new();
        for message in &step.messages {
            let mut numbers: Vec<u32> =
                message.blocks.iter().map(|block| block.source * nodes + block.destination).collect();
            numbers.sort_unstable();
            let runs = runs(&numbers);
            let (from, to) = (message.sender(), message.receiver());
            messages +=
                &format!("    {{{index}, {from}, {to}, {}, {run_count}, {}}},\n", numbers.len(), runs.len());
            table += &format!(
                "    {}\n",
                runs.iter()
                    .map(|[first, count, stride]| format!("{{{first},{count},{stride}}},"))
                    .collect::<String>()
            );
            run_count += runs.len();
            [from, to].into_iter().for_each(|node| *involved.entry(node).or_default() += 1);
        }
        most_at_once = involved.into_values().fold(most_at_once, u32::max);
    }
    TEMPLATE
        .replace("@NODES@", &nodes.to_string())
        .replace("@STEPS@", &schedule.steps.len().to_string())
        .replace("@MOST_AT_ONCE@", &most_at_once.to_string())
        .replace("@MESSAGES@", &messages)
        .replace("@RUNS@", &table)
}

/// Ascending numbers as first, count and stride.
fn runs(numbers: &[u32]) -> Vec<[u32; 3]> {
    let mut runs: Vec<[u32; 3]> = Vec::new();
    for &number in numbers {
        match runs.last_mut() {
            Some([first, count, stride]) if *count == 1 || number == *first + *count * *stride => {
                *stride = (number - *first) / *count;
                *count += 1;
            }
            _ => runs.push([number, 1, 0]),
        }
    }
    runs
}
