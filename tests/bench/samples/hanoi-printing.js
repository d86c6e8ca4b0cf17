function hanoi(n, from, to, via) {
  if (n === 0) return;
  hanoi(n - 1, from, via, to);
  console.log(`Move disc ${n} from ${from} to ${to}`);
  hanoi(n - 1, via, to, from);
}
hanoi(18, "A", "C", "B");
