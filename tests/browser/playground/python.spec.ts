import { expect, test } from "@playwright/test";
import { addressesOf, listen, siteFiles } from "../../../src/cli/serve.ts";
import { waitUntilCached } from "../site/journey.ts";
import { button, editor, output, press, stepper, type } from "./page.ts";

const LEETCODE = `class Solution:
    def permute(self, nums: List[int]) -> List[List[int]]:
        found, left = [], Counter(nums)
        def go(path):
            if len(path) == len(nums):
                found.append(path)
            for n in left:
                if left[n]:
                    left[n] -= 1
                    go(path + [n])
                    left[n] += 1
        go([])
        return found
`;

test("Python is fetched when first run, can be retried, and serves program after program", async ({
  page,
}) => {
  test.slow();
  const fetched = [];
  page.on("request", (request) => /python-runtime/.test(request.url()) && fetched.push(request));
  await page.goto("/playground/?lang=python");
  await expect(editor(page)).toContainText("def jump(x, y, move):");
  await type(page, LEETCODE);
  expect(fetched).toHaveLength(0);

  await test.step("a failed download", async () => {
    const seen = Promise.withResolvers();
    await page.route("**/*.wasm", (route) => seen.promise.then(() => route.abort()), { times: 1 });
    await button(page, "Debug").click();
    await expect(page.getByRole("progressbar", { name: "Loading Python" })).toBeVisible();
    seen.resolve();
    await expect(page.getByRole("alert")).toContainText("Python could not be downloaded");
    await button(page, "Try again").click();
  });

  await test.step("a LeetCode class is offered its import and asked for its call", async () => {
    await expect(page.getByText("uses Counter without importing it")).toBeVisible({
      timeout: 60_000,
    });
    await button(page, "Add the import").click();
    await expect(editor(page)).toContainText("from collections import Counter");
    await expect(page.getByLabel("Call", { exact: true })).toHaveValue("Solution().permute()");
    await page.getByLabel("Call", { exact: true }).fill("Solution().permute([1, 1, 2])");
    await press(page, "Add the call");
    await press(page, "Run to end", /finished/);
    await expect(output(page)).toContainText("[[1, 1, 2], [1, 2, 1], [2, 1, 1]]");
    await press(page, "Step back", /paused/);
  });
  const downloads = fetched.length;

  await test.step("input comes from the box, and is kept with the draft", async () => {
    await button(page, "Edit code").click();
    await type(page, "n = int(input())\nprint(n * n, input())\n");
    await page.getByRole("textbox", { name: "Input" }).fill("12\nsquares");
    await press(page, "Run to end", /finished/);
    await expect(output(page)).toContainText("144 squares");
  });

  await test.step("Stop works inside one endless step, and Python runs again", async () => {
    await button(page, "Edit code").click();
    await type(page, "print('before')\nhuge = 10**10**9\n");
    await press(page, "Debug");
    await button(page, "Run to end").click();
    await press(page, "Stop", /paused/);
    await expect(page.getByRole("alert")).toContainText("had to be cut off");
    await button(page, "Step").click();
    await expect(stepper(page)).toHaveAttribute("data-step", "1", { timeout: 60_000 });
    await expect(output(page)).toContainText("before");
  });
  expect(fetched).toHaveLength(downloads);

  await page.reload();
  await expect(page.getByRole("textbox", { name: "Input" })).toHaveValue("12\nsquares");
  await expect(page.getByLabel("Run as")).toHaveValue("python");
});

test("Java is offered the nearest example in a language that runs", async ({ page }) => {
  await page.goto("/playground/");
  await type(page, "public class NQueens {\n  static int[] queens = new int[8];\n}\n");
  await button(page, "Debug").click();
  await expect(page.getByRole("alert")).toContainText(/looks like Java.*queens puzzle/);
  await button(page, "Open it in Python").click();
  await expect(editor(page)).toContainText("def place(");
  await expect(page.getByRole("list", { name: "Your drafts" })).toContainText("3 lines");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("Python is not stored with the site, and works offline once used", async ({ page }) => {
    test.slow();
    const server = await listen(siteFiles("dist"), { port: 0, host: "127.0.0.1" });
    const asked = [];
    server.on("request", ({ url }) => asked.push(url));
    await page.goto(`${addressesOf(server)[0]}playground/?lang=python#example=brackets`);
    await waitUntilCached(page);
    expect(asked.join()).not.toContain("python-runtime");
    await button(page, "Debug").click();
    await expect(stepper(page)).toHaveAttribute("data-state", "paused", { timeout: 60_000 });

    server.close().closeAllConnections();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    await expect(editor(page)).toContainText("def brackets");
    await button(page, "Run to end").click();
    await expect(output(page)).toContainText("5 ways", { timeout: 60_000 });
  });
});
