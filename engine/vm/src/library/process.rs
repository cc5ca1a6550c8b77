//! The process and its surroundings: aborting, the environment, its identity, and OpenMP on one thread.

use ranklab_trace::{Finding, Kind, Value, text};

use super::cost::{LIGHT, TRIVIAL};
use super::{Entry, FAILED, errno, plain};
use crate::Vm;
use crate::run::Flow;

pub const FUNCTIONS: &[Entry] = &[
    plain("abort", TRIVIAL, |vm| {
        Err(vm.with_callers(Finding::new(Kind::Abort, text!("vm-abort")).at(vm.place())).into())
    }),
    plain("__assert_fail", TRIVIAL, |vm| {
        let condition = vm.file_name(0)?;
        Err(vm.failed_assertion(&condition).into())
    }),
    plain("system", LIGHT, run_command),
    plain("getenv", LIGHT, environment_value),
    plain("setenv", LIGHT, |vm| {
        if vm.int(2) != 0 || environment_value(vm)? == 0 {
            let (name, value) = (vm.text(0)?, [vm.text(1)?, vec![0]].concat());
            let address = vm.library_object(&value)?;
            set_environment(vm, &name, address)?;
        }
        Ok(0)
    }),
    plain("putenv", LIGHT, |vm| {
        let setting = vm.text(0)?;
        let equals = setting.iter().position(|byte| *byte == b'=');
        let value = equals.map_or(0, |equals| vm.word(0) + equals as u64 + 1);
        set_environment(vm, &setting[..equals.unwrap_or(setting.len())], value).map(|()| 0)
    }),
    plain("unsetenv", LIGHT, |vm| vm.text(0).and_then(|name| set_environment(vm, &name, 0)).map(|()| 0)),
    // Programs raise the stack's limit, and there is none to raise.
    plain("getrlimit", TRIVIAL, |vm| vm.write_longs(vm.word(1), &[u64::MAX; 2]).map(|()| 0)),
    plain("setrlimit", TRIVIAL, zero),
    plain("get_nprocs", TRIVIAL, one),
    plain("basename", LIGHT, |vm| {
        let path = vm.text(0)?;
        Ok(vm.word(0) + path.iter().rposition(|byte| *byte == b'/').map_or(0, |slash| slash as u64 + 1))
    }),
    plain("getpid", TRIVIAL, |vm| Ok(parent_id(vm) + 1 + u64::from(vm.rank))),
    plain("getppid", TRIVIAL, |vm| Ok(parent_id(vm))),
    plain("getuid", TRIVIAL, |_| Ok(1000)),
    plain("gethostname", LIGHT, |vm| {
        let name = host_name(vm);
        if vm.word(1) <= name.len() as u64 {
            return vm.fail_with(errno::INVALID, FAILED);
        }
        vm.write_string(vm.word(0), name.as_bytes()).map(|()| 0)
    }),
    plain("uname", LIGHT, |vm| {
        let fields =
            ["Linux", &host_name(vm), "6.1.0", "#1", "x86_64", ""].map(|field| format!("{field:\0<65}"));
        vm.write(vm.word(0), fields.concat().as_bytes()).map(|()| 0)
    }),
    plain("sysconf", LIGHT, |vm| match vm.int(0) {
        2 => Ok(100),
        30 => Ok(4096),
        83 | 84 => Ok(1),
        _ => vm.fail_with(errno::INVALID, FAILED),
    }),
    plain("getpagesize", TRIVIAL, |_| Ok(4096)),
    plain("sched_getcpu", TRIVIAL, zero),
    plain("sched_yield", TRIVIAL, zero),
    // No signal is ever sent, so a handler is never needed.
    plain("signal", TRIVIAL, zero),
    plain("setlocale", LIGHT, |vm| vm.constant_text("C")),
    plain("omp_get_thread_num", TRIVIAL, zero),
    plain("omp_get_num_threads", TRIVIAL, one),
    plain("omp_get_max_threads", TRIVIAL, one),
    plain("omp_get_thread_limit", TRIVIAL, one),
    plain("omp_get_num_procs", TRIVIAL, one),
    plain("omp_set_num_threads", TRIVIAL, zero),
    plain("omp_in_parallel", TRIVIAL, zero),
    plain("omp_get_level", TRIVIAL, zero),
    plain("omp_set_dynamic", TRIVIAL, zero),
    plain("omp_get_dynamic", TRIVIAL, zero),
    plain("omp_set_nested", TRIVIAL, zero),
    plain("omp_get_nested", TRIVIAL, zero),
    plain("omp_set_max_active_levels", TRIVIAL, zero),
    plain("omp_set_schedule", TRIVIAL, zero),
    plain("omp_init_lock", TRIVIAL, zero),
    plain("omp_destroy_lock", TRIVIAL, zero),
    plain("omp_set_lock", TRIVIAL, zero),
    plain("omp_unset_lock", TRIVIAL, zero),
    plain("omp_test_lock", TRIVIAL, one),
];

fn zero(_: &mut Vm) -> Flow<u64> {
    Ok(0)
}

fn one(_: &mut Vm) -> Flow<u64> {
    Ok(1)
}

fn parent_id(vm: &Vm) -> u64 {
    4000 + vm.seed % 20_000
}

fn host_name(vm: &Vm) -> String {
    format!("node{}", vm.node)
}

/// There is no shell. Commands that only tidy a terminal are skipped.
fn run_command(vm: &mut Vm) -> Flow<u64> {
    if vm.word(0) == 0 {
        return Ok(0);
    }
    let command = vm.file_name(0)?;
    if ["clear", "cls", "pause"].contains(&command.trim().to_ascii_lowercase().as_str()) {
        return Ok(0);
    }
    Err(Finding::new(Kind::Unsupported, text!("vm-unsupported-command", command = Value::Code(command)))
        .at(vm.place())
        .into())
}

fn environment_value(vm: &mut Vm) -> Flow<u64> {
    let name = vm.file_name(0)?;
    if let Some(address) = vm.library.buffers.get(&format!("${name}")) {
        return Ok(*address);
    }
    let value = match &*name {
        "PMI_RANK" => vm.rank.to_string(),
        "PMI_SIZE" => vm.ranks.to_string(),
        "HOSTNAME" => host_name(vm),
        _ => return Ok(0),
    };
    vm.constant_text(&value)
}

fn set_environment(vm: &mut Vm, name: &[u8], value: u64) -> Flow {
    let key = format!("${}", String::from_utf8_lossy(name));
    if !vm.library.buffers.contains_key(&key) {
        vm.memory.reserve(key.len() as u64 + 64)?;
    }
    vm.library.buffers.insert(key, value);
    Ok(())
}
