/** A listing's variables arrive as plain values. A view says what it expects of each, and is checked. */
import type { Value, Variables } from "../../runtime/value.ts";

type Guard<T extends Value> = (value: Value) => value is T;
type Typed<Shape> = { [Name in keyof Shape]: Shape[Name] extends Guard<infer T> ? T : never };

export const isNumber = (value: Value): value is number => typeof value === "number";
export const isString = (value: Value): value is string => typeof value === "string";
export const isBoolean = (value: Value): value is boolean => typeof value === "boolean";

export function isListOf<T extends Value>(isItem: Guard<T>): Guard<T[]> {
  return (value): value is T[] => Array.isArray(value) && value.every(isItem);
}

export const isNumbers = isListOf(isNumber);
export const isGrid = isListOf(isNumbers);

/**
 * Reads variables of the given types, and throws if one has another. A variable that is out of scope
 * is undefined, so a view must go by the line's tag before it relies on one.
 */
export function typed<Shape extends Record<string, (value: Value) => boolean>>(
  shape: Shape,
): (variables: Variables) => Typed<Shape> {
  const checked = new WeakSet<Variables>();
  return (variables) => {
    if (!checked.has(variables)) {
      for (const [name, holds] of Object.entries(shape)) {
        const value = variables[name];
        if (value !== undefined && !holds(value)) throw new TypeError(`${name} cannot be drawn.`);
      }
      checked.add(variables);
    }
    return variables as Typed<Shape>;
  };
}
