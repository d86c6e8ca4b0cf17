import { expect } from "@playwright/test";
import { test } from "./webkit.ts";

test("the tree is painted, fits and takes a click in WebKit", async ({ safari }) => {
  await safari.go("/debugger/#program=queens&board=4x4&step=end&tab=tree");
  await safari.see('[data-node="solution"]');
  const seen = () =>
    safari.run(() => {
      const box = document.querySelector(".tree-box").getBoundingClientRect();
      const inView = [...document.querySelectorAll("[role=treeitem]")].filter((item) => {
        const { left, right, bottom } = item.getBoundingClientRect();
        return left >= box.left && right <= box.right && bottom <= box.bottom;
      });
      return [inView.length, getComputedStyle(document.querySelector('[data-node="done"]')).fill];
    });
  await expect.poll(seen).toEqual([17, "rgb(90, 95, 110)"]);
  await safari.click('[data-node="solution"]');
  await safari.see('[aria-level="5"][aria-selected="true"]');
});
