// search=go board=null finding=missing-unmark marks=any solutions=any
function combine(n, k) {
  const all = [];
  const go = (from, path) => {
    if (path.length === k) return void all.push([...path]);
    for (let x = from; x <= n; x++) {
      path.push(x);
      go(x + 1, path);
      path = path.slice(0, -1);
    }
  };
  go(1, []);
  return all;
}
console.log(combine(4, 3));
