// Every way to balance three pairs of brackets. Open the Tree to see them all.
// Nothing needs taking back here: each call has a string of its own.
function brackets(text, toOpen, toClose) {
  if (toOpen === 0 && toClose === 0) {
    console.log(text);
    return 1;
  }
  let count = 0;
  if (toOpen > 0) count += brackets(text + "(", toOpen - 1, toClose + 1);
  if (toClose > 0) count += brackets(text + ")", toOpen, toClose - 1);
  return count;
}

console.log(brackets("", 3, 0), "ways");
