import { beforeEach, expect, test, vi } from "vitest";
import { Drafts } from "../../src/playground/drafts/store.ts";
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

test("edits replace their own draft", () => {
  const drafts = new Drafts();
  drafts.save(code("b"), drafts.save(code("a")));
  expect(sources()).toEqual(["b"]);
});

test("two tabs that edit one draft each keep their version", () => {
  const [left, right] = [new Drafts(), new Drafts()];
  const base = left.save(code("base"));
  const mine = left.save(code("left"), base);
  const theirs = right.save(code("right"), base);
  left.save(code("left again"), mine);
  right.save(code("right again"), theirs);
  expect(sources()).toEqual(["left again", "right again"]);
});

test("running the same example twice makes one draft", () => {
  new Drafts().save(code("a"));
  new Drafts().save(code("a"));
  expect(sources()).toEqual(["a"]);
});

test("each exercise has drafts of its own", () => {
  new Drafts("one").save(code("a"));
  new Drafts().save(code("b"));
  expect([sources(new Drafts("one")), sources(new Drafts("two")), sources()]).toEqual([
    ["a"],
    [],
    ["b"],
  ]);
});

test("unreadable drafts are neither listed nor touched", () => {
  localStorage.setItem("knightstep:draft:later", '{"version":2}');
  localStorage.setItem("knightstep:draft:broken", "{");
  new Drafts().save(code("a"));
  expect(sources()).toEqual(["a"]);
  expect(localStorage.getItem("knightstep:draft:later")).toBe('{"version":2}');
});

test("a full store keeps the draft in memory, and saves it once there is room", () => {
  room = 1;
  const drafts = new Drafts();
  const old = drafts.save(code("old"));
  drafts.save(code("new"));
  expect([drafts.trouble, sources(drafts), sources()]).toEqual(["full", ["new", "old"], ["old"]]);
  drafts.remove(old.id);
  expect([drafts.trouble, drafts.allSaved, sources()]).toEqual([undefined, true, ["new"]]);
});
