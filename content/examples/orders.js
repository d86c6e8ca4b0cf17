// Every order of three letters, handed out one at a time.
function* orders(letters, chosen) {
  if (chosen.length === letters.length) {
    yield chosen.join("");
  }
  for (const letter of letters) {
    if (!chosen.includes(letter)) {
      chosen.push(letter);
      yield* orders(letters, chosen);
      chosen.pop();
    }
  }
}

for (const order of orders("ABC", [])) {
  console.log(order);
}
