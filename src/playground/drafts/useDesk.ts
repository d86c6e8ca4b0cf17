import { useEffect, useReducer, useState } from "preact/hooks";
import type { Code } from "../source.ts";
import { type Draft, Drafts } from "./store.ts";

/**
 * The code in the editor, and the draft that it is saved to. Opened code has no draft until it is
 * edited or run, and then gets a new one, so opening never overwrites anything. The tab's history
 * entry remembers the draft, which is how each tab finds its own after a reload.
 */
export class Desk {
  readonly drafts: Drafts;
  /** The code as it was opened. */
  opened?: Code;
  code?: Code;
  draft?: Draft;
  private readonly onChange: () => void;

  constructor(exercise: string | undefined, onChange: () => void) {
    this.drafts = new Drafts(exercise);
    this.onChange = onChange;
  }

  open(code: Code | Draft): void {
    this.code = this.opened = { ...code };
    this.draft = "id" in code ? code : undefined;
    if (this.draft) this.remember();
    this.onChange();
  }

  /** The draft that this tab had before a reload, if any. */
  remembered(): Draft | undefined {
    return this.drafts.list().find(({ id }) => id === history.state?.draft);
  }

  edit(change: Partial<Code>): void {
    this.code &&= { ...this.code, ...change };
    this.save();
  }

  /** An edit that did not come from the editor. */
  rewrite(source: string): void {
    this.edit({ source });
    this.opened = this.code;
  }

  save(): void {
    if (!this.code) return;
    this.draft = this.drafts.save(this.code, this.draft);
    this.remember();
    this.onChange();
  }

  remove(id: string): void {
    this.drafts.remove(id);
    this.onChange();
  }

  restore(draft: Draft): void {
    this.drafts.save(draft);
    this.onChange();
  }

  private remember(): void {
    // Safari refuses a hundred of these in ten seconds, which typing would reach.
    if (history.state?.draft === this.draft?.id) return;
    history.replaceState({ draft: this.draft?.id }, "", location.pathname);
  }
}

export function useDesk(exercise?: string): Desk {
  const [, redraw] = useReducer<number, void>((version) => version + 1, 0);
  const [desk] = useState(() => new Desk(exercise, redraw));

  useEffect(() => {
    const mounted = new AbortController();
    addEventListener("storage", () => redraw(), mounted);
    addEventListener(
      "beforeunload",
      (event) => desk.drafts.allSaved || event.preventDefault(),
      mounted,
    );
    return () => mounted.abort();
  }, [desk]);

  return desk;
}
