/** A refusal is a value, so that its reason can reach the player. */
export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

export interface Refusal {
  readonly ok: false;
  readonly reason: string;
}

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refused(reason: string): Refusal {
  return { ok: false, reason };
}

/** For a value whose absence is our bug and not a player's mistake. */
export function must<T>(value: T | undefined | null, what = 'a value'): T {
  if (value === undefined || value === null) throw new Error(`Expected ${what}`);
  return value;
}
