// search=can board=null solutions=1
const nums = [2, 2, 4, 6, 8, 1], seen = new Set();
function can(i, sum) {
  if (sum === 9) return true;
  if (i === nums.length || sum > 9) return false;
  const key = `${sum}-${i}`;
  if (seen.has(key)) return false;
  seen.add(key);
  return can(i + 1, sum + nums[i]) || can(i + 1, sum);
}
console.log(can(0, 0));
