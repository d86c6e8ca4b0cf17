import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../../../puzzles/kit/board/Board.tsx";
import { same, through } from "../../../puzzles/kit/board/geometry.ts";
import { Knight } from "../../../puzzles/knight/Knight.tsx";
import { OrderEditor } from "../../../puzzles/knight/OrderEditor.tsx";
import { CLOCKWISE, jumpsFrom } from "../../../puzzles/knight/rules.ts";
import { href } from "../../../text/href.ts";
import { count } from "../../../text/numbers.ts";
import { MEASURES, type Trial, useTrials } from "./useTrials.ts";
import "./figures.css";

const MIDDLE = { x: 2, y: 2 };
const ROWS = 6;

function shuffled(): string {
  const letters = [...CLOCKWISE];
  return Array.from(CLOCKWISE, () => letters.splice(Math.random() * letters.length, 1)).join("");
}

/** Reorder the eight directions, and measure what that does to the search. */
export function OrderTrials(): JSX.Element {
  const [order, setOrder] = useState(CLOCKWISE);
  const { trials, running, fault, run, stop } = useTrials(ROWS);
  const jumps = jumpsFrom(MIDDLE, order);

  function shuffle(): void {
    const random = shuffled();
    setOrder(random);
    run(random);
  }

  return (
    <section class="order-trials" aria-label="Move orders">
      <div class="order-board">
        <Board
          numbered={false}
          width={5}
          height={5}
          cell={(square) => {
            const at = jumps.findIndex((jump) => same(jump, square));
            if (at < 0) return { label: same(square, MIDDLE) ? "the knight" : "empty" };
            const { label } = jumps[at];
            return { label: `direction ${label}, place ${at + 1}`, ring: true, content: label };
          }}
          under={<polyline class="order-line" points={through(jumps)} />}
        >
          <Knight {...MIDDLE} />
        </Board>
      </div>
      <div class="order-controls">
        <OrderEditor order={order} onChange={setOrder} />
        <div class="order-actions">
          <button type="button" class="button primary" onClick={running ? stop : () => run(order)}>
            {running ? "Stop" : "Try this order"}
          </button>
          <button type="button" class="button" onClick={shuffle}>
            Try a random one
          </button>
        </div>
      </div>
      <div class="order-results" aria-busy={running}>
        <table class="figure-table">
          <caption class="eyebrow">Marks, from the corner</caption>
          <thead>
            <tr>
              <th scope="col">Order</th>
              {MEASURES.map(({ heading }) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>{trials.map(row)}</tbody>
        </table>
        {trials.length === 0 && <p>Each order that you try adds a row here.</p>}
        {fault && (
          <p class="alert" role="alert">
            {fault}
          </p>
        )}
      </div>
    </section>
  );
}

function row({ order, readings }: Trial): JSX.Element {
  return (
    <tr key={order}>
      <th scope="row">{order}</th>
      {MEASURES.map(({ side }, index) => {
        const reading = readings[index];
        if (!reading) return <td />;
        const address = `/debugger/#program=knight&board=${side}x${side}&order=${order}&step=${reading.step}`;
        return (
          <td>
            {reading.done ? (
              <a href={href(address)}>{count(reading.marks)}</a>
            ) : (
              `over ${count(reading.marks)}`
            )}
          </td>
        );
      })}
    </tr>
  );
}
