// search=build board=null marks=34 solutions=12
const letters = new Map();
for (const ch of "AABC") letters.set(ch, (letters.get(ch) || 0) + 1);
const words = [];
let word = "";
function build() {
  if (word.length === 4) {
    words.push(word);
    return;
  }
  for (const [ch, left] of letters) {
    if (left === 0) continue;
    letters.set(ch, left - 1);
    word += ch;
    build();
    word = word.slice(0, -1);
    letters.set(ch, left);
  }
}
build();
console.log(words.length, words);
