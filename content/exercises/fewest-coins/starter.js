function fewestCoins(coins, amount) {
  // What smaller question does one coin leave? Which questions come up twice?

  return -1;
}
