import { type Code, checkSize, tidy } from "./source.ts";

/** Throws a sentence if the file is too large or is not text. */
export async function readFile(file: File): Promise<Code> {
  checkSize(file.size, file.name);
  const source = await file.text();
  if (source.includes("\0")) {
    throw new Error(`${file.name} is not text. Open JavaScript or TypeScript saved as UTF-8.`);
  }
  return { name: file.name.slice(-200), source: tidy(source) };
}

export function fileName({ name }: Code): string {
  if (/\.[cm]?[jt]s$/i.test(name)) return name;
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["search"];
  return `${words.join("-")}.js`;
}
