/**
 * Two machines under one set of controls. Each keeps its own undo stack, and a command that moves
 * only one of them (the other has finished, say) is on only one stack. So the pair notes how deep
 * both stacks were before each command, and Undo returns both to those depths. Depths can be trusted
 * only once both sides have answered, which is why commands wait their turn here.
 */
import type { Command, Mode, Session } from "../debugger/session.ts";

export type Side = 0 | 1;
export type Both<T> = [left: T, right: T];

export const SIDES: Both<Side> = [0, 1];

/** These add nothing to an undo stack, and must not wait. */
const IMMEDIATE: Command["type"][] = ["stop", "pace", "visible", "breakpoints", "resume"];
/** The pair is in the first of these modes that either side is in. */
const MODES: Mode[] = ["playing", "running", "loading", "paused", "failed", "finished"];

export class Pair {
  #sessions: Both<Session>;
  /** Each side as it was when last sent a command that it has not yet answered. */
  #awaited: Both<Session | undefined> = [undefined, undefined];
  #queue: { command: Command; sides: Side[] }[] = [];
  #depths: Both<number> = [0, 0];
  #past: Both<number>[] = [];
  #future: Both<number>[] = [];
  /** Whether the next change belongs to a new command. */
  #fresh = true;
  #dragging = false;

  constructor(sessions: Both<Session>) {
    this.#sessions = sessions;
  }

  /** Takes in the sides as they now are. */
  observe(sessions: Both<Session>): void {
    this.#sessions = sessions;
    for (const side of SIDES) {
      const [then, now] = [this.#awaited[side], sessions[side]];
      const busy = now.mode === "running" || now.mode === "loading";
      const silent = busy && now.view === then?.view && now.reach === then.reach;
      if (now !== then && !silent) this.#awaited[side] = undefined;
    }
    if (SIDES.every((side) => sessions[side].undos === this.#depths[side])) return;
    if (this.#fresh) this.#past.push(this.#depths);
    this.#fresh = false;
    this.#future = [];
    this.#depths = [sessions[0].undos, sessions[1].undos];
  }

  /** Passes on the commands whose turn has come. */
  flush(): void {
    while (!this.#awaited.some(Boolean)) {
      const next = this.#queue.shift();
      if (!next) return;
      this.#dispatch(next.command, next.sides);
    }
  }

  send(command: Command, sides: Side[]): void {
    if (command.type === "stop")
      this.#queue = this.#queue.filter((item) => item.command.type === "release");
    if (IMMEDIATE.includes(command.type)) {
      for (const side of sides) this.#sessions[side].send(command);
      return;
    }
    if (command.type === "scrub" && this.#queue.at(-1)?.command.type === "scrub") this.#queue.pop();
    this.#queue.push({ command, sides });
    this.flush();
  }

  /** One side, moved alone, but sharing Undo and Redo. */
  alone(side: Side): Session {
    return {
      ...this.#sessions[side],
      undos: this.#past.length,
      redos: this.#future.length,
      send: (command) => this.send(command, [side]),
    };
  }

  /** What a toolbar needs to drive both: it is at the start, or at the end, only when both are. */
  together(): Session {
    const [left, right] = this.#sessions;
    return {
      ...this.alone(0),
      mode: MODES.find((mode) => left.mode === mode || right.mode === mode) ?? left.mode,
      view: {
        ...left.view,
        step: Math.max(left.view.step, right.view.step),
        outcome: left.view.outcome && right.view.outcome,
      },
      send: (command) => this.send(command, SIDES),
    };
  }

  #dispatch(command: Command, sides: Side[]): void {
    const { type } = command;
    if (type === "undo") this.#retrace(command, this.#past, this.#future);
    else if (type === "redo") this.#retrace(command, this.#future, this.#past);
    else {
      if (!(type === "scrub" && this.#dragging)) this.#fresh = true;
      this.#dragging = type === "scrub";
      for (const side of sides) {
        if (type !== "play" || !this.#sessions[side].view.outcome) this.#tell(side, command);
      }
    }
  }

  #retrace(command: Command, from: Both<number>[], to: Both<number>[]): void {
    const [depths, goal] = [this.#depths, from.pop()];
    if (!goal) return;
    to.push(depths);
    this.#depths = goal;
    this.#fresh = true;
    for (const side of SIDES) if (goal[side] !== depths[side]) this.#tell(side, command);
  }

  #tell(side: Side, command: Command): void {
    this.#awaited[side] = this.#sessions[side];
    this.#sessions[side].send(command);
  }
}
