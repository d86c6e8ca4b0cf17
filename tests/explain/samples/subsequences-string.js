// search=go board=null
const all = [];
function go(word, from, built) {
  /*s*/ all.push(built);
  for (let k = from; k < word.length; k++) go(word, k + 1, built + word[k]);
}
go("cat", 0, "");
console.log(all);
