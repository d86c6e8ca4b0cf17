/** Groups of three digits may be parted by commas, full stops, spaces, apostrophes or underscores. */
const WHOLE = /^(\d+|\d{1,3}([,.\s'’_]\d{3})+)$/;

/** A whole number as people type it, or a sentence on why it is not one. `what` names the field. */
export function readNumber(typed: string, what: string, least: number): number | string {
  const text = typed.normalize("NFKC").trim().replace(/^#\s*/, "").replace(/\s+/g, " ");
  if (!text) return `Type a ${what} number first.`;
  if (!WHOLE.test(text.replace(/^[-−]/, ""))) {
    return `“${text}” is not a whole number. Type a ${what} number such as 25 or 1,000.`;
  }
  const number = Number(text.replace(/\D/g, ""));
  if (/^[-−]/.test(text) || number < least) return `The first ${what} is number ${least}.`;
  return Number.isSafeInteger(number) ? number : `${text} is too large to be a ${what} number.`;
}
