/** Everything that the site has stored in this browser, as one file. Loading one never overwrites. */
import * as v from "valibot";
import { copyName, DRAFT_PREFIX, newId } from "./store.ts";

const PREFIX = "knightstep:";
/** Browsers store about 5 MB for a site. */
const MOST_BYTES = 20_000_000;

const Backup = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    knightstep: v.literal("backup"),
    version: v.number(),
    entries: v.record(v.string(), v.string()),
  }),
);
const Named = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ name: v.string(), source: v.string() }),
);

function stored(): [string, string][] {
  return Object.entries<string>(localStorage).filter(([key]) => key.startsWith(PREFIX));
}

export function saveBackup(): string {
  return JSON.stringify({
    knightstep: "backup",
    version: 1,
    entries: Object.fromEntries(stored()),
  });
}

/** Adds what this browser lacks, and gives how many drafts that was. Throws a sentence. */
export async function loadBackup(file: File): Promise<number> {
  const { success, output } = v.safeParse(Backup, file.size <= MOST_BYTES && (await file.text()));
  if (!success)
    throw new Error(`${file.name} is not a file of drafts and progress from Knightstep.`);
  if (output.version > 1)
    throw new Error(`${file.name} was saved by a newer Knightstep. Reload the page to update it.`);

  const drafts = stored().flatMap(([, json]) => (v.is(Named, json) ? v.parse(Named, json) : []));
  let added = 0;
  for (const [key, json] of Object.entries(output.entries)) {
    const isFree = key.startsWith(PREFIX) && localStorage.getItem(key) === null;
    const draft = key.startsWith(DRAFT_PREFIX) && v.is(Named, json) && v.parse(Named, json);
    const differs = draft && !drafts.some(({ source }) => source === draft.source);
    try {
      if (isFree) localStorage.setItem(key, json);
      else if (differs) {
        const name = copyName(
          draft.name,
          drafts.map((other) => other.name),
        );
        localStorage.setItem(DRAFT_PREFIX + newId(), JSON.stringify({ ...draft, name }));
      }
    } catch {
      throw new Error(
        `This browser would not store all of ${file.name}. Delete some drafts, and load it again.`,
      );
    }
    if (draft && (isFree || differs)) added++;
  }
  return added;
}
