/** Turns a value into what a frozen graph holds in its place, or back. */
export type Link = (value: unknown) => unknown;

/** The prototypes that one execution has, each under a token that stands for it in every copy. */
export type Spares = WeakMap<object, object>;

/** How to make one object again. */
export interface Plan {
  create(follow: Link, spares: Spares): object;
  fill?(copy: object, follow: Link): void;
  /** Runs once every object has been filled. */
  finish?(copy: object, follow: Link): void;
}

/** A frozen graph as it is being taken. */
export interface Copying {
  spares: Spares;
  link: Link;
  /** Adds to `bytes`, or throws if the copy has to be given up. */
  spend(bytes: number): void;
  /** Throws at once if there will not be time to copy so many more objects. */
  expect(objects: number): void;
  bytes: number;
}

export class Uncopyable extends Error {}

/** The method by which an object of the engine's own gives its plan. */
export const PLAN = Symbol("plan");

export const OBJECT_BYTES = 320;
export const SLOT_BYTES = 8;
