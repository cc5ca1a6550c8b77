// The benchmarks use the browser tests' site, in a browser that works as a visitor's does, one at a time and with no hurry.
import { defineConfig } from "@playwright/test";
import tests, { ordinaryBrowser } from "../playwright.config";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  globalSetup: "../tests/serve.ts",
  outputDir: "../test-results",
  workers: 1,
  use: { ...tests.use, launchOptions: ordinaryBrowser, contextOptions: { reducedMotion: "reduce" } },
  timeout: 900_000,
  expect: { timeout: 600_000 },
});
