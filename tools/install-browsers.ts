import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium, findFirefox } from "./browsers.ts";

const rootOnDebian = process.getuid?.() === 0 && existsSync("/etc/debian_version");

function install(browser: string, command: string): void {
  console.log(`The browser tests need ${browser}, and none was found.\n$ ${command}`);
  execSync(command, { stdio: "inherit" });
}

function fromDebian(packages: string): string {
  return `apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ${packages}`;
}

if (!findChromium()) {
  const playwrights = "playwright install --no-shell chromium";
  install("Chromium", rootOnDebian ? fromDebian("chromium fonts-liberation") : playwrights);
}
// Elsewhere the Firefox tests fail, and say how to supply one.
if (!findFirefox() && rootOnDebian) install("Firefox", fromDebian("firefox-esr"));
