//! Programs on machines that have a network.

use serde_json::{Value, json};

use crate::support::Desk;

/// Messages of 1001 bytes, which keep a link busy for 6000 ns. `TO` lists each rank's receiver, or -1.
const SENDS: &str = "static char data[1001];
    int to[] = {TO};
    if (to[rank] >= 0) MPI_Send(data, 1001, MPI_CHAR, to[rank], 0, MPI_COMM_WORLD);
    for (int from = 0; from < size; from++)
        if (to[from] == rank) MPI_Recv(data, 1001, MPI_CHAR, from, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);";
const ALONE: u64 = 5500 + 6000;

const ALLTOALL: &str = "int *out = malloc(size * 1000), *in = malloc(size * 1000);
    for (int to = 0; to < size; to++) out[250 * to] = out[250 * to + 249] = 100 * rank + to;
    MPI_Alltoall(out, 250, MPI_INT, in, 250, MPI_INT, MPI_COMM_WORLD);
    for (int from = 0; from < size; from++)
        if (in[250 * from] != 100 * from + rank || in[250 * from + 249] != in[250 * from]) abort();
    free(out), free(in);";

fn report(body: &str, options: &str) -> Value {
    let report = Desk::with(body).call(&format!("run --set op=0 --format json {options} a.c")).json();
    assert_eq!(report["findings"], json!([]), "{options}");
    report
}

#[test]
fn each_hop_adds_its_delay() {
    let table = [
        ("none", 0),
        ("ring:8", 1),
        ("mesh:8", 7),
        ("mesh:2x4", 4),
        ("torus:2x4", 2),
        ("hypercube:3", 3),
        ("tree:2x4", 4),
    ];
    for (network, hops) in table {
        let report =
            report(SENDS, &format!("-n 8 -DTO=7,-1,-1,-1,-1,-1,-1,-1 --set network={network} --set hop=100"));
        assert_eq!(
            (&report["time_ns"], report["links"].as_array().unwrap().len()),
            (&json!(ALONE + 100 * hops), hops as usize)
        );
    }
}

#[test]
fn messages_that_share_a_link_take_turns() {
    let report = |to| report(SENDS, &format!("-n 4 -DTO={to} --set network=mesh:4"));
    assert_eq!(report("1,-1,3,-1")["time_ns"], ALONE);
    let crossing = report("2,3,-1,-1");
    assert_eq!(crossing["time_ns"], ALONE + 6000);
    assert_eq!(
        crossing["links"][1],
        json!({ "from": 1, "to": 2, "packets": 2, "bytes": 2002, "busy_ns": 12000, "delay_ns": 6000 })
    );
}

#[test]
fn an_all_port_node_receives_on_both_links_at_once() {
    let time = |ports| {
        report(SENDS, &format!("-n 3 -DTO=1,-1,1 --set network=mesh:3 --set ports={ports}"))["time_ns"]
            .clone()
    };
    assert_eq!([time("one"), time("all")], [ALONE + 1000 + 6000, ALONE + 1500]);
}

#[test]
fn alltoall_follows_the_networks_schedule() {
    let table = [
        ("torus:4x4 --set alltoall=partition", 16, 4 * 16),
        ("torus:4x4 --set alltoall=gather", 16, 4 * 16),
        ("ring:5 --set alltoall=dimension", 5, 4 * 5),
        ("ring:4 --set alltoall=all-port --set ports=all", 4, 8 + 4),
        ("tree:3x2 --set alltoall=direct", 6, 6 * 5),
        ("tree:3x2 --set alltoall=combining", 6, 4 * 6),
    ];
    for (options, ranks, messages) in table {
        let report = report(ALLTOALL, &format!("-n {ranks} --set network={options}"));
        assert_eq!(report["messages"], messages, "{options}");
        if options.starts_with("torus") {
            // Half of these messages go downwards round half a ring, or they would meet.
            assert!(report["links"].as_array().unwrap().iter().all(|link| link["delay_ns"] == 0));
        }
    }
}

#[test]
fn a_job_that_does_not_fit_its_network_is_refused() {
    let table = [
        ("--set network=ring:3", "has room for 3"),
        ("--set network=cube:3", "`torus:8x8`"),
        ("--set network=hypercube:99", "at most 65,536"),
        ("--set ports=two", "`one` or `all`"),
        ("--set alltoall=partition", "needs a network"),
        ("--set alltoall=partition --set network=ring:8", "each of the 8 nodes"),
        ("--set alltoall=partition --set network=mesh:4", "wrap-around links"),
        ("--set alltoall=combining --set network=ring:4", "not a schedule for this kind"),
    ];
    for (options, cause) in table {
        let outcome = Desk::with("").call(&format!("run -n 4 {options} a.c"));
        assert!(outcome.status == 2 && outcome.stderr.contains(cause), "{options}: {outcome:?}");
    }
}
