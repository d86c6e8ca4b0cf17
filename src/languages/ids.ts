export const LANGUAGE_IDS = ["javascript", "python"] as const;
export type LanguageId = (typeof LANGUAGE_IDS)[number];
