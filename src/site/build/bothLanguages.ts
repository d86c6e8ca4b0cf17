/** Prose carries its code in both languages, and the style sheet shows one: see `data-only`. */
import type { Element, Root } from "hast";
import { toText } from "hast-util-to-text";
import { SKIP, visit } from "unist-util-visit";
import type { LanguageId } from "../../languages/ids.ts";
import { pythonPhrase } from "../../languages/phrase.ts";

const TAGS: Record<string, LanguageId | undefined> = { Js: "javascript", Py: "python" };

/** An element written as a tag in MDX, which is not an `Element` of the tree. */
interface JsxElement {
  type: string;
  name?: string;
  attributes?: object[];
}

function codeIn(language: LanguageId, value: string): Element {
  // Search would read the two spellings as one word.
  const properties = { dataOnly: language, dataPagefindIgnore: language === "python" };
  return { type: "element", tagName: "code", properties, children: [{ type: "text", value }] };
}

/** Gives inline code its Python spelling too, and keeps `<Js>` and `<Py>` each to its language. */
export function bothLanguages(): (tree: Root) => void {
  return (tree) =>
    visit(tree, (node, index = 0, parent) => {
      const tag = node as JsxElement;
      const language = TAGS[tag.name ?? ""];
      if (language) {
        tag.name = tag.type === "mdxJsxFlowElement" ? "div" : "span";
        tag.attributes = [{ type: "mdxJsxAttribute", name: "data-only", value: language }];
        return SKIP;
      }
      if (node.type !== "element") return;
      if (/^(pre|h\d)$/.test(node.tagName)) return SKIP;
      if (node.tagName !== "code") return;
      const code = toText(node);
      const python = pythonPhrase(code);
      if (python === code) return SKIP;
      parent?.children.splice(index, 1, codeIn("javascript", code), codeIn("python", python));
      return index + 2;
    });
}
