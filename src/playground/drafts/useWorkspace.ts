import { useEffect, useReducer, useState } from "preact/hooks";
import * as v from "valibot";
import { type Code, CodeSchema } from "../code.ts";
import { type Draft, Drafts } from "./store.ts";

/**
 * The code in the editor, and the draft that it is saved to. Opened code has no draft until it is
 * edited or run, and then gets a new one, so opening never overwrites anything. The tab's history
 * entry remembers what is open, which is how each tab finds its own after a reload.
 */
export class Workspace {
  readonly drafts: Drafts;
  /** The code as it was opened. */
  opened?: Code;
  code?: Code;
  draft?: Draft;
  /** The name of the draft that another tab changed, so that this tab now has a copy. */
  conflict?: string;
  /** Drafts that can be brought back until the tab closes. */
  deleted: Draft[] = [];
  private readonly exercise?: string;
  private readonly onChange: () => void;

  constructor(exercise: string | undefined, onChange: () => void) {
    this.drafts = new Drafts(exercise);
    this.exercise = exercise;
    this.onChange = onChange;
  }

  /** Code that is `linked` stays in the address until it has a draft. */
  open(code: Code | Draft, linked = false): void {
    this.code = this.opened = { ...code };
    this.draft = "id" in code ? code : undefined;
    this.conflict = undefined;
    if (!linked) this.remember();
    this.onChange();
  }

  /** What this tab had open before a reload, if anything. */
  remembered(): Code | undefined {
    const { draft, code } = history.state ?? {};
    return v.is(CodeSchema, code) ? code : this.drafts.list().find(({ id }) => id === draft);
  }

  edit(change: Partial<Code>): void {
    const { code, draft: seen } = this;
    if (!code) return;
    this.keep(seen ? this.drafts.update(seen, change) : this.drafts.create({ ...code, ...change }));
    if (seen && this.draft?.id !== seen.id) this.conflict = this.drafts.read(seen.id)?.name;
  }

  /** An edit that did not come from the editor. */
  rewrite(source: string): void {
    this.edit({ source });
    this.opened = this.code;
  }

  /** Makes sure that some draft holds the code. One that happens to match stays another's. */
  save(): void {
    const { code, draft } = this;
    if (!code || (draft && this.drafts.read(draft.id))) return;
    const isHeld = this.drafts
      .list()
      .some(({ name, source }) => name === code.name && source === code.source);
    if (!isHeld) this.keep(this.drafts.create(code));
  }

  remove(draft: Draft): void {
    this.deleted.push(this.drafts.read(draft.id) ?? draft);
    this.drafts.remove(draft.id);
    this.onChange();
  }

  restore(draft: Draft): void {
    this.deleted = this.deleted.filter((other) => other !== draft);
    if (this.drafts.read(draft.id)) this.drafts.create(draft);
    else this.drafts.write(draft);
    this.onChange();
  }

  refresh(): void {
    this.onChange();
  }

  private keep(draft: Draft): void {
    // Without this, Safari clears a site's storage after a week.
    if (!this.draft) void navigator.storage?.persist?.();
    this.code = this.draft = draft;
    // Safari refuses a hundred changes of history in ten seconds, which typing would reach.
    if (history.state?.draft !== draft.id) this.remember();
    this.onChange();
  }

  private remember(): void {
    const state = this.draft ? { draft: this.draft.id } : { code: this.code };
    // An exercise that came by link lives in the address.
    const hash = this.exercise === undefined ? "" : location.hash;
    history.replaceState(state, "", location.pathname + location.search + hash);
  }
}

export function useWorkspace(exercise?: string): Workspace {
  const [, redraw] = useReducer<number, void>((version) => version + 1, 0);
  const [workspace] = useState(() => new Workspace(exercise, redraw));

  useEffect(() => {
    const mounted = new AbortController();
    addEventListener("storage", () => redraw(), mounted);
    addEventListener(
      "beforeunload",
      (event) => workspace.drafts.allSaved || event.preventDefault(),
      mounted,
    );
    return () => mounted.abort();
  }, [workspace]);

  return workspace;
}
