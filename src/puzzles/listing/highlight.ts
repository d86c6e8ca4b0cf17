import { codeToTokensBase, type ThemeRegistration } from "shiki";
import type { LanguageId } from "../../languages/ids.ts";
import type { Token } from "../../languages/listing.ts";

const SCOPES: Record<string, string[]> = {
  keyword: [
    "keyword.control",
    "keyword.operator.logical.python",
    "keyword.operator.new",
    "keyword.operator.expression",
    "storage",
  ],
  number: ["constant.numeric", "constant.language"],
  string: ["string"],
  comment: ["comment"],
  function: ["entity.name.function", "meta.function-call.generic", "support.function.builtin"],
};

/** Each "colour" is the name of a class, so that the style sheet decides both themes. */
const theme: ThemeRegistration = {
  name: "classes",
  fg: "plain",
  settings: Object.entries(SCOPES).map(([foreground, scope]) => ({
    scope,
    settings: { foreground },
  })),
};

/** The tokens of each line of some code. */
export async function highlight(code: string, lang: LanguageId = "javascript"): Promise<Token[][]> {
  const lines = await codeToTokensBase(code, { lang, theme });
  return lines.map((tokens) =>
    tokens.map(({ content, color = "" }) => (color in SCOPES ? [content, color] : [content])),
  );
}
