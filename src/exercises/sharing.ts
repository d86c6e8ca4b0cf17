/** An exercise as a link or a file. Both are stored formats. */
import { readLink } from "../debugger/links.ts";
import { packJson, unpackJson } from "../playground/packing.ts";
import { href } from "../text/href.ts";
import { type Exercise, ExerciseSchema } from "./schema.ts";
import { readStored, writeStored } from "./stored.ts";

/** Packed, this still fits in the longest address that Chrome takes. */
export const MOST_BYTES = 1_500_000;
export const OVER_THE_LIMIT = `is over the limit of ${MOST_BYTES / 1e6} MB for an exercise.`;

/** All that a student may see. */
export function forStudents({ title, task, hints, code, checks, checker }: Exercise): Exercise {
  const starters = Object.entries(code).map(([id, { starter }]) => [id, { starter }]);
  const shown = checks.filter(({ keptBack }) => !keptBack);
  return { title, task, hints, code: Object.fromEntries(starters), checks: shown, checker };
}

export async function linkTo(path: string, exercise: Exercise): Promise<string> {
  return `${location.origin}${href(path)}#exercise=${await packJson(exercise)}`;
}

/** The `exercise` key of an address, or of a whole link as it was pasted. */
export function exerciseKey(link: string): string | undefined {
  return readLink(link.slice(link.indexOf("#") + 1).trim()).params.exercise;
}

/** Throws a sentence if the link cannot be used. */
export function unpackExercise(packed: string): Promise<Exercise> {
  const limit = { bytes: MOST_BYTES, message: `This link ${OVER_THE_LIMIT}` };
  return unpackJson(packed, ExerciseSchema, limit);
}

export function writeExercise(exercise: Exercise): string {
  return writeStored("exercise", exercise);
}

/** Throws a sentence if the file cannot be used. */
export async function readExerciseFile(file: File): Promise<Exercise> {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} ${OVER_THE_LIMIT}`);
  return readStored("exercise", ExerciseSchema, await file.text(), file.name);
}

/** FNV-1a, since `crypto.subtle` is missing where a classroom's server has no HTTPS. */
function digest(data: unknown): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(data))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}

/**
 * What a linked exercise's drafts and progress are stored under. Drafts outlive any correction that
 * keeps the title, and being solved outlives any that keeps the calls and their budgets too.
 */
export function keysOf({ title, checks }: Exercise): { drafts: string; solved: string } {
  const asked = checks.map(({ call, budget }) => [call, budget?.calls]);
  return { drafts: `link:${digest(title)}`, solved: `link:${digest([title, asked])}` };
}
