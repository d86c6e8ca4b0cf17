/** What the values that calls return say about a search. */
import { returnsFrom } from "../languages/lines.ts";
import { sameValue, type Value } from "../runtime/value.ts";
import { changesBetween } from "./changes.ts";
import { isComplete, type Node, type Rehearsal } from "./rehearsal.ts";
import { isContainer, itemsOf, kindOf, sizeOf } from "./values.ts";

export const resultOf = (node: Node): Value => node.exit?.value;

export function succeeded(node: Node): boolean {
  const value = resultOf(node);
  return kindOf(value) === "list" ? sizeOf(value) > 0 : !!value;
}

/** Whether each call succeeds when any of its calls does. */
function passesUp(nodes: Node[], canFail: boolean): boolean {
  const ended = nodes.filter(({ exit }) => exit);
  const results = ended.map(resultOf);
  const isVerdict = (value: Value): boolean => !value || value === true || value === 1;
  const fails = (value: Value): boolean => value === null || value === false || value === undefined;
  const isFind = results.every(
    (value) => fails(value) || isContainer(value) || typeof value === "string",
  );
  if (!results.every(isVerdict) && !isFind) return false;
  const above = ended.filter(({ children }) => children.some(succeeded));
  const goesOn = above.some(({ children }) => children.slice(0, -1).some(succeeded));
  // A check of a whole tree also succeeds throughout, and a walk that builds one never fails.
  const anyPassed = above.some(succeeded);
  if (
    goesOn &&
    anyPassed &&
    !(results.includes(false) && above.some(({ children }) => !children.every(succeeded)))
  )
    return false;
  if (
    !results.every(isVerdict) &&
    !above.every(
      (node) => kindOf(resultOf(node)) === kindOf(resultOf(node.children.find(succeeded) as Node)),
    )
  )
    return false;
  if (!results.every(isVerdict) && !results.some(fails) && !canFail) return false;
  // Callers that drop every success are a mistake in the search, which has solutions all the same.
  const isDropped =
    results.includes(true) && !ended.some((node) => node.children.length > 0 && succeeded(node));
  return above.every(succeeded) || isDropped;
}

/** Whether each call gives as many answers as its calls gave, with or without one of its own. */
function addsUp(nodes: Node[], measure: (value: Value) => number): boolean {
  const inner = nodes.filter((node) => isComplete(node) && node.children.length > 0);
  const sumOf = ({ children }: Node): number =>
    children.reduce((sum, child) => sum + measure(resultOf(child)), 0);
  return (
    inner.length > 0 &&
    inner.every((node) => measure(resultOf(node)) === sumOf(node)) &&
    nodes.some(({ children }) => children.length > 1)
  );
}

/** The base cases whose success the callers pass up or add up. */
export function successStops(nodes: Node[], canFail: boolean): number[] {
  const amount = (value: Value): number =>
    typeof value === "number" || typeof value === "boolean" ? Number(value) : NaN;
  const length = (value: Value): number => (kindOf(value) === "list" ? sizeOf(value) : NaN);
  const measure = [amount, length].find((one) => addsUp(nodes, one));
  if (!measure && !passesUp(nodes, canFail)) return [];
  const stops: number[] = [];
  const ended = nodes.filter(({ exit }) => exit);
  for (const [stop, group] of Map.groupBy(ended, ({ exit }) => exit?.stop as number)) {
    const winners = group.filter(succeeded);
    const origins = winners.filter(({ children }) => !children.some(succeeded));
    if (origins.length === 0) continue;
    const isOne = !measure || origins.every((node) => measure(resultOf(node)) === 1);
    // A sort also adds up the lengths of its parts, but hands back the very items that it was given.
    const echoes = (node: Node): boolean =>
      !isContainer(itemsOf(resultOf(node))?.[0]) &&
      node.params.some((name) => sameValue(node.entry?.[name], resultOf(node)));
    if (measure === length && origins.every(echoes)) return [];
    const isEmptyList = (node: Node): boolean => !succeeded(node) && isContainer(resultOf(node));
    if (origins.length < winners.length || !isOne || group.some(isEmptyList)) return [];
    stops.push(stop);
  }
  return stops;
}

/** The containers that the search fills and then answers from, with the stops that do answer. */
export function findMemos({ nodes, source }: Rehearsal): { places: string[]; stops: number[] } {
  const complete = nodes.filter(isComplete);
  const sample = complete.filter(({ children }) => children.length > 0).slice(-12);
  const filled = new Set(
    sample.flatMap(({ entry = {}, exit }) =>
      changesBetween(entry, exit?.scope ?? {}).map(({ place }) => place),
    ),
  );
  const places = new Set<string>();
  const stops: number[] = [];
  for (const [stop, group] of Map.groupBy(complete, ({ exit }) => exit?.stop as number)) {
    const read = returnsFrom(source.codeAt(stop));
    const place = read && [...filled].find((one) => one === read || one.startsWith(`${read}.`));
    if (!place) continue;
    places.add(read);
    if (group.every(({ children }) => children.length === 0)) stops.push(stop);
  }
  return { places: [...places], stops };
}
