// From a control's move or an edit to the new picture, for every figure of the course.
import { readdirSync } from "node:fs";
import path from "node:path";
import type { Locator, Page } from "@playwright/test";
import { chromiumForScrolling } from "../tests/browsers";
import { visit } from "../tests/figure";
import { root } from "../tests/playground";
import { button } from "../tests/sharing";
import { expect, test } from "../tests/site";
import { type Move, timeControls, timeMove } from "./moves";
import { median, ms, report } from "./report";

const LESSONS = readdirSync(path.join(root, "lessons/content"));
const CASE_STUDIES = ["image-filter", "molecular-dynamics"];
/** The measuring lab's program sweeps the size of its messages. */
const SWEEPS = ".sweep, .measure";
const ROUNDS = 3;

interface Timed {
  name: string;
  isLong: boolean;
  /** Its slowest. */
  move: Move;
}

test.use({ launchOptions: chromiumForScrolling() });
test.beforeEach(({ page }) => page.addInitScript(`window.timeMove = ${timeMove.toString()}`));

/** Each move counts with the median of its rounds. Gives nothing for a figure that has no move. */
async function timeFigure(lesson: string, figure: Locator, round: () => Promise<Move[]>): Promise<Timed[]> {
  const moves: Move[] = [];
  for (let count = 0; count < ROUNDS; count++) moves.push(...(await round()));
  const medians = moves.map(([name]): Move => [name, median(moves.filter((move) => move[0] === name).map((move) => move[1]))]);
  const name = `${lesson}, “${(await figure.locator("> figcaption").textContent())?.slice(0, 30) ?? ""}”`;
  const isLong = CASE_STUDIES.includes(lesson) || (await figure.locator(SWEEPS).count()) > 0;
  return medians.sort((a, b) => b[1] - a[1]).slice(0, 1).map((move) => ({ name, isLong, move }));
}

function reportAll(what: string, all: Timed[]): void {
  for (const [kind, isLong, limit] of [["figures", false, 50], ["sweeps and case studies", true, 1000]] as const) {
    const figures = all.filter((figure) => figure.isLong === isLong);
    const times = figures.map(({ move }) => move[1]);
    const over = figures.filter(({ move }) => move[1] >= limit).map(({ name, move }) => `\n  ${name}, ${move[0]}: ${ms(move[1])}`);
    const measured = `median ${ms(median(times))}, worst ${ms(Math.max(...times))}${over.join("")}`;
    report(`${what} of each of ${times.length} ${kind}`, measured, { text: `${limit} ms`, met: over.length === 0 });
  }
}

async function clickAll(page: Page, selector: string): Promise<void> {
  await page.locator(selector).evaluateAll((all: HTMLElement[]) => all.forEach((each) => each.click()));
}

test("every figure's controls", async ({ page }) => {
  const all: Timed[] = [];
  for (const lesson of LESSONS) {
    await visit(page, `#/course/${lesson}`);
    // Some figures are part of an answer.
    await clickAll(page, ".prediction-answers > :first-child");
    for (const figure of await page.locator(".figure:visible").all()) {
      await figure.scrollIntoViewIfNeeded();
      all.push(...(await timeFigure(lesson, figure, () => figure.evaluate(timeControls))));
    }
  }
  reportAll("the slowest move", all);
});

/** Each edit gives a text that has not been compiled before. */
async function timeEdit(figure: Locator): Promise<Move[]> {
  const editor = figure.locator(".editing [role=textbox]");
  await editor.press("ControlOrMeta+End");
  await figure.page().keyboard.insertText(" ");
  const { time, hasRun } = await editor.evaluate(async (text) => {
    const run = new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true, bubbles: true });
    const whole = text.closest(".figure") as Element;
    let hasRun = false;
    new MutationObserver(() => (hasRun = true)).observe(whole, { subtree: true, attributeFilter: ["aria-busy"] });
    return { time: await window.timeMove(whole, () => text.closest(".editable")?.dispatchEvent(run)), hasRun };
  });
  expect(hasRun, "the edit led to a run").toBe(true);
  return [["an edit", time]];
}

test("an edit of every figure's program, in Present", async ({ page }) => {
  const all: Timed[] = [];
  for (const lesson of LESSONS) {
    await visit(page, `#/course/${lesson}`);
    await button(page, "Present").click();
    const counter = page.locator(".present-slides [role=status]");
    await expect(counter).toHaveText(/[1-9]\D+[1-9]/);
    const [first = 0, last = 0] = (await counter.innerText()).match(/\d+/g)?.map(Number) ?? [];
    for (let slide = first; slide < last; slide++) {
      await page.locator(".present-slides button").last().click();
      await clickAll(page, "[data-reveal]:visible");
      for (const figure of await page.locator(".figure:visible").all()) {
        await figure.locator(".figure-more > summary:has-text('code')").evaluateAll((links: HTMLElement[]) => links.at(-1)?.click());
        await expect(figure.locator("[aria-busy=true]")).toHaveCount(0);
        if ((await figure.locator(".editing:visible").count()) === 0) continue;
        all.push(...(await timeFigure(lesson, figure, () => timeEdit(figure))));
      }
    }
    await button(page, "Stop presenting (Esc)").click();
  }
  reportAll("an edit", all);
});
