interface Store<Key, Item> {
  get(key: Key): Item | undefined;
  set(key: Key, item: Item): unknown;
}

/** `getOrInsertComputed`, which Safari lacks before 26.2. */
export function obtain<Key, Item>(
  store: Store<Key, Item>,
  key: Key,
  make: (key: Key) => NoInfer<Item>,
): Item {
  const item = store.get(key) ?? make(key);
  store.set(key, item);
  return item;
}
