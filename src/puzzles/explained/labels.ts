/** What a call is called: in the tree, on the stack and in sentences. */
import { callText } from "../../debugger/panels/callText.ts";
import type { NodeLabel } from "../../debugger/panels/tree/rules.ts";
import { type Change, changesBetween, isSwap } from "../../explain/changes.ts";
import { rowsOf } from "../../explain/grids.ts";
import { brief, fingerprint, isContainer, kindOf, sizeOf, valueAt } from "../../explain/values.ts";
import { swaps } from "../../languages/lines.ts";
import { hasTag } from "../../languages/listing.ts";
import type { Branch } from "../../runtime/branch.ts";
import type { Moment } from "../../runtime/moment.ts";
import { entriesOf, sameValue, type Value, type Variables } from "../../runtime/value.ts";
import { squareIn } from "./grids.ts";
import { isSearch, type Subject } from "./subject.ts";

const ARROWS = ["↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"];
const ROOM = 18;

const entryOf = ({ outer, frame }: Branch): Variables => ({ ...outer, ...frame.variables });
const lastName = (place: string): string => place.replace(/^(this|self)\./, "");

/** An answer in the making. Pieces of a text get a bar between them, and a long one shows its end. */
export function answerText({ lines }: Subject, value: Value, room: number): string {
  const isPieces =
    Array.isArray(value) &&
    typeof value[0] === "string" &&
    lines.some((code) => /\.(slice|substring)\(\w.*,|\[\w+ *: *\w/.test(code));
  const text = isPieces ? value.join("|") : brief(value, 400);
  return text.length > room ? `…${text.slice(1 - room).replace(/^[^ |]*(?=[ |].)/, "")}` : text;
}

/** A search call by the arguments that set it apart. One that is changed in place would not. */
export function callLabel(subject: Subject, { stack }: Moment, index: number): string {
  const frame = stack[index];
  if (frame.name.startsWith("<") && frame.params.length === 0) return frame.name;
  if (!isSearch(subject, frame)) return callText(frame, subject.spell);
  const telling = frame.params.filter(
    (name) => subject.state.includes(name) && !subject.changed.includes(name),
  );
  const text = (value: Value): string =>
    kindOf(value) === "object" ? brief(value, 14) : subject.spell(value, 14);
  if (telling.length === 1 && frame.params.length === 1)
    return `${frame.name}(${text(frame.variables[telling[0]])})`;
  const square = telling.length === 0 ? squareIn(subject, frame.variables) : undefined;
  if (square) return `${frame.name} at (${square.y}, ${square.x})`;
  const args = telling.map((name) => `${name}=${text(frame.variables[name])}`);
  return `${frame.name}(${args.join(", ") || (frame.params.some((name) => name !== "self") ? "…" : "")})`;
}

function changeText(changes: Change[], width?: number): string | undefined {
  if (isSwap(changes)) return `swap ${changes[0].key}, ${changes[1].key}`;
  const added = changes.filter(
    ({ op, within }) => op === "add" && (within === "list" || within === "set"),
  );
  if (added.length > 0)
    return `+${brief(
      added.map(({ after }) => after),
      11,
    )}`;
  const { key, op, before, after, within } =
    changes.find((change) => change.op !== "remove") ?? changes[0];
  if (op === "remove") return `without ${brief(before, 10, true)}`;
  if (key.length === 0 || changes.length > 2) return undefined;
  const parts =
    width && key.length === 1 ? [Math.floor(Number(key[0]) / width), Number(key[0]) % width] : key;
  const where =
    parts.length > 1 ? `(${parts.join(", ")})` : within === "list" ? `[${key}]` : key[0];
  return after === true ? where : `${where} = ${brief(after, 8, true)}`;
}

function differenceIn(
  subject: Subject,
  place: string,
  before: Value,
  after: Value,
): string | undefined {
  if (sameValue(before, after)) return undefined;
  if (typeof before === "string" && typeof after === "string") {
    return after.startsWith(before)
      ? `+${after.slice(before.length)}`
      : before.endsWith(after)
        ? `−${before.slice(0, before.length - after.length)}`
        : undefined;
  }
  if (typeof before === "number" && typeof after === "number") {
    const difference = Number((after - before).toPrecision(6));
    return Number.isFinite(difference)
      ? `${difference > 0 ? "+" : "−"}${Math.abs(difference)}`
      : undefined;
  }
  if (kindOf(before) === "object") {
    const fields = entriesOf(before).filter(([, item]) => sameValue(item, after));
    if (fields.length > 0 || !subject.changed.includes(place))
      return fields.length === 1 ? fields[0][0] : undefined;
  }
  if (!isContainer(before) || !isContainer(after)) return undefined;
  const listed = (value: Value): Value =>
    kindOf(value) === "tuple" ? entriesOf(value).map(([, item]) => item) : value;
  const changes = changesBetween({ part: listed(before) }, { part: listed(after) });
  const width = place === subject.board ? rowsOf(after, true)?.length : undefined;
  return changes.length > 0 ? changeText(changes, width) : undefined;
}

/** The choice that leads from a call to one that it makes. */
function edgeOf(subject: Subject, from: Branch, to: Branch): string | undefined {
  const { chosen, shown, board } = subject;
  const [before, after] = [entryOf(from), entryOf(to)];
  const [here, there] = [from, to].map(({ frame }) =>
    squareIn(
      subject,
      Object.fromEntries(frame.params.map((name) => [name, frame.variables[name]])),
    ),
  );
  const isPartial = (place: string): boolean =>
    isContainer(valueAt(after, place)) || typeof valueAt(after, place) === "string";
  if (
    here &&
    there &&
    !(board && chosen.includes(board) && rowsOf(valueAt(after, board))?.length === 9)
  ) {
    const [dx, dy] = [there.x - here.x, there.y - here.y];
    return Math.max(Math.abs(dx), Math.abs(dy)) === 1 ? ARROWS[3 * dy + dx + 4] : undefined;
  }
  const partial = [
    ...shown.slice(0, 1),
    ...(board ? [board] : []),
    ...(chosen.includes(shown[0]) ? [] : chosen),
  ].filter((place) => chosen.includes(place) && isPartial(place));
  for (const place of partial) {
    const text = differenceIn(subject, place, valueAt(before, place), valueAt(after, place));
    if (text) return text;
  }
  if (
    partial[0] &&
    partial[0] === shown[0] &&
    sameValue(valueAt(before, partial[0]), valueAt(after, partial[0]))
  ) {
    const keepsSize = sizeOf(valueAt(after, partial[0])) > 0 && subject.lines.some(swaps);
    return keepsSize ? "stay" : "skip";
  }
  const values = chosen.filter((place) => !isPartial(place) && shown.includes(place));
  const moved = values.filter((place) => !sameValue(valueAt(before, place), valueAt(after, place)));
  if (moved.length !== 1) return undefined;
  const step = differenceIn(subject, moved[0], valueAt(before, moved[0]), valueAt(after, moved[0]));
  const isChosenItem =
    subject.lines.some((code) => /\bfor\b|forEach/.test(code)) &&
    !subject.lines.some((code) =>
      new RegExp(`\\b${moved[0].replace(/\W/g, ".")} *[-+]`).test(code),
    );
  return isChosenItem ? undefined : step && lastName(moved[0]) + step;
}

/** `shown` are the parts of the working state that the reader wants on a node. */
export function nodeLabel(
  subject: Subject,
  shown: string[],
  branch: Branch,
  parent?: Branch,
): NodeLabel {
  const { frame, returned, exit } = branch;
  const entry = entryOf(branch);
  const parts = shown.filter((place) => Object.hasOwn(entry, place.split(".")[0]));
  const [first, ...rest] = parts;
  const via = parent && edgeOf(subject, parent, branch);
  const text = (place: string): string => {
    const value = valueAt(entry, place);
    return typeof value === "string" ? subject.spell(value, ROOM) : brief(value, ROOM, true);
  };
  const head = first === undefined ? undefined : valueAt(entry, first);
  const isPair =
    parts.filter((place) => typeof valueAt(entry, place) === "string").length > 1 &&
    subject.answers.length === 0;
  const leads =
    isContainer(head) || (typeof head === "string" && frame.params.length !== 1 && !isPair);
  const hasResult =
    returned &&
    returned.value !== undefined &&
    !(returned.value === null && subject.listing.language === "python");
  const result =
    hasResult && !isContainer(returned.value)
      ? `→ ${subject.spell(returned.value, 10)}`
      : undefined;
  const square = squareIn(subject, frame.variables);
  const values = parts.map((place) => text(place)).join(", ");

  const label =
    parts.length === 0
      ? (via ?? frame.name)
      : leads
        ? answerText(subject, head, ROOM)
        : square && parts.length > 1
          ? `(${values})`
          : `${frame.name}(${values})`;
  const others = leads ? rest.map((place) => `${lastName(place)} ${text(place)}`).join(", ") : "";
  const isScore = typeof returned?.value === "number" && subject.answers.length === 0;
  const isBare = branch.inside.calls === 1 && branch.inside.solutions === 0;
  const solves = hasTag(subject.listing, "solution");
  const failed = !hasResult || (solves && returned.value === false);
  return {
    label,
    note: (isScore ? result : undefined) ?? (others || (failed ? undefined : result)),
    via: parts.length === 0 || isPair ? undefined : via,
    key: `${frame.name} ${subject.state.map((place) => fingerprint(valueAt(entry, place)))}`,
    look:
      exit && subject.memoLines.includes(exit.line)
        ? "memo"
        : exit && isBare && failed
          ? "rejected"
          : undefined,
    square,
  };
}
