import { type Case, exactly } from "../../../src/exercises/cases.ts";

function finds(words: string[], expected: string[]): Case {
  const list = words.map((word) => `"${word}"`).join(", ");
  return exactly(`findWords(["cat", "ore", "wnd"], [${list}])`, expected, (result) =>
    Array.isArray(result) && result.some((word) => !expected.includes(String(word)))
      ? "A word was found that uses a square twice, or is not there at all. The mark is still needed."
      : "A word is missing. A search that succeeds may be leaving its marks behind for the next one.",
  );
}

export default [
  finds(["cat", "car"], ["cat", "car"]),
  finds(["cow", "core", "crow", "own"], ["cow", "core", "own"]),
  finds(["tat", "rare", "red"], ["red"]),
];
