//! Answers one `Run` request on standard input as the worker does, but natively.
//! The browser tests compare the two answers byte for byte.

use std::error::Error;
use std::io::{self, Read, Write};

use ranklab_protocol::{Reply, Request, Ticket};
use ranklab_trace::Ending;

fn main() -> Result<(), Box<dyn Error>> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let (ticket, Request::Run { job, check }): (Ticket, _) = postcard::from_bytes(&bytes)? else {
        return Err("this is not a request to run".into());
    };
    let run = Box::new(ranklab_mpi::run(&job));
    let reply = Reply::Ran { check_follows: check && run.ending == Ending::Finished, run };
    Ok(io::stdout().write_all(&postcard::to_allocvec(&(ticket, reply))?)?)
}
