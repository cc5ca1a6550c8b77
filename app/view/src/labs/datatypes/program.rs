//! Writes the datatypes lab's C program.

use ranklab_trace::{Text, Value, text};

use super::{
    Constructor, Element, Layer, MEMBERS, MOST_COLUMNS, MOST_COUNT, MOST_ROWS, Receiving, Setup, Side,
};
use crate::labs::fields;

pub fn write(setup: &Setup) -> Result<String, Text> {
    if setup.element == Element::Particle && !setup.members.contains(&true) {
        return Err(text!("layouts-no-member"));
    }
    let at = |end: Text| move |problem| text!("layouts-problem-at", end = end, problem = problem);
    let sender = End::read(setup, &setup.sender, "a").map_err(at(text!("layouts-sender")))?;
    let receiver = match setup.receiving {
        Receiving::Row => End::row(setup, sender.rows * sender.columns),
        Receiving::Same => End::read(setup, &setup.sender, "b"),
        Receiving::Own => End::read(setup, &setup.receiver, "b"),
    };
    let receiver = receiver.map_err(at(text!("layouts-receiver")))?;
    let (header, definition) = if setup.element == Element::Particle {
        let members: String = MEMBERS.iter().map(|member| format!("  {};\n", member.declaration)).collect();
        ("#include <stddef.h>\n", format!("typedef struct {{\n{members}}} Particle;\n\n"))
    } else {
        ("", String::new())
    };
    Ok(format!(
        "// mpiexec -n 2
#include <mpi.h>
{header}#include <stdio.h>

{definition}void sender(void) {{
{}}}

void receiver(void) {{
{}}}

int main(int argc, char **argv) {{
  int rank;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  if (rank == 0) sender();
  if (rank == 1) receiver();
  MPI_Finalize();
  return 0;
}}
",
        body(sender.sending()),
        body(receiver.receiving())
    ))
}

fn body(paragraphs: [Vec<String>; 4]) -> String {
    let indented = |lines: &Vec<String>| lines.iter().map(|line| format!("  {line}\n")).collect::<String>();
    paragraphs.iter().filter(|lines| !lines.is_empty()).map(indented).collect::<Vec<_>>().join("\n")
}

/// One end of the message, with its numbers read.
struct End {
    element: Element,
    array: &'static str,
    rows: i64,
    columns: i64,
    start: i64,
    count: i64,
    /// The derived types, innermost first, and the statements that make them.
    types: Vec<String>,
    making: Vec<String>,
}

impl End {
    fn read(setup: &Setup, side: &Side, array: &'static str) -> Result<Self, Text> {
        let number = |label: Text, typed: &str, allowed| fields::number(&Value::Text(label), typed, allowed);
        let (rows, columns) = match setup.element {
            Element::Particle => (1, number(text!("layouts-particles"), &side.columns, 1..=MOST_ROWS)?),
            _ => (
                number(text!("layouts-rows"), &side.rows, 1..=MOST_ROWS)?,
                number(text!("layouts-columns"), &side.columns, 1..=MOST_COLUMNS)?,
            ),
        };
        let start = number(text!("layouts-start"), &side.start, 0..=rows * columns - 1)?;
        let count = number(text!("layouts-count"), &side.count, 0..=MOST_COUNT)?;
        let (types, making) = nest(setup, &side.layers)?;
        Ok(Self { element: setup.element, array, rows, columns, start, count, types, making })
    }

    /// A receive may ask for more than arrives, so it asks for the whole array.
    fn row(setup: &Setup, length: i64) -> Result<Self, Text> {
        let whole = (setup.element == Element::Particle).then(|| Layer {
            constructor: Constructor::Resized,
            arguments: vec!["0".into(), setup.element.size().to_string()],
        });
        let (types, making) = nest(setup, whole.as_slice())?;
        let element = setup.element;
        Ok(Self { element, array: "b", rows: 1, columns: length, start: 0, count: length, types, making })
    }

    fn sending(&self) -> [Vec<String>; 4] {
        let value = match self.element {
            Element::Particle => "(Particle){'a' + i, {i + 0.25, i + 0.5}, 100 + i}".into(),
            _ if self.rows == 1 => "i".into(),
            _ => format!("{} * i + j", self.columns),
        };
        let call = format!("MPI_Send({}, 1, 0, MPI_COMM_WORLD);", self.triple());
        [self.filled(&value), self.making.clone(), self.using(call), Vec::new()]
    }

    fn receiving(&self) -> [Vec<String>; 4] {
        let cell = self.cell();
        let (blank, print) = match self.element {
            Element::Int => ("-1", format!("printf(\"%4d\", {cell});")),
            Element::Double => ("-1", format!("printf(\"%4g\", {cell});")),
            Element::Particle => (
                "(Particle){'-', {-1, -1}, -1}",
                r#"printf("%c %g %g %d\n", b[i].kind, b[i].pos[0], b[i].pos[1], b[i].id);"#.into(),
            ),
        };
        let mut printing = self.for_each(&print);
        let newline = r#"printf("\n");"#;
        if self.rows > 1 {
            printing[0] += " {";
            printing.extend([format!("  {newline}"), "}".into()]);
        } else if self.element != Element::Particle {
            printing.push(newline.into());
        }
        let call = format!("MPI_Recv({}, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);", self.triple());
        [self.filled(blank), self.making.clone(), self.using(call), printing]
    }

    fn filled(&self, value: &str) -> Vec<String> {
        let declaration = format!("{} {};", self.element.c_type(), self.indexed(self.rows, self.columns));
        [vec![declaration], self.for_each(&format!("{} = {value};", self.cell()))].concat()
    }

    fn for_each(&self, statement: &str) -> Vec<String> {
        let head = |index, end| format!("for (int {index} = 0; {index} < {end}; {index}++)");
        match self.rows {
            1 => vec![head('i', self.columns), format!("  {statement}")],
            rows => vec![head('i', rows), format!("  {} {statement}", head('j', self.columns))],
        }
    }

    fn cell(&self) -> String {
        self.indexed('i', if self.rows == 1 { 'i' } else { 'j' })
    }

    fn indexed<T: std::fmt::Display>(&self, row: T, column: T) -> String {
        match self.rows {
            1 => format!("{}[{column}]", self.array),
            _ => format!("{}[{row}][{column}]", self.array),
        }
    }

    fn triple(&self) -> String {
        let buffer = match self.start {
            0 => self.array.into(),
            start => format!("&{}", self.indexed(start / self.columns, start % self.columns)),
        };
        format!("{buffer}, {}, {}", self.count, outermost(&self.types, self.element))
    }

    /// Only the type that the call names needs a commit, but all must be freed.
    fn using(&self, call: String) -> Vec<String> {
        let commit = self.types.last().map(|name| format!("MPI_Type_commit(&{name});"));
        let frees = self.types.iter().map(|name| format!("MPI_Type_free(&{name});"));
        commit.into_iter().chain([call]).chain(frees).collect()
    }
}

/// The names of the types, and the statements that make them.
fn nest(setup: &Setup, layers: &[Layer]) -> Result<(Vec<String>, Vec<String>), Text> {
    let (mut types, mut making) = (Vec::new(), Vec::new());
    if setup.element == Element::Particle {
        types.push("members".to_string());
        making = struct_type(setup.members);
    }
    for (depth, layer) in layers.iter().enumerate() {
        let name = match layers[..depth].iter().filter(|inner| inner.constructor == layer.constructor).count()
        {
            0 => layer.constructor.name().into(),
            earlier => format!("{}{}", layer.constructor.name(), earlier + 1),
        };
        making.extend(layer.statements(outermost(&types, setup.element), &name, setup.element)?);
        types.push(name);
    }
    if !types.is_empty() {
        making.insert(0, format!("MPI_Datatype {};", types.join(", ")));
    }
    Ok((types, making))
}

fn outermost(types: &[String], element: Element) -> &str {
    types.last().map_or(if element == Element::Int { "MPI_INT" } else { "MPI_DOUBLE" }, String::as_str)
}

fn struct_type(chosen: [bool; 3]) -> Vec<String> {
    let members: Vec<_> =
        MEMBERS.iter().zip(chosen).filter_map(|(member, is)| is.then_some(member)).collect();
    let listed = |word: fn(&super::Member) -> String, separator| {
        members.iter().map(|member| word(member)).collect::<Vec<_>>().join(separator)
    };
    let offsets =
        listed(|member| format!("offsetof(Particle, {})", member.name), ",\n                        ");
    vec![
        format!("int lengths[] = {{{}}};", listed(|member| member.length.to_string(), ", ")),
        format!("MPI_Aint offsets[] = {{{offsets}}};"),
        format!("MPI_Datatype types[] = {{{}}};", listed(|member| member.datatype.into(), ", ")),
        format!("MPI_Type_create_struct({}, lengths, offsets, types, &members);", members.len()),
    ]
}
