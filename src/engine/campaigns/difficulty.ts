import { sum } from '../../util/lists.js';
import { campaignIn } from './file.js';
import type { Keys, PlayedMission } from './rules.js';

export interface Score {
  readonly played: number;
  readonly won: number;
}

/** How bots fared in whole runs of a campaign, so that each mission was met by a party that really got there. */
export interface CampaignFigures {
  readonly campaign: Score;
  readonly missions: Readonly<Record<string, Score>>;
}

function scoreOf(results: readonly { readonly won: boolean }[]): Score {
  return { played: results.length, won: sum(results.map(({ won }) => Number(won))) };
}

export function figuresOf(file: Keys, runs: readonly (readonly PlayedMission[])[]): CampaignFigures {
  const scores = campaignIn(file).missions.map(
    ({ id }) => [id, scoreOf(runs.flat().filter((each) => each.id === id))] as const,
  );
  return { campaign: scoreOf(runs.flatMap((run) => run.slice(-1))), missions: Object.fromEntries(scores) };
}

/** By mission, to the nearest whole number. One that no run came to is left out. */
export function percentsWon({ missions }: CampaignFigures): Record<string, number> {
  const met = Object.entries(missions).filter(([, { played }]) => played > 0);
  return Object.fromEntries(met.map(([id, { played, won }]) => [id, Math.round((100 * won) / played)]));
}
