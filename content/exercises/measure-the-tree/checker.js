function flaw(result, { expected }) {
  if (!Array.isArray(result) || result.length !== expected.length) {
    return "The list has the wrong length. The search must stop going deeper when `move` reaches `moves`.";
  }
  const move = expected.findIndex((paths, index) => paths !== result[index]);
  return result[move] > expected[move]
    ? `\`paths[${move}]\` is too large. Is each square marked before the knight moves on?`
    : `\`paths[${move}]\` is too small. Count at every mark, and unmark on every way out of the call.`;
}
