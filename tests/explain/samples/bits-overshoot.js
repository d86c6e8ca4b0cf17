// search=go board=null finding=missing-unmark marks=any solutions=any
function noPairs(n) {
  const out = [], bits = [];
  function go() {
    if (bits.length === n) { out.push(bits.join("")); return; }
    for (const b of [0, 1]) {
      if (b === 1 && bits.at(-1) === 1) continue;
      bits.push(b);
      go();
    }
  }
  go();
  return out;
}
console.log(noPairs(2));
