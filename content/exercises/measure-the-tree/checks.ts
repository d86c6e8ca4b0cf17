import { type Case, exactly } from "../../../src/exercises/cases.ts";

function widens(size: number, expected: number[]): Case {
  return exactly(`pathsByLength(${size}, ${expected.length - 1})`, expected, (result) => {
    if (!Array.isArray(result) || result.length !== expected.length) {
      return "The list has the wrong length. The search must stop going deeper when `move` reaches `moves`.";
    }
    const move = expected.findIndex((paths, index) => paths !== result[index]);
    return Number(result[move]) > expected[move]
      ? `\`paths[${move}]\` is too large. Is each square marked before the knight moves on?`
      : `\`paths[${move}]\` is too small. Count at every mark, and unmark on every way out of the call.`;
  });
}

export default [
  widens(8, [1, 2, 10]),
  widens(3, [1, 2, 2, 2, 2, 2, 2, 2, 0]),
  widens(5, [1, 2, 10, 26, 80, 256, 648]),
  widens(8, [1, 2, 10, 50, 268, 1268, 5852]),
];
