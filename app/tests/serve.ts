// Serves the built site while the tests run. It lies under a sub-path, so that an absolute link fails.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import type { FullConfig } from "@playwright/test";
import sirv from "sirv";

export const siteUrl = new URL(`http://127.0.0.1:${process.env.RANKLAB_PORT ?? "8470"}/some/path/`);

export default async function serve(config: FullConfig): Promise<() => void> {
  const dist = process.env.RANKLAB_DIST ?? path.join(config.rootDir, "../../dist");
  if (!existsSync(path.join(dist, "index.html"))) {
    throw new Error(`There is no site in ${dist}. Build it with ./x dist.`);
  }
  const files = sirv(dist, { etag: true });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(siteUrl.pathname)) {
      request.url = request.url.slice(siteUrl.pathname.length - 1);
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(Number(siteUrl.port), siteUrl.hostname), "listening");
  return () => {
    server.close();
    server.closeAllConnections();
  };
}
