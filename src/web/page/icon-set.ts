// In the bundle this stands in for render/icon-set.ts. The whole set is megabytes, so each icon is fetched once it has
// been wanted.

const paths = new Map<string, Path2D>();
const wanted = new Set<string>();

/** Empty until it has been fetched. */
export function pathOf(name: string): Path2D {
  if (!paths.has(name)) wanted.add(name);
  return paths.get(name) ?? new Path2D();
}

export function lacksIcons(): boolean {
  return wanted.size > 0;
}

export async function fetchIcons(): Promise<void> {
  const names = [...wanted].sort();
  const response = await fetch(`icons?${new URLSearchParams({ names: names.join() })}`);
  for (const [index, outline] of ((await response.json()) as string[]).entries()) {
    const name = names[index] ?? '';
    paths.set(name, new Path2D(outline));
    wanted.delete(name);
  }
}
