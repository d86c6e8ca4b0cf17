// search=routes board=null finding=repeated-work
function routes(m, n) {
  if (m === 1 || n === 1) {
    /*s*/ return 1;
  }
  return routes(m - 1, n) + routes(m, n - 1);
}
console.log(routes(7, 7));
