/** What the files of exercises, hand-ins and work in progress share: JSON that names its kind and version. */
import * as v from "valibot";

const KINDS = {
  exercise: "an exercise",
  "hand-in": "a hand-in",
  plan: "an unfinished exercise",
  backup: "a backup of drafts",
};
type Kind = keyof typeof KINDS;

const Envelope = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ knightstep: v.picklist(Object.keys(KINDS) as Kind[]), version: v.number() }),
);

export function writeStored(kind: Kind, content: object): string {
  return `${JSON.stringify({ knightstep: kind, version: 1, ...content })}\n`;
}

/** Throws a sentence about `name` if the text is anything else. */
export function readStored<T>(
  kind: Kind,
  schema: v.GenericSchema<unknown, T>,
  text: string,
  name: string,
): T {
  const envelope = v.safeParse(Envelope, text.trim());
  if (!envelope.success) throw new Error(`${name} is not ${KINDS[kind]} from Knightstep.`);
  const { knightstep, version } = envelope.output;
  if (knightstep !== kind) throw new Error(`${name} is ${KINDS[knightstep]}, not ${KINDS[kind]}.`);
  if (version > 1) {
    throw new Error(`${name} was saved by a newer Knightstep. Reload the page to update it.`);
  }
  const { success, output, issues } = v.safeParse(schema, envelope.output);
  if (success) return output;
  throw new Error(
    `${name} is damaged: its ${v.getDotPath(issues[0]) ?? "content"} cannot be read.`,
  );
}

/** Such as `ada-lovelace.hand-in.json`. */
export function storedName(words: string, kind: string): string {
  const stem = words.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["untitled"];
  return `${stem.join("-").slice(0, 80)}.${kind}.json`;
}
