import { readdirSync, readFileSync } from "node:fs";
import { rehype } from "rehype";
import { visit } from "unist-util-visit";

/** The address of every built page but the sandbox, which no reader sees. */
export function builtPages(folder = "dist") {
  return readdirSync(folder, { recursive: true })
    .map((file) => `/${file}`.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(".html"))
    .map((file) => file.replace(/index\.html$/, ""))
    .filter((path) => path !== "/sandbox/")
    .sort();
}

export function fileAt(path, folder = "dist") {
  return folder + decodeURIComponent(path).replace(/\/$/, "/index.html");
}

export function elementsOf(file) {
  const elements = [];
  visit(rehype().parse(readFileSync(file, "utf8")), "element", (node) => void elements.push(node));
  return elements;
}

/** Collects errors, failed requests and requests to anywhere outside `within`. */
export function watchForTrouble(page, within) {
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.context().on("request", (request) => {
    const url = request.url();
    if (/^(https?|wss?):/.test(url) && !url.startsWith(within)) trouble.push(`Requested ${url}`);
  });
  return trouble;
}

/** Brings each island into view in turn and waits for it to start. */
export async function readThrough(page) {
  for (const island of await page.locator("astro-island > :not(script, style):first-child").all()) {
    if (!(await island.isVisible())) continue;
    await island.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await page.waitForFunction(
      (element) => !element.isConnected || !element.parentElement.hasAttribute("ssr"),
      await island.elementHandle(),
    );
  }
  await page.waitForLoadState("networkidle");
}
