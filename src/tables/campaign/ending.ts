import { campaignScene, situationOf } from '../../engine/campaigns/progress.js';
import type { Draft } from '../storage/draft.js';
import { isFirstTable } from './campaign.js';
import { missionCounts, progressAfter } from './progress.js';

/**
 * For a table that has just ended: posts what follows in its campaign. Gives whether the campaign was won, if that was
 * its end.
 */
export async function postWhatFollows(draft: Draft): Promise<boolean | undefined> {
  const { services, table, game } = draft;
  if (!table.campaign || (isFirstTable(table.campaign) && !table.state)) return undefined;
  try {
    const progress = await progressAfter(services, draft);
    const situation = situationOf(game, progress);
    const scene = situation.ending ? campaignScene(game, progress) : undefined;
    draft.send({ kind: 'campaign', situation, counted: missionCounts(draft), scene });
    return situation.ending?.won;
  } catch (err) {
    // A file that this version cannot read must not keep a game from ending.
    services.log.error({ err, table: table.id }, 'a campaign cannot go on');
    return undefined;
  }
}
