import { counted } from '../../../../util/words.js';
import { gunsOf, hasRoom } from '../../rules/carrying.js';
import type { Hero, State } from '../../state.js';
import { type Aim, searchAim } from './aims.js';
import { type Mission, type Outcome, zombiesWin } from './mission.js';

const HEROES = 4;
const DEATHS_THAT_LOSE = 2;

function outcome({ kills, deaths, options, teams }: State): Outcome | null {
  if (deaths >= DEATHS_THAT_LOSE) return zombiesWin('two heroes died', 'A second hero fell, and the town with them.');
  if (kills < options.kills) return null;
  const summary = `The heroes killed ${counted(kills, 'zombie')}, and held the town.`;
  return { winners: teams.map(({ seat }) => seat), ending: 'the heroes held out', summary };
}

function aim(state: State, hero: Hero): Aim {
  const unarmed = gunsOf(hero).length === 0 && hasRoom(hero, 'revolver');
  return unarmed ? searchAim(state, hero) : { deed: 'patrol', squares: [] };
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
  stakes: { wound: 8, death: 30, kill: 10 },
};
