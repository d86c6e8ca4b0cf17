import { type Case, exactly, satisfying } from "../../../src/exercises/cases.ts";
import type { Value } from "../../../src/runtime/value.ts";

/** One word for each country, with a digit for each of its neighbours. */
function read(map: string): number[][] {
  return map.split(" ").map((word) => [...word].map(Number));
}

function call(map: string, colours: number): string {
  return `colourMap(${JSON.stringify(read(map)).replaceAll(",", ", ")}, ${colours})`;
}

function possible(map: string, colours: number): Case {
  const neighbours = read(map);
  return satisfying(call(map, colours), "a colour for each country", (result) => {
    if (result === null) {
      return "It can be done. When a country has no colour left, go back and change an earlier one.";
    }
    const isColour = (n: Value): boolean => Array.from({ length: colours }).some((_, i) => i === n);
    if (!Array.isArray(result) || result.length !== neighbours.length || !result.every(isColour)) {
      return `The list needs ${neighbours.length} colours, each from 0 to ${colours - 1}. Are colours taken back even after success?`;
    }
    const clash = neighbours.findIndex((others, c) => others.some((o) => result[o] === result[c]));
    return clash < 0 ? undefined : `Country ${clash} has the same colour as a neighbour.`;
  });
}

function impossible(map: string, colours: number): Case {
  return exactly(call(map, colours), null, () => "That many colours are not enough for this map.");
}

export default [
  possible("12 02 01", 3),
  impossible("12 02 01", 2),
  possible("2 3 03 12", 2),
  impossible("12345 025 013 024 035 014", 3),
  possible("12345 025 013 024 035 014", 4),
];
