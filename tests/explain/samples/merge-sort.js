// search=sort board=null
function sort(a) {
  if (a.length < 2) return a;
  const l = sort(a.slice(0, a.length >> 1)), r = sort(a.slice(a.length >> 1)), out = [];
  while (l.length && r.length) out.push(l[0] < r[0] ? l.shift() : r.shift());
  return [...out, ...l, ...r];
}
console.log(sort([5, 2, 8, 1, 9, 3]));
