/** Drives WebKitGTK, Safari's engine, over plain WebDriver. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test as base, expect } from "@playwright/test";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Starts the browser, hands it to `use`, and ends it. */
export async function withWebKit(baseURL, use) {
  const port = await freePort();
  const driver = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
    },
  );
  async function send(path, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  try {
    await expect(() => send("/status", undefined, "GET")).toPass({ timeout: 30_000 });
    const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    const run = (script, ...args) =>
      send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });
    const see = (selector, timeout = 60_000) =>
      expect
        .poll(() => run((one) => !!document.querySelector(one), selector), {
          message: selector,
          timeout,
        })
        .toBe(true);
    async function click(using, value) {
      await expect(async () => {
        const [id] = Object.values(await send(`${session}/element`, { using, value }));
        await send(`${session}/element/${id}/click`, {});
      }).toPass({ timeout: 30_000 });
    }
    await send(`${session}/window/rect`, { width: 1280, height: 900 });
    await use({
      run,
      see,
      go: (path) => send(`${session}/url`, { url: baseURL + path }),
      click: (selector) => click("css selector", selector),
      press: (name) => click("xpath", `//button[normalize-space()="${name}"]`),
      counter: (name, value) => see(`[data-counter="${name}"][data-value="${value}"]`),
    });
    await send(session, undefined, "DELETE");
  } finally {
    process.kill(-driver.pid);
  }
}

export const test = base.extend({ safari: ({ baseURL }, use) => withWebKit(baseURL, use) });
