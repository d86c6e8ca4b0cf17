// search=canBreak board=null solutions=1
function wordBreak(s, words) {
  const failed = new Set();
  function canBreak(start) {
    if (start === s.length) return true;
    if (failed.has(start)) return false;
    for (const w of words) {
      if (s.startsWith(w, start) && canBreak(start + w.length)) return true;
    }
    failed.add(start);
    return false;
  }
  return canBreak(0);
}
console.log(wordBreak("aaaabaab", ["a", "aa", "aaaabaab"]));
