import type { Language } from "../language.ts";
import { Refusal } from "../refusal.ts";
import { recognise } from "./recognise.ts";
import { spell } from "./spell.ts";

/** Python, on CPython by way of Pyodide. */
export const python: Language = {
  id: "python",
  name: "Python",
  extensions: [".py"],
  recognise,
  spell,
  extensionFor: async () => ".py",

  async prepare() {
    throw new Refusal(0, "Python cannot run yet.");
  },

  async grammar() {
    return (await import("@codemirror/lang-python")).pythonLanguage;
  },

  async uncalled(source) {
    return (await import("./syntax/uncalled.ts")).uncalled(source);
  },

  async asScript(program, input) {
    return (await import("./script.ts")).asScript(program, input);
  },

  appendCall(source, call, tag) {
    return `${source.trimEnd()}\n\n\n${tag ? `${call}  # @${tag}` : `print(${call})`}\n`;
  },
};
