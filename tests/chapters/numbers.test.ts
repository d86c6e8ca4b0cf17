import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

test.each(readdirSync("content/chapters"))("%s computes its numbers and pairs its code", (name) => {
  const source = readFileSync(`content/chapters/${name}`, "utf8");
  expect(source.match(/\b(line|chapter)s? \d+/gi)).toBeNull();
  expect(source.match(/```python/g)?.length).toBe(source.match(/```js/g)?.length);
});
