class Graph {
  #adj = new Map();
  addEdge(a, b) { for (const [u, v] of [[a, b], [b, a]]) { if (!this.#adj.has(u)) this.#adj.set(u, []); this.#adj.get(u).push(v); } }
  get size() { return this.#adj.size; }
  neighbours(u) { return this.#adj.get(u); }
}
class Finder {
  constructor(graph) { this.graph = graph; this.seen = new Set(); this.count = 0; }
  visit(u) {
    this.seen.add(u);
    if (this.seen.size === this.graph.size) this.count++;
    for (const v of this.graph.neighbours(u)) if (!this.seen.has(v)) this.visit(v);
    this.seen.delete(u);
  }
}
const g = new Graph();
for (let i = 0; i < 30; i++) { if (i % 6 < 5) g.addEdge(i, i + 1); if (i < 24) g.addEdge(i, i + 6); }
const f = new Finder(g); f.visit(0); console.log(f.count);
