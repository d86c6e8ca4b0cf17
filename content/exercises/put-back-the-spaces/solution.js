function readings(text, words) {
  const found = [];
  const pieces = [];

  function cut(start) {
    if (start === text.length) {
      found.push(pieces.join(" ")); // @solution
      return;
    }
    for (let end = start + 1; end <= text.length; end++) {
      const piece = text.slice(start, end);
      if (!words.includes(piece)) continue;
      pieces.push(piece); // @mark
      cut(end);
      pieces.pop(); // @unmark
    }
  }

  cut(0);
  return found;
}
