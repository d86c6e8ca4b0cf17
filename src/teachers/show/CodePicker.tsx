import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Popover } from "../../debugger/controls/Popover.tsx";
import { readLink } from "../../debugger/links.ts";
import type { Session } from "../../debugger/session.ts";
import { EXTENSIONS } from "../../languages/languages.ts";
import type { Code } from "../../playground/code.ts";
import { Drafts } from "../../playground/drafts/store.ts";
import { readFile } from "../../playground/files.ts";
import { pack } from "../../playground/share.ts";
import { href } from "../../text/href.ts";
import { setupOfCode } from "./programs.ts";
import "./code-picker.css";

const DRAFTS_SHOWN = 8;

function Choices({ session, close }: { session: Session; close(): void }): JSX.Element {
  const [state, setState] = useState<"opening" | Error>();
  const [drafts] = useState(() => new Drafts().list().slice(0, DRAFTS_SHOWN));
  const { code: current } = session.setup.params;

  async function open(packed: string | Promise<string>): Promise<void> {
    setState("opening");
    try {
      session.send({ type: "open", setup: await setupOfCode(await packed) });
      close();
    } catch (error) {
      setState(error as Error);
    }
  }

  /** The text is a link from the playground, or the code itself. */
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget as HTMLFormElement).get("text"));
    const linked = /^\s*https?:\S*?(#.*)/s.exec(text)?.[1];
    const code: Code = { name: "Your code", source: text };
    open(linked ? (readLink(linked).params.code ?? "") : pack(code));
  }

  return (
    <div class="code-picker">
      {drafts.length > 0 && <p class="eyebrow">Your drafts</p>}
      {drafts.map((draft) => (
        <button key={draft.id} type="button" class="sheet-item" onClick={() => open(pack(draft))}>
          {draft.name || "Untitled"}
        </button>
      ))}
      <form onSubmit={submit}>
        <label>
          Paste code, or a link from the playground
          <textarea name="text" rows={4} required spellcheck={false} />
        </label>
        <button type="submit" class="tool tool-main">
          Use this code
        </button>
      </form>
      <label>
        Or open a file
        <input
          type="file"
          accept={EXTENSIONS.join()}
          onChange={({ currentTarget: { files } }) =>
            files?.[0] && open(readFile(files[0]).then(pack))
          }
        />
      </label>
      {current && (
        <a href={`${href("/playground/")}#code=${current}`}>Edit this code in the playground</a>
      )}
      <p role="status">{state === "opening" && "Opening…"}</p>
      {state instanceof Error && (
        <p class="alert" role="alert">
          {state.message}
        </p>
      )}
    </div>
  );
}

/** Changes the program to one of the reader's own. */
export function CodePicker({ session }: { session: Session }): JSX.Element {
  return (
    <Popover label="Your code" help="Show a program of your own here.">
      {(close) => <Choices {...{ session, close }} />}
    </Popover>
  );
}
