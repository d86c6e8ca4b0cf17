import type { Move, Stride } from "../../runtime/move.ts";
import type { Control } from "../parts.ts";
import type { Params } from "../puzzle.ts";
import type { Command, Session } from "../session.ts";

/** Something that the reader can do, by button, menu or key. */
export interface Action {
  name: string;
  /** Spelled as in `aria-keyshortcuts`. The first is a plain key. */
  keys: string;
  command: Command;
  help?: string;
}

export function travel(move: Move): Command {
  return { type: "travel", move };
}

function action(name: string, keys: string, command: Command, help?: string): Action {
  return { name, keys, command, help };
}

const on = (by: Stride): Command => travel({ by });
const back = (by: Stride): Command => travel({ by, back: true });

export const BUTTONS = {
  back: action("Step back", "B", back("step"), "Go one step earlier."),
  step: action("Step", "S F11", on("step"), "Run one line, going into any call that it makes."),
  over: action("Step over", "O F10", on("over"), "Run one line and the whole of any call in it."),
  out: action("Step out", "U Shift+F11", on("out"), "Finish this call and stop in its caller."),
  move: action("Next move", "M", on("move"), "Run to just after the next mark or unmark."),
  play: action("Play", "P", { type: "play" }, "Watch the search go by itself."),
  solution: action("Run to solution", "N", on("solution"), "Run until the next solution is found."),
  end: action("Run to end", "E", on("breakpoint"), "Run to the last step, or to a breakpoint."),
  undo: action("Undo", "Z", { type: "undo" }, "Take back your last command, however far it went."),
  redo: action("Redo", "Y", { type: "redo" }, "Repeat the command that you took back."),
  restart: action("Restart", "R", { type: "restart" }, "Go back to the beginning."),
} satisfies Partial<Record<Control, Action>>;

export const PAUSE = action("Pause", "P", { type: "stop" }, "Stay at the step reached.");
export const STOP = { ...PAUSE, name: "Stop", keys: "X Escape" };

export const FORWARDS = [
  action("Continue", "C", on("breakpoint")),
  action("Next dead end", "D", on("dead-end")),
  action("Whole search", "W", { type: "explore" }),
];

export const BACKWARDS = [
  action("Continue backwards", "Shift+C", back("breakpoint")),
  action("Previous dead end", "Shift+D", back("dead-end")),
  action("Previous solution", "Shift+N", back("solution")),
  action("Previous move", "Shift+M", back("move")),
  action("Step over backwards", "Shift+O", back("over")),
  action("Step out backwards", "Shift+U", back("out")),
];

/** Whether a command would do nothing here. */
export function isIdle({ command }: Action, { view, furthest, undos, redos }: Session): boolean {
  switch (command.type) {
    case "travel":
      return "back" in command.move ? view.step === 0 : !!view.outcome;
    case "play":
      return !!view.outcome;
    case "explore":
      return furthest.complete;
    case "undo":
      return !undos;
    case "redo":
      return !redos;
    default:
      return false;
  }
}

/** Opens the same program with some options changed. */
export function alter({ setup, send }: Session, changes: Params): void {
  if (setup.alter) send({ type: "open", setup: setup.alter(changes) });
}

/** The pages of the menu, with their names. */
export const PAGES = { commands: "More commands", "go-to": "Go to", keys: "Keys", speed: "Speed" };
export type Page = keyof typeof PAGES;
