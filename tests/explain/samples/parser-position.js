// search=parse board=null marks=any solutions=any
const text = "[12,[3,456],[[7]],89]";
let pos = 0;
function parse() {
  if (text[pos] !== "[") {
    const digits = text.slice(pos).match(/^\d+/)[0];
    pos += digits.length;
    return Number(digits);
  }
  const list = [];
  while (text[pos] !== "]") {
    pos += 1;
    list.push(parse());
  }
  pos += 1;
  return list;
}
console.log(JSON.stringify(parse()));
