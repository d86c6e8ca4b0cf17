/**
 * An assignment makes an ordinary property: enumerable, writable and no accessor. To check that of
 * every item of every array would cost ten times as much as copying it. But a property of any other
 * sort can only come from a handful of built-ins, so those are made to note the objects they touch.
 */

/** Objects whose properties have to be read and copied one descriptor at a time. */
export const redefined = new WeakSet<object>();

/** The original, with which the engine can define a property and leave no note. */
export const { defineProperty } = Object;

type Touched = (self: unknown, args: unknown[], result: unknown) => unknown;

const target: Touched = (_, args) => args[0];
const receiver: Touched = (self) => self;
const created: Touched = (_, args, result) => args[1] && result;

const DEFINERS: [holder: object, name: string, touched: Touched][] = [
  [Object, "defineProperty", target],
  [Object, "defineProperties", target],
  [Object, "create", created],
  [Reflect, "defineProperty", target],
  [Error, "captureStackTrace", target],
  [Object.prototype, "__defineGetter__", receiver],
  [Object.prototype, "__defineSetter__", receiver],
];

export function noteDefinitions(): void {
  for (const [holder, name, touched] of DEFINERS) {
    const original = Reflect.get(holder, name);
    const { [name]: noting } = {
      [name](this: unknown, ...args: unknown[]): unknown {
        let result: unknown;
        try {
          result = Reflect.apply(original, this, args);
          return result;
        } finally {
          const object = touched(this, args, result);
          if (Object(object) === object) redefined.add(object as object);
        }
      },
    };
    if (original)
      Reflect.set(holder, name, defineProperty(noting, "length", { value: original.length }));
  }
}

/** Whether all that a program has put in `object` are ordinary properties with string keys. */
export function isOrdinary(object: object): boolean {
  const isBare = Object.isExtensible(object) && Object.getOwnPropertySymbols(object).length === 0;
  return isBare && !redefined.has(object);
}
