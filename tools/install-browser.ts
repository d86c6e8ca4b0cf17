import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium } from "./browsers.ts";

if (!findChromium()) {
  const rootOnDebian = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const command = rootOnDebian
    ? "apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium fonts-liberation"
    : "playwright install --no-shell chromium";
  console.log(`The browser tests need Chromium, and none was found.\n$ ${command}`);
  execSync(command, { stdio: "inherit" });
}
