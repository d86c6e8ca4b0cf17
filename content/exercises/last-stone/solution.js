function canWin(stones, takes) {
  for (const take of takes) {
    if (take <= stones && !canWin(stones - take, takes)) return true;
  }
  return false;
}
