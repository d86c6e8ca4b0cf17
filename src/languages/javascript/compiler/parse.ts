import { type Comment, type Program, parse as parseJavaScript } from "acorn";
import { transform } from "sucrase";
import { messages, Refusal } from "./refusal.ts";

export interface Parsed {
  /** JavaScript, with every statement on the line that it had in the source. */
  text: string;
  tree: Program;
  /** By line: the name in its trailing `// @name` comment. */
  tags: Map<number, string>;
}

type ParseError = Error & { loc?: { line: number }; pos?: number };

function asRefusal(error: unknown): Refusal {
  const { loc, message } = error as ParseError;
  if (!loc) throw error;
  return new Refusal(loc.line, messages.syntax(message.replace(/\.? \(\d+:\d+\)$/, "")));
}

function stripTypes(source: string): string {
  // Sucrase would drop a namespace without a word.
  const namespace = /^[ \t]*(export\s+)?(namespace|module)[ \t]+[\w.]+\s*\{/m.exec(source);
  if (namespace) {
    throw new Refusal(source.slice(0, namespace.index).split("\n").length, messages.namespace);
  }
  return transform(source, {
    transforms: ["typescript"],
    disableESTransforms: true,
    keepUnusedImports: true,
  }).code;
}

function parseAs(text: string, sourceType: "script" | "module"): Parsed {
  const comments: Comment[] = [];
  const tree = parseJavaScript(text, {
    ecmaVersion: "latest",
    sourceType,
    locations: true,
    ranges: true,
    allowReturnOutsideFunction: sourceType === "script",
    onComment: comments,
  });
  const tags = new Map<number, string>();
  for (const { type, value, loc } of comments) {
    const tag = type === "Line" && /(?:^|\/\/)\s*@([\w-]+)\s*$/.exec(value)?.[1];
    if (tag && loc) tags.set(loc.start.line, tag);
  }
  return { text, tree, tags };
}

/** Reads a script as Node would: sloppy, unless it has the syntax of a module. */
function parseEither(text: string): Parsed {
  try {
    return parseAs(text, "script");
  } catch (asScript) {
    try {
      return parseAs(text, "module");
    } catch (asModule) {
      const further = ((asModule as ParseError).pos ?? 0) >= ((asScript as ParseError).pos ?? 0);
      throw further ? asModule : asScript;
    }
  }
}

export type Language = "javascript" | "typescript";

/**
 * The two languages read `f(a < b, c > (d))` differently. So source of no known language is
 * JavaScript if it can be, unless it plainly has a type argument.
 */
function parseUnknown(text: string): Parsed {
  if (/\w<(number|string|boolean)\b/.test(text)) return parseEither(stripTypes(text));
  try {
    return parseEither(text);
  } catch {
    return parseEither(stripTypes(text));
  }
}

export function parse(source: string, language?: Language): Parsed {
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  try {
    if (!language) return parseUnknown(text);
    return parseEither(language === "typescript" ? stripTypes(text) : text);
  } catch (error) {
    throw error instanceof Refusal ? error : asRefusal(error);
  }
}
