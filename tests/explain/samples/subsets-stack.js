// search= board=null marks=any solutions=any
function subsets(nums) {
  const out = [];
  const stack = [[0, []]];
  while (stack.length > 0) {
    const [i, chosen] = stack.pop();
    if (i === nums.length) {
      out.push(chosen);
      continue;
    }
    stack.push([i + 1, chosen]);
    stack.push([i + 1, [...chosen, nums[i]]]);
  }
  return out;
}
console.log(subsets([1, 2, 3]));
