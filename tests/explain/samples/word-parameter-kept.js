// search=spell board=null finding=missing-unmark marks=any solutions=any
const pad = { 2: "abc", 3: "def" };
const res = [];
function spell(digits, i, word) {
  if (i === digits.length) {
    res.push(word);
    return;
  }
  for (const letter of pad[digits[i]]) {
    word += letter;
    spell(digits, i + 1, word);
  }
}
spell("23", 0, "");
console.log(res);
