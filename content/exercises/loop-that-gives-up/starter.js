function countCodes(length, highest) {
  const code = [];
  let count = 0;
  let digit;

  function extend() {
    if (code.length === length) {
      count++; // @solution
      return;
    }
    for (digit = 1; digit <= highest; digit++) {
      if (digit === code.at(-1)) continue;
      code.push(digit); // @mark
      extend();
      code.pop(); // @unmark
    }
  }

  extend();
  return count;
}
