import type { Awaited, Status } from '../../../engine/game.js';
import { missionOf } from '../content/missions/list.js';
import { figureOf, type Play } from '../events.js';
import { type Hero, type State } from '../state.js';
import { heroesOf, isDown, teamOf } from './board.js';
import { bonusOf, has } from './carrying.js';
import { checkGoal } from './goals.js';
import { handleGoods } from './goods.js';
import { heal, isAlive } from './harm.js';
import { recruit } from './recruits.js';
import { friendsOf } from './rivalry.js';
import { awaitedOdd } from './shares.js';
import { ZOMBIES } from './sides.js';
import { fightZombies } from './zombie-fights.js';
import { beginZombiesTurn, closeIn, finishZombiesTurn } from './zombies-turn.js';

/** The heroes of the seat in turn whose go is not over, the one who is acting first. */
export function yetToFinish(state: State): Hero[] {
  const left = heroesOf(state, state.turn).filter(({ name }) => !state.gone.includes(name));
  return [...left.filter(({ name }) => name === state.go?.hero), ...left.filter(({ name }) => name !== state.go?.hero)];
}

function mendTeamMate(play: Play, hero: Hero): void {
  const patient = friendsOf(play.state, hero.seat).find(
    (mate) => mate !== hero && mate.at === hero.at && mate.wounds > 0,
  );
  if (patient && has(hero, 'mends')) heal(play, patient);
}

/** A hero who is down must first fight the zombies in its space. */
export function beginGo(play: Play, hero: Hero): void {
  const { state } = play;
  if (isDown(state, hero)) fightZombies(play, hero);
  if (!isAlive(state, hero) || state.outcome) return;
  const roll = play.dice.d6();
  const steps = roll + bonusOf(hero, 'steps');
  state.go = { hero: hero.name, stage: 'begun', steps };
  play.emit({ type: 'activated', hero: figureOf(hero), roll, steps });
  mendTeamMate(play, hero);
  handleGoods(play, hero);
}

export function finishGo(play: Play, hero: Hero): void {
  const { state } = play;
  state.go = null;
  state.gone.push(hero.name);
  fightZombies(play, hero);
  if (isAlive(state, hero)) handleGoods(play, hero);
  checkGoal(state);
}

export function beginTurn(play: Play, seat: string): void {
  const { state } = play;
  Object.assign(state, { turn: seat, turnNumber: state.turnNumber + 1, gone: [], fought: [] });
  if (seat === ZOMBIES) beginZombiesTurn(play);
  else recruit(play, teamOf(state, seat));
}

export function endTurn(play: Play): void {
  const { state } = play;
  if (state.turn === ZOMBIES) closeIn(play);
  finishTurn(play);
}

/** The fights that end a turn, unless they must wait for a team's pick, and then the next turn. */
export function finishTurn(play: Play): void {
  const { state } = play;
  if (awaitedOdd(state)) return;
  if (state.turn === ZOMBIES) finishZombiesTurn(play);
  for (const hero of yetToFinish(state)) if (!state.outcome) finishGo(play, hero);
  if (state.outcome) return;
  const next = state.teams[state.teams.findIndex(({ seat }) => seat === state.turn) + 1];
  if (next) return beginTurn(play, next.seat);
  if (state.round >= state.options.rounds) {
    state.outcome = missionOf(state).outcomeAtDawn(state);
    return play.emit({ type: 'dawn' });
  }
  state.round++;
  beginTurn(play, ZOMBIES);
}

/** Follows every order: ends the game if the mission is decided, and passes over seats that have no piece. */
export function advance(play: Play): void {
  const { state } = play;
  checkGoal(state);
  while (!state.outcome && (state.turn === ZOMBIES ? state.zombies : heroesOf(state, state.turn)).length === 0) {
    endTurn(play);
  }
  if (state.outcome) state.go = null;
}

function awaitedIn(state: State): Awaited {
  const { turn: seat, turnNumber, clash, go, mission, picked } = state;
  const turn = String(turnNumber);
  const odd = awaitedOdd(state);
  if (odd) {
    const task = `choose who fights the odd ${odd.zombies.length > 1 ? 'zombies' : 'zombie'} on ${odd.at}`;
    return { seat: odd.seat, turn: `${turn}.${picked?.length}`, task, offTurn: true };
  }
  if (clash && clash.chooser !== seat) {
    const task = clash.awaits === 'defend' ? `choose who fights ${go?.hero}` : `push ${go?.hero} away`;
    return { seat: clash.chooser, turn: `${turn}.${clash.number}`, task, offTurn: true };
  }
  return { seat, turn, task: seat === ZOMBIES ? 'hunt the living' : missionOf({ mission }).task };
}

export function status(state: State): Status {
  const { round, outcome } = state;
  return { round, awaited: outcome ? [] : [awaitedIn(state)], outcome };
}
