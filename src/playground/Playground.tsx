import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { bookmarkKeys, spellKeys } from "../debugger/links.ts";
import type { Params } from "../debugger/puzzle.ts";
import type { Uncalled } from "../languages/language.ts";
import { EXTENSIONS, languageOf } from "../languages/languages.ts";
import { unwrapped } from "../languages/pasted.ts";
import type { Move } from "../runtime/move.ts";
import { readAddress } from "./address.ts";
import { CallPrompt } from "./CallPrompt.tsx";
import type { Code } from "./code.ts";
import { StorageAlert } from "./drafts/DraftList.tsx";
import { nameAfter } from "./drafts/naming.ts";
import { useWorkspace } from "./drafts/useWorkspace.ts";
import { Editor } from "./editor/Editor.tsx";
import { EXAMPLES } from "./examples.ts";
import { readFile } from "./files.ts";
import { Download, Share } from "./ShareButtons.tsx";
import { Sidebar } from "./Sidebar.tsx";
import { useDebugging } from "./useDebugging.ts";
import "./playground.css";

export function Playground(): JSX.Element {
  const workspace = useWorkspace();
  const debugging = useDebugging();
  const [shared, setShared] = useState<Params>();
  const [prompt, setPrompt] = useState<{ uncalled: Uncalled; start?: Move }>();
  const { running, problem } = debugging;
  const language = languageOf(workspace.code ?? EXAMPLES[0]);

  function open(code: Code, from?: Params, linked = false): void {
    workspace.open(code, linked);
    debugging.reset();
    setShared(from);
    setPrompt(undefined);
  }

  async function follow(): Promise<void> {
    const { hash } = location;
    const arrival = await readAddress(hash).catch((error: Error) => error);
    if (hash !== location.hash) return;
    if (arrival && !(arrival instanceof Error)) {
      open(arrival.code, arrival.shared, true);
      if (arrival.problems?.length) debugging.report(new Error(arrival.problems.join(" ")));
      return;
    }
    const own = workspace.remembered();
    // An address that cannot be used stays as it is, for the reader to mend.
    if (own || !workspace.code)
      open(own ?? workspace.drafts.list()[0] ?? EXAMPLES[0], undefined, !!arrival);
    if (arrival) debugging.report(arrival);
  }

  useEffect(() => {
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  async function debug(start?: Move, asked = false): Promise<void> {
    const { code } = workspace;
    if (!code) return;
    workspace.save();
    setPrompt(undefined);
    const uncalled = !asked && (await (await import("./launch.tsx")).missingCall(code));
    if (uncalled) {
      debugging.dismiss();
      setPrompt({ uncalled, start });
    } else {
      await debugging.debug(code, { start, bookmark: shared });
      setShared(undefined);
    }
  }

  function run(start?: Move, asked?: boolean): void {
    debug(start, asked).catch(debugging.report);
  }

  function retype(source: string): void {
    const { code } = workspace;
    if (code) workspace.edit({ source, name: code.from ? code.name : nameAfter(code, source) });
  }

  function addCall(call?: string): void {
    if (call && workspace.code)
      workspace.rewrite(language.appendCall(unwrapped(workspace.code.source), call));
    run(prompt?.start, true);
  }

  async function openFile(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    const reading = readFile(file);
    input.value = "";
    open(await reading);
    workspace.save();
  }

  function place(): string {
    const session = running && debugging.session();
    return session ? `&${spellKeys(bookmarkKeys(session))}` : "";
  }

  return (
    <div class="playground" data-debugging={!!running}>
      <div class="playground-bar">
        <button
          type="button"
          class="tool tool-main playground-switch"
          onClick={() => (running ? debugging.edit() : run())}
        >
          {running ? "Edit code" : "Debug"}
        </button>
        {!running && (
          <button type="button" class="tool" onClick={() => run({ to: "end" })}>
            Run to end
          </button>
        )}
        <input
          class="playground-name"
          aria-label="Draft name"
          maxLength={200}
          value={workspace.code?.name ?? ""}
          onInput={({ currentTarget }) => workspace.edit({ name: currentTarget.value })}
        />
        <div class="playground-files">
          <label class="tool playground-open">
            Open file
            <input
              type="file"
              disabled={!workspace.code}
              accept={[...EXTENSIONS, ".txt"].join()}
              onChange={({ currentTarget }) => openFile(currentTarget).catch(debugging.report)}
            />
          </label>
          <Download code={workspace.code} />
          <Share code={workspace.code} extra={place} onProblem={debugging.report} />
        </div>
      </div>
      <StorageAlert workspace={workspace} />
      {problem && (
        <p class="alert" role="alert">
          {problem}
        </p>
      )}
      {running}
      <div class="playground-editing" hidden={!!running}>
        <div class="playground-work">
          {shared && (
            <p class="notice" role="status">
              This code came from a link, and has not been run. Read it, then press Debug. Your own
              drafts are untouched.
            </p>
          )}
          {prompt && <CallPrompt uncalled={prompt.uncalled} onAnswer={addCall} />}
          <Editor
            language={language}
            opened={workspace.opened}
            spot={debugging.spot}
            onChange={retype}
            onRun={() => run()}
          />
        </div>
        <Sidebar workspace={workspace} onOpen={open} />
      </div>
    </div>
  );
}
