import type { JSX } from "preact";
import { rowsOf } from "../../../explain/grids.ts";
import { brief, isBlank, isContainer, itemsOf, kindOf, sizeOf } from "../../../explain/values.ts";
import { entriesOf, type Value, type Variables } from "../../../runtime/value.ts";
import { count } from "../../../text/numbers.ts";
import type { Subject } from "../subject.ts";
import { Diagram } from "./Diagram.tsx";
import type { Part } from "./State.tsx";
import { graphOf, linksOf } from "./shapes.ts";

const MOST_ITEMS = 24;
const MOST_ANSWERS = 8;
const MOST_ROWS = 6;

interface Props {
  part: Part;
  parts: Part[];
  scope: Variables;
  subject: Subject;
}

function Rows({ rows, value }: { rows: Value[][]; value: Value }): JSX.Element {
  const own = itemsOf(value) ?? [];
  return (
    <table class="state-rows">
      <tbody>
        {rows.map((row, y) => (
          <tr>
            {row.map((cell) => (
              <td data-blank={isBlank(cell)}>
                {cell === true ? "✓" : cell === false || cell == null ? "·" : brief(cell, 5)}
              </td>
            ))}
            {isContainer(own[y]) && own.indexOf(own[y]) < y && (
              <td class="state-alias">≡ row {own.indexOf(own[y])}</td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One value as what it is: a plain value, a diagram, a small grid, or a row of items. */
export function Drawing({ part, parts, scope, subject }: Props): JSX.Element {
  const { value, role, pointers, names } = part;
  const isText = typeof value === "string" && pointers.size > 0;
  if (!isContainer(value) && !isText) return <b class="state-plain">{subject.spell(value, 40)}</b>;
  const walked = subject.state.map((place) => scope[place]);
  const shape =
    role === "answers" ? undefined : (linksOf(value, walked) ?? graphOf(names[0], value, walked));
  if (shape) return <Diagram shape={shape} name={names[0]} />;
  const rows = role === "answers" || subject.shown.includes(names[0]) ? undefined : rowsOf(value);
  const isGrid =
    rows &&
    rows.length > 1 &&
    rows.length <= MOST_ROWS &&
    rows[0].length > 2 &&
    rows[0].length <= MOST_ITEMS / 2;
  if (isGrid && typeof itemsOf(value)?.[0] !== "string") return <Rows rows={rows} value={value} />;

  const isKeyed = kindOf(value) === "map" || kindOf(value) === "object";
  const all = isText
    ? value.split("").map((letter, index): [string, Value] => [`${index}`, letter])
    : entriesOf(value);
  const most = role === "answers" ? MOST_ANSWERS : MOST_ITEMS;
  const focus = role === "input" ? Math.max(0, ...pointers.keys()) + 4 : all.length;
  const from = Math.max(0, Math.min(focus, all.length) - most);
  const shown = all.slice(from, from + most);
  const later = sizeOf(value) - from - shown.length;
  if (sizeOf(value) === 0) return <span class="state-more">empty</span>;
  return (
    <ul class="state-items" data-kind={kindOf(value)}>
      {from > 0 && <li class="state-more">{count(from)} more</li>}
      {shown.map(([key, item], index) => {
        const alias = isContainer(item) ? parts.find((other) => other.value === item) : undefined;
        const text = item === true ? "✓" : item === false ? "·" : brief(item, 28);
        return (
          <li>
            <span class="state-item" data-blank={item === false} title={subject.spell(item, 80)}>
              {isKeyed && <i>{key}: </i>}
              {text}
            </span>
            {alias && <span class="state-alias">≡ {alias.names[0]}</span>}
            {!isKeyed && pointers.has(from + index) && (
              <span class="state-pointer">{pointers.get(from + index)?.join(" ")}</span>
            )}
          </li>
        );
      })}
      {later > 0 && <li class="state-more">and more</li>}
    </ul>
  );
}
