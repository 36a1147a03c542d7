import type { Argument, Choice } from '../../../engine/verb.js';
import { range, unique } from '../../../util/lists.js';
import { ok } from '../../../util/result.js';
import { capitalised, counted } from '../../../util/words.js';
import { has, isGun } from '../army/profile.js';
import type { Position } from '../events.js';
import { deathsText } from '../present/odds.js';
import { CHARGE_RANGE } from '../rules/assault/charging.js';
import { kindOf, named, unitGap } from '../rules/board/units.js';
import type { FireOrders } from '../rules/shooting/fire-plan.js';
import { killsOfFire, noiseOfFire } from '../rules/shooting/forecast.js';
import { allowsCharge, type Gun } from '../rules/shooting/gun.js';
import { gunsAt, priorityTargets } from '../rules/shooting/targets.js';
import type { State, Unit } from '../state.js';

const MODE_LABELS = { twin: 'Twin-linked', light: 'Then charge', quiet: 'Silenced only' } as const;
type Mode = keyof typeof MODE_LABELS;

interface Shot {
  readonly unit: Unit;
  readonly target: Unit;
}

const isMode = (word: string): word is Mode => Object.hasOwn(MODE_LABELS, word);
const isCount = (word: string): boolean => /^\d+$/.test(word);
const firersOf = (guns: readonly Gun[]): number => unique(guns.map(({ model }) => model)).length;

/** Each word after the target is a mode, a number of models or the name of a gun. */
export function fireOrdersOf(words: readonly string[]): FireOrders {
  const guns = words.filter((word) => !isMode(word) && !isCount(word));
  const count = words.find(isCount);
  return {
    ...Object.fromEntries(words.filter(isMode).map((mode) => [mode, true])),
    ...(guns.length > 0 && { guns }),
    ...(count && { models: Number(count) }),
  };
}

export function tradeText(position: Position, { unit, target }: Shot, words: readonly string[] = []): string {
  const orders = fireOrdersOf(words);
  const kills = deathsText(killsOfFire(position, unit, target, orders));
  const noise = noiseOfFire(position, unit, target, orders);
  return `${Math.ceil(unitGap(position.view, unit, target))}″: kills about ${kills}, draws ${noise.toFixed(1)}`;
}

function* candidates(position: Position, shot: Shot, earlier: readonly string[]): Generator<Choice> {
  const weapons = shot.unit.models.flatMap((model) => kindOf(position.view, model).weapons.filter(isGun));
  const guns = unique(weapons.map(({ name }) => name)).filter((name) => !isMode(name) && !isCount(name));
  const counts = range(shot.unit.models.length).map((index) => index + 1);
  const labels = [
    ...Object.entries(MODE_LABELS),
    ...guns.map((name) => [name, capitalised(name)] as const),
    ...counts.map((count) => [String(count), `Only ${counted(count, 'model')}`] as const),
  ];
  for (const [value, label] of labels) {
    if (whyNotWord(position, value, shot, earlier)) yield { value, label };
    else yield { value, label, detail: tradeText(position, shot, [...earlier, value]) };
  }
}

function changesNothing(
  position: Position,
  word: string,
  { unit, target }: Shot,
  before: Gun[],
  after: Gun[],
): boolean {
  switch (word) {
    case 'twin':
      return !before.some(({ blow }) => blow.by.slot === 'heavy-support');
    case 'light':
      return before.every(({ blow }) => allowsCharge(blow)) || unitGap(position.view, unit, target) > CHARGE_RANGE;
    case 'quiet':
      return before.every(({ blow }) => has(blow.weapon, 'silenced'));
    default:
      return (
        after.length === before.length &&
        after.every((gun) => before.some(({ model, index }) => model === gun.model && index === gun.index))
      );
  }
}

function whyNotWord(position: Position, word: string, shot: Shot, earlier: readonly string[]): string | undefined {
  const { unit, target } = shot;
  if (earlier.includes(word)) return `"${word}" is said twice.`;
  if (isCount(word) && earlier.some(isCount)) return 'Give one number of models.';
  const before = gunsAt(position, unit, target, fireOrdersOf(earlier));
  const after = gunsAt(position, unit, target, fireOrdersOf([...earlier, word]));
  const isGunName = !isMode(word) && !isCount(word);
  if (after.length === 0 || (isGunName && !after.some(({ blow }) => blow.weapon.name === word)))
    return `${named(unit)} has no such gun in range.`;
  if (changesNothing(position, word, shot, before, after))
    return `"${word}" would change nothing for ${unit.name} here: leave it out.`;
  const shirks = !isMode(word) && firersOf(after) < firersOf(before) && priorityTargets(position, unit).length > 0;
  return shirks ? `${named(unit)} has Target Priority, so every model that can must shoot.` : undefined;
}

/** The words that narrow a shot. */
export const fireOrders: Argument<State, Shot, string> = {
  form: 'name',
  option: 'with',
  prompt: 'Fire how?',
  candidates,
  read: (_, word) => ok(word),
  refuse: whyNotWord,
};
