import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { playtestCommand } from '../../src/cli/playtest.js';

const SHORT = 'tests/games/zones/campaign/short.yaml';

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'playtest-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function printed(file: string, flags: object) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => void vi.restoreAllMocks());
  await playtestCommand('zones', file, { runs: '4', seed: '1', ...flags });
  return String(log.mock.lastCall![0]);
}

test('a campaign is measured by mission, and each map and an ending are drawn', async () => {
  const pictures = scratch();
  const { campaign, missions } = JSON.parse(await printed(SHORT, { json: true, pictures }));
  expect([campaign.played, missions.first, missions.home.played]).toEqual([4, { played: 4, won: 4 }, 4]);
  expect(readdirSync(pictures)).toEqual(['ending.jpg', 'map-dogs.jpg', 'map-first.jpg', 'map-home.jpg']);
  expect(readFileSync(join(pictures, 'ending.jpg')).toString('latin1', 6, 10)).toBe('JFIF');
});

test('a single mission is measured too', async () => {
  const tutorial = 'src/games/zones/content/missions/tutorial.json';
  expect(await printed(tutorial, { players: '1' })).toMatch(/The Corner Shop {2}won 4 of 4: 100% \(51 to 100\)/);
});

test('a file’s mistakes are named', async () => {
  const file = join(scratch(), 'bad.yaml');
  writeFileSync(file, 'game: zones\ncampaign: { title: Nothing }\nmissions: []');
  await expect(printed(file, {})).rejects.toThrow('line 3, missions: expected at least 1 entry');
});
