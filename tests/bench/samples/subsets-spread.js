function subsets(nums) {
  if (nums.length === 0) return [[]];
  const [first, ...rest] = nums;
  const without = subsets(rest);
  return [...without, ...without.map((s) => [first, ...s])];
}
console.log(subsets([...Array(18).keys()]).length);
