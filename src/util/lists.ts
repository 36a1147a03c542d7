/** 0, 1, ... count - 1 */
export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < count; number++) numbers.push(number);
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The first item with the lowest score. */
export function leastBy<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: { item: T; score: number } | undefined;
  for (const item of items) {
    const itemScore = score(item);
    if (!best || itemScore < best.score) best = { item, score: itemScore };
  }
  return best?.item;
}

/** A stable sort, lowest score first, that scores each item once. */
export function sortedBy<T>(items: Iterable<T>, score: (item: T) => number): T[] {
  return [...items]
    .map((item) => ({ item, score: score(item) }))
    .sort((a, b) => (a.score === b.score ? 0 : a.score - b.score))
    .map(({ item }) => item);
}

export function groupedBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** Takes out one copy for each that is named, the last first. */
export function without<T>(items: readonly T[], named: readonly T[]): T[] {
  const left = [...items];
  for (const item of named) if (left.includes(item)) left.splice(left.lastIndexOf(item), 1);
  return left;
}

export function recordOf<T>(keys: readonly string[], valueOf: (key: string) => T): Record<string, T> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)]));
}
