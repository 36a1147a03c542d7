import { sum } from '../../util/lists.js';
import { counted } from '../../util/words.js';
import { heroesOf } from './board.js';
import type { ItemId } from './content/items.js';
import { sideName } from './names.js';
import { type State, type Team, ZOMBIES } from './state.js';

type Outcome = NonNullable<State['outcome']>;

export const DEATHS_THAT_LOSE = 2;
export const TRUCK_NEEDS: readonly ItemId[] = ['keys', 'fuel'];

function zombiesWin(ending: string, summary: string): Outcome {
  return { winners: [ZOMBIES], ending, summary };
}

function cratesCounted(state: State): Outcome {
  const { teams, options } = state;
  const tieBreak = ({ seat }: Team): number =>
    options.ties === 'wounds' ? sum(heroesOf(state, seat).map(({ wounds }) => wounds)) : 0;
  const [best, second] = teams.toSorted((a, b) => b.crates - a.crates || tieBreak(a) - tieBreak(b));
  if (!best || best.crates < options.crates) {
    return zombiesWin('too few crates', `No team carried ${counted(options.crates, 'crate')} home.`);
  }
  const haul = counted(best.crates, 'crate');
  const level = best.crates === second?.crates;
  if (level && tieBreak(best) === tieBreak(second)) {
    return zombiesWin('crates tied', `The teams tied on ${haul}, so none had most.`);
  }
  const summary = `${sideName(best.seat)} carried ${haul} home${level ? ', and won the tie with fewer wounds' : ''}.`;
  return { winners: [best.seat], ending: 'most crates', summary };
}

/** The count is taken early once the crates still out can change nothing. */
function supplyRun(state: State): Outcome | null {
  const items = [...state.loot.map(({ item }) => item), ...state.heroes.flatMap((hero) => hero.items)];
  const out = items.filter((item) => item === 'crate').length;
  const [best = 0, second = 0] = state.teams.map(({ crates }) => crates).sort((a, b) => b - a);
  const { crates: fewest } = state.options;
  const settled = out === 0 || best + out < fewest || (best >= fewest && best > second + out);
  return settled ? cratesCounted(state) : null;
}

function lastTruck(state: State): Outcome | null {
  const winner = state.teams.find(({ seat }) => {
    const aboard = heroesOf(state, seat).flatMap(({ at, items }) => (at === state.truck ? items : []));
    return TRUCK_NEEDS.every((item) => aboard.includes(item));
  });
  if (!winner) return null;
  return { winners: [winner.seat], ending: 'the truck left', summary: `${sideName(winner.seat)} drove out of town.` };
}

function holdOut({ kills, deaths, options, teams }: State): Outcome | null {
  if (deaths >= DEATHS_THAT_LOSE) return zombiesWin('two heroes died', 'A second hero fell, and the town with them.');
  if (kills < options.kills) return null;
  const summary = `The heroes killed ${counted(kills, 'zombie')}, and held the town.`;
  return { winners: teams.map(({ seat }) => seat), ending: 'the heroes held out', summary };
}

const GOALS = { 'supply-run': supplyRun, 'last-truck': lastTruck, 'hold-out': holdOut };

/** Ends the game if the mission is won or lost. The first outcome stands, and a fight between heroes is settled first. */
export function checkGoal(state: State): void {
  if (state.mission && !state.clash) state.outcome ??= GOALS[state.mission](state);
}

export function outcomeAtDawn(state: State): Outcome {
  if (!state.mission) return { winners: [], ending: 'dawn', summary: 'Dawn broke, with no mission to win.' };
  if (state.mission === 'supply-run') return cratesCounted(state);
  if (state.mission === 'last-truck') return zombiesWin('dawn', 'The truck never started.');
  return zombiesWin('dawn', `The heroes made ${state.kills} of their ${counted(state.options.kills, 'kill')}.`);
}
