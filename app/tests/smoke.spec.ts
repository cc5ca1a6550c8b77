// One pass through the main job, in Chromium and in Firefox. Playwright cannot drive an ordinary Firefox; Puppeteer can.
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { type ElementHandle, type LaunchOptions, launch } from "puppeteer-core";
import { chromiumForScrolling, findFirefox } from "./browsers";
import { program } from "./playground";
import { siteUrl } from "./serve";

const browsers: Record<string, () => LaunchOptions> = {
  Chromium: () => ({ ...chromiumForScrolling(...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])), headless: "shell" }),
  Firefox: () => ({ browser: "firefox", executablePath: findFirefox() }),
};

const SUM = 'int sum; MPI_Reduce(&rank, &sum, 1, MPI_INT, MPI_SUM, 0, MPI_COMM_WORLD); if (!rank) printf("sum %d\\n", sum);';
const WAIT = "MPI_Recv(&size, 1, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);";

for (const [name, options] of Object.entries(browsers)) {
  test(`in ${name}, a program runs, a mistake is explained and a lesson's figure draws`, async () => {
    test.slow();
    const browser = await launch({ ...options(), defaultViewport: { width: 1440, height: 900 }, timeout: 60_000 });
    try {
      const page = await browser.newPage();
      const problems: unknown[] = [];
      page.on("pageerror", (error) => problems.push(error));
      const expectText = (selector: string, text: RegExp): Promise<void> =>
        expect
          .poll(() => page.evaluate((css) => document.querySelector(css)?.textContent ?? "", selector), { timeout: 60_000 })
          .toMatch(text);
      const open = async (file: string, body: string): Promise<void> => {
        const written = test.info().outputPath(file);
        writeFileSync(written, program(body));
        const input = (await page.waitForSelector("input[type=file]")) as ElementHandle<HTMLInputElement>;
        await input.uploadFile(written);
      };

      await page.goto(siteUrl.href);
      await expectText(".caption", /3 ints/);
      await page.click('.home-hero a[href="#/playground"]');
      await expectText(".cm-content", /MPI_Sendrecv/);
      await open("sum.c", SUM);
      await expectText(".results-pane", /sum 6/);
      await open("wait.c", WAIT);
      await expectText(".finding", /deadlock/i);

      await page.click('nav a[href="#/course"]');
      await page.locator('a[href="#/course/four-ways-to-send"]').click();
      await (await page.waitForSelector("figure"))?.scrollIntoView();
      await expectText("figure svg", /µs/);
      expect(problems).toEqual([]);
    } finally {
      await browser.close();
    }
  });
}
