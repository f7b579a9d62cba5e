interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** Works a value out the first time that it is asked for. */
export function memo<Key, Value>(store: Store<Key, Value>, key: Key, workOut: () => Value): Value {
  const known = store.get(key);
  if (known !== undefined) return known;
  const value = workOut();
  store.set(key, value);
  return value;
}
