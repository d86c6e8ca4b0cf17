function flaw(result, { expected }) {
  if (!Array.isArray(result) || !result.every(Array.isArray)) {
    return "The result should be a list of lists of stamps.";
  }
  if (result.length === 0) return "Nothing was added to `found`.";
  if (result.every((stamps) => stamps.length === 0))
    return "Every set is empty. Keep a copy of `stamps`.";
  if (result.some((stamps) => stamps.some((value, at) => value < stamps[at - 1]))) {
    return "A smaller stamp follows a larger one, so a set can appear in several orders. The next call should start from this value.";
  }
  return result.length < expected.length
    ? "Some sets are missing. A value may be used again, and each stamp must come off after its call."
    : "Some sets are repeated, or do not make the total. Keep a set only when nothing is missing.";
}
