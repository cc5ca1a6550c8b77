// The editor, the views and the findings.
import { expect, Playground, program, test } from "./playground";
import { expectAccessible, expectToFitItsWidth } from "./site";

test("a result is there before anything is clicked", async ({ playground, page }) => {
  await expect(playground.lines).toHaveCount(4);
  await expect(page.locator(".ranks .card")).toHaveCount(4);
  await expect(page.locator(".ranks .parcel").first()).toBeVisible();
  await expect(page.locator(".rank-gutter .chip")).toHaveText(["0", "2", "3"]);
});

test("the player steps, scrubs and plays to the end", async ({ playground, page }) => {
  await playground.button("Go to the start").click();
  await expect(playground.caption).toContainText("4 ranks start the same program");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await playground.button("Step back").click();
  await expect(playground.reading).toContainText("step 1 /");
  await page.getByRole("slider", { name: "Position" }).fill("5");
  await expect(playground.reading).toContainText("step 5 /");
  await page.getByLabel("Speed").selectOption("16×");
  await playground.button("Play").click();
  await expect(playground.caption).toContainText("All 4 ranks have finished");
  await expect(playground.button("Play")).toBeVisible();
});

test("the timeline tells what is under the pointer, and leads to its line", async ({ playground, page }) => {
  const canvas = page.locator(".timeline canvas");
  const rankZeroWaiting = { x: 330, y: 44 };
  await canvas.hover({ position: rankZeroWaiting });
  await expect(page.getByRole("tooltip")).toContainText(/Rank 0: waiting.*MPI_Sendrecv on line 17/);
  const before = await playground.reading.textContent();
  await canvas.click({ position: rankZeroWaiting });
  await expect(playground.reading).not.toHaveText(before ?? "");
  await expect(page.locator(".cm-line.revealed")).toContainText("MPI_Sendrecv");
  await playground.button("Table").click();
  await expect(page.getByRole("row").nth(1)).toContainText(/waiting, MPI_Sendrecv on line 17.*1 \(12 B\)/);
});

test("the timeline zooms in and back", async ({ playground, page }) => {
  const pixels = (): Promise<string> =>
    page.locator(".timeline canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await page.evaluate(() => document.fonts.ready);
  const whole = await pixels();
  await page.getByRole("button", { name: "Zoom in" }).click();
  await expect.poll(pixels).not.toBe(whole);
  await playground.button("Zoom to fit").click();
  await expect.poll(pixels).toBe(whole);
});

test("many ranks become a grid, and a slower machine a longer run", async ({ playground, page }) => {
  await playground.example("One call, a tree");
  await playground.ranks.fill("64");
  await playground.ranks.press("Enter");
  await expect(page.locator(".ranks .tile-number")).toHaveCount(64);
  const onRoute = await page.locator(".ranks .grip").evaluate((grip: SVGPathElement) => {
    const { x, y } = grip.getPointAtLength(5).matrixTransform(grip.getScreenCTM() ?? undefined);
    return { x, y };
  });
  await page.mouse.click(onRoute.x, onRoute.y);
  await expect(page.locator(".opened-message header")).toContainText(/rank \d+/i);
  await playground.button("Go to the end").click();
  await expect(playground.caption).toContainText(/after \d\d(\.\d+)? µs/);
  await page.getByLabel("Machine").selectOption("Slow Ethernet");
  await expect(playground.caption).not.toContainText("finished");
  await playground.button("Go to the end").click();
  await expect(playground.caption).toContainText(/after \d\d\d(\.\d+)? µs/);
});

test("an error is marked while typing, and explained after Run", async ({ playground, page }) => {
  await playground.write(program(`printf("%d\\n", rnak);`));
  await expect(page.locator(".cm-lintRange-error")).toHaveText("rnak");
  await playground.button("Run").click();
  await expect(playground.findings).toContainText(/rnak.*rank/);
  await playground.findings.getByRole("button", { name: "line 9" }).first().click();
  await expect(page.locator(".cm-line.revealed")).toContainText("rnak");
});

test("MPI's functions are completed and explained", async ({ playground, page }) => {
  await page.locator(".code-mpi", { hasText: "MPI_Comm_rank" }).hover();
  await expect(page.locator(".entry-card")).toContainText("int MPI_Comm_rank(MPI_Comm comm, int *rank)");
  await playground.write("");
  await playground.editor.pressSequentially("MPI_Barr");
  await page.getByRole("option", { name: "MPI_Barrier", exact: true }).click();
  await expect(playground.editor).toContainText("MPI_Barrier(comm)");
});

test("Escape and then Tab leaves the editor while completions are on offer", async ({ playground, page }) => {
  await playground.write("");
  await playground.editor.pressSequentially("MPI_Barr");
  await expect(page.getByRole("option", { name: "MPI_Barrier", exact: true })).toBeVisible();
  for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
  await expect(playground.editor).not.toBeFocused();
});

test("a deadlock draws its cycle, and its finding leads back to the moment", async ({ playground, page }) => {
  await playground.example("Everyone receives first");
  await expect(playground.findings.locator(".cycle .chip")).toHaveCount(5);
  await expect(page.locator(".ranks .flown.stuck")).toHaveCount(4);
  await playground.button("Go to the start").click();
  await expect(page.locator(".ranks .flown.stuck")).toHaveCount(0);
  await playground.button("Go to this moment").click();
  await expect(page.locator(".ranks .card.deadlocked")).toHaveCount(4);
});

test("the check finds what luck hid, replays it and comes back", async ({ playground, page }) => {
  await playground.example("Everyone sends first");
  await expect(playground.findings).toHaveAttribute("data-kind", "unsafe-buffering");
  await expect(page.getByText("The search is complete")).toBeVisible();
  await playground.button("Show me the deadlock").click();
  await expect(page.locator(".ranks .card.deadlocked")).toHaveCount(4);
  await playground.button("Back to the original").click();
  await expect(playground.findings).toHaveAttribute("data-kind", "unsafe-buffering");
  await expect(page.locator(".ranks .card.deadlocked")).toHaveCount(0);
});

test("a wildcard's match is picked by hand", async ({ playground }) => {
  const body = `if (rank > 0) MPI_Send(&rank, 1, MPI_INT, 0, 0, MPI_COMM_WORLD);
    else for (int i = 1, from; i < size; i++) {
      MPI_Recv(&from, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      printf("%d\\n", from);
    }`;
  await playground.run(program(body), 3);
  await expect(playground.lines).toHaveText(["1", "2"]);
  await playground.tab("Choices");
  await playground.button("Take the message from rank 2").first().click();
  await playground.tab("Output");
  await expect(playground.lines).toHaveText(["2", "1"]);
});

test("keep going carries on past an out-of-bounds access", async ({ playground, page }) => {
  await playground.run(program(`int a[2] = {1, 2}; printf("%d\\n", a[size + 1]);`), 1);
  await expect(playground.findings).toHaveAttribute("data-kind", "out-of-bounds");
  await playground.button("Advanced settings").click();
  await page.getByLabel("Keep going").check();
  await playground.button("Run").click();
  await expect(playground.findings).toHaveAttribute("data-kind", "out-of-bounds");
  await playground.tab("Output");
  await expect(playground.lines).toHaveText(["0"]);
});

test("the theme is remembered", async ({ playground, page }) => {
  await playground.button("Switch to the dark theme").click();
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(17, 20, 27)");
});

for (const colorScheme of ["light", "dark"] as const) {
  for (const viewport of [
    { width: 1440, height: 900 },
    { width: 390, height: 844 },
  ]) {
    test(`it is accessible and fits, ${colorScheme} at ${viewport.width} pixels`, async ({ page }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await page.setViewportSize(viewport);
      const playground = new Playground(page);
      await playground.visit();
      await playground.button("Advanced settings").click();
      await expectAccessible(page);
      await playground.example("Everyone receives first");
      await playground.button("Table").click();
      await expect(playground.findings).toBeVisible();
      await expectAccessible(page);
      await expectToFitItsWidth(page);
    });
  }
}
