/** What a beginner is likely to have done, for errors whose own words do not say. */

const ADVICE: [error: RegExp, advice: string][] = [
  [
    /^UnboundLocalError: .*?'(\w+)'.*/s,
    "Assigning to `$1` makes it a variable of this one call, which has no value yet. To change the `$1` of the function outside, begin with `nonlocal $1`, or with `global $1` if it is outside every function. Or let each call return its part.",
  ],
  [
    /^TypeError: .*unhashable type: '(\w+)'.*/s,
    "A `$1` can change, so it cannot be a key, or a member of a set. Use a tuple, such as `(a, b)` or `tuple(items)`.",
  ],
  [
    /^(TypeError|AttributeError): .*'NoneType'.*/s,
    "A function gives `None` when it ends without returning a value. Does every path `return` its answer? To work it out, or to print it, is not enough.",
  ],
  [/^KeyError.*/s, "That key has not been stored. Ask `if key in table` before you read it."],
  [
    /^IndexError: pop from empty.*/s,
    "More items come off the list than go on. Each `pop` needs an `append` of its own before it.",
  ],
  [
    /^(IndexError|TypeError: Cannot (read|set) properties of undefined).*/s,
    "An index may be past the end of its list. Test for the end before you look there, and see that every way through that test returns.",
  ],
  [
    /^TypeError: Assignment to constant.*/s,
    "A `const` cannot be given a new value. Declare it with `let`.",
  ],
];

/** The likely cause of an error, given as its name and message, with code between backticks. */
export function adviceOn(message: string): string | undefined {
  const known = ADVICE.find(([error]) => error.test(message));
  return known && message.replace(...known);
}
