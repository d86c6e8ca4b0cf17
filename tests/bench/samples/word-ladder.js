// Counts the chains of words in which each differs from the last by one letter.
const words = "cat cot cog dog dot hot hat hit bit bat bag big dig fig fog log lot let".split(" ");
const near = (a, b) => [...a].filter((letter, i) => letter !== b[i]).length === 1;
function chains(word, left, seen = []) {
  if (left === 0) return 1;
  return words
    .filter((next) => near(word, next) && !seen.includes(next))
    .reduce((sum, next) => sum + chains(next, left - 1, [...seen, word]), 0);
}
console.log(chains("cat", 13));
