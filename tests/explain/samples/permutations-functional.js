// search=permute board=null
function permute(list) {
  if (list.length <= 1) {
    /*s*/ return [list];
  }
  return list.flatMap((x, i) =>
    permute(list.filter((_, j) => j !== i)).map((rest) => [x, ...rest]),
  );
}
console.log(permute([1, 2, 3, 4]).length);
