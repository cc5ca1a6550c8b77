// Browser tests: the built site, served from a sub-path, in the system's Chromium.
import { defineConfig } from "@playwright/test";
import { chromiumForScrolling } from "./tests/browsers";
import { siteUrl } from "./tests/serve";

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/serve.ts",
  forbidOnly: process.env.CI !== undefined,
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: siteUrl.href,
    viewport: { width: 1440, height: 900 },
    // Keeping the whole site would slow every test, and hide requests from those that intercept them.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: chromiumForScrolling(),
  },
});
