// search=go board=null finding=not-copied marks=15 solutions=10
class Pairs {
  found = [];
  chosen = [];
  go(start, left) {
    if (left === 0) {
      this.found.push(this.chosen);
      return;
    }
    for (let i = start; i < 6; i++) {
      this.chosen.push(i);
      this.go(i + 1, left - 1);
      this.chosen.pop();
    }
  }
}
const pairs = new Pairs();
pairs.go(1, 2);
console.log(pairs.found);
