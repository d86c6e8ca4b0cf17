import { deflateSync } from "node:zlib";
import { percentile } from "./measure.ts";

/**
 * Runs in the page. Each sample is the time from an action until the debugger has drawn the new
 * step and laid it out, which leaves out only the wait for the display's next refresh.
 */
export async function sample({ kind, count = 100 }) {
  const root = document.querySelector("[data-debugger]");
  const button = (name) =>
    [...root.querySelectorAll("button")].find((one) => one.textContent === name);
  const times = [];
  const furthest = Number(root.dataset.step);
  for (let turn = 0; turn < count; turn++) {
    await new Promise((resolve) => setTimeout(resolve, 80));
    const drawn = new Promise((resolve, reject) => {
      setTimeout(reject, 5000, new Error(`"${kind}" did not change the step.`));
      const observer = new MutationObserver(() => {
        observer.disconnect();
        root.getBoundingClientRect();
        resolve(performance.now());
      });
      observer.observe(root, { attributeFilter: ["data-step"] });
    });
    if (kind === "drag") {
      const moved = new Promise((resolve) =>
        addEventListener("pointermove", () => resolve(performance.now()), {
          once: true,
          capture: true,
        }),
      );
      await window.drag(turn);
      times.push((await drawn) - (await moved));
    } else {
      const began = performance.now();
      if (kind === "Address") {
        const step = Math.floor((((turn + 1) * 0.618034) % 1) * furthest);
        location.hash = location.hash.replace(/step=\d+/, `step=${step}`);
      } else button(kind).click();
      times.push((await drawn) - began);
    }
  }
  return times;
}

/** Runs in the page. */
export function runToEnd() {
  const root = document.querySelector("[data-debugger]");
  const began = performance.now();
  root.querySelector('[data-tool="end"]').click();
  return new Promise((resolve) => {
    new MutationObserver(() => {
      if (root.dataset.state === "finished") resolve(performance.now() - began);
    }).observe(root, { attributeFilter: ["data-state"] });
  });
}

/** Runs in the page. Presses Debug, if there is such a button, and times the wait for a first view. */
export async function untilPaused(pressing) {
  const find = async (look) => {
    for (const limit = performance.now() + 25_000; !look();) {
      if (performance.now() > limit) throw new Error("The debugger did not start.");
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    return look();
  };
  await new Promise((resolve) => setTimeout(resolve, 1000));
  const buttons = () => [...document.querySelectorAll("button:enabled")];
  const debug =
    pressing && (await find(() => buttons().find((one) => one.textContent === "Debug")));
  const began = performance.now();
  if (debug) debug.click();
  await find(() => document.querySelector('[data-state="paused"]'));
  const took = performance.now() - began;
  await new Promise((resolve) => setTimeout(resolve, 1000));
  return took;
}

/** Runs in a blank page. */
export function runNatively(code) {
  const began = performance.now();
  new Function("console", "module", code)({ log: (...words) => words.join(" ") }, {});
  return performance.now() - began;
}

export const spread = (times) =>
  `${Math.round(percentile(times, 0.5))} / ${Math.round(percentile(times, 0.95))} ms`;

export function playgroundFor(site, name, source) {
  const packed = deflateSync(JSON.stringify({ name, source })).toString("base64url");
  return `${site}playground/#code=1.${packed}`;
}

export async function openPage(browser, address) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
  });
  await page.addInitScript("globalThis.__name = (target) => target");
  await page.goto(address);
  return page;
}

export async function pageTimes(browser, site, link) {
  const page = await openPage(browser, `${site}debugger/#${link}`);
  await page.locator('[data-state="paused"]').waitFor();
  await page.waitForLoadState("networkidle");
  const row = { Search: `\`${link}\`` };
  for (const name of ["Step back", "Step", "Next move", "Address"]) {
    row[name] = spread(await page.evaluate(sample, { kind: name }));
  }
  const box = await page.getByRole("slider", { name: "History" }).boundingBox();
  const point = (share) => page.mouse.move(box.x + box.width * share, box.y + box.height / 2);
  await page.exposeFunction("drag", (count) => point(0.9 - count * 0.008));
  await point(0.95);
  await page.mouse.down();
  row["Drag the timeline"] = spread(await page.evaluate(sample, { kind: "drag" }));
  await page.close();
  return row;
}
