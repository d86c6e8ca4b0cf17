function anagrams(word) {
  const letters = [...word].sort();
  const used = letters.map(() => false);
  const found = [];

  function extend(text) {
    if (text.length === letters.length) {
      found.push(text); // @solution
      return;
    }
    for (let i = 0; i < letters.length; i++) {
      if (used[i]) continue;
      if (i > 0 && letters[i] === letters[i - 1] && !used[i - 1]) continue;
      used[i] = true; // @mark
      extend(text + letters[i]);
      used[i] = false; // @unmark
    }
  }

  extend("");
  return found;
}
