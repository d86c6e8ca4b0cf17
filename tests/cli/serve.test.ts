import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { addressesOf, listen, siteFiles } from "../../src/cli/serve.ts";

const { path: folder, remove } = mkdtempDisposableSync(join(tmpdir(), "knightstep-"));
const PAGE = "<p>knight</p>".repeat(500);
writeFileSync(join(folder, "index.html"), PAGE);
writeFileSync(join(folder, "404.html"), "missing");
const server = await listen(siteFiles(folder), { port: 0, host: "127.0.0.1" });
const [home] = addressesOf(server);
afterAll(() => {
  server.close();
  remove();
});

test.each([
  ["", { Range: "bytes=10-5" }, 416],
  ["", { Range: "bytes=3-8" }, 206],
  ["%E0%A4%A", {}, 404],
  ["a%00b", {}, 404],
])("/%s with %o gets %i, and the server lives on", async (path, headers, status) => {
  expect((await fetch(home + path, { headers })).status).toBe(status);
  expect(await (await fetch(home)).text()).toBe(PAGE);
});

test("text is compressed", async () => {
  const { headers } = await fetch(home, { headers: { "Accept-Encoding": "gzip" } });
  expect(headers.get("content-encoding")).toBe("gzip");
});

test("a server on every network gives addresses that can be typed", () => {
  const addresses = addressesOf({ address: () => ({ address: "0.0.0.0", port: 8064 }) });
  expect(addresses.at(-1)).toBe("http://127.0.0.1:8064/");
  expect(addresses.join()).not.toContain("//0.0.0.0");
});
