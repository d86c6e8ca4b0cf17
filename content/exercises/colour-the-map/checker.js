function flaw(result, { given: [neighbours, colours] }) {
  if (result === null) {
    return "It can be done. When a country has no colour left, go back and change an earlier one.";
  }
  const isColour = (n) => Number.isInteger(n) && n >= 0 && n < colours;
  if (!Array.isArray(result) || result.length !== neighbours.length || !result.every(isColour)) {
    return `The list needs ${neighbours.length} colours, each from 0 to ${colours - 1}. Are colours taken back even after success?`;
  }
  const clash = neighbours.findIndex((others, c) => others.some((o) => result[o] === result[c]));
  if (clash >= 0) return `Country ${clash} has the same colour as a neighbour.`;
}
