import { EditorView } from "@codemirror/view";

const KINDS = ["keyword", "number", "string", "comment", "function"];

export const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6", fontVariantLigatures: "none" },
  ".cm-content": { padding: "0.6rem 0", caretColor: "var(--ink)" },
  ".cm-gutters": { border: "0", background: "none", color: "var(--quiet)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.6em", paddingRight: "0.6em" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--marked-wash)" },
  ".faulty": { background: "var(--danger-wash)", boxShadow: "inset 3px 0 var(--danger)" },
  ...Object.fromEntries(KINDS.map((kind) => [`.${kind}`, { color: `var(--syntax-${kind})` }])),
});
