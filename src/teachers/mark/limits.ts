/** In one drop, those inside zips included. */
export const MOST_FILES = 1000;
export const MOST_ZIP_BYTES = 200_000_000;
