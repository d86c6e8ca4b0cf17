import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { join } from "node:path";
import sirv from "sirv";

export interface Place {
  port: number;
  host: string;
}

/** Answers requests from a built site's folder, with its own page for anything missing. */
export function siteFiles(folder: string): RequestListener {
  const notFound = readFileSync(join(folder, "404.html"));
  return sirv(folder, {
    // Looks on disk for each request, so that a rebuilt site is served without a restart.
    dev: true,
    etag: true,
    setHeaders(response, path): void {
      if (path.startsWith("/_astro/")) {
        response.setHeader("Cache-Control", "max-age=31536000, immutable");
      }
    },
    onNoMatch(_request, response): void {
      response.writeHead(404, { "Content-Type": "text/html; charset=utf-8" }).end(notFound);
    },
  });
}

function reasonFor({ code, message }: NodeJS.ErrnoException, { port, host }: Place): string {
  switch (code) {
    case "EADDRINUSE":
      return `Port ${port} is already in use. Choose another with --port, or --port 0 for any free one.`;
    case "EACCES":
      return `You are not allowed to use port ${port}. Choose one above 1023 with --port.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `"${host}" is not an address of this machine. Use --host 0.0.0.0 for all of them.`;
    default:
      return message;
  }
}

/** Starts a server, or rejects with a sentence that says why it cannot. */
export async function listen(answer: RequestListener, place: Place): Promise<Server> {
  const server = createServer(answer).listen(place);
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    throw new Error(reasonFor(error, place));
  });
  return server;
}

export function addressOf(server: Server): string {
  const { address, port } = server.address() as AddressInfo;
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;
}
