function flaw(result, { expected }) {
  return Array.isArray(result) && result.some((word) => !expected.includes(word))
    ? "A word was found that uses a square twice, or is not there at all. The mark is still needed."
    : "A word is missing. A search that succeeds may be leaving its marks behind for the next one.";
}
