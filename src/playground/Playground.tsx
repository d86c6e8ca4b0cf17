import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readLink, writeLink } from "../debugger/links.ts";
import type { Params } from "../debugger/puzzle.ts";
import type { Uncalled } from "../languages/javascript/reading/uncalled.ts";
import type { Move } from "../runtime/move.ts";
import { readAddress } from "./address.ts";
import { CallPrompt } from "./CallPrompt.tsx";
import { StorageAlert } from "./drafts/DraftList.tsx";
import { nameAfter } from "./drafts/naming.ts";
import { useDesk } from "./drafts/useDesk.ts";
import { Editor } from "./editor/Editor.tsx";
import { EXAMPLES } from "./examples.ts";
import { readFile } from "./files.ts";
import { Download, Share } from "./ShareButtons.tsx";
import { Shelves } from "./Shelves.tsx";
import type { Code } from "./source.ts";
import { useBench } from "./useBench.ts";
import "./bench.css";

export function Playground(): JSX.Element {
  const desk = useDesk();
  const bench = useBench();
  const [shared, setShared] = useState<Params>();
  const [prompt, setPrompt] = useState<{ uncalled: Uncalled; start?: Move }>();
  const { running, problem } = bench;

  function open(code: Code, from?: Params): void {
    desk.open(code);
    bench.reset();
    setShared(from);
    setPrompt(undefined);
  }

  async function follow(): Promise<void> {
    const { hash } = location;
    const arrival = await readAddress(hash).catch((error: Error) => error);
    if (hash !== location.hash) return;
    if (arrival && !(arrival instanceof Error)) {
      open(arrival.code, arrival.shared);
      if (arrival.problems?.length) bench.report(new Error(arrival.problems.join(" ")));
      return;
    }
    const own = desk.remembered();
    if (own || !desk.code) open(own ?? desk.drafts.list()[0] ?? EXAMPLES[0]);
    if (arrival) bench.report(arrival);
  }

  useEffect(() => {
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  async function debug(start?: Move, asked = false): Promise<void> {
    const { code } = desk;
    if (!code) return;
    desk.save();
    setPrompt(undefined);
    const uncalled = !asked && (await import("./launch.tsx")).missingCall(code.source);
    if (uncalled) {
      bench.dismiss();
      setPrompt({ uncalled, start });
    } else {
      await bench.debug(code, { start, bookmark: shared });
      setShared(undefined);
    }
  }

  function run(start?: Move, asked?: boolean): void {
    debug(start, asked).catch(bench.report);
  }

  function retype(source: string): void {
    const { code } = desk;
    if (code) desk.edit({ source, name: code.from ? code.name : nameAfter(code, source) });
  }

  function addCall(call?: string): void {
    if (call && desk.code) desk.rewrite(`${desk.code.source.trimEnd()}\n\nconsole.log(${call});\n`);
    run(prompt?.start, true);
  }

  async function openFile(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    const reading = readFile(file);
    input.value = "";
    open(await reading);
    desk.save();
  }

  function place(): string {
    const session = running && bench.session();
    if (!session) return "";
    const { step, break: lines } = readLink(writeLink(session)).params;
    return `&${new URLSearchParams({ step, ...(lines && { break: lines }) })}`;
  }

  return (
    <div class="bench" data-debugging={!!running}>
      <div class="bench-bar">
        <button
          type="button"
          class="tool tool-main bench-switch"
          onClick={() => (running ? bench.edit() : run())}
        >
          {running ? "Edit code" : "Debug"}
        </button>
        {!running && (
          <button type="button" class="tool" onClick={() => run({ to: "end" })}>
            Run to end
          </button>
        )}
        <input
          class="bench-name"
          aria-label="Draft name"
          maxLength={200}
          value={desk.code?.name ?? ""}
          onInput={({ currentTarget }) => desk.edit({ name: currentTarget.value })}
        />
        <div class="bench-files">
          <label class="tool bench-open">
            Open file
            <input
              type="file"
              disabled={!desk.code}
              accept=".js,.mjs,.cjs,.ts,.mts,.cts,.txt"
              onChange={({ currentTarget }) => openFile(currentTarget).catch(bench.report)}
            />
          </label>
          <Download code={desk.code} />
          <Share code={desk.code} extra={place} onProblem={bench.report} />
        </div>
      </div>
      <StorageAlert desk={desk} />
      {problem && (
        <p class="alert" role="alert">
          {problem}
        </p>
      )}
      {running}
      <div class="bench-desk" hidden={!!running}>
        <div class="bench-work">
          {shared && (
            <p class="notice" role="status">
              This code came from a link, and has not been run. Read it, then press Debug. Your own
              drafts are untouched.
            </p>
          )}
          {prompt && <CallPrompt uncalled={prompt.uncalled} onAnswer={addCall} />}
          <Editor opened={desk.opened} spot={bench.spot} onChange={retype} onRun={() => run()} />
        </div>
        <Shelves desk={desk} onOpen={open} />
      </div>
    </div>
  );
}
