function digitSum(n) {
  const last = n % 10;
  const rest = Math.floor(n / 10);

  // When is the answer known at once? Otherwise, what must be added to `last`?

  return last;
}
