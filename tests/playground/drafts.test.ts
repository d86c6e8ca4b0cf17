import { beforeEach, expect, test, vi } from "vitest";
import { loadBackup, saveBackup } from "../../src/playground/drafts/backup.ts";
import { Drafts } from "../../src/playground/drafts/store.ts";
import { Workspace } from "../../src/playground/drafts/useWorkspace.ts";
import { DRAFT_V1 } from "./fixtures.ts";

let room: number;

beforeEach(() => {
  room = Infinity;
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => delete storage[key],
    setItem(key, value) {
      const others = Object.keys(storage).filter((other) => other !== key);
      if (others.length >= room) throw new DOMException("", "QuotaExceededError");
      storage[key] = value;
    },
  });
  vi.stubGlobal("localStorage", storage);
  vi.stubGlobal("location", {});
  vi.stubGlobal("history", { replaceState: (state) => Object.assign(history, { state }) });
});

const code = (source) => ({ name: "Mine", source });
const sources = (drafts = new Drafts()) =>
  drafts
    .list()
    .map(({ source }) => source)
    .sort();

test("a version 1 draft still opens", () => {
  localStorage.setItem(...DRAFT_V1);
  expect(new Drafts().list()).toMatchObject([
    { id: "abc123", name: "Old draft", source: "console.log(1);", from: { program: "knight" } },
  ]);
});

/** A tab, with a history entry of its own. */
function tab(opened) {
  const workspace = new Workspace(undefined, () => {});
  workspace.open(opened);
  return workspace;
}

const names = () =>
  new Drafts()
    .list()
    .map(({ name }) => name)
    .sort();

test("edits replace their own draft", () => {
  const one = tab(code("a"));
  one.edit({ source: "b" });
  one.edit({ source: "c" });
  expect(sources()).toEqual(["c"]);
});

test("two tabs that edit one draft each keep their version, under different names", () => {
  const base = new Drafts().create(code("base"));
  const [left, right] = [tab(base), tab(base)];
  for (const again of ["", " again"]) {
    left.edit({ source: `left${again}` });
    right.edit({ source: `right${again}` });
  }
  expect([sources(), names()]).toEqual([
    ["left again", "right again"],
    ["Mine", "Mine (copy 1)"],
  ]);
  expect([left.conflict, right.conflict]).toEqual([undefined, "Mine"]);
});

test("a link to a draft, run and then edited, leaves that draft alone", () => {
  new Drafts().create(code("mine"));
  const linked = tab(code("mine"));
  linked.save();
  expect(sources()).toEqual(["mine"]);
  linked.edit({ source: "changed" });
  expect(sources()).toEqual(["changed", "mine"]);
});

test("a name given in one tab and code typed in another both stand", () => {
  const base = new Drafts().create(code("a"));
  const [naming, typing] = [tab(base), tab(base)];
  naming.edit({ name: "Homework" });
  typing.edit({ source: "b", name: "solve" });
  naming.edit({ name: "Homework 2" });
  expect(new Drafts().list()).toMatchObject([{ name: "Homework 2", source: "b" }]);
});

test("Debug in a stale tab saves nothing", () => {
  const base = new Drafts().create(code("old"));
  const stale = tab(base);
  tab(base).edit({ source: "new" });
  stale.save();
  expect(sources()).toEqual(["new"]);
});

test("every deleted draft can be brought back as it was", () => {
  const drafts = ["a", "b"].map((source) => new Drafts().create(code(source)));
  const before = new Drafts().list();
  const one = tab(code(""));
  for (const draft of drafts) one.remove(draft);
  for (const draft of one.deleted) one.restore(draft);
  expect(new Drafts().list()).toEqual(expect.arrayContaining(before));
});

test("a reload opens what was open, though it has no draft", () => {
  new Drafts().create(code("attempt"));
  expect(tab(code("starter")).remembered()).toEqual(code("starter"));
});

test("a backup restores drafts and progress, and overwrites nothing", async () => {
  const kept = new Drafts().create(code("saved"));
  const lost = new Drafts("one").create(code("lost"));
  localStorage.setItem("knightstep:solved:one", "1");
  const file = new File([saveBackup()], "backup.json");
  new Drafts().update(kept, { source: "newer" });
  new Drafts().remove(lost.id);
  localStorage.removeItem("knightstep:solved:one");
  expect([await loadBackup(file), await loadBackup(file)]).toEqual([2, 0]);
  expect([sources(), sources(new Drafts("one"))]).toEqual([["newer", "saved"], ["lost"]]);
  expect(localStorage.getItem("knightstep:solved:one")).toBe("1");
  await expect(loadBackup(new File(["{}"], "other.json"))).rejects.toThrow(/other.json is not/);
});

test("a version 1 backup still loads", async () => {
  const json = JSON.stringify({
    knightstep: "backup",
    version: 1,
    entries: Object.fromEntries([DRAFT_V1]),
  });
  await loadBackup(new File([json], "old.json"));
  expect(names()).toEqual(["Old draft"]);
});

test("each exercise has drafts of its own", () => {
  new Drafts("one").create(code("a"));
  new Drafts().create(code("b"));
  expect([sources(new Drafts("one")), sources(new Drafts("two")), sources()]).toEqual([
    ["a"],
    [],
    ["b"],
  ]);
});

test("unreadable drafts are neither listed nor touched", () => {
  localStorage.setItem("knightstep:draft:later", '{"version":2}');
  localStorage.setItem("knightstep:draft:broken", "{");
  new Drafts().create(code("a"));
  expect(sources()).toEqual(["a"]);
  expect(localStorage.getItem("knightstep:draft:later")).toBe('{"version":2}');
});

test("a full store keeps the draft in memory, and saves it once there is room", () => {
  room = 1;
  const drafts = new Drafts();
  const old = drafts.create(code("old"));
  drafts.create(code("new"));
  expect([drafts.trouble, sources(drafts), sources()]).toEqual(["full", ["new", "old"], ["old"]]);
  drafts.remove(old.id);
  expect([drafts.trouble, drafts.allSaved, sources()]).toEqual([undefined, true, ["new"]]);
});
