export const PANELS = [
  "board",
  "cursor",
  "code",
  "variables",
  "stack",
  "tree",
  "solutions",
  "output",
  "sentence",
  "counters",
  "timeline",
] as const;

export const CONTROLS = [
  "back",
  "step",
  "over",
  "out",
  "move",
  "play",
  "solution",
  "end",
  "undo",
  "redo",
  "menu",
  "settings",
  "restart",
] as const;

export type Panel = (typeof PANELS)[number];
export type Control = (typeof CONTROLS)[number];

/** What a prediction asks for. */
export type Predict = "square" | "line" | "return";
