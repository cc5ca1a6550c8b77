// The playground as a student handles it.
import { readFileSync } from "node:fs";
import path from "node:path";
import type { Locator, Page } from "@playwright/test";
import { test as base, expect } from "./site";

export { expect };

export const root = path.join(import.meta.dirname, "../..");

export const read = (file: string): string => readFileSync(path.join(root, file), "utf8");

/** An MPI program around `body`, which starts on line 9. */
export function program(body: string): string {
  return `#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
  int rank, size;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  ${body}
  MPI_Finalize();
}
`;
}

export class Playground {
  readonly editor: Locator;
  readonly output: Locator;
  readonly lines: Locator;
  readonly findings: Locator;
  readonly caption: Locator;
  readonly reading: Locator;
  readonly ranks: Locator;

  constructor(readonly page: Page) {
    this.editor = page.getByRole("textbox", { name: "Source code" });
    this.output = page.getByRole("region", { name: "Output" });
    this.lines = this.output.locator("samp");
    this.findings = page.locator(".finding");
    this.caption = page.locator(".caption");
    this.reading = page.locator(".player .reading");
    this.ranks = page.getByRole("spinbutton", { name: "Ranks" });
  }

  /** Waits for the result that the page shows by itself. */
  async visit(): Promise<void> {
    await this.page.goto("#/playground");
    await expect(this.caption).not.toBeEmpty();
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async tab(name: string): Promise<void> {
    await this.page.getByRole("tab", { name }).click();
  }

  async open(files: Record<string, string | Buffer>): Promise<void> {
    const chosen = Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) }));
    await this.page.locator("input[type=file]").setInputFiles(chosen);
  }

  async example(title: string): Promise<void> {
    await this.button("Examples").click();
    await this.page.locator(".examples").getByRole("button", { name: title }).click();
  }

  async write(code: string): Promise<void> {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(code);
  }

  async run(code: string, ranks: number): Promise<void> {
    await this.write(code);
    await this.ranks.fill(String(ranks));
    await this.button("Run").click();
  }
}

export const test = base.extend<{ playground: Playground }>({
  playground: async ({ page }, use) => {
    const playground = new Playground(page);
    await playground.visit();
    await use(playground);
  },
});
