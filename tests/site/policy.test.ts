import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { withPolicy } from "../../src/site/build/policy.ts";

const page = (rest) => `<!doctype html><meta charset="utf-8">${rest}`;
const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
const directive = (html, name) => new RegExp(`${name} ([^;]*);`).exec(html)[1].split(" ");

test("allows exactly the inline code that the page holds, as the browser will read it", () => {
  const html = withPolicy(
    page(`<script>a < b</script><style>p{}</style><p style="font:&quot;A&quot;">&lt;script>x`),
  );
  expect(directive(html, "script-src")).toEqual(["'self'", "'wasm-unsafe-eval'", hash("a < b")]);
  expect(directive(html, "style-src")).toEqual([
    "'self'",
    hash("p{}"),
    "'unsafe-hashes'",
    hash('font:"A"'),
  ]);
  expect(html.indexOf("Content-Security-Policy")).toBeLessThan(html.indexOf("<script>"));
});

test("leaves a page with its own policy alone", () => {
  const html = page(`<meta http-equiv="content-security-policy" content="default-src 'none'">`);
  expect(withPolicy(html)).toBe(html);
});

test("refuses a page that it cannot protect", () => {
  expect(() => withPolicy("<p>Bare")).toThrow("charset");
});
