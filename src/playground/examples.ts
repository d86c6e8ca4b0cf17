import brackets from "../../content/examples/brackets.js?raw";
import flood from "../../content/examples/flood.js?raw";
import knight from "../../content/examples/knight.js?raw";
import latin from "../../content/examples/latin.ts?raw";
import type { Code } from "./code.ts";

export const EXAMPLES: (Code & { key: string; about: string })[] = [
  { key: "knight", name: "Knight’s tour", about: "Try, mark, recurse, unmark", source: knight },
  { key: "flood", name: "Flood fill", about: "Marks that stay", source: flood },
  { key: "brackets", name: "Balanced brackets", about: "A tree of calls", source: brackets },
  { key: "latin", name: "Latin square", about: "A class, in TypeScript", source: latin },
  { key: "empty", name: "Empty page", about: "Start from nothing", source: "" },
];
