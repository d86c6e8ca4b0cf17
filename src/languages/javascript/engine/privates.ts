/**
 * An object has one record of private members for each class that declares any. A record inherits
 * from the private methods of its class, which are made anew each time the class is evaluated and
 * so tell two classes apart even when they have one source.
 */
import { Stamp } from "./closure.ts";

export interface PrivateRecord {
  $methods: object;
  $owner: object;
  $next: PrivateRecord | undefined;
  [name: string]: unknown;
}

/** Holds an object's records, in a real private field. */
export class Privates extends Stamp {
  #first: PrivateRecord | undefined;

  static first(owner: object): PrivateRecord | undefined {
    return #first in owner ? owner.#first : undefined;
  }

  static setFirst(owner: object, record: PrivateRecord): void {
    (#first in owner ? owner : new Privates(owner)).#first = record;
  }
}

export function findPrivates(owner: object, methods: object): PrivateRecord | undefined {
  if (Object(owner) !== owner) throw new TypeError(`${String(owner)} has no private members`);
  let record = Privates.first(owner);
  while (record !== undefined && record.$methods !== methods) record = record.$next;
  return record;
}

export function privates(owner: object, methods: object): PrivateRecord {
  const record = findPrivates(owner, methods);
  if (record) return record;
  throw new TypeError("Cannot use a private member of an object whose class did not declare it");
}

export function addPrivates(owner: object, methods: object): void {
  if (findPrivates(owner, methods)) {
    throw new TypeError("Cannot initialize private members twice on the same object");
  }
  const record: PrivateRecord = Object.create(methods);
  record.$methods = methods;
  record.$owner = owner;
  record.$next = Privates.first(owner);
  Privates.setFirst(owner, record);
}

/** The private fields of an object, a parent class's first. */
export function privateFields(owner: object): [string, unknown][] {
  const fields: [string, unknown][] = [];
  for (let record = Privates.first(owner); record; record = record.$next) {
    fields.unshift(...Object.entries(record).filter(([name]) => name.startsWith("#")));
  }
  return fields;
}
