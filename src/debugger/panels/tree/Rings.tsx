import type { JSX } from "preact";
import { type Square, sameSquare } from "../squares.ts";
import type { Placed } from "./layout.ts";

interface Props {
  placed: Placed[];
  /** The square being pointed at, here or in another panel. */
  lit?: Square;
  /** The node whose repeats are shown. */
  subject?: Placed;
  /** The node that has the keyboard. */
  focused?: Placed;
}

function outline({ x, y, width, height }: Placed, gap: number): string {
  const [across, down, r] = [width - 14, height - 14, 7 + gap];
  const turn = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
  const sides = `h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}`;
  return `M${x - across / 2} ${y - gap}${sides}${turn(1, -1)}z`;
}

/** Rings round the nodes that go with what is pointed at. They leave the nodes themselves alone. */
export function Rings({ placed, lit, subject, focused }: Props): JSX.Element {
  const key = subject?.node.key;
  const repeats = key === undefined ? [] : placed.filter(({ node }) => node.key === key);
  const onSquare = lit ? placed.filter(({ node }) => sameSquare(lit, node.square)) : [];
  const ringed = new Set([...onSquare, ...(repeats.length > 1 ? repeats : [])]);
  return (
    <g class="tree-rings">
      {[...ringed].map((item) => (
        <path key={item.node.id} data-lit={item.node.id} d={outline(item, 2.5)} />
      ))}
      {focused && <path class="tree-focus" d={outline(focused, ringed.has(focused) ? 5.5 : 3)} />}
    </g>
  );
}
