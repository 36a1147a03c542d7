import { z } from 'zod';
import { kindSchema, mobSchema } from './zombies.js';

/** What a spawn card says at one level. */
export const spawnRowSchema = z.object({
  here: mobSchema.optional(),
  /** At each manhole. */
  manholes: mobSchema.optional(),
  activate: kindSchema.optional(),
});
export type SpawnRow = z.infer<typeof spawnRowSchema>;

const BLANK: SpawnRow = {};
const ABOMINATION: SpawnRow = { here: { abomination: 1 } };
const walkers = (walker: number): SpawnRow => ({ here: { walker } });
const runners = (runner: number): SpawnRow => ({ here: { runner } });
const fats = (fat: number): SpawnRow => ({ here: { fat } });

/** Each card's rows for blue, yellow, orange and red. A stored game holds a card as its place in this list. */
export const SPAWN_CARDS: readonly (readonly [SpawnRow, SpawnRow, SpawnRow, SpawnRow])[] = [
  [BLANK, walkers(2), walkers(3), walkers(5)],
  [BLANK, walkers(1), runners(2), fats(2)],
  [BLANK, runners(1), walkers(4), runners(3)],
  [walkers(1), walkers(2), walkers(3), walkers(4)],
  [walkers(1), walkers(2), walkers(4), walkers(6)],
  [walkers(1), walkers(2), fats(1), runners(3)],
  [walkers(1), walkers(3), walkers(4), fats(2)],
  [walkers(1), walkers(3), runners(2), walkers(5)],
  [walkers(1), runners(1), walkers(3), walkers(7)],
  [walkers(1), runners(1), fats(1), ABOMINATION],
  [walkers(1), runners(2), walkers(5), walkers(6)],
  [walkers(1), fats(1), walkers(4), runners(4)],
  [walkers(2), walkers(2), runners(2), walkers(6)],
  [walkers(2), walkers(3), walkers(4), walkers(5)],
  [walkers(2), walkers(3), walkers(5), fats(2)],
  [walkers(2), walkers(3), ABOMINATION, walkers(7)],
  [walkers(2), walkers(4), fats(1), runners(3)],
  [walkers(2), runners(1), walkers(5), walkers(8)],
  [walkers(2), runners(2), runners(3), walkers(6)],
  [walkers(2), fats(1), fats(2), walkers(5)],
  [walkers(3), walkers(4), walkers(5), ABOMINATION],
  [walkers(3), walkers(4), runners(2), fats(2)],
  [walkers(3), ABOMINATION, walkers(6), runners(4)],
  [runners(1), walkers(2), walkers(4), runners(3)],
  [runners(1), walkers(3), runners(3), walkers(7)],
  [runners(1), runners(2), fats(1), walkers(6)],
  [runners(1), fats(1), walkers(5), runners(4)],
  [fats(1), walkers(3), fats(2), walkers(8)],
  [fats(1), walkers(4), ABOMINATION, fats(3)],
  [BLANK, { activate: 'walker' }, { activate: 'walker' }, { activate: 'walker' }],
  [BLANK, { activate: 'walker' }, { activate: 'walker' }, { activate: 'walker' }],
  [BLANK, { activate: 'runner' }, { activate: 'runner' }, { activate: 'runner' }],
  [BLANK, { activate: 'fat' }, { activate: 'fat' }, { activate: 'fat' }],
  [BLANK, { manholes: { walker: 1 } }, { manholes: { walker: 2 } }, { manholes: { walker: 3 } }],
  [BLANK, { manholes: { walker: 2 } }, { manholes: { runner: 1 } }, { manholes: { fat: 1 } }],
  [BLANK, { manholes: { walker: 1 } }, { manholes: { fat: 1 } }, { manholes: { runner: 2 } }],
];
