/** Computes a value once for each key. */
export type Memo = <T>(key: string, compute: () => T) => T;

export function newMemo(): Memo {
  const known = new Map<string, unknown>();
  return <T>(key: string, compute: () => T): T => {
    if (!known.has(key)) known.set(key, compute());
    return known.get(key) as T;
  };
}

/** Computes once for each object, such as a map, and forgets the value with the object. The object must not change. */
export function oncePer<K extends object, V extends object | number>(compute: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = compute(key)));
    return value;
  };
}
