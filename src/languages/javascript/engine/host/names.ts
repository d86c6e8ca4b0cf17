export const words = (list: string): string[] => list.trim().split(/\s+/);

/** Globals that are the same everywhere and remember nothing. */
export const STANDARD = new Set(
  words(`undefined NaN Infinity Object Array String Number Boolean BigInt Symbol RegExp JSON Reflect
    Map Set WeakMap WeakSet Iterator Intl ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray
    Int16Array Uint16Array Int32Array Uint32Array Float16Array Float32Array Float64Array BigInt64Array
    BigUint64Array Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError
    URIError parseInt parseFloat isNaN isFinite encodeURI encodeURIComponent decodeURI
    decodeURIComponent escape unescape structuredClone atob btoa TextEncoder TextDecoder
    DisposableStack SuppressedError`),
);

/** Globals of which the engine has its own, so that a run can be replayed. */
export const REPLACED = new Set(words("Math Date console performance process require"));

/** The methods of `Iterator.prototype` that iterate. */
export const ITERATOR_HELPERS = words(
  "map filter take drop flatMap forEach reduce some every find toArray",
);
