const CONSTANTS = new Map([
  ["true", "True"],
  ["false", "False"],
  ["null", "None"],
  ["undefined", "None"],
]);

/** `lastMove` as `last_move`, and `true` as `True`. */
export function pythonName(name: string): string {
  const snake = (): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return CONSTANTS.get(name) ?? (/^[a-z]/.test(name) ? snake() : name);
}
