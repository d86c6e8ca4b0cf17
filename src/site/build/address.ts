export interface Address {
  /** The origin, if known. Without it there is no sitemap and no canonical link. */
  site?: string;
  /** The sub-path, with a slash at each end. */
  base: string;
}

/** Reads SITE_URL, which is a whole address or only a sub-path. */
export function readAddress(setting = ""): Address {
  const text = setting.trim() || "/";
  const whole = /^https?:\/\//i.test(text) && URL.canParse(text);
  if (!whole && !/^\/(?!\/)/.test(text)) {
    throw new Error(
      `SITE_URL is "${text}". Give an address such as https://example.org/course/, or a path such as /course/.`,
    );
  }
  const { origin, pathname } = new URL(text, "file:///");
  return { site: whole ? origin : undefined, base: pathname.replace(/\/*$/, "/") };
}
