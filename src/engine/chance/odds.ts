import { range, sum } from '../../util/lists.js';

const FACES = 6;
const ROUNDING_ERROR = 1e-12;

/** That a die shows `face` or more. */
export function chanceOfFace(face: number): number {
  return Math.min(1, Math.max(0, (FACES + 1 - face) / FACES));
}

/** That so many dice add up to `total` or more. */
export function chanceOfTotal(total: number, dice: number): number {
  let waysByTotal = [1];
  for (let die = 0; die < dice; die++) {
    const before = waysByTotal;
    waysByTotal = range(before.length + FACES).map((each) => sum(before.slice(Math.max(0, each - FACES), each)));
  }
  return sum(waysByTotal.slice(Math.max(0, total))) / FACES ** dice;
}

/** The chance of each number of successes, from none to all, in so many tries that each have one `chance`. */
export function chancesOfSuccesses(tries: number, chance: number): number[] {
  let chances = [1];
  for (let tried = 0; tried < tries; tried++) {
    const before = chances;
    chances = range(before.length + 1).map(
      (count) => (before[count] ?? 0) * (1 - chance) + (before[count - 1] ?? 0) * chance,
    );
  }
  return chances;
}

/** That `successes` or more of those tries succeed. */
export function chanceOfSuccesses(successes: number, tries: number, chance: number): number {
  return successes <= 0 ? 1 : sum(chancesOfSuccesses(tries, chance).slice(successes));
}

/** Rolls one die. */
export type Die = () => number;

/** The exact chance of each result of a roll, found by playing it with every run of faces. */
export function chancesOf<T>(roll: (die: Die) => T): Map<T, number> {
  const chances = new Map<T, number>();
  const faces: number[] = [];
  do {
    let used = 0;
    const result = roll(() => (faces[used++] ??= 1));
    chances.set(result, (chances.get(result) ?? 0) + FACES ** -faces.length);
    while (faces.at(-1) === FACES) faces.pop();
    if (faces.length > 0) faces.push((faces.pop() as number) + 1);
  } while (faces.length > 0);
  return chances;
}

export function meanOf(roll: (die: Die) => number): number {
  return [...chancesOf(roll)].reduce((mean, [value, chance]) => mean + value * chance, 0);
}

/** A chance as players are told it. Only what is impossible is 0%, and only what is certain 100%. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > ROUNDING_ERROR) return 'under 1%';
  return whole === 100 && chance < 1 - ROUNDING_ERROR ? 'over 99%' : `${whole}%`;
}
