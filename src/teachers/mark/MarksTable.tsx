import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Exercise } from "../../exercises/schema.ts";
import { Ticks } from "../../exercises/Ticks.tsx";
import { count } from "../../text/numbers.ts";
import { notesOn, type Row } from "./row.ts";

interface Props {
  rows: Row[];
  exercise: Exercise;
  /** Shows only the rows with this mistake. */
  mistake?: string;
  onOpen(row: Row): void;
}

/** The rows come in the order of their names. */
const ORDERS: Record<string, (a: Row, b: Row) => number> = {
  Name: () => 0,
  "Checks passed": (a, b) => (a.mark?.passed ?? 0) - (b.mark?.passed ?? 0),
  Calls: (a, b) => (a.mark?.calls ?? 0) - (b.mark?.calls ?? 0),
};

export function MarksTable({ rows, exercise, mistake, onOpen }: Props): JSX.Element {
  const [{ by, down }, setOrder] = useState({ by: "Name", down: false });
  const sorted = rows.filter(({ mark }) => !mistake || mark?.mistake === mistake).sort(ORDERS[by]);
  const total = exercise.checks.length;

  function line(row: Row, index: number): JSX.Element {
    const { name, path, mark } = row;
    const notes = notesOn(row, rows, exercise);
    return (
      <tr key={index} data-passed={mark && mark.passed === total}>
        <th scope="row" title={path}>
          {mark?.results.length ? (
            <button type="button" onClick={() => onOpen(row)}>
              {name}
            </button>
          ) : (
            name
          )}
        </th>
        <td>{mark && `${mark.passed} of ${total}`}</td>
        <td>{mark?.results.length ? count(mark.calls) : ""}</td>
        <td>
          {mark ? <Ticks text={mark.finding ?? ""} /> : <small>Waiting</small>}
          {notes.length > 0 && <small>{`${notes.join(" ")} From ${path}`}</small>}
        </td>
      </tr>
    );
  }

  return (
    <table class="marks" aria-label="Marks">
      <thead>
        <tr>
          {Object.keys(ORDERS).map((title) => (
            <th
              key={title}
              scope="col"
              aria-sort={title === by ? (down ? "descending" : "ascending") : undefined}
            >
              <button
                type="button"
                onClick={() => setOrder({ by: title, down: title === by && !down })}
              >
                {title}
              </button>
            </th>
          ))}
          <th scope="col">Finding</th>
        </tr>
      </thead>
      <tbody>{(down ? sorted.reverse() : sorted).map(line)}</tbody>
    </table>
  );
}
