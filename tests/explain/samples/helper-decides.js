// search=roll board=null
const dice = [], wins = [];
function check() {
  if (dice[0] + dice[1] + dice[2] === 15) {
    /*s*/ wins.push(dice.join("+"));
  }
}
function roll(left) {
  if (left === 0) {
    check();
    return;
  }
  for (let face = 1; face <= 6; face++) {
    /*m*/ dice.push(face);
    roll(left - 1);
    dice.pop();
  }
}
roll(3);
console.log(wins);
