import type { Language, Prepared } from "../language.ts";
import { tidy } from "../source.ts";
import { recognise } from "./recognise.ts";
import { spell } from "./spell.ts";

export interface PreparedPython extends Prepared {
  source: string;
  input: string;
  /** The time at step 0. */
  epoch: number;
}

/** Python, on CPython by way of Pyodide. */
export const python: Language = {
  id: "python",
  name: "Python",
  extensions: [".py"],
  recognise,
  spell,
  comment: "#",
  indent: "    ",
  reads: (source) => /\b(input\s*\(|stdin\b|open\(0\b)/.test(source),
  extensionFor: async () => ".py",

  async prepare({ source, input = "" }): Promise<PreparedPython> {
    const info = await (await import("#python-analyser")).analyse(source);
    return { language: "python", info, source, input: tidy(input), epoch: Date.now() };
  },

  async grammar() {
    return (await import("@codemirror/lang-python")).pythonLanguage;
  },

  async uncalled(source) {
    return (await import("./syntax/uncalled.ts")).uncalled(source);
  },

  async mend(source) {
    return (await import("./syntax/imports.ts")).missingImports(source);
  },

  async asScript(program, input) {
    return (await import("./script.ts")).asScript(program, input);
  },

  appendCall(source, call, tag) {
    return `${source.trimEnd()}\n\n\n${tag ? `${call}  # @${tag}` : `print(${call})`}\n`;
  },
};
