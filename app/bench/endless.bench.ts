// How soon a run that never ends shows that it is alive, and how soon it stops.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { expect, program, test } from "../tests/playground";
import { ranklabCommand } from "./commands";
import { ms, report } from "./report";

/** Milliseconds from the click on Run until the page has both the run's progress and its first output. */
function timeSignsOfLife(run: HTMLElement): Promise<number> {
  return new Promise((resolve) => {
    const start = performance.now();
    const has = (selector: string, text: string): boolean => document.querySelector(selector)?.textContent?.includes(text) ?? false;
    const observer = new MutationObserver(() => {
      if (!has(".output", "alive") || !has(".notice.progress", "messages")) return;
      observer.disconnect();
      resolve(performance.now() - start);
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    run.click();
  });
}

/** Milliseconds from the click on Stop until its button is gone and the page has drawn what the run had done. */
function timeStop(stop: HTMLElement): Promise<number> {
  return new Promise((resolve) => {
    const start = performance.now();
    const pane = document.querySelector(".picture-pane") as HTMLElement;
    new MutationObserver(() => resolve(performance.now() - start)).observe(pane, { attributeFilter: ["aria-busy"] });
    stop.click();
  });
}

const endless = {
  computing: "for (volatile long i = 0;; i++) if (i % 1000000 == 0) puts(\"alive\");",
  "with a full trace": "puts(\"alive\"); for (;;) MPI_Barrier(MPI_COMM_WORLD);",
};

for (const [name, body] of Object.entries(endless)) {
  test(`an endless run in the browser, ${name}`, async ({ playground, page }) => {
    await playground.write(program(body));
    await playground.ranks.fill("8");
    const alive = await playground.button("Run").evaluate(timeSignsOfLife);
    report(`an endless run, ${name}`, `progress and output after ${ms(alive)}`, { text: "1 s", met: alive <= 1000 });
    await page.waitForTimeout(1500);
    const time = await playground.button("Stop").evaluate(timeStop);
    report(`stopping a run, ${name}`, `${ms(time)} until its trace is shown`, { text: "100 ms", met: time <= 100 });
  });
}

test("an endless run by the command", async () => {
  const file = test.info().outputPath("endless.c");
  writeFileSync(file, program(endless.computing));
  const start = performance.now();
  const command = spawn(ranklabCommand, ["run", "-n", "8", file]);
  await once(command.stdout.resume(), "data");
  const alive = performance.now() - start;
  report("an endless run by the command", `output after ${ms(alive)}`, { text: "1 s", met: alive <= 1000 });
  await pause(1500);
  const interrupted = performance.now();
  command.kill("SIGINT");
  await once(command, "exit");
  const time = performance.now() - interrupted;
  expect(command.signalCode).toBe("SIGINT");
  report("interrupting the command", ms(time), { text: "100 ms", met: time <= 100 });
});
