// The size of a first visit.
import { gzipSync } from "node:zlib";
import type { Route } from "@playwright/test";
import { expect, test } from "../tests/site";
import { report } from "./report";

test("a first visit", async ({ page, context }) => {
  const sizes = new Map<string, Promise<number>>();
  context.on("response", (response) => sizes.set(response.url(), response.body().then((body) => gzipSync(body).length)));
  const megabytes = async (): Promise<number> => (await Promise.all(sizes.values())).reduce((sum, size) => sum + size) / 1e6;
  // The page asks for these as the run begins. Holding them back shows that the run does not wait for them.
  const held: Route[] = [];
  await context.route(/\/(worker\.js|editor\.js|ranklab-app)/, (route) => void held.push(route), { times: 4 });
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("");
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await page.evaluate(() => document.fonts.ready);
  const first = await megabytes();
  report("a first visit, until its run plays", `${first.toFixed(2)} MB gzipped`, { text: "1.2 MB", met: first <= 1.2 });
  await expect.poll(() => held.length).toBe(4);
  const programs = ["worker_bg.wasm", "app_bg.wasm"].map((name) => context.waitForEvent("response", (response) => response.url().includes(name)));
  await Promise.all([...programs, ...held.map((route) => route.continue())]);
  report("with the editor, the engine and the other pages, which follow", `${(await megabytes()).toFixed(2)} MB gzipped`);
});
