import type { Mission } from '../../../engine/game.js';
import { type MissionId, missionOf } from '../content/missions/list.js';
import type { State } from '../state.js';

const STORIES: Readonly<Record<MissionId, string>> = {
  'supply-run': 'There is not enough left in town for everyone.',
  'last-truck': 'One truck still runs, and it has room for one team.',
  'hold-out': 'Nobody is coming, so tonight the teams stand together.',
};

export function mission(view: State): Mission | undefined {
  if (!view.mission) return undefined;
  const rules = missionOf(view);
  const goal = rules.goal(view, `dawn, after round ${view.options.rounds}`);
  return {
    title: rules.title,
    cooperative: rules.cooperative,
    story: `${STORIES[view.mission]} You must ${goal}.${rules.showsHomes ? ' Homes are drawn by lot.' : ''}`,
  };
}
