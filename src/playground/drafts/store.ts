/*
 * Each draft has a storage key of its own, so two tabs never rewrite one list. A tab writes only
 * what it changed, and only over what it last saw; where another tab has changed the source too, this
 * tab's version becomes a new draft. What storage refuses is kept in memory until the tab closes.
 */
import * as v from "valibot";
import { type Code, CodeSchema } from "../code.ts";

export const DRAFT_PREFIX = "knightstep:draft:";

const StoredSchema = v.object({
  ...CodeSchema.entries,
  version: v.literal(1),
  /** Milliseconds since 1970. */
  saved: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  exercise: v.optional(v.string()),
});

export type Draft = v.InferOutput<typeof StoredSchema> & { id: string };

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** A name that tells a second version of a draft from the first. */
export function copyName(name: string, taken: string[]): string {
  const stem = name.replace(/ \(copy \d+\)/, "");
  const [, head, extension] = /^(.{0,180}?)(\.\w{2,3})?$/s.exec(stem) ?? [stem, stem.slice(0, 180)];
  for (let copy = 1; ; copy++) {
    const candidate = `${head} (copy ${copy})${extension ?? ""}`;
    if (!taken.includes(candidate)) return candidate;
  }
}

/** The drafts of the playground, or of one exercise. */
export class Drafts {
  /** Why some drafts are in memory only. */
  trouble?: "blocked" | "full";
  private readonly unsaved = new Map<string, Draft>();
  private readonly exercise?: string;

  constructor(exercise?: string) {
    this.exercise = exercise;
  }

  /** Newest first. */
  list(): Draft[] {
    const keys = this.attempt(() => Object.keys(localStorage)) ?? [];
    const stored = keys.filter((key) => key.startsWith(DRAFT_PREFIX));
    const ids = new Set([
      ...stored.map((key) => key.slice(DRAFT_PREFIX.length)),
      ...this.unsaved.keys(),
    ]);
    return [...ids]
      .flatMap((id) => this.read(id) ?? [])
      .filter((draft) => draft.exercise === this.exercise)
      .sort((a, b) => b.saved - a.saved);
  }

  read(id: string): Draft | undefined {
    return this.unsaved.get(id) ?? this.stored(id);
  }

  create({ name, source, language, input, from }: Code): Draft {
    const { exercise } = this;
    const code = { name, source, language, input, from };
    return this.write({ ...code, id: newId(), version: 1, exercise, saved: Date.now() });
  }

  /** Makes a change to `seen`, the draft as this tab last saw it. A conflict gives a new id. */
  update(seen: Draft, change: Partial<Code>): Draft {
    const stored = this.read(seen.id) ?? seen;
    const { source } = change;
    if (source === undefined) {
      this.write({ ...stored, ...change });
      return { ...seen, ...change };
    }
    // An edit may suggest a name, but one that the reader gave in another tab stands.
    const name = stored.name === seen.name ? (change.name ?? seen.name) : stored.name;
    if (stored.source === seen.source)
      return this.write({ ...stored, ...change, name, saved: Date.now() });
    return this.create({
      ...seen,
      ...change,
      name: copyName(
        name,
        this.list().map((draft) => draft.name),
      ),
    });
  }

  write(draft: Draft): Draft {
    this.unsaved.set(draft.id, draft);
    this.flush();
    return draft;
  }

  remove(id: string): void {
    this.unsaved.delete(id);
    this.attempt(() => localStorage.removeItem(DRAFT_PREFIX + id));
    this.flush();
  }

  get allSaved(): boolean {
    return this.unsaved.size === 0;
  }

  private flush(): void {
    this.trouble = undefined;
    for (const { id, ...stored } of this.unsaved.values()) {
      this.attempt(() => {
        localStorage.setItem(DRAFT_PREFIX + id, JSON.stringify(stored));
        this.unsaved.delete(id);
      });
    }
  }

  /** Anything unreadable, such as a later version's draft, is left as it is. */
  private stored(id: string): Draft | undefined {
    const json = this.attempt(() => localStorage.getItem(DRAFT_PREFIX + id));
    const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), StoredSchema), json);
    return success ? { ...output, id } : undefined;
  }

  private attempt<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch (error) {
      this.trouble = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
      return undefined;
    }
  }
}
