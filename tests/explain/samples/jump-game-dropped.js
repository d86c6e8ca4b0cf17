// search=reach board=null finding=result-ignored marks=any solutions=1
function canReach(arr, start) {
  const seen = new Set();
  function reach(i) {
    if (i < 0 || i >= arr.length || seen.has(i)) return false;
    if (arr[i] === 0) return true;
    seen.add(i);
    [i + arr[i], i - arr[i]].forEach((next) => {
      if (reach(next)) return true;
    });
    return false;
  }
  return reach(start);
}
console.log(canReach([4, 2, 3, 0, 3, 1, 2], 5));
