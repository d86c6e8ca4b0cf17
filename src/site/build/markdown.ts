import type { Element, Root } from "hast";
import { toText } from "hast-util-to-text";
import { SKIP, visit } from "unist-util-visit";

type Transform = (tree: Root) => void;

/** An element written as a tag in MDX, which is not an `Element` of the tree. */
interface JsxElement {
  name?: string;
  attributes?: { name?: string; value?: unknown }[];
}

/** Puts root-relative links under the site's sub-path, which Astro does not do for Markdown. */
export function linksUnder(base: string): Transform {
  const rebase = (address: unknown): unknown =>
    typeof address === "string" ? address.replace(/^\/(?!\/)/, base) : address;
  return (tree) =>
    visit(tree, (node) => {
      if (node.type === "element" && node.tagName === "a") {
        Object.assign(node.properties, { href: rebase(node.properties.href) });
      }
      const { name, attributes } = node as JsxElement;
      const link = name === "a" && attributes?.find((attribute) => attribute.name === "href");
      if (link) link.value = rebase(link.value);
    });
}

/** Makes each section's heading a link to itself. */
export function headingLinks(): Transform {
  return (tree) =>
    visit(tree, "element", (node) => {
      if (!/^h[23]$/.test(node.tagName)) return;
      const properties = { className: ["heading-link"], href: `#${node.properties.id}` };
      node.children = [{ type: "element", tagName: "a", properties, children: node.children }];
    });
}

/** Hands a fenced block's text and language to the component that draws `pre`, and pairs twins. */
export function fenceProps(): Transform {
  return (tree) =>
    visit(tree, { type: "element", tagName: "pre" }, (node: Element, index, parent) => {
      const code = node.children[0] as Element;
      node.properties.source = toText(node).trimEnd();
      node.properties.language = String(code.properties.className ?? "").replace("language-", "");
      const before = parent?.children.slice(0, index).findLast(({ type }) => type !== "text");
      const first = (before as Element | undefined)?.properties;
      if (node.properties.language === "python" && first?.language === "js") {
        first.paired = node.properties.paired = "yes";
      }
    });
}

/** Lets a wide table scroll by itself, by keyboard too, and not take the page with it. */
export function scrollingTables(): Transform {
  return (tree) =>
    visit(tree, { type: "element", tagName: "table" }, (node: Element) => {
      node.children = [{ ...node }];
      node.tagName = "div";
      node.properties = { className: ["table-scroll"], tabIndex: 0 };
      return SKIP;
    });
}

/** Keeps `5 × 5` and `(2, 1)` each on one line. */
export function unbrokenNumbers(): Transform {
  return (tree) =>
    visit(tree, (node) => {
      if (node.type === "element" && node.tagName === "code") return SKIP;
      if (node.type !== "text") return;
      node.value = node.value.replace(/\d\s×\s(?=\d)|\([−\d]+,\s[−\d]+\)/g, (match) =>
        match.replace(/\s/g, "\u00a0"),
      );
    });
}
