// Dice in words. A list of faces alone hides which of them counted, so each roll says how it was read.

import { sum } from '../../../util/lists.js';
import type { Event, Gait, Noise, Tally } from '../events.js';

function total(dice: readonly number[]): string {
  return dice.join('+');
}

/** " (rolled 2, 6, needing 6s)", for dice that each succeed or fail. Nothing if none was rolled. */
export function rolled(dice: readonly number[], needing?: string): string {
  return dice.length > 0 ? ` (rolled ${dice.join(', ')}${needing ? `, needing ${needing}` : ''})` : '';
}

export function terrainRoll(dice: readonly number[]): string {
  return dice.length > 0 ? ` (difficult terrain: the best of ${dice.join(', ')})` : '';
}

export function moveRoll(gait: Gait, dice: readonly number[]): string {
  if (dice.length === 0) return '';
  if (gait === 'ran') return ` (rolled ${dice.join(', and re-rolled it as ')})`;
  return gait === 'moved' || gait === 'disengaged' || gait === 'got out'
    ? terrainRoll(dice)
    : ` (rolled ${total(dice)})`;
}

/** A third die is a re-roll of the lower one, and a third and fourth of both. */
export function chargeRoll(dice: readonly number[]): string {
  const [first, again] = [dice.slice(0, 2), dice.slice(2)];
  if (again.length === 0) return `rolled ${total(first)}`;
  const final = again.length === 1 ? [Math.max(...first), ...again] : again;
  return `rolled ${total(first)}, and re-rolled ${again.length === 1 ? 'the lower' : 'both'} for ${total(final)}`;
}

/** Every die of some attacks, a line for each step. */
export function diceOf({ dice, attacks, hits }: Tally): string {
  const steps = [
    [dice.hit.length > attacks ? 'To hit, each re-roll after its die' : 'To hit', dice.hit],
    [dice.wound.length > hits ? 'To wound, with re-rolls and extra dice' : 'To wound', dice.wound],
    ['Saves, Look Out Sir and Feel No Pain', dice.save],
  ] as const;
  return steps.flatMap(([step, faces]) => (faces ? `${step}: ${[...faces].join(' ')}.` : [])).join('\n');
}

export function noiseRoll({ dice }: Noise): string {
  return dice.length > 0 ? `Noise, where a D3 is half its die: ${dice.join(' ')}.` : '';
}

/** What an edge's grunts add up from. */
export function spawnRoll(edge: { dice: readonly number[]; drawn: number; placed: number; held: number }): string {
  const { dice, drawn, placed, held } = edge;
  const parts = [
    `rolled ${total(dice)}`,
    `plus ${placed + held - drawn - sum(dice)} for the players and the round`,
    drawn > 0 && `plus ${drawn} drawn by noise or left waiting`,
    held > 0 && `less ${held} that found no room`,
  ];
  return parts.filter(Boolean).join(', ');
}

function facesIn(tally: Tally | undefined): number[] {
  return [...Object.values(tally?.dice ?? {}).join('')].map(Number);
}

/** The dice that an event's sentence and detail show. A roll on the damage table is shown only with its modifiers. */
export function facesOf(event: Event): number[] {
  switch (event.type) {
    case 'rolled-off':
      return [event.survivors, event.zombies];
    case 'spawned':
      return event.edges.flatMap(({ dice }) => dice);
    case 'hordes-moved':
      return event.moves.flatMap(({ dice }) => dice);
    case 'shot':
      return [...facesIn(event.tally), ...event.noise.dice];
    case 'overwatch':
      return event.volleys.flatMap(({ tally, noise }) => [...facesIn(tally), ...noise.dice]);
    case 'heard':
      return event.noise.dice;
    case 'fought':
      return event.blows.flatMap(({ tally }) => facesIn(tally));
    case 'cast':
      return [...event.dice, ...event.denial, ...facesIn(event.tally)];
    case 'warp-dice':
    case 'perils':
      return [event.roll];
    default:
      return 'dice' in event ? event.dice : [];
  }
}
