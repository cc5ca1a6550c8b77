// The memory of a tab, with its workers, as a run outgrows the trace's cap.
import { readFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import { test } from "../tests/playground";
import { report } from "./report";
import { load, timeRun, untilIdle } from "./runs";

/** The most that the browser's busiest renderer has ever held, as Linux counts it. */
async function peakMegabytes(browser: Browser): Promise<number> {
  // A replay may still be leaving checkpoints.
  await untilIdle();
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const peak = (id: number): number => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]) / 1024;
  return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(({ id }) => peak(id)));
}

const works = [
  { file: "tests/bench/ring.c", ranks: 64, usual: 5000 },
  { file: "tests/bench/jacobi.c", ranks: 16, usual: 200 },
  { file: "tests/bench/allreduce.c", ranks: 4096 },
];

for (const { file, ranks, usual } of works) {
  // A test of its own has a tab of its own.
  test(`${file}, the tab's memory`, async ({ playground, browser }) => {
    await load(playground, file, ranks);
    await timeRun(playground);
    const usually = await peakMegabytes(browser);
    for (let again = 0; again < 5; again++) await timeRun(playground);
    report(`${file}, the tab's memory`, `${usually.toFixed(0)} MB, and ${(await peakMegabytes(browser)).toFixed(0)} MB after five more runs`);
  });

  if (usual === undefined) continue;
  test(`${file}, the tab's memory with ten times the work`, async ({ playground, browser }) => {
    await load(playground, file, ranks, 10 * usual);
    await timeRun(playground);
    report(`${file}, the tab's memory with ten times the work`, `${(await peakMegabytes(browser)).toFixed(0)} MB`);
  });
}
