import { type Comment, type Program, parse as parseJavaScript } from "acorn";
import { analyze } from "eslint-scope";
import { transform } from "sucrase";
import { Refusal } from "../../refusal.ts";
import { messages } from "./messages.ts";
import { mistypedIn, namespaceIn } from "./tokens.ts";

export interface Parsed {
  /** JavaScript, with every statement on the line that it had in the source. */
  text: string;
  tree: Program;
  /** By line: the name in its trailing `// @name` comment. */
  tags: Map<number, string>;
}

type ParseError = Error & { loc?: { line: number; column: number }; pos?: number };

function asRefusal(error: unknown, text: string): Refusal {
  const { loc, message } = error as ParseError;
  if (error instanceof Refusal) return error;
  if (!loc) throw error;
  const detail = message.replace(/\.? \(\d+:\d+\)$/, "");
  return mistypedIn(text, loc.line) ?? new Refusal(loc.line, messages.syntax(detail));
}

function stripTypes(source: string): string {
  const { code } = transform(source, {
    transforms: ["typescript"],
    disableESTransforms: true,
    keepUnusedImports: true,
  });
  // Sucrase would drop a namespace without a word.
  const namespace = namespaceIn(source);
  if (namespace) throw new Refusal(namespace, messages.namespace);
  return code;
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

const TYPE_NAMES = new Set(["number", "string", "boolean", "bigint", "any", "unknown"]);

function attempt(read: () => Parsed): Parsed | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/**
 * The source as JavaScript, if that is what it is. `new Array<number>(9)` is also two comparisons, so
 * JavaScript that uses the name of a type, and never declares it, is taken for TypeScript.
 */
function asJavaScript(text: string): Parsed | undefined {
  const parsed = attempt(() => parseEither(text));
  if (!parsed) return undefined;
  const [global] = analyze(parsed.tree as never, {
    ecmaVersion: 2022,
    sourceType: "module",
  }).scopes;
  const isType = global.through.some((use) => TYPE_NAMES.has(use.identifier.name) && use.isRead());
  const isAssigned = global.through.some(
    (use) => TYPE_NAMES.has(use.identifier.name) && use.isWrite(),
  );
  return isType && !isAssigned ? undefined : parsed;
}

export function isTypeScript(source: string): boolean {
  return !asJavaScript(source) && attempt(() => parseEither(stripTypes(source))) !== undefined;
}

/** Reads source as the extension of `name` says, or else as whichever of the two languages it is. */
export function parse(source: string, name: string): Parsed {
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const [, module, letter] = /\.(?:(m)|c)?([jt])s$/.exec(name.trim().toLowerCase()) ?? [];
  const read = (code: string): Parsed => (module ? parseAs(code, "module") : parseEither(code));
  try {
    if (letter) return read(letter === "t" ? stripTypes(text) : text);
    return asJavaScript(text) ?? read(stripTypes(text));
  } catch (error) {
    const refusal = asRefusal(error, text);
    const isMisnamed = letter === "j" && isTypeScript(text);
    throw isMisnamed ? new Refusal(refusal.line, messages.typesInJavaScript) : refusal;
  }
}
