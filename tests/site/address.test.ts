import { expect, test } from "vitest";
import { readAddress } from "../../src/site/build/address.ts";

test.each([
  [undefined, undefined, "/"],
  [" ", undefined, "/"],
  ["/course", undefined, "/course/"],
  ["/cs/course//", undefined, "/cs/course/"],
  ["https://example.org", "https://example.org", "/"],
  [" HTTPS://Example.org:8443/Course \r\n", "https://example.org:8443", "/Course/"],
])("SITE_URL %j", (setting, site, base) => {
  expect(readAddress(setting)).toEqual({ site, base });
});

test.each(["example.org/course", "ftp://example.org/", "//example.org", "https://"])(
  "SITE_URL %j is refused by name",
  (setting) => expect(() => readAddress(setting)).toThrow(`SITE_URL is "${setting}"`),
);
