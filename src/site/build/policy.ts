/*
 * A static host cannot be asked for headers, so each page carries its content security policy in a
 * <meta>. The policy lists a hash of every inline script, style sheet and style attribute that the
 * finished page holds; nothing else inline may run. Astro's own policy cannot hash attributes, which
 * figures need for their first frame, and cannot leave the sandbox's page alone.
 */
import { createHash } from "node:crypto";
import type { Element } from "hast";
import { rehype } from "rehype";
import { visit } from "unist-util-visit";

const CHARSET = '<meta charset="utf-8">';

function hashes(sources: string[]): string[] {
  return [...new Set(sources)].map(
    (source) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`,
  );
}

function textsOf(elements: Element[], tagName: string): string[] {
  return elements
    .filter((element) => element.tagName === tagName)
    .flatMap(({ children: [text] }) => (text?.type === "text" ? [text.value] : []));
}

function policyFor(elements: Element[]): string {
  const attributes = elements.flatMap(({ properties: { style } }) => (style ? [`${style}`] : []));
  const directives = {
    "default-src": ["'self'"],
    // Search is compiled to WebAssembly.
    "script-src": ["'self'", "'wasm-unsafe-eval'", ...hashes(textsOf(elements, "script"))],
    "style-src": [
      "'self'",
      ...hashes(textsOf(elements, "style")),
      ...(attributes.length > 0 ? ["'unsafe-hashes'", ...hashes(attributes)] : []),
    ],
    // An embedded page may have no origin, and can then start a worker only from a blob.
    "worker-src": ["'self'", "blob:"],
    "img-src": ["'self'", "data:", "blob:"],
    "object-src": ["'none'"],
    "base-uri": ["'none'"],
    "form-action": ["'self'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => [name, ...sources].join(" "))
    .join("; ");
}

/** A page with a policy that fits it, unless it brings its own. */
export function withPolicy(html: string): string {
  const elements: Element[] = [];
  visit(rehype().parse(html), "element", (element) => void elements.push(element));
  const hasOwn = elements.some(({ properties: { httpEquiv } }) =>
    /^content-security-policy$/i.test(`${httpEquiv}`),
  );
  if (hasOwn) return html;
  if (!html.includes(CHARSET)) throw new Error(`A page needs ${CHARSET} for its policy to follow.`);
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policyFor(elements)}">`;
  return html.replace(CHARSET, CHARSET + meta);
}
