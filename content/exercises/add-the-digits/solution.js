function digitSum(n) {
  const last = n % 10;
  const rest = Math.floor(n / 10);

  if (rest === 0) return last;
  return last + digitSum(rest);
}
