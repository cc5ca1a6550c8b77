//! Writes the collectives lab's C program.

use ranklab_net::collective::Collective::*;
use ranklab_trace::{Text, text};

use super::{MOST_COUNT, OPERATIONS, Setup};
use crate::labs::fields;

/// In all the buffers of all the ranks. The lab runs again at every change, so it must be quick.
const MOST_ELEMENTS: i64 = 2_200_000;
const NUMBERS_PER_LINE: usize = 16;

pub fn write(setup: &Setup, ranks: i64) -> Result<String, Text> {
    if setup.collective() == Barrier {
        let body = r#"  usleep(2 * rank);  // the ranks arrive one after another
  MPI_Barrier(MPI_COMM_WORLD);
  printf("rank %d is past the barrier\n", rank);
"#;
        return Ok(whole(ranks, "#include <unistd.h>\n", body));
    }
    let numbers = Numbers::read(setup, ranks)?;
    let call = Call::new(setup, &numbers);
    let elements = ranks * (call.send.elements + call.receive.elements);
    if elements > MOST_ELEMENTS {
        return Err(text!("layouts-too-much", elements = elements, most = MOST_ELEMENTS));
    }
    Ok(whole(ranks, &call.definitions(setup, &numbers), &call.statements(setup)))
}

fn whole(ranks: i64, definitions: &str, statements: &str) -> String {
    format!(
        "// mpiexec -n {ranks}
#include <mpi.h>
#include <stdio.h>
{definitions}
int main(int argc, char **argv) {{
  int rank;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);

{statements}
  MPI_Finalize();
  return 0;
}}
"
    )
}

/// Those that the call does not have are 0 or empty.
#[derive(Default)]
struct Numbers {
    ranks: i64,
    root: i64,
    count: i64,
    counts: Vec<i64>,
    displacements: Vec<i64>,
}

impl Numbers {
    fn read(setup: &Setup, ranks: i64) -> Result<Self, Text> {
        let mut numbers = Self { ranks, ..Self::default() };
        if setup.has_root() {
            numbers.root = fields::number(&text!("layouts-root").into(), &setup.root, 0..=ranks - 1)?;
        }
        if setup.has_count() {
            numbers.count = fields::number(&text!("layouts-count").into(), &setup.count, 1..=MOST_COUNT)?;
        } else {
            numbers.counts = setup.read_counts(ranks)?;
        }
        if setup.has_displacements() {
            numbers.displacements = setup.read_displacements(&numbers.counts)?;
        }
        Ok(numbers)
    }
}

/// An array: its declared length, and as C how much of it this rank uses.
#[derive(Clone)]
struct Buffer {
    elements: i64,
    length: String,
    used: String,
}

impl Buffer {
    fn named(length: &str, elements: i64) -> Self {
        Self { elements, length: length.into(), used: length.into() }
    }

    /// C has no arrays of length 0.
    fn of(elements: i64) -> Self {
        Self { elements, length: elements.max(1).to_string(), used: elements.to_string() }
    }

    fn using(self, used: &str) -> Self {
        Self { used: used.into(), ..self }
    }
}

struct Call {
    send: Buffer,
    receive: Buffer,
    /// With `$` for the datatype, and without the operation, the root and the communicator.
    arguments: &'static str,
    /// A product soon outgrows an `int`.
    is_long: bool,
}

impl Call {
    fn new(setup: &Setup, numbers: &Numbers) -> Self {
        let one = Buffer::named("COUNT", numbers.count);
        let all = Buffer::named("RANKS * COUNT", numbers.ranks * numbers.count);
        let largest = numbers.counts.iter().copied().max().unwrap_or(0);
        let share = Buffer::of(largest).using("counts[rank]");
        let ends = numbers.displacements.iter().zip(&numbers.counts).map(|(start, count)| start + count);
        let placed = Buffer::of(ends.max().unwrap_or(0));
        let even = "sendbuf, COUNT, $, recvbuf, COUNT, $";
        let (send, receive, arguments) = match setup.collective() {
            Bcast => (Buffer::of(0).using("COUNT"), one, "buffer, COUNT, $"),
            Gather | Allgather => (one, all, even),
            Scatter => (all, one, even),
            Alltoall => (all.clone(), all, even),
            Gatherv | Allgatherv => (share, placed, "sendbuf, counts[rank], $,\nrecvbuf, counts, displs, $"),
            Scatterv => (placed, share, "sendbuf, counts, displs, $,\nrecvbuf, counts[rank], $"),
            Alltoallv => (
                placed,
                Buffer::of(numbers.ranks * largest).using("RANKS * counts[rank]"),
                "sendbuf, counts, displs, $,\nrecvbuf, recvcounts, rdispls, $",
            ),
            ReduceScatter => (Buffer::of(numbers.counts.iter().sum()), share, "sendbuf, recvbuf, counts, $"),
            _ => (one.clone(), one, "sendbuf, recvbuf, COUNT, $"),
        };
        let is_long = setup.has_operation() && OPERATIONS[setup.operation] == "MPI_PROD";
        Self { send, receive, arguments, is_long }
    }

    fn definitions(&self, setup: &Setup, numbers: &Numbers) -> String {
        let mut lines = vec![String::new(), format!("#define RANKS {}", numbers.ranks)];
        lines.extend(setup.has_root().then(|| format!("#define ROOT {}", numbers.root)));
        lines.extend(setup.has_count().then(|| format!("#define COUNT {}", numbers.count)));
        lines.push(String::new());
        for (name, values) in [("counts", &numbers.counts), ("displs", &numbers.displacements)] {
            let rows: Vec<_> = values.chunks(NUMBERS_PER_LINE).map(fields::joined).collect();
            let declaration = format!("int {name}[RANKS] = {{{}}};", rows.join(",\n                     "));
            lines.extend((!values.is_empty()).then_some(declaration));
        }
        let (c_type, format) = if self.is_long { ("long", "%ld") } else { ("int", "%d") };
        lines.push(match setup.collective() {
            Bcast => "int buffer[COUNT];".into(),
            _ => format!("{c_type} sendbuf[{}], recvbuf[{}];", self.send.length, self.receive.length),
        });
        format!(
            r#"{}

void show(int rank, const {c_type} *values, int count) {{
  printf("rank %d has", rank);
  for (int i = 0; i < count && i < 16; i++)
    printf(" {format}", values[i]);
  printf(count > 16 ? " ...\n" : "\n");
}}
"#,
            lines.join("\n")
        )
    }

    fn statements(&self, setup: &Setup) -> String {
        let collective = setup.collective();
        let (source, result) =
            if collective == Bcast { ("buffer", "buffer") } else { ("sendbuf", "recvbuf") };
        let mut filling = format!(
            "  for (int i = 0; i < {}; i++)\n    {source}[i] = {};\n",
            self.send.used,
            self.value(setup)
        );
        if matches!(collective, Bcast | Scatter | Scatterv) {
            let indented: String = filling.lines().map(|line| format!("  {line}\n")).collect();
            filling = format!("  if (rank == ROOT)\n{indented}");
        }
        if collective == Alltoallv {
            filling += "
  // Every rank sends counts[j] values to rank j.
  int recvcounts[RANKS], rdispls[RANKS];
  for (int i = 0; i < RANKS; i++) {
    recvcounts[i] = counts[rank];
    rdispls[i] = i * counts[rank];
  }
";
        }
        let operation = setup.has_operation().then_some(OPERATIONS[setup.operation]);
        let rest: Vec<_> = [operation, setup.has_root().then_some("ROOT"), Some("MPI_COMM_WORLD")]
            .into_iter()
            .flatten()
            .collect();
        let arguments = format!("{},\n{}", self.arguments, rest.join(", "))
            .replace('$', if self.is_long { "MPI_LONG" } else { "MPI_INT" })
            .replace('\n', &format!("\n   {}", " ".repeat(setup.function().len())));
        let only = if matches!(collective, Gather | Gatherv | Reduce) { "if (rank == ROOT) " } else { "" };
        format!(
            "{filling}\n  {}({arguments});\n\n  {only}show(rank, {result}, {});\n",
            setup.function(),
            self.receive.used
        )
    }

    /// Values that tell where they came from, or that give the operation something to decide.
    fn value(&self, setup: &Setup) -> &'static str {
        match OPERATIONS[if setup.has_operation() { setup.operation } else { 0 }] {
            "MPI_SUM" if self.send.elements > 10 => "100 * (rank + 1) + i",
            "MPI_SUM" => "10 * (rank + 1) + i",
            "MPI_PROD" => "1 + (rank + i) % 3",
            "MPI_LAND" | "MPI_LOR" | "MPI_LXOR" => "i % 3 == 2 ? 0 : i % 3 == 1 || rank % 2 == 0",
            _ => "(7 * rank + 3 * i + 5) % 16",
        }
    }
}
