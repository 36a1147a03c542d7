import type { Square } from '../../../engine/board/grid.js';
import { sum } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import type { CardId } from '../content/cards.js';
import type { Play } from '../events.js';
import type { Hero, State } from '../state.js';
import { addZombie, heroSquares, namesOf, remove } from './board.js';
import { cardsToDraw, drawFrom, handOf } from './decks.js';
import { shambleAll } from './shambling.js';
import { awaitedOdd, sharesOf } from './shares.js';
import { ZOMBIES } from './sides.js';
import { firstForOdd } from './standing-orders.js';
import { fightZombies } from './zombie-fights.js';

const HAND = 4;
const ZOMBIE_STEPS = 1;
const DEAD_HERO_STEPS = [1, 2, 3];

function poolLeft({ options, zombies }: State): number {
  return Math.max(0, options.pool - zombies.filter(({ name }) => !name).length);
}

/** Rolls for new zombies, and spreads them evenly over the pits. Chance picks the pits that get one more. */
export function spawn(play: Play, dice: number): void {
  const { state } = play;
  if (state.pits.length === 0) return;
  const faces = play.dice.d6s(dice, null);
  const count = Math.min(sum(faces), poolLeft(state));
  const squares: Square[] = [];
  while (count - squares.length >= state.pits.length) squares.push(...state.pits);
  for (const spare = [...state.pits]; squares.length < count; ) {
    const pit = play.dice.pick(spare);
    remove(spare, pit);
    squares.push(pit);
  }
  for (const square of squares) addZombie(state, square);
  play.emit({ type: 'spawned', faces, squares });
}

function liftCurses(play: Play): void {
  const { curses, round } = play.state;
  for (const curse of curses.filter(({ ends }) => ends <= round)) {
    remove(curses, curse);
    play.emit({ type: 'curse-lifted', building: curse.building, kind: curse.kind });
  }
}

function fillHand(play: Play): void {
  const { state } = play;
  const hand = handOf(state, ZOMBIES);
  const cards: CardId[] = [];
  while (hand.length + cards.length < HAND && cardsToDraw(state, 'zombies') > 0) {
    cards.push(drawFrom(state, 'zombies', play.dice) as CardId);
  }
  hand.push(...cards.map((card) => ({ card, armed: null })));
  if (cards.length > 0) play.emit({ type: 'drew', seat: ZOMBIES, cards }, { seenBy: [ZOMBIES] });
}

export function beginZombiesTurn(play: Play): void {
  const { state } = play;
  for (const zombie of state.zombies) zombie.steps = zombie.name ? play.dice.pick(DEAD_HERO_STEPS) : ZOMBIE_STEPS;
  if (!state.mission) return;
  play.emit({ type: 'night', round: state.round, rounds: state.options.rounds });
  liftCurses(play);
  fillHand(play);
  const faces = play.dice.d6s(2, null);
  state.spawnDue = sum(faces) > state.zombies.length;
  play.emit({ type: 'spawn-roll', faces, zombies: state.zombies.length, due: state.spawnDue });
}

/** The steps that hunger forces. The fights follow once heroes are picked for any odd zombies. */
export function closeIn(play: Play): void {
  const { state } = play;
  shambleAll(play, state.options.relentless ? heroSquares(state) : []);
  for (const zombie of state.zombies) zombie.steps = 0;
  state.picked = [];
  if (state.options.reactions === 'ask') return;
  for (let odd = awaitedOdd(state); odd; odd = awaitedOdd(state)) {
    pickForOdd(play, odd.seat, firstForOdd(state, odd, play.standing(odd.seat, 'odd')), true);
  }
}

export function pickForOdd(play: Play, seat: string, heroes: readonly Hero[], standing: boolean): void {
  const defenders = namesOf(heroes);
  must(play.state.picked).push(...defenders);
  play.emit({ type: 'defended', seat, defenders, standing, odd: defenders.length });
}

export function finishZombiesTurn(play: Play): void {
  const { state } = play;
  const shares = sharesOf(state);
  state.picked = null;
  for (const { hero, zombies } of shares) fightZombies(play, hero, zombies);
  if (state.spawnDue && !state.outcome) spawn(play, 1);
  state.spawnDue = false;
}
