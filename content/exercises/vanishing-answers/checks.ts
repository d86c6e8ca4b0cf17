import { inAnyOrder } from "../../../src/exercises/cases.ts";
import type { Value } from "../../../src/runtime/value.ts";

function diagnose(result: Value): string {
  const isEmpty = (order: Value): boolean => Array.isArray(order) && order.length === 0;
  return Array.isArray(result) && result.length > 0 && result.every(isEmpty)
    ? "Every answer is empty, just as `order` is when the search ends. They may all be the same array."
    : "Some orders are missing or repeated. The search itself was right: each `push` needs its `pop`.";
}

function orders(words: string): string[][] {
  return words.split(" ").map((word) => [...word]);
}

export default [
  inAnyOrder('arrangements(["a", "b"])', orders("ab ba"), diagnose),
  inAnyOrder('arrangements(["x", "y", "z"])', orders("xyz xzy yxz yzx zxy zyx"), diagnose),
  inAnyOrder("arrangements([7])", [[7]], diagnose),
];
