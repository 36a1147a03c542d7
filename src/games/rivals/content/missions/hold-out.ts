import { kingSteps } from '../../../../engine/board/grid.js';
import { counted } from '../../../../util/words.js';
import { teamOf } from '../../rules/board.js';
import { gunsOf } from '../../rules/carrying.js';
import { layoutOf } from '../../rules/layout.js';
import type { Hero, State } from '../../state.js';
import { type Aim, searchAim } from './aims.js';
import { type Mission, type Outcome, zombiesWin } from './mission.js';
import { postsInCorners } from './posts.js';

const HEROES = 4;
const DEATHS_THAT_LOSE = 2;
/** The rounds for which a bot waits for zombies to come within so many steps of home. */
const PATIENCE = 3;
const NEAR = 4;
/** What staying at home is worth, in steps: a little less than a revolver's shot, so that zombies who hang back are sought. */
const KEEPING_TOGETHER = 3;

function outcome({ kills, deaths, options, teams }: State): Outcome | null {
  if (deaths >= DEATHS_THAT_LOSE) return zombiesWin('two heroes died', 'A second hero fell, and the town with them.');
  if (kills < options.kills) return null;
  const summary = `The heroes killed ${counted(kills, 'zombie')}, and held the town.`;
  return { winners: teams.map(({ seat }) => seat), ending: 'the heroes held out', summary };
}

/** Heroes who keep together indoors share the zombies, and search while those come. If none do, they must be sought. */
function aim(state: State, hero: Hero): Aim {
  const { home } = teamOf(state, hero.seat);
  const isQuiet = state.round > PATIENCE && state.zombies.every(({ at }) => kingSteps(at, home) > NEAR);
  if (isQuiet && gunsOf(hero).length > 0) return { deed: 'hunt', squares: state.zombies.map(({ at }) => at) };
  if (!layoutOf(state).buildingAt(home)) return searchAim(state, hero);
  return { deed: 'search', squares: [home], prize: KEEPING_TOGETHER };
}

export const holdOut: Mission = {
  title: 'Hold Out',
  task: 'thin out the horde',
  goal: ({ options }, dawn) => `kill ${counted(options.kills, 'zombie')} before ${dawn}, without a second hero dying`,
  standings: ({ kills, deaths, options }) => [
    `Kills: ${kills} of ${options.kills}`,
    `Dead: ${deaths} of ${DEATHS_THAT_LOSE}`,
  ],
  scenario: {
    homes: ['f6', 'f6'],
    pits: ['a7', 'l6', 'd12', 'i1'],
    pieces: (['revolver', 'shotgun', 'rifle', 'revolver'] as const).map((item) => ({ kind: 'item', item, at: 'f6' })),
  },
  cooperative: true,
  teamSize: (teams) => Math.ceil(HEROES / teams),
  outcome,
  outcomeAtDawn: ({ kills, options }) =>
    zombiesWin('dawn', `The heroes made ${kills} of their ${counted(options.kills, 'kill')}.`),
  aim,
  // Zombies that must advance do best to hang back. Ones that could hide all night would be no game at all.
  zombiesPosts: (state) => (state.options.relentless ? postsInCorners(state) : undefined),
  stakes: { wound: 8, death: 30, kill: 10 },
};
