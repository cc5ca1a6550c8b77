// Browser tests: the built site, served from a sub-path, in the system's Chromium.
import { defineConfig } from "@playwright/test";
import { findChromium } from "./tests/browsers";
import { siteUrl } from "./tests/serve";

export const ordinaryBrowser = { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] };

// On few cores, Chromium 156 can stop painting for good when a page jumps to a tile that is being drawn in the
// background while WebAssembly compiles. This switch leaves tiles undrawn until they are needed.
const NO_BACKGROUND_DRAWING = "--disable-best-effort-tasks";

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
    launchOptions: { ...ordinaryBrowser, args: [...ordinaryBrowser.args, NO_BACKGROUND_DRAWING] },
  },
});
