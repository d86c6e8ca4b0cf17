/*
 * Each draft has a storage key of its own, so two tabs never rewrite one list. A tab overwrites a
 * draft only if it still holds what that tab last saw; otherwise the tab's version becomes a new
 * draft. What storage refuses is kept in memory until the tab closes.
 */
import * as v from "valibot";
import { type Code, CodeSchema } from "../source.ts";

const PREFIX = "knightstep:draft:";

const StoredSchema = v.object({
  ...CodeSchema.entries,
  version: v.literal(1),
  /** Milliseconds since 1970. */
  saved: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  exercise: v.optional(v.string()),
});

export type Draft = v.InferOutput<typeof StoredSchema> & { id: string };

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
    const stored = keys.filter((key) => key.startsWith(PREFIX));
    const ids = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.unsaved.keys()]);
    return [...ids]
      .flatMap((id) => this.read(id) ?? [])
      .filter((draft) => draft.exercise === this.exercise)
      .sort((a, b) => b.saved - a.saved);
  }

  read(id: string): Draft | undefined {
    return this.unsaved.get(id) ?? this.stored(id);
  }

  /** `base` is the draft as this tab last saw it. The result's id differs if it had to be new. */
  save({ name, source, from }: Code, base?: Draft): Draft {
    const id = this.idFor({ name, source }, base);
    const { exercise } = this;
    const draft: Draft = { id, version: 1, name, source, from, exercise, saved: Date.now() };
    this.unsaved.set(id, draft);
    this.flush();
    return draft;
  }

  remove(id: string): void {
    this.unsaved.delete(id);
    this.attempt(() => localStorage.removeItem(PREFIX + id));
    this.flush();
  }

  get allSaved(): boolean {
    return this.unsaved.size === 0;
  }

  private idFor({ name, source }: Code, base?: Draft): string {
    if (base && this.read(base.id)?.source === base.source) return base.id;
    const twin = this.list().find((draft) => draft.source === source && draft.name === name);
    return twin?.id ?? crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  }

  private flush(): void {
    this.trouble = undefined;
    for (const { id, ...stored } of this.unsaved.values()) {
      this.attempt(() => {
        localStorage.setItem(PREFIX + id, JSON.stringify(stored));
        this.unsaved.delete(id);
      });
    }
  }

  /** Anything unreadable, such as a later version's draft, is left as it is. */
  private stored(id: string): Draft | undefined {
    const json = this.attempt(() => localStorage.getItem(PREFIX + id));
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
