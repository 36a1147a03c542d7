import { DIRECTIONS, type Direction, type Square } from '../../../engine/board/grid.js';
import { sum } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { figureOf, type Play } from '../events.js';
import type { Hero, State } from '../state.js';
import { actorOf, namesOf, stepTowards } from './board.js';
import { bonusOf } from './carrying.js';
import { againstRival } from './fighters.js';
import { rollFight, wearWeapons } from './fights.js';
import { enter } from './go.js';
import { handleGoods } from './goods.js';
import { isAlive, throwTo, wound } from './harm.js';
import { clashOf, losersOf, openPushes, type Push } from './pushes.js';
import { rivalsAt, whySpared } from './rivalry.js';
import { standingDefenders, standingPush } from './standing-orders.js';

/** The attacker's fight with one defender. */
interface Bout {
  readonly winner: Hero;
  readonly loser: Hero;
  readonly distance: number;
  readonly wounds: boolean;
}

export function defendersOf(state: State): Hero[] {
  const { seat, at } = actorOf(state);
  return rivalsAt(state, seat, at);
}

/** Why the hero may not enter a square to fight the rivals there. */
export function whyNoAttack(state: State, hero: Hero, square: Square): string | undefined {
  const reasons = rivalsAt(state, hero.seat, square).map((rival) =>
    state.fought.some(({ attacker, defender }) => attacker === hero.name && defender === rival.name)
      ? `${hero.name} has already fought ${rival.name} in this turn.`
      : whySpared(state, rival),
  );
  return reasons.find(Boolean);
}

export function closeClash(play: Play): void {
  const { state } = play;
  const lost = state.go && clashOf(state).losers.includes(state.go.hero);
  state.clash = null;
  if (lost) {
    state.gone.push(actorOf(state).name);
    state.go = null;
  }
  if (state.go) handleGoods(play, actorOf(state));
}

export interface Step {
  readonly direction: Direction;
  readonly to: Square;
}

/** Where an attacker can step after a draw. The space that it came from is always among them. */
export function stepsAside(state: State): Step[] {
  const { at, seat } = actorOf(state);
  return DIRECTIONS.flatMap((direction) => {
    const to = stepTowards(state, at, direction);
    return to && rivalsAt(state, seat, to).length === 0 ? [{ direction, to }] : [];
  });
}

export function carryOutPush(play: Play, { direction, way, to }: Push, standing: boolean): void {
  const { state } = play;
  const losers = losersOf(state);
  const down = losers.map((hero) => throwTo(state, hero, to)).includes(true);
  play.emit(
    { type: 'pushed', seat: clashOf(state).chooser, heroes: namesOf(losers), direction, way, down, standing },
    { affects: [must(losers[0]).seat] },
  );
  closeClash(play);
}

/** When every push is blocked, the attacker goes back the way it came. Only if it lost can it land down. */
function fallBack(play: Play): void {
  const { state } = play;
  const attacker = actorOf(state);
  const { from, losers } = clashOf(state);
  const hero = figureOf(attacker);
  const lost = losers.includes(attacker.name);
  if (!lost) enter(state, attacker, from);
  play.emit({ type: 'fell-back', hero, to: from, down: lost && throwTo(state, attacker, from) });
  closeClash(play);
}

function awaitPush(play: Play, chooser: string, losers: readonly Hero[], distance: number): void {
  const { state } = play;
  Object.assign(clashOf(state), { awaits: 'push', chooser, losers: namesOf(losers), distance });
  if (openPushes(state).length === 0) fallBack(play);
  else if (chooser !== state.turn && state.options.reactions === 'standing') {
    carryOutPush(play, standingPush(play, chooser), true);
  }
}

/** Rolls the fight with one defender, and gives nothing for a draw. */
function rollBout(play: Play, attacker: Hero, defender: Hero): Bout | undefined {
  const { winner: side, deadly, margin, throwers } = rollFight(play, againstRival(play.state, attacker, defender));
  const [winner, loser] = side === 0 ? [attacker, defender] : [defender, attacker];
  const told = { attacker: throwers[0], defender: throwers[1], winner: side === null ? null : winner.name };
  play.state.fought.push({ attacker: attacker.name, defender: defender.name });
  play.emit({ type: 'hero-fight', ...told, wounds: deadly }, { affects: [defender.seat] });
  if (side === null) return undefined;
  wearWeapons(play, winner);
  return { winner, loser, distance: margin + bonusOf(winner, 'push'), wounds: deadly };
}

/** All the fights are rolled before any wound is dealt or anyone is pushed. */
export function fightDefenders(play: Play, fighting: readonly Hero[]): void {
  const { state } = play;
  const attacker = actorOf(state);
  const bouts = fighting.flatMap((defender) => rollBout(play, attacker, defender) ?? []);
  for (const { loser, wounds } of bouts) if (wounds && isAlive(state, loser)) wound(play, loser);
  if (!isAlive(state, attacker) || defendersOf(state).length === 0) return closeClash(play);

  const lost = bouts.filter(({ loser }) => loser === attacker);
  if (lost[0]) return awaitPush(play, lost[0].winner.seat, [attacker], sum(lost.map(({ distance }) => distance)));
  const distances = bouts.map(({ distance }) => distance);
  if (bouts.length > 0) return awaitPush(play, attacker.seat, defendersOf(state), Math.max(...distances));
  Object.assign(clashOf(state), { awaits: 'step', chooser: attacker.seat });
}

/** The acting hero has entered a rival's space. A clash is all that follows: the fights, then a push or a step. */
export function beginClash(play: Play, from: Square): void {
  const { state } = play;
  const defenders = defendersOf(state);
  const { seat } = must(defenders[0]);
  state.clash = { number: state.fought.length + 1, from, awaits: 'defend', chooser: seat, losers: [], distance: 0 };
  play.emit({ type: 'attacked', hero: figureOf(actorOf(state)), defenders: namesOf(defenders) }, { affects: [seat] });
  if (defenders.length === 1) return fightDefenders(play, defenders);
  if (state.options.reactions === 'ask') return;
  const fighting = standingDefenders(play, seat, defenders);
  play.emit({ type: 'defended', seat, defenders: namesOf(fighting), standing: true });
  fightDefenders(play, fighting);
}
