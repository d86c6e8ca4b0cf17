/** How a built-in program is laid out for editing, in any language. */

export interface Parts {
  listing: string;
  /** Each option's name, and its value as a literal. */
  options: [name: string, literal: string][];
  /** The set-up, the helpers and the first call. */
  rest: string;
  declare(name: string, literal: string): string;
  /** What stands between two functions. */
  gap: string;
}

/**
 * The listing comes first, so that its lines keep the numbers that they have in a chapter. A lone
 * option that is only an argument of the first call is written there, as in `countdown(3)`.
 */
export function layOut({ listing, options, rest, declare, gap }: Parts): string {
  const [[name, literal]] = options;
  const uses = `${listing}\n${rest}`.match(new RegExp(`\\b${name}\\b`, "g")) ?? [];
  const isArgument = options.length === 1 && uses.length === 1 && rest.includes(`(${name})`);
  const setUp = isArgument
    ? rest.replace(`(${name})`, () => `(${literal})`)
    : [...options.map((option) => declare(...option)), rest].join("\n");
  return `${listing}${gap}${setUp.trim()}\n`;
}
