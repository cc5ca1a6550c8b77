// Times `ranklab` and SimGrid's SMPI as whole commands.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { root } from "../tests/playground";
import { mean } from "./report";

export interface Measured {
  milliseconds: number;
  megabytes: number;
  stdout: string;
}

type Command = () => Measured;

export const ranklabCommand = process.env.RANKLAB_COMMAND ?? path.join(root, "target/release/ranklab");
const folder = mkdtempSync(path.join(tmpdir(), "ranklab-bench-"));
const PLATFORM_HOSTS = 4096;
/** A shell reads the clock, since Node takes longer to start a command than a short one takes to run. */
const TIMED = 'start=${EPOCHREALTIME/[.,]/}; "$@" && echo $((${EPOCHREALTIME/[.,]/} - start)) > "$0"';

function once(command: string[]): Measured {
  const [memory, clock] = [path.join(folder, "memory"), path.join(folder, "clock")];
  const options = { cwd: folder, encoding: "utf8" } as const;
  const done = spawnSync("time", ["--format=%M", `--output=${memory}`, "bash", "-c", TIMED, clock, ...command], options);
  if (done.status !== 0) throw new Error(`${command.join(" ")} failed: ${done.error?.message ?? done.stderr}`);
  const [microseconds, kilobytes] = [Number(readFileSync(clock, "utf8")), Number(readFileSync(memory, "utf8"))];
  return { milliseconds: microseconds / 1000, megabytes: kilobytes / 1024, stdout: done.stdout };
}

/** The mean time of as many runs as begin within a second. */
export function forASecond(run: Command): Measured {
  const [start, first] = [performance.now(), run()];
  const times = [first.milliseconds];
  while (performance.now() - start < 1000) times.push(run().milliseconds);
  return { ...first, milliseconds: mean(times) };
}

/**
 * The mean times of two commands. A shared machine has slow spells, so they take turns: seven each, or as many as
 * begin within a minute.
 */
export function inTurns(one: Command, other: Command): [Measured, Measured] {
  const start = performance.now();
  const turns: [Measured, Measured][] = [];
  do turns.push([forASecond(one), forASecond(other)]);
  while (turns.length < 7 && performance.now() - start < 60_000);
  const average = (side: 0 | 1): Measured => ({
    ...turns.reduce((most, turn) => (turn[side].megabytes > most[side].megabytes ? turn : most))[side],
    milliseconds: mean(turns.map((turn) => turn[side].milliseconds)),
  });
  return [average(0), average(1)];
}

export function ranklab(file: string, ranks: number, ...more: string[]): Command {
  return () => once([ranklabCommand, "run", "-n", String(ranks), path.join(root, file), ...more]);
}

/** Ranklab's time always includes compiling. SMPI's does only if asked. */
export function smpi(file: string, ranks: number, withCompiling: boolean): Command {
  writeFileSync(path.join(folder, "hosts"), Array.from({ length: PLATFORM_HOSTS }, (_, n) => `n${n}\n`).join(""));
  const compile = (): Measured => once(["smpicc", "-O2", path.join(root, file), "-o", "program"]);
  const platform = ["-platform", path.join(root, "tests/bench/simgrid-cluster.xml"), "-hostfile", "hosts"];
  compile();
  return () => {
    const before = withCompiling ? compile().milliseconds : 0;
    const run = once(["smpirun", "-np", String(ranks), ...platform, "--cfg=smpi/host-speed:1Gf", "./program"]);
    return { ...run, milliseconds: before + run.milliseconds };
  };
}
