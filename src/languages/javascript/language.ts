import type { Language } from "../language.ts";
import { spell } from "./spell.ts";

/** JavaScript, and TypeScript with it, whose types are dropped. */
export const javascript: Language = {
  id: "javascript",
  name: "JavaScript",
  extensions: [".js", ".mjs", ".cjs", ".ts", ".mts", ".cts"],
  recognise: (source) => /^\s*(function\b|(const|let|var) [\w$[{])|\bconsole\.log\(/m.test(source),
  spell,
  comment: "//",
  indent: "  ",

  async extensionFor(source) {
    const { isTypeScript } = await import("./compiler/parse.ts");
    return isTypeScript(source) ? ".ts" : ".js";
  },

  async prepare({ name, source }) {
    return (await import("./compiler/compile.ts")).compile(source, name);
  },

  async grammar() {
    return (await import("@codemirror/lang-javascript")).typescriptLanguage;
  },

  async uncalled(source) {
    return (await import("./syntax/uncalled.ts")).uncalled(source);
  },

  async asScript(program, input) {
    return (await import("./compiler/script.ts")).asScript(program, input);
  },

  appendCall(source, call, tag) {
    return `${source.trimEnd()}\n\n${tag ? `${call}; // @${tag}` : `console.log(${call});`}\n`;
  },
};
