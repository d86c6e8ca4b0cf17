// search=place board=null marks=4107 solutions=1
var makesquare = function (sticks) {
  const total = sticks.reduce((a, b) => a + b, 0);
  if (total % 4) return false;
  sticks.sort((a, b) => b - a);
  const sides = new Array(4).fill(0);
  const place = (i) => {
    if (i === sticks.length) return true;
    for (let k = 0; k < 4; k++) {
      if (sides[k] + sticks[i] > total / 4) continue;
      sides[k] += sticks[i];
      if (place(i + 1)) return true;
      sides[k] -= sticks[i];
    }
    return false;
  };
  return place(0);
};
console.log(makesquare([5, 5, 5, 5, 4, 4, 4, 4, 3, 3, 3, 3]));
