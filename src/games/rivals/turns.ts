import type { Awaited, Status } from '../../engine/game.js';
import { heroesOf, teamOf } from './board.js';
import { handleGoods } from './carrying.js';
import type { Play } from './events.js';
import { checkGoal, outcomeAtDawn } from './goals.js';
import { isAlive } from './harm.js';
import { beginZombiesTurn, finishZombiesTurn } from './night.js';
import { recruit } from './recruits.js';
import { type Hero, type State, ZOMBIES } from './state.js';
import { fightZombies } from './zombie-fights.js';

const TASKS = {
  'supply-run': 'fetch crates',
  'last-truck': 'get the truck going',
  'hold-out': 'thin out the horde',
};

/** The heroes of the seat in turn whose go is not over, the one who is acting first. */
export function yetToFinish(state: State): Hero[] {
  const left = heroesOf(state, state.turn).filter(({ name }) => !state.gone.includes(name));
  return [...left.filter(({ name }) => name === state.go?.hero), ...left.filter(({ name }) => name !== state.go?.hero)];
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
  if (state.turn === ZOMBIES) finishZombiesTurn(play);
  for (const hero of yetToFinish(state)) if (!state.outcome) finishGo(play, hero);
  if (state.outcome) return;
  const next = state.teams[state.teams.findIndex(({ seat }) => seat === state.turn) + 1];
  if (next) return beginTurn(play, next.seat);
  if (state.round >= state.options.rounds) {
    state.outcome = outcomeAtDawn(state);
    return play.emit({ type: 'dawn' });
  }
  state.round++;
  beginTurn(play, ZOMBIES);
}

/** After every order: the mission may be decided, and a seat with no piece has no turn. */
export function settle(play: Play): void {
  const { state } = play;
  checkGoal(state);
  while (!state.outcome && (state.turn === ZOMBIES ? state.zombies : heroesOf(state, state.turn)).length === 0) {
    endTurn(play);
  }
  if (state.outcome) state.go = null;
}

function awaitedIn({ turn: seat, turnNumber, clash, go, mission }: State): Awaited {
  const turn = String(turnNumber);
  if (clash && clash.chooser !== seat) {
    const task = clash.awaits === 'defend' ? `choose who fights ${go?.hero}` : `push ${go?.hero} away`;
    return { seat: clash.chooser, turn: `${turn}.${clash.number}`, task, offTurn: true };
  }
  return { seat, turn, task: seat === ZOMBIES ? 'hunt the living' : mission ? TASKS[mission] : 'move your heroes' };
}

export function status(state: State): Status {
  const { round, outcome } = state;
  return { round, awaited: outcome ? [] : [awaitedIn(state)], outcome };
}
