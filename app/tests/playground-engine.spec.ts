// The engine in its worker: right answers, long runs, limits and crashes.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import path from "node:path";
import { expect, Playground, program, read, root, test } from "./playground";

const programs = readdirSync(path.join(root, "tests/programs")).filter((name) => name.endsWith(".c"));

declare global {
  interface Window {
    /** Every message to a worker and from one, as bytes. */
    traffic: [direction: ">" | "<", message: number[]][];
  }
}

/** Built as the native tests build it, so that after them there is nothing left to do. */
function buildNativeEngine(): string {
  const crates = ["--workspace", "--exclude", "ranklab-app", "--exclude", "ranklab-worker"];
  execFileSync("cargo", ["build", "--quiet", ...crates, "--example", "native"], { cwd: root });
  return path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug/examples/native");
}

/** As app/protocol/examples/native.rs reads it. */
function framed(direction: string, message: number[]): Buffer[] {
  const head = Buffer.alloc(5, direction);
  head.writeUInt32LE(message.length, 1);
  return [head, Buffer.from(message)];
}

test("each program prints what it prints under MPICH, and its run is the native engine's, byte for byte", async ({ page }) => {
  test.setTimeout(600_000);
  const nativeEngine = buildNativeEngine();
  await page.addInitScript(() => {
    window.traffic = [];
    window.Worker = class extends Worker {
      constructor(url: string | URL) {
        super(url);
        this.addEventListener("message", ({ data }: MessageEvent<Uint8Array | null>) => {
          if (data) window.traffic.push(["<", Array.from(data)]);
        });
      }

      override postMessage(bytes: Uint8Array | ArrayBuffer): void {
        // A bare buffer is no request: the page hands it back for reuse.
        if (bytes instanceof Uint8Array) window.traffic.push([">", Array.from(bytes)]);
        super.postMessage(bytes);
      }
    };
  });
  const playground = new Playground(page);
  await playground.visit();
  for (const name of programs) {
    await page.evaluate(() => (window.traffic = []));
    await playground.open({ [name]: read(`tests/programs/${name}`) });
    await expect(page.locator(".file-tabs")).toContainText(name);
    await expect(playground.output).toHaveAttribute("aria-busy", "false");
    const expected = read(`tests/programs/${name.replace(/c$/, "out")}`).trimEnd().split("\n");
    await expect.poll(async () => (await playground.lines.allTextContents()).sort(), name).toEqual(expected.sort());
    const input = Buffer.concat((await page.evaluate(() => window.traffic)).flatMap(([direction, message]) => framed(direction, message)));
    expect(Number(execFileSync(nativeEngine, { input })), name).toBeGreaterThan(500);
  }
});

const endless = program(`printf("started\\n"); for (long i = 0; i >= 0; i++) size += i % 2;`);

test("an endless loop shows its output as it goes, and can be stopped", async ({ playground, page }) => {
  await playground.run(endless, 1);
  await expect(playground.lines).toHaveText(["started"]);
  await expect(page.getByText(/^Running: /)).toBeVisible();
  await playground.button("Stop").click();
  await expect(playground.caption).toContainText("You stopped the run");
  await expect(playground.lines).toHaveText(["started"]);
});

test("a newer run replaces one that is still going", async ({ playground }) => {
  await playground.run(endless, 1);
  await expect(playground.button("Stop")).toBeVisible();
  await playground.run(program(`puts("second");`), 1);
  await expect(playground.lines).toHaveText(["second"]);
  await expect(playground.button("Stop")).toBeHidden();
});

test("a crashed worker is replaced, and the code survives", async ({ playground, page, problems }) => {
  await playground.run(endless, 1);
  await expect(playground.button("Stop")).toBeVisible();
  await page.workers()[0]?.evaluate(() => reportError(new Error("made to crash")));
  await expect(page.getByText("The simulator crashed")).toBeVisible();
  await expect(playground.editor).toContainText("started");
  await playground.run(program(`puts("alive");`), 1);
  await expect(playground.lines).toHaveText(["alive"]);
  problems.splice(0, Infinity, ...problems.filter((problem) => !problem.includes("made to crash")));
});

test("an engine that cannot be loaded is reported", async ({ page, context, problems }) => {
  await context.route("**/ranklab-worker_bg.wasm*", (route) => route.abort());
  await page.goto("#/playground");
  await expect(page.getByRole("main").getByText("could not be loaded")).toBeVisible();
  problems.splice(0, Infinity, ...problems.filter((problem) => !/fetch|load/i.test(problem)));
});

const pastALimit: Record<string, Record<string, string>> = {
  "endless recursion": { "a.c": "int f(int n) { return f(n + 1) + 1; }\nint main() { return f(0); }" },
  "a flood of sends": { "a.c": program("while (rank == 0) MPI_Send(&rank, 1, MPI_INT, 1, 0, MPI_COMM_WORLD);") },
  "a flood of output": { "a.c": program(`for (int i = 0; ; i++) printf("%60d\\n", i);`) },
  "a header that includes itself": { "a.c": `#include "a.h"\nint main() {}`, "a.h": `#include "a.h"\n` },
  "100,000 nested brackets": { "a.c": `int main() { return ${"(".repeat(100_000)}0${")".repeat(100_000)}; }` },
  "too many ranks": { "a.c": `// mpiexec -n 70000\n${program("")}` },
};

for (const [name, files] of Object.entries(pastALimit)) {
  test(`${name} ends with a finding`, async ({ playground, page }) => {
    await playground.open(files);
    await expect(page.locator(".finding[data-kind=limit]")).toBeVisible({ timeout: 60_000 });
  });
}

test("malloc(-1) gives a null pointer", async ({ playground }) => {
  await playground.run(program(`puts(malloc(-1) ? "memory" : "null");`), 1);
  await playground.tab("Output");
  await expect(playground.lines).toHaveText(["null"]);
});

test("a cut recording says so", async ({ playground, page }) => {
  await playground.button("Advanced settings").click();
  await page.getByLabel("Timeline records").fill("100");
  await playground.run(program("for (int i = 0; i < 200; i++) MPI_Barrier(MPI_COMM_WORLD);"), 4);
  await expect(page.getByText("The recording is cut at")).toBeVisible();
});
