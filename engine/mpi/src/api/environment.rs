//! Starting and ending MPI, and what a rank can ask about itself.

use ranklab_trace::SECOND;

use super::binding::prelude::*;
use crate::world::Phase;

/// So that a loop that waits on the clock ends.
const WTIME_OPERATIONS: u64 = 20;

role!(Argc: "int *" InOut -> () = |_, _| Ok(()));
role!(Argv: "char ***" InOut -> () = |_, _| Ok(()));

functions! { FUNCTIONS, "environment", call;
    MPI_Init(_argc: Lazy<Argc>, _argv: Lazy<Argv>) [anytime()] => init(call, THREAD_SINGLE);
    MPI_Init_thread(_argc: Lazy<Argc>, _argv: Lazy<Argv>, required: Int, provided: IntOut) [anytime()] => {
        let level = required.clamp(THREAD_SINGLE, THREAD_MULTIPLE);
        init(call, level).and_then(|()| provided.set(call, level))
    };
    MPI_Finalize() => super::communicators::attributes::delete_predefined(call, finalize);
    MPI_Abort(_comm: Lazy<CommIn>, errorcode: Int) [anytime()] =>
        Err(Finding::new(Kind::Abort, text!("mpi-abort", code = Value::plain(errorcode))).at(call.place()).into());
    MPI_Comm_rank(comm: CommIn, rank: IntOut) => rank.set(call, comm.rank as i32);
    MPI_Comm_size(comm: CommIn, size: IntOut) => size.set(call, comm.size() as i32);
    MPI_Wtime() [anytime(), returns("double")] => wtime(call);
    MPI_Wtick() [anytime(), returns("double")] => call.returns(1e-9_f64.to_bits());
    MPI_Get_processor_name(name: StringOut, resultlen: IntOut) =>
        name.write_string(call, format!("node{}", call.world.nodes.of(call.rank)).as_bytes(), resultlen);
    MPI_Initialized(flag: IntOut) [anytime()] => flag.set(call, (!matches!(call.process().phase, Phase::BeforeInit)).into());
    MPI_Finalized(flag: IntOut) [anytime()] => flag.set(call, matches!(call.process().phase, Phase::Finalized(_)).into());
    MPI_Query_thread(provided: IntOut) => provided.set(call, call.process().thread_level);
    MPI_Is_thread_main(flag: IntOut) => flag.set(call, 1);
    MPI_Pcontrol(_level: Int) [anytime(), variadic()] => Ok(());
    MPI_Get_version(version: IntOut, subversion: IntOut) [anytime()] =>
        version.set(call, VERSION).and_then(|()| subversion.set(call, SUBVERSION));
    MPI_Get_library_version(version: StringOut, resultlen: IntOut) [anytime()] =>
        version.write_string(call, concat!("Ranklab ", env!("CARGO_PKG_VERSION")).as_bytes(), resultlen);
}

fn init(call: &mut Call, thread_level: i32) -> Outcome {
    if let Phase::Initialized(before) | Phase::Finalized(before) = call.process().phase {
        let label =
            text!("mpi-label-calls", rank = Value::rank(call.rank), function = Value::code(before.function));
        return Err(Finding::new(Kind::Lifecycle, text!("mpi-init-twice"))
            .at(call.place())
            .label(before.place, label)
            .into());
    }
    let origin = call.recorded_origin();
    let process = call.process_mut();
    (process.phase, process.thread_level) = (Phase::Initialized(origin), thread_level);
    Ok(())
}

fn finalize(call: &mut Call) -> Outcome {
    super::one_sided::check_windows_closed(call)?;
    call.wait([], |call| {
        call.process_mut().phase = Phase::Finalized(call.origin());
        call.world.release_all(call.rank);
        call.world.keep_last_state(call.rank);
        call.world.changes += 1;
        call.world.stir(call.rank);
        Ok(())
    })
}

fn wtime(call: &mut Call) -> Outcome {
    call.world.changes += 1;
    let cost = call.world.machine.operation.saturating_mul(WTIME_OPERATIONS);
    call.process_mut().debt = cost;
    call.returns((call.world.now as f64 / SECOND as f64).to_bits())
}
