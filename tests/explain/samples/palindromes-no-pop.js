// search=split board=null finding=missing-unmark
function partition(s) {
  const result = [], part = [];
  const isPal = (t) => t === [...t].reverse().join("");
  function split(at) {
    if (at >= s.length) {
      /*s*/ result.push([...part]);
      return;
    }
    for (let j = at; j < s.length; j++) {
      if (isPal(s.substring(at, j + 1))) {
        part.push(s.substring(at, j + 1));
        split(j + 1);
      }
    }
  }
  split(0);
  return result;
}
console.log(partition("aab"));
