import { expect, test } from 'vitest';
import { campaignScene, situationOf } from '../../../../src/engine/campaigns/progress.js';
import { playOutCampaign } from '../../../../src/engine/campaigns/uploads.js';
import { zones } from '../../../../src/games/zones/game.js';
import { range, unique } from '../../../../src/util/lists.js';

test('bots win Downriver on some seeds and lose it on others, and nobody who has died plays again', () => {
  const runs = range(12).map((index) =>
    playOutCampaign(zones, zones.campaigns!.shipped[0]!.file, 1 + (index % 6), 1, index),
  );
  expect(unique(runs.map((run) => situationOf(zones, run).ending!.won)).toSorted()).toEqual([false, true]);
  for (const run of runs) {
    expect(run.played.length).toBeGreaterThanOrEqual(8);
    const names = campaignScene(zones, run).tokens.map(({ name }) => name);
    expect(names).toEqual(unique(names));
  }
});
