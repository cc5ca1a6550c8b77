// Where the system's browsers are, and how Chromium is started.
import { existsSync } from "node:fs";
import path from "node:path";

function find(setting: string, names: string[]): string {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find((file) => existsSync(file));
  const found = process.env[setting] ?? onPath;
  if (found === undefined) throw new Error(`${names.join(" or ")} is not on PATH. Install it, or name it in ${setting}.`);
  return found;
}

/** The headless shell opens a page for a fraction of the work that the whole browser needs. */
const findChromium = (): string =>
  find("RANKLAB_CHROMIUM", ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]);

export const findFirefox = (): string => find("RANKLAB_FIREFOX", ["firefox-esr", "firefox"]);

interface Launch {
  executablePath: string;
  args: string[];
}

export const ordinaryChromium = (...more: string[]): Launch => ({
  executablePath: findChromium(),
  args: ["--disable-gpu", "--disable-quic", ...more],
});

/**
 * On few cores, Chromium 156 can stop painting for good when a page jumps to a tile that is being drawn in the
 * background while WebAssembly compiles. The switch leaves tiles undrawn until they are needed.
 */
export const chromiumForScrolling = (...more: string[]): Launch => ordinaryChromium("--disable-best-effort-tasks", ...more);
