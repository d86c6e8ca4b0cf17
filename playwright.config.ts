import { defineConfig } from "@playwright/test";
import { findChromium } from "./tools/browsers.ts";

const port = Number(process.env.PORT ?? 4399);

export default defineConfig({
  projects: [
    { name: "chromium", testDir: "tests/browser" },
    { name: "engines", testDir: "tests/engines" },
  ],
  testMatch: "**/*.spec.ts",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: "100%",
  forbidOnly: Boolean(process.env.CI),
  reporter: [
    ["list"],
    ["json", { outputFile: `build/reports/${process.env.REPORT ?? "browser"}.json` }],
  ],
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
    launchOptions: { executablePath: findChromium() },
  },
  webServer: {
    command: `node src/cli/knightstep.ts --port ${port}`,
    port,
    reuseExistingServer: !process.env.CI,
  },
});
