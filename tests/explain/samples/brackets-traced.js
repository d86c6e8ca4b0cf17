// search=make board=null
let calls = 0;
function make(s, open, close, n) {
  calls++;
  console.log("make", s, open, close);
  if (s.length === 2 * n) {
    /*s*/ console.log("found " + s);
    return;
  }
  if (open < n) make(s + "(", open + 1, close, n);
  if (close < open) make(s + ")", open, close + 1, n);
}
make("", 0, 0, 3);
