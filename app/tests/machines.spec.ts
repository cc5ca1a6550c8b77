// The calculator, measuring a machine, and the machine's settings in the playground.
import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { settled } from "./figure";
import { expect, expectAccessible, expectToFitItsWidth, test } from "./site";

function field(page: Page, symbol: string): Locator {
  return page.getByRole("textbox", { name: new RegExp(`^${symbol} `) });
}

function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

async function expectTime(page: Page, time: string): Promise<void> {
  await expect(page.locator(".calc-headline dd")).toHaveText([time, time]);
}

async function saved(page: Page): Promise<string> {
  const download = page.waitForEvent("download");
  await button(page, "Save as TOML").click();
  return readFile(await (await download).path(), "utf8");
}

function upload(text: string): { name: string; mimeType: string; buffer: Buffer } {
  return { name: "saved.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
}

test("the calculator gives the reference times, and explains wrong entries", async ({ page }) => {
  await page.goto("#/labs/loggp");
  await expectTime(page, "11.638 µs");
  await expect(page.locator(".calc-diagram .legend")).toContainText("bytes on the wire 6.138 µs");
  await expectAccessible(page);

  const reference: [string, string, string][] = [
    ["One message", "1", "5.5 µs"],
    ["One message", "100000", "616.494 µs"],
    ["A late receiver", "100000", "662.494 µs"],
    ["A late receiver", "1024", "51.5 µs"],
    ["Ping-pong", "1 KiB", "23.276 µs"],
    ["A stream of messages", "1024", "75.88 µs"],
    ["A stream of messages", "1", "19 µs"],
    ["MPI_Bcast", "1", "16.5 µs"],
    ["MPI_Bcast", "1024", "34.914 µs"],
  ];
  for (const [what, size, time] of reference) {
    await page.getByLabel("What to time").selectOption(what);
    await field(page, "k").fill(size);
    await expectTime(page, time);
  }
  await expect(page.locator(".calc-remarks")).toContainText("overtakes “Binomial tree”");
  await field(page, "P").fill("6");
  await expect(page.locator(".calc-why")).toContainText("exact for a power of two");

  for (const [typed, message] of [["", "is empty"], ["-3", "cannot be negative"], ["fast", "must be a number"]] as const) {
    await field(page, "L").fill(typed);
    await expect(page.locator(".lab-refusal")).toContainText(`L ${message}`);
    await expect(field(page, "L")).toHaveAttribute("aria-invalid", "true");
  }

  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ colorScheme: "dark" });
  await button(page, "The best tree").click();
  await expectTime(page, "24 µs");
  await expect(page.getByRole("img", { name: /^Binomial tree/ })).toContainText("30 µs");
  await expectToFitItsWidth(page);
  await expectAccessible(page);
});

test("the calculator's diagram shows one problem at a time, whatever a presenter has broken", async ({ page }) => {
  await page.goto("#/labs/loggp");
  const labels = page.locator(".calc-diagram svg text");
  await expectTime(page, "11.638 µs");
  await settled(page);
  const first = await labels.allTextContents();
  await field(page, "k").fill("1");
  await expectTime(page, "5.5 µs");
  await field(page, "k").fill("1024");
  await expectTime(page, "11.638 µs");
  await expect(labels).toHaveText(first);

  await page.getByLabel("What to time").selectOption("MPI_Allreduce");
  await settled(page);
  await button(page, "Present").click();
  await page.locator(".editing [role=textbox]").press("ControlOrMeta+End");
  await page.keyboard.type("oops");
  await page.keyboard.press("Control+Enter");
  await expect(page.locator(".lab-controls .finding")).toBeVisible();
  await field(page, "P").fill("9");
  await expect(page.locator(".calc-why")).toContainText("exact for a power of two");
  await button(page, "Undo my changes").click();
  await expect(labels.filter({ hasText: /^8$/ })).toHaveCount(1);
});

test("a measured machine goes to the playground", async ({ page }) => {
  await page.goto("#/labs/measure");
  const row = (key: string): Locator => page.getByRole("row", { name: new RegExp(`^${key}:`) });
  await expect(row("S")).toContainText("8255 bytes");
  await expectAccessible(page);
  await page.getByLabel("Times from").selectOption("Simulated: Slow Ethernet");
  await expect(row("G").getByRole("cell")).toHaveText(["80 ns/B", "measured", "80 ns/B"]);
  await page.getByLabel("Noise").fill("");
  await expect(row("G").getByRole("cell")).toHaveText(["80 ns/B", "measured"]);
  await page.getByLabel("Noise").fill("0");

  await page.getByLabel("The table", { exact: true }).fill("1,5\n2,-6\n4,7");
  await expect(page.getByText("On line 2, the time must be above zero")).toBeVisible();
  await page.getByLabel("Open a table").setInputFiles(upload("\ufeffMy run\r\nsize;time (ms)\r\n1;0,1\r\n1001;0,2\r\n2001;0,3\r\n"));
  await expect(row("G")).toContainText("100 ns/B");
  await expect(page.getByText("Ping-pong times determine only two sums")).toBeVisible();
  expect(await saved(page)).toContain("L = 50000\n");
  await page.setViewportSize({ width: 390, height: 844 });
  await expectToFitItsWidth(page);

  await button(page, "Use this machine").click();
  await expect(page.getByText("now runs on the measured machine")).toBeVisible();
  await button(page, "Advanced settings").click();
  await page.locator("summary", { hasText: "Messages" }).click();
  await expect(field(page, "G:")).toHaveValue("100");
});

test("the playground's machine is set, saved and opened", async ({ page }) => {
  await page.goto("#/playground");
  const enter = async (input: Locator, value: string): Promise<void> => {
    await input.fill(value);
    await input.press("Enter");
  };
  await button(page, "Advanced settings").click();
  for (const group of ["Messages", "Nodes", "Network and all-to-all"]) {
    await page.locator("summary", { hasText: group }).click();
  }
  await enter(field(page, "L:"), "-1");
  await expect(page.getByRole("alert")).toContainText("cannot be negative");
  await enter(field(page, "L:"), "800");
  await enter(page.getByLabel("Ranks on a node"), "2");
  await page.getByLabel("Placement").selectOption("cycle");
  await page.getByLabel("Topology").selectOption("torus");
  await enter(page.getByLabel("Sides"), "4x4");
  await expect(page.getByText("The network has 16 nodes")).toBeVisible();
  await expectAccessible(page);
  const file = await saved(page);
  for (const line of ["L = 800", "cores = 2", 'placement = "cycle"', 'network = "torus:4x4"']) expect(file).toContain(line);

  const open = page.getByLabel("Open a machine file");
  await open.setInputFiles(upload("L = [oops"));
  await expect(page.getByRole("alert")).toContainText("Line 1 of the machine file");
  await open.setInputFiles(upload("\ufeff" + file.replace("800", "700").replaceAll("\n", "\r\n")));
  await expect(field(page, "L:")).toHaveValue("700");
  await page.reload();
  await button(page, "Advanced settings").click();
  expect(await saved(page)).toBe(file.replace("800", "700"));
});
