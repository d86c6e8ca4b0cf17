import type { JSX } from "preact";
import type { Start } from "../../../runtime/execution.ts";
import type { Move } from "../../../runtime/move.ts";
import { Recording } from "../../../runtime/recording.ts";
import { furthestOf } from "../../navigation.ts";
import type { Setup } from "../../puzzle.ts";
import { buildTree } from "./buildTree.ts";
import { CallCache } from "./CallCache.ts";
import { layout, type Size } from "./layout.ts";
import { WholeTree } from "./WholeTree.tsx";

const MOST_NODES = 400;

interface Options {
  /** Its accessible name. */
  name: string;
  /** The step to show. The last, unless given. */
  at?: Move;
  /** The proportions to aim for. */
  room?: Size;
}

/** The whole tree of a small run as a still picture, for use at build time. */
export async function treePicture(
  setup: Setup,
  start: Start,
  { name, at = { to: "end" }, room = { width: 640, height: 360 } }: Options,
): Promise<JSX.Element> {
  const recording = new Recording(start);
  const [end, here] = [{ to: "end" } as const, at].map((move) =>
    recording.answer<"peek">({ topic: "peek", from: 0, move }),
  );
  const { roots, whole } = await buildTree({
    cache: new CallCache(setup.tree.functions),
    ask: async (question) => recording.answer(question),
    furthest: furthestOf(end),
    opened: new Map(),
    unfold: MOST_NODES,
    setup,
    here,
  });
  if (!whole) throw new Error(`"${name}" has more than ${MOST_NODES} nodes, too many to read.`);
  return (
    <WholeTree
      layout={layout(roots, setup, room, { least: 0, read: 1, most: 1 })}
      rules={setup}
      name={name}
    />
  );
}
