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
      button(kind).click();
      times.push((await drawn) - began);
    }
  }
  return times;
}

const spread = (times) =>
  `${Math.round(percentile(times, 0.5))} / ${Math.round(percentile(times, 0.95))} ms`;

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
  for (const name of ["Step back", "Step", "Next move"]) {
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
