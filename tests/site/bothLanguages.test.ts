import { rehype } from "rehype";
import { expect, test } from "vitest";
import { pythonPhrase } from "../../src/languages/phrase.ts";
import { bothLanguages } from "../../src/site/build/bothLanguages.ts";
import { fenceProps } from "../../src/site/build/markdown.ts";

const through = (plugin, html) =>
  String(rehype().data("settings", { fragment: true }).use(plugin).processSync(html));

test.each([
  ["move === lastMove", "move == last_move"],
  ["if (!running) return;", "if not running: return"],
  ["found.push([...order])", "found.append(order.copy())"],
  ["rows[y].length", "len(rows[y])"],
  ['isWord("trueStory") && null', 'is_word("trueStory") and None'],
  ["a !== b", "a != b"],
  ["n!", "n!"],
  ["order=BACDEFGH", "order=BACDEFGH"],
])("%s is %s in Python", (javascript, python) => expect(pythonPhrase(javascript)).toBe(python));

test("inline code is doubled only where the languages differ", () => {
  expect(through(bothLanguages, "<code>true</code> <code>i</code>")).toBe(
    '<code data-only="javascript">true</code><code data-only="python" data-pagefind-ignore>True</code> <code>i</code>',
  );
});

test("a JavaScript fence is paired with a Python fence that follows it at once", () => {
  const [js, py] = ["js", "python"].map(
    (name) => `<pre><code class="language-${name}">a</code></pre>`,
  );
  expect(through(fenceProps, `${js}\n${py}`).match(/paired/g)).toHaveLength(2);
  expect(through(fenceProps, `${js}<p>Then</p>${py}`)).not.toContain("paired");
});
