// search=parts board=null
function parts(n, max, prefix) {
  if (n === 0) {
    /*s*/ console.log(prefix.trim());
    return;
  }
  for (let i = Math.min(max, n); i >= 1; i--) {
    parts(n - i, i, prefix + " " + i);
  }
}
parts(6, 6, "");
