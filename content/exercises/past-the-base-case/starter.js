function countTins(bottom) {
  if (bottom === 0) return 0;
  return bottom + countTins(bottom - 2);
}
