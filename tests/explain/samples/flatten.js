// search=flatten board=null solutions=any
function flatten(item, out = []) {
  if (!Array.isArray(item)) {
    out.push(item);
    return out;
  }
  for (const part of item) flatten(part, out);
  return out;
}
console.log(flatten([1, [2, [3, 4]], [5]]));
