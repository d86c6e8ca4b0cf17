import type { Exercise } from "../../exercises/schema.ts";
import type { Entry } from "./collect.ts";
import type { Mark } from "./mark.ts";

export interface Row extends Entry {
  /** Absent until it has been run. */
  mark?: Mark;
}

/** What a teacher should know of a row before trusting its name. */
export function notesOn(row: Row, rows: Row[], { title }: Exercise): string[] {
  const namesakes = rows.filter(({ name }) => name.toLowerCase() === row.name.toLowerCase());
  return [
    namesakes.length > 1 && `One of ${namesakes.length} with this name.`,
    row.exercise && row.exercise !== title && `Handed in for “${row.exercise.slice(0, 80)}”.`,
  ].filter((note) => typeof note === "string" && note !== "") as string[];
}
