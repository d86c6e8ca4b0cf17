// search=hanoi board=null
const pegs = { A: [3, 2, 1], B: [], C: [] };
function hanoi(n, from, to, via) {
  if (n === 0) return;
  hanoi(n - 1, from, via, to);
  pegs[to].push(pegs[from].pop());
  console.log(`Move disk ${n} from ${from} to ${to}`);
  hanoi(n - 1, via, to, from);
}
hanoi(3, "A", "C", "B");
