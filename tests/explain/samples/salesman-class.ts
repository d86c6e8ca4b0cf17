// search=visit board=null solutions=any marks=15
class Salesman {
  private best = Infinity;
  private bestRoute: number[] = [];
  private route: number[] = [0];
  private seen = new Set<number>([0]);
  private dist: number[][];
  constructor(dist: number[][]) {
    this.dist = dist;
  }
  run(): [number, number[]] {
    this.visit(0, 0);
    return [this.best, this.bestRoute];
  }
  private visit(city: number, cost: number): void {
    if (cost >= this.best) return;
    if (this.route.length === this.dist.length) {
      const total = cost + this.dist[city][0];
      if (total < this.best) {
        this.best = total;
        this.bestRoute = [...this.route];
      }
      return;
    }
    for (let next = 0; next < this.dist.length; next++) {
      if (this.seen.has(next)) continue;
      this.seen.add(next);
      this.route.push(next);
      this.visit(next, cost + this.dist[city][next]);
      this.route.pop();
      this.seen.delete(next);
    }
  }
}
console.log(new Salesman([[0, 10, 15, 20], [10, 0, 35, 25], [15, 35, 0, 30], [20, 25, 30, 0]]).run());
