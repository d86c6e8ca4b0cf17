function flaw(result, { expected }) {
  if (!Array.isArray(result)) return "The result should be a list of readings.";
  if (result.some(Array.isArray)) {
    return "Each reading must be one string, and not a list. Join its words, with a space between them.";
  }
  const letters = (reading) => String(reading).replace(/[^a-z]/g, "");
  const text = expected.length > 0 && letters(expected[0]);
  if (result.some((reading) => letters(reading) !== text)) {
    return "A reading must use the whole text, once. Keep it only when no letter is left, and take each word back before you try the next.";
  }
  if (result.some((reading) => !/^[a-z]+( [a-z]+)*$/.test(reading))) {
    return "Put one space between two words, and none at either end.";
  }
  return result.every((reading) => expected.includes(reading)) && result.length < expected.length
    ? "Some readings are missing. Try every word that fits, up to the very last letter, and go on after the first that does."
    : "Each reading should appear once, with only words from the list, and a space between them.";
}
