// The benchmarks use the browser tests' site and an ordinary Chromium, one at a time and with no hurry.
import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";
import { ordinaryChromium } from "../tests/browsers";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  globalSetup: "../tests/serve.ts",
  outputDir: "../test-results",
  workers: 1,
  use: { ...tests.use, launchOptions: ordinaryChromium(), contextOptions: { reducedMotion: "reduce" } },
  timeout: 900_000,
  expect: { timeout: 600_000 },
});
