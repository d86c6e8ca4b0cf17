// Puts +, - or * between digits to reach a target.
function addOperators(digits, target) {
  const found = [];
  (function go(at, text, total, last) {
    if (at === digits.length) {
      if (total === target) found.push(text);
      return;
    }
    for (let end = at + 1; end <= digits.length; end++) {
      const piece = digits.slice(at, end);
      const value = Number(piece);
      if (at === 0) go(end, piece, value, value);
      else {
        go(end, `${text}+${piece}`, total + value, value);
        go(end, `${text}-${piece}`, total - value, -value);
        go(end, `${text}*${piece}`, total - last + last * value, last * value);
      }
    }
  })(0, "", 0, 0);
  return found;
}
console.log(addOperators("123456789123", 100).length);
