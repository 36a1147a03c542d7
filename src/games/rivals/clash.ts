import type { Square } from '../../engine/board/grid.js';
import { leastBy, sum } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { actorOf, hasZombies, rivalsAt } from './board.js';
import { bonusOf, handleGoods } from './carrying.js';
import { chancesOf } from './chances.js';
import { view } from './decks.js';
import { figureOf, type Play } from './events.js';
import { rollFight, wearWeapons } from './fight.js';
import { againstRival } from './fighters.js';
import { isAlive, relocate, throwTo, wound } from './harm.js';
import { namesOf } from './names.js';
import { clashOf, losersOf, openPushes, type Push, standingPush } from './pushes.js';
import type { Hero, State } from './state.js';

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

export function hasFought({ fought }: State, hero: Hero, rival: Hero): boolean {
  return fought.some(({ attacker, defender }) => attacker === hero.name && defender === rival.name);
}

/** By public knowledge alone, so that the choice tells nothing of anyone's cards. */
function bestDefender(state: State): Hero {
  const known = view(state, null);
  return must(leastBy(defendersOf(state), (hero) => -chancesOf(againstRival(known, actorOf(state), hero)).loss));
}

/** The acting hero has stepped into a space by its own will. */
export function enter(state: State, hero: Hero, to: Square): void {
  relocate(hero, to);
  if (hasZombies(state, to)) Object.assign(must(state.go), { stage: 'halted', steps: 0 });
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

/** Where nobody can be pushed. Only an attacker who lost is knocked down by it. */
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
    carryOutPush(play, standingPush(state, play.standing(chooser, 'push')), true);
  }
}

/** Nothing for a draw. */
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

/** The fights are rolled in turn and settled afterwards. */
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

/** The acting hero has entered a rival's space. */
export function beginClash(play: Play, from: Square): void {
  const { state } = play;
  const defenders = defendersOf(state);
  const { seat } = must(defenders[0]);
  state.clash = { number: state.fought.length + 1, from, awaits: 'defend', chooser: seat, losers: [], distance: 0 };
  play.emit({ type: 'attacked', hero: figureOf(actorOf(state)), defenders: namesOf(defenders) }, { affects: [seat] });
  if (defenders.length === 1) return fightDefenders(play, defenders);
  if (state.options.reactions === 'ask') return;
  const fighting = play.standing(seat, 'defend') === 'both' ? defenders : [bestDefender(state)];
  play.emit({ type: 'defended', seat, defenders: namesOf(fighting), standing: true });
  fightDefenders(play, fighting);
}
