// search=colour board=null
class Colourer {
  constructor(graph, m) {
    this.graph = graph;
    this.m = m;
    this.colours = Array(graph.length).fill(0);
    this.backtracks = 0;
  }
  safe(v, c) {
    return this.graph[v].every((edge, u) => !edge || this.colours[u] !== c);
  }
  colour(v) {
    if (v === this.graph.length) {
      /*s*/ return true;
    }
    for (let c = 1; c <= this.m; c++) {
      if (this.safe(v, c)) {
        /*m*/ this.colours[v] = c;
        if (this.colour(v + 1)) return true;
        this.colours[v] = 0;
        this.backtracks++;
      }
    }
    return false;
  }
}
console.log(new Colourer([[0, 0, 1, 1, 0], [0, 0, 0, 1, 1], [1, 0, 0, 1, 1], [1, 1, 1, 0, 1], [0, 1, 1, 1, 0]], 3).colour(0));
