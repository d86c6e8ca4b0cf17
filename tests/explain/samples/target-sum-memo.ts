// search=ways board=null solutions=any
function findTargetSumWays(nums: number[], target: number): number {
  const memo: Record<string, number> = {};
  function ways(i: number, sum: number): number {
    const key = `${i},${sum}`;
    if (key in memo) return memo[key];
    if (i === nums.length) return sum === target ? 1 : 0;
    memo[key] = ways(i + 1, sum + nums[i]) + ways(i + 1, sum - nums[i]);
    return memo[key];
  }
  return ways(0, 0);
}
console.log(findTargetSumWays([1, 1, 1, 1, 1], 3));
