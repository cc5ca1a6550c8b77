// The torus lab with its planner, and the switch-tree lab.
import type { Locator, Page } from "@playwright/test";
import { settled, visit } from "./figure";
import { expect, expectAccessible, expectToFitItsWidth, test } from "./site";

async function press(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await page.getByRole("button", { name, exact: true }).click();
}

async function choose(page: Page, name: string, label: string): Promise<void> {
  await page.getByRole("combobox", { name, exact: true }).selectOption({ label });
}

function shape(page: Page): Locator {
  return page.getByRole("textbox", { name: "Shape" });
}

/** The start-ups, transmission and time in one row of the table. */
function costs(page: Page, title: string): Locator {
  return page.locator(".exchange-costs tr", { hasText: title }).locator("td");
}

async function expectToRun(page: Page, verdict: string): Promise<void> {
  await press(page, "Run as an MPI program");
  await expect(page.getByRole("region", { name: "Output" })).toContainText(verdict);
}

test("the torus lab steps through checked schedules, and follows a block", async ({ page }) => {
  await visit(page, "#/labs/torus");
  await expect(costs(page, "Partition")).toHaveText(["4", "32 2.13×", "218.6 µs"]);
  await expect(page.locator(".exchange-winners")).toContainText("from 1.23 KiB on: “Direct exchange”");
  await expect(page.locator(".exchange-proof")).toContainText("No link is used twice");

  await page.locator(".exchange-closeup").click({ position: { x: 150, y: 150 } });
  await expect(page.locator(".exchange-journey")).toContainText("from 0 for 15 travels in 4 messages, over 6 links");
  await press(page, "Step 2: 4 → 5");
  await expect(page.locator(".reading")).toHaveText("step 2 / 4");
  await press(page, "Play");
  await expect(page.locator(".caption")).toHaveText("All 256 blocks are home.");
  await expectAccessible(page);

  await press(page, "Direct exchange");
  await expect(page.locator(".exchange-proof .fails")).toContainText("Links are shared");
  await shape(page).fill("6x");
  await expect(page.locator(".exchange-controls .lab-refusal")).toContainText("6x is not a shape");
  await shape(page).fill("6x6");
  await choose(page, "Algorithm", "Gather and send back");
  await press(page, "Try 8x8");
  await expect(costs(page, "Gather and send back").first()).toHaveText("6");

  await choose(page, "Network", "Torus 48 × 48");
  await press(page, "Partition");
  await expect(page.locator(".exchange-absent")).toContainText("gets numbers alone");
  await expect(costs(page, "Partition").nth(1)).toHaveText("18,432 1.33×");
  await choose(page, "Network", "Torus 4 × 4 × 4 × 4");
  await expect(page.locator(".exchange-proof")).toContainText("All 65,536 blocks arrive");
  await expect(page.locator(".slice")).toHaveCount(16);

  await choose(page, "Network", "Ring of 8");
  await press(page, "All-port");
  await settled(page);
  await expectToRun(page, "OK: all 64 blocks arrived in 4 steps");
});

test("a plan is checked, scored and kept, on a phone in the dark", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(page, "#/labs/torus");
  await expectToFitItsWidth(page);
  const verdict = page.locator(".plan-verdict");
  await press(page, "Plan a schedule yourself", "1 block for node 1", "1 block for node 3", "Add to this step");
  await expect(verdict).toContainText("8 blocks are not home yet");

  await press(page, "Go to the next step");
  await choose(page, "Receiver", "2");
  await press(page, "2 blocks for node 2", "Add to this step");
  await expect(verdict).toContainText("Step 2 breaks a rule");
  await expect(page.locator(".plan")).toContainText("Two messages share the link from 0 to 1.");
  await expectToFitItsWidth(page);
  await expectAccessible(page);

  await press(page, "Undo");
  await choose(page, "Who does the same", "Every second node");
  await press(page, "2 blocks for node 2", "Add to this step");
  await choose(page, "Sender", "1");
  await choose(page, "Way round", "Backwards");
  await press(page, "2 blocks for node 3", "Add to this step");
  await expect(verdict).toContainText("no schedule has fewer start-ups");
  await press(page, "Start again", "Undo");
  await expect(page.locator(".plan h2")).toHaveText("Step 2");

  await expectToRun(page, "OK: all 16 blocks arrived in 2 steps");
  await page.goBack();
  await press(page, "Plan a schedule yourself");
  await expect(costs(page, "Your plan")).toHaveText(["2", "4 1.33×", "35.58 µs"]);
});

test("the tree lab shows when a planned schedule wins, on a tree that can be edited", async ({ page }) => {
  await visit(page, "#/labs/tree");
  const winners = page.locator(".exchange-winners");
  await expect(winners).toHaveText("Fastest at every size: “Combining (MCCE-style)”.");
  await press(page, "Edit the tree", "Add a machine to switch C");
  await expect(shape(page)).toHaveValue("(4, 5, 4, 4)");
  await expect(page.locator(".tree-bottleneck")).toContainText("switch C: 5 × 12 = 60 blocks");
  await expect(page.locator(".exchange-absent")).toContainText("needs equal switches");
  await expect(winners).toHaveText("Fastest at every size: “Ring”.");
  await page.getByRole("slider", { name: "Congestion penalty" }).fill("20");
  await expect(winners).toContainText("on: “Direct (DCE-style)”");

  await press(page, "Try 4x4", "Ring");
  await expect(costs(page, "Ring").nth(1)).toHaveText("48");
  await choose(page, "Placement of ranks", "Scattered at random");
  await expect(costs(page, "Ring").nth(1)).toContainText("×");
  const seed = page.locator(".exchange-controls").getByRole("spinbutton");
  await seed.fill("-1");
  await expect(page.locator(".lab-refusal", { hasText: "-1" })).toBeVisible();
  await seed.fill("2");
  await page.locator(".exchange-key").getByRole("button", { name: "Table" }).click();
  await expect(page.getByRole("table", { name: "Blocks as the step begins" }).getByRole("row")).toHaveCount(17);
  await expectAccessible(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await expectToFitItsWidth(page);
  await expectToRun(page, "OK: all 256 blocks arrived in 15 steps");
});

test("a lesson opens the lab on its own settings, and leaves far figures for later", async ({ page }) => {
  await page.goto("#/course/torus-all-to-all");
  const first = page.getByRole("figure", { name: "A direct exchange on a ring of eight" });
  await expect(first.locator(".exchange-proof .fails")).toHaveText("Links are shared, by up to 4 messages in a step.");
  await expect(first.locator(".exchange-costs")).toBeHidden();
  await expect(page.getByRole("figure", { name: "Gather and send back on 16" }).locator(".card")).toHaveCount(0);
});
