// search=pick board=null finding=missing-unmark marks=any solutions=any
const nums = [3, 1, 4, 2, 5];
let sum = 0, ways = 0;
function pick(i) {
  if (i === nums.length) {
    if (sum === 6) ways++;
    return;
  }
  pick(i + 1);
  sum += nums[i];
  pick(i + 1);
}
pick(0);
console.log(ways);
