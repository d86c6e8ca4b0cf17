// Every way to pay a sum with these coins.
function sums(coins, goal) {
  const found = [];
  const picked = [];

  function pay(start, left) {
    if (left === 0) found.push([...picked]);
    if (left <= 0) return;
    for (let i = start; i < coins.length; i++) {
      picked.push(coins[i]);
      pay(i, left - coins[i]);
      picked.pop();
    }
  }

  pay(0, goal);
  return found;
}

console.log(sums([2, 3, 5], 8));
