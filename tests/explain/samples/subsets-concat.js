// search=gen board=null
function gen(rest, cur, out) {
  if (!rest.length) {
    /*s*/ out.push(cur);
    return out;
  }
  gen(rest.slice(1), cur, out);
  gen(rest.slice(1), cur.concat(rest[0]), out);
  return out;
}
console.log(gen(["a", "b", "c"], [], []));
