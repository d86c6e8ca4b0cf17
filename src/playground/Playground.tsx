import { cloneElement, type JSX } from "preact";
import { useState } from "preact/hooks";
import { bookmarkKeys, spellKeys } from "../debugger/links.ts";
import type { Params } from "../debugger/puzzle.ts";
import type { Mend, Uncalled } from "../languages/language.ts";
import { languageOf } from "../languages/languages.ts";
import { unwrapped } from "../languages/pasted.ts";
import type { Move } from "../runtime/move.ts";
import { CallPrompt } from "./CallPrompt.tsx";
import type { Code } from "./code.ts";
import { StorageAlert } from "./drafts/DraftList.tsx";
import { useWorkspace } from "./drafts/useWorkspace.ts";
import { EditingBar } from "./EditingBar.tsx";
import { edited } from "./edited.ts";
import { Editor } from "./editor/Editor.tsx";
import { readFile } from "./files.ts";
import { InputBox } from "./InputBox.tsx";
import { Problem } from "./Problem.tsx";
import { Download, Share } from "./ShareButtons.tsx";
import { Sidebar } from "./Sidebar.tsx";
import { useArrival } from "./useArrival.ts";
import { useDebugging } from "./useDebugging.ts";
import "./playground.css";

export function Playground(): JSX.Element {
  const workspace = useWorkspace();
  const debugging = useDebugging();
  const [shared, setShared] = useState<Params>();
  const [prompt, setPrompt] = useState<Uncalled>();
  const [mend, setMend] = useState<Mend>();
  /** Where the last run was to go, and a count that a run which has been overtaken finds changed. */
  const [last] = useState<{ start?: Move; turn: number }>({ turn: 0 });
  const { running } = debugging;
  const { code } = workspace;
  const language = languageOf(code ?? { name: "", source: "" });
  const reads = code && language.reads?.(code.source);

  function open(code: Code, from?: Params, linked = false): void {
    last.turn++;
    workspace.open(code, linked);
    debugging.reset();
    setShared(from);
    setMend(undefined);
    setPrompt(undefined);
  }

  useArrival(workspace, open, debugging.report);

  async function debug(start: Move | undefined, asked: boolean): Promise<void> {
    const { code } = workspace;
    if (!code) return;
    const turn = ++last.turn;
    last.start = start;
    workspace.save();
    setPrompt(undefined);
    const { missingCall } = await import("./launch.tsx");
    const uncalled = await missingCall(code);
    const offer = await languageOf(code).mend?.(unwrapped(code.source));
    // Python's first download leaves time to open other code, or to go on typing.
    if (turn !== last.turn) return;
    if (code.source !== workspace.code?.source) return debug(start, asked);
    setMend(offer);
    if (uncalled && !asked) {
      debugging.dismiss();
      setPrompt(uncalled);
    } else {
      await debugging.debug(code, { start, bookmark: shared });
      setShared(undefined);
    }
  }

  function run(start?: Move, asked = false): void {
    debug(start, asked).catch(debugging.report);
  }

  function addCall(call?: string): void {
    if (call && code) workspace.rewrite(language.appendCall(unwrapped(code.source), call));
    run(last.start, true);
  }

  function accept({ source }: Mend): void {
    workspace.rewrite(source);
    setMend(undefined);
    // Its sandbox is then free for the next run.
    if (running) debugging.edit();
    run(last.start);
  }

  function retype(source: string): void {
    setMend(undefined);
    if (workspace.code) workspace.edit(edited(workspace.code, source));
  }

  async function openFile(file: File): Promise<void> {
    open(await readFile(file));
    workspace.save();
  }

  function place(): string {
    const session = running && debugging.session();
    return session ? `&${spellKeys({ ...session.setup.params, ...bookmarkKeys(session) })}` : "";
  }

  const download = <Download code={code} />;
  const share = (
    <Share code={code} place={place} onProblem={debugging.report}>
      {running && download}
    </Share>
  );
  const lead = (
    <button type="button" class="tool playground-switch" onClick={debugging.edit}>
      Edit code
    </button>
  );
  return (
    <div class="playground" data-debugging={!!running}>
      <EditingBar
        {...{ workspace, language: language.id, hidden: !!running }}
        onRun={run}
        onFile={(file) => openFile(file).catch(debugging.report)}
      >
        {!running && download}
        {!running && share}
      </EditingBar>
      <StorageAlert workspace={workspace} />
      <Problem {...{ debugging, code }} onRetry={() => run(last.start)} onOpen={open} />
      {mend && (
        <div class="notice offer">
          <p role="status">{mend.problem}</p>
          <button type="button" class="tool tool-main" onClick={() => accept(mend)}>
            {mend.action}
          </button>
        </div>
      )}
      {running && reads && !code.input && (
        <p class="notice" role="status">
          This program reads input, and has been given none. Press Edit code, and fill in the Input
          box.
        </p>
      )}
      {running && cloneElement(running, { lead, extras: share })}
      <div class="playground-editing" hidden={!!running}>
        <div class="playground-work">
          {shared && (
            <p class="notice" role="status">
              This code came from a link, and has not been run. Read it, then press Debug. Your own
              drafts are untouched.
            </p>
          )}
          {prompt && <CallPrompt uncalled={prompt} onAnswer={addCall} />}
          <Editor
            language={language}
            opened={workspace.opened}
            spot={debugging.spot}
            onChange={retype}
            onRun={() => run()}
          />
          {(reads || code?.input) && (
            <InputBox input={code.input} onChange={(input) => workspace.edit({ input })} />
          )}
        </div>
        <Sidebar
          workspace={workspace}
          language={language}
          onOpen={(chosen) => {
            open(chosen);
            // On a phone the list is below the editor.
            scrollTo(0, 0);
          }}
        />
      </div>
    </div>
  );
}
