import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  type LRLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { highlighter } from "../../languages/highlight.ts";
import { hangingIndent } from "./hanging.ts";
import { theme } from "./theme.ts";

export interface Listeners {
  onChange(source: string): void;
  onRun(): void;
}

/** A line to put the caret on. A faulty one stays lit until the next change. */
export interface Spot {
  line: number;
  faulty?: boolean;
}

export interface Mounted {
  /** Starts afresh, so that undo never reaches into another draft. */
  open(source: string): void;
  setGrammar(language: LRLanguage, indent: string): void;
  show(spot: Spot): void;
  destroy(): void;
}

/** In a shadow root CodeMirror adopts a style sheet, which the page's policy allows. */
export function mount(root: ShadowRoot, label: string, listeners: Listeners): Mounted {
  const fault = new Compartment();
  const grammar = new Compartment();
  const extensions: Extension = [
    lineNumbers(),
    history(),
    indentOnInput(),
    bracketMatching(),
    grammar.of([]),
    syntaxHighlighting(highlighter),
    theme,
    EditorView.lineWrapping,
    hangingIndent,
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    // Tab is left alone, so that it always leads out of the editor.
    keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap]),
    fault.of([]),
    EditorState.transactionExtender.of(({ docChanged }) =>
      docChanged ? { effects: fault.reconfigure([]) } : null,
    ),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) listeners.onChange(state.doc.toString());
    }),
  ];
  const view = new EditorView({ root, parent: root });

  function run(): boolean {
    listeners.onRun();
    return true;
  }

  return {
    open: (doc) => view.setState(EditorState.create({ doc, extensions })),
    setGrammar: (language, indent) =>
      view.dispatch({ effects: grammar.reconfigure([language, indentUnit.of(indent)]) }),
    show({ line, faulty }): void {
      const { doc } = view.state;
      const { from, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
      const lit = Decoration.set(faulty ? Decoration.line({ class: "faulty" }).range(from) : []);
      view.dispatch({
        selection: { anchor: from + text.length - text.trimStart().length },
        effects: [
          fault.reconfigure(EditorView.decorations.of(lit)),
          EditorView.scrollIntoView(from, { y: "nearest", yMargin: 80 }),
        ],
      });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
