import { useEffect, useState } from "preact/hooks";
import { packJson } from "../playground/packing.ts";
import type { Exercise } from "./schema.ts";
import { exerciseKey, readExerciseFile, unpackExercise } from "./sharing.ts";

export interface Linked {
  /** False until the address has been read. */
  ready: boolean;
  /** The slug or the packed text that the address holds. */
  key?: string;
  exercise?: Exercise;
  problem?: string;
  /** Puts a file's exercise in the address, so that a reload finds it. */
  openFile(file: File): void;
}

interface Options {
  builtIn?: Record<string, Exercise>;
  /** The part of an exercise that this page may have. */
  select?(exercise: Exercise): Exercise;
}

/** Follows the exercise that the address names. */
export function useLinked({ builtIn = {}, select = (whole) => whole }: Options): Linked {
  const [state, setState] = useState<Omit<Linked, "openFile">>({ ready: false });

  async function find(key: string): Promise<Exercise> {
    if (Object.hasOwn(builtIn, key.toLowerCase())) return builtIn[key.toLowerCase()];
    if (/^\d/.test(key)) return select(await unpackExercise(key));
    throw new Error(`There is no exercise called “${key.slice(0, 40)}”.`);
  }

  useEffect(() => {
    async function follow(): Promise<void> {
      const { hash } = location;
      const key = exerciseKey(hash);
      const found = key ? await find(key).catch((error: Error) => error) : undefined;
      if (hash !== location.hash) return;
      setState((old) => {
        if (found instanceof Error) return { ready: true, problem: found.message };
        // An anchor, such as the skip link's, names no exercise and closes none.
        const stays = key ? key === old.key : hash !== "";
        return stays ? { ...old, ready: true } : { ready: true, key, exercise: found };
      });
    }
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  async function openFile(file: File): Promise<void> {
    try {
      location.hash = `exercise=${await packJson(select(await readExerciseFile(file)))}`;
      setState((old) => ({ ...old, problem: undefined }));
    } catch (error) {
      setState((old) => ({ ...old, problem: (error as Error).message }));
    }
  }

  return { ...state, openFile };
}
