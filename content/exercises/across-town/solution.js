function countWalks(east, south) {
  if (east === 0 || south === 0) return 1;
  return countWalks(east - 1, south) + countWalks(east, south - 1);
}
