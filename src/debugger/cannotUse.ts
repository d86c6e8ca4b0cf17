/** The message for a value, typed or in an address, that is refused. */
export function cannotUse(key: string, text: string, reason: string): string {
  return `Cannot use ${key} “${text.length > 40 ? `${text.slice(0, 40)}…` : text}”: ${reason}.`;
}
