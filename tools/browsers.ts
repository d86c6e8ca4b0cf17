import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

function onPath(...names: string[]): string[] {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

/** CHROME_PATH if set, or else the first Chromium or Chrome found on this machine. */
export function findChromium(): string | undefined {
  return (
    process.env.CHROME_PATH ||
    [
      ...onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
      chromium.executablePath(),
    ].find(existsSync)
  );
}

/** FIREFOX_PATH if set, or else the first Firefox found on this machine. */
export function findFirefox(): string | undefined {
  return (
    process.env.FIREFOX_PATH ||
    [
      ...onPath("firefox-esr", "firefox"),
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
    ].find(existsSync)
  );
}
