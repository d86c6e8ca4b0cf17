import { expect, test, vi } from "vitest";
import { Client } from "../../src/runtime/client.ts";
import { puppet } from "../debugger/rig.ts";

test("of the progress that piles up, only the newest is handed on", async () => {
  const solver = puppet();
  const onProgress = vi.fn();
  new Client(solver.connect).ask({}, { topic: "travel" }, new AbortController().signal, onProgress);
  for (const step of [1, 2, 3])
    solver.reply({ type: "progress", id: solver.asked[0].id, view: { step } });
  await vi.waitFor(() => expect(onProgress).toHaveBeenCalled());
  expect(onProgress.mock.calls).toEqual([[{ step: 3 }]]);
});
