import { CallTree } from "./branches.ts";
import type { Start } from "./execution.ts";
import type { Explanation, Guide } from "./explanation.ts";
import { followGuide, trimmed } from "./guided.ts";
import { createHistory, type History } from "./history/history.ts";
import { Player, type Task } from "./history/player.ts";
import { LastState } from "./lastState.ts";
import type { Interruption } from "./move.ts";
import { profile } from "./profile.ts";
import type { Answer, Question, Topic } from "./protocol.ts";
import { locate } from "./travel/locate.ts";

export type Explain = (start: Start, lines: string[]) => Task<Explanation>;

/** Answers questions about one run. Side questions use a second player, and so never move the first. */
export class Recording {
  readonly reader: Player;
  private readonly history: History;
  private readonly guide?: Guide;
  private readonly explain?: Explain;
  private readonly lastState?: LastState;
  private side?: { player: Player; tree: CallTree };

  /** `budget` is the most bytes of history to keep. */
  constructor(
    start: Start,
    budget?: number,
    { guide, explain }: { guide?: Guide; explain?: Explain } = {},
  ) {
    this.guide = guide;
    this.lastState = guide && new LastState(guide);
    this.explain = explain;
    this.history = createHistory(() => start(guide?.tags), budget);
    this.reader = new Player(this.history);
  }

  *work(question: Question): Task<Answer> {
    const { guide } = this;
    const go = guide ? followGuide(guide) : locate;
    if (question.topic === "explain") {
      if (!this.explain) throw new Error("This worker does not explain programs.");
      return yield* this.explain(this.history.start, question.lines);
    }
    if (question.topic === "travel") {
      const { from, move } = question;
      const breakpoints: Interruption[] = [...question.breakpoints];
      if (this.reader.execution.info.stops.some(({ breaks }) => breaks))
        breakpoints.push({ kind: "statement" });
      const { step, breakpoint } = yield* go(this.reader, from, move, breakpoints);
      const view = yield* this.reader.view(step);
      if (!this.lastState?.isWanted(view)) return { view, breakpoint };
      return {
        view: { ...view, last: yield* this.lastState.before(this.second().player, view.step) },
        breakpoint,
      };
    }
    const { player, tree } = this.second();
    switch (question.topic) {
      case "peek":
        return yield* player.view((yield* go(player, question.from, question.move)).step);
      case "profile":
        return yield* profile(player, question);
      case "branches":
        return trimmed(yield* tree.branches(question), guide);
    }
  }

  private second(): { player: Player; tree: CallTree } {
    const player = this.side?.player ?? new Player(this.history);
    this.side ??= { player, tree: new CallTree(player) };
    return this.side;
  }

  /** Works a question through with no break. */
  answer<T extends Topic>(question: Question<T>): Answer<T> {
    const task = this.work(question as Question);
    for (;;) {
      const next = task.next();
      if (next.done) return next.value as Answer<T>;
    }
  }
}
