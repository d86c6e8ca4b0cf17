// search=fill board=null finding=missing-unmark marks=any solutions=any
function canPartition(nums, k) {
  const goal = nums.reduce((a, b) => a + b) / k;
  const buckets = Array(k).fill(0);
  function fill(i) {
    if (i === nums.length) return true;
    for (let b = 0; b < k; b++) {
      if (buckets[b] + nums[i] <= goal) {
        buckets[b] += nums[i];
        if (fill(i + 1)) return true;
      }
    }
    return false;
  }
  return fill(0);
}
console.log(canPartition([1, 2, 2, 3, 3, 4, 5], 4));
