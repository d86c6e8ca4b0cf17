/** The keys of the address that say how the panels are arranged. */
export const ARRANGEMENT_KEYS = ["tab", "large", "beside"] as const;

/** How the reader has arranged the panels. A value comes from the address, so it may be any text. */
export type Arrangement = Partial<Record<(typeof ARRANGEMENT_KEYS)[number], string>>;
