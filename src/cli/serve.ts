import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import compression from "compression";
import serveStatic from "serve-static";

export interface Place {
  port: number;
  host: string;
}

type Middleware = (
  ...args: [
    ...Parameters<RequestListener>,
    next: (error?: { status?: number; headers?: Record<string, string> }) => void,
  ]
) => void;

/** Answers requests from a built site's folder, with its own page for anything missing. */
export function siteFiles(folder: string): RequestListener {
  const notFound = readFileSync(join(folder, "404.html"));
  const compress = compression() as unknown as Middleware;
  const files: Middleware = serveStatic(folder, {
    setHeaders(response, path): void {
      // An embed in a sandboxed frame has no origin, so its scripts and fonts need this.
      response.setHeader("Access-Control-Allow-Origin", "*");
      const isHashed = path.startsWith(join(folder, "_astro"));
      response.setHeader("Cache-Control", isHashed ? "max-age=31536000, immutable" : "no-cache");
    },
  });
  return (request, response) =>
    compress(request, response, () =>
      files(request, response, (error) => {
        if (error) response.writeHead(error.status ?? 500, error.headers).end();
        else response.writeHead(404, { "Content-Type": "text/html; charset=utf-8" }).end(notFound);
      }),
    );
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

/** The addresses to type. A server on every network has one for each, and its own machine's last. */
export function addressesOf(server: Server): string[] {
  const { address, port } = server.address() as AddressInfo;
  const networks = Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .filter(({ family }) => family === "IPv4")
    .toSorted((a, b) => Number(a.internal) - Number(b.internal));
  const hosts =
    address === "0.0.0.0" || address === "::" ? networks.map((one) => one.address) : [address];
  return hosts.map((host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`);
}
