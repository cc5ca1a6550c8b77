//! What a block is called: by where it came from, as in `A0+B0`, or by its values.

use ranklab_trace::{Block, Rank};

use crate::values::label;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Naming {
    Terms,
    Values,
}

/// Rank 0 is A, and rank 26 is AA.
pub fn letter(rank: Rank) -> String {
    let last = char::from(b'A' + (rank % 26) as u8);
    if rank < 26 { last.into() } else { format!("{}{last}", letter(rank / 26 - 1)) }
}

/// The ways to name a block, the fullest first. `operation` is that of the reduction, or empty.
pub fn spellings(block: &Block, naming: Naming, operation: &str) -> Vec<String> {
    match naming {
        Naming::Terms => terms(block, operation),
        Naming::Values => values(block),
    }
}

fn values(block: &Block) -> Vec<String> {
    let labels: Vec<_> = block.values.iter().map(label).collect();
    let first = |count: usize| {
        let more = if block.count > count as u64 { "…" } else { "" };
        format!("{}{more}", labels[..count].join(" "))
    };
    (1..=labels.len()).rev().map(first).collect()
}

fn terms(block: &Block, operation: &str) -> Vec<String> {
    let terms: Vec<_> = block.terms.iter().map(|&rank| format!("{}{}", letter(rank), block.index)).collect();
    let [first, .., last] = &terms[..] else { return terms };
    let (opening, sign, closing) = match operation {
        "MPI_SUM" => ("", "+", ""),
        "MPI_PROD" => ("", "×", ""),
        "MPI_MAX" | "MPI_MAXLOC" => ("max(", ",", ")"),
        "MPI_MIN" | "MPI_MINLOC" => ("min(", ",", ")"),
        "MPI_LAND" => ("", "&&", ""),
        "MPI_LOR" => ("", "||", ""),
        "MPI_LXOR" => ("xor(", ",", ")"),
        "MPI_BAND" => ("", "&", ""),
        "MPI_BOR" => ("", "|", ""),
        "MPI_BXOR" => ("", "^", ""),
        _ => ("", "•", ""),
    };
    let mut spellings = vec![format!("{opening}{}{closing}", terms.join(sign))];
    // An ellipsis stands for the letters between two others, so none may be missing or out of turn.
    if block.terms.windows(2).all(|pair| pair[0] + 1 == pair[1]) {
        spellings.extend((terms.len() > 3).then(|| format!("{opening}{first}{sign}…{sign}{last}{closing}")));
        spellings.push(format!("{first}…{last}"));
    }
    spellings.push(block.terms.iter().map(|&rank| letter(rank)).collect());
    spellings
}
