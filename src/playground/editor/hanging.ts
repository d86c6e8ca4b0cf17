import { RangeSetBuilder } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const DEEPEST = 16;

/** The rest of a wrapped line hangs inside its indentation, so a narrow editor keeps the shape. */
export const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = new RangeSetBuilder<Decoration>();
  for (let number = 1; number <= doc.lines; number++) {
    const { from, text } = doc.line(number);
    // Tab stops would move with the padding.
    if (text.startsWith("\t")) continue;
    const hang = Math.min(text.length - text.trimStart().length + 4, DEEPEST);
    const style = `padding-left: calc(6px + ${hang}ch); text-indent: -${hang}ch`;
    lines.add(from, from, Decoration.line({ attributes: { style } }));
  }
  return lines.finish();
});
