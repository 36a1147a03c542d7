import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { shareOf } from '../engine/bots/statistics.js';
import { figuresOf, type Score } from '../engine/campaigns/difficulty.js';
import { campaignIn } from '../engine/campaigns/file.js';
import { previewOf } from '../engine/campaigns/preview.js';
import { beginCampaign, campaignScene, missionSetUp } from '../engine/campaigns/progress.js';
import type { Keys } from '../engine/campaigns/rules.js';
import { botsWin, listingOf, playOutCampaign, readUpload, type Upload } from '../engine/campaigns/uploads.js';
import type { Game } from '../engine/game.js';
import { SCENARIO_BYTES } from '../engine/scenarios/scenario.js';
import type { Scene } from '../engine/scene.js';
import { range } from '../util/lists.js';
import { CliError, orFail } from './error.js';
import { readUpTo } from './read-file.js';
import { showProgress } from './simulate/progress.js';
import { gameNamed, wholeNumber } from './simulate/request.js';

export interface PlaytestFlags {
  readonly runs: string;
  readonly seed: string;
  readonly players?: string;
  readonly pictures?: string;
  readonly json?: boolean;
}

const MOST_RUNS = 100_000;

/** Plays every run, each with its number of players and its own luck. */
type EachRun = <T>(play: (players: number, seed: number, index: number) => T) => T[];

interface Findings {
  readonly figures: object;
  readonly scores: readonly (readonly [title: string, score: Score])[];
  readonly pictures: readonly (readonly [name: string, scene: Scene])[];
}

async function uploadNamed(game: Game, name: string): Promise<Upload> {
  const shipped = game.campaigns?.shipped.find(({ id }) => id === name);
  if (shipped) return { kind: 'campaign', file: shipped.file };
  return orFail(readUpload(game, orFail(await readUpTo(name, SCENARIO_BYTES))));
}

function testMission(game: Game, upload: Upload, eachRun: EachRun): Findings {
  const { title, map } = listingOf(game, upload);
  const wins = eachRun((...run) => botsWin(game, upload, ...run));
  const score = { played: wins.length, won: wins.filter(Boolean).length };
  return { figures: { mission: score }, scores: [[title, score]], pictures: [['map', map]] };
}

function testCampaign(game: Game, file: Keys, eachRun: EachRun): Findings {
  const runs = eachRun((...run) => playOutCampaign(game, file, ...run));
  const figures = figuresOf(
    file,
    runs.map(({ played }) => played),
  );
  const { campaign, missions } = campaignIn(file);
  const begun = beginCampaign(game, { file });
  return {
    figures,
    scores: [...Object.entries(figures.missions), [campaign.title, figures.campaign]],
    pictures: [
      ...missions.map(({ id }) => [`map-${id}`, previewOf(game, missionSetUp(game, begun, id, {})).map] as const),
      ...runs.slice(0, 1).map((run) => ['ending', campaignScene(game, run)] as const),
    ],
  };
}

function textOf({ scores }: Findings): string {
  const width = Math.max(...scores.map(([title]) => title.length));
  const percent = (share: number): number => Math.round(100 * share);
  const lines = scores.map(([title, { played, won }]) => {
    const { value, low, high } = shareOf(won, played);
    const result = `won ${won} of ${played}: ${percent(value)}% (${percent(low)} to ${percent(high)})`;
    return `${title.padEnd(width)}  ${played > 0 ? result : 'not played'}`;
  });
  return ['The file has no mistakes. Bots’ results, with 95% intervals in brackets:', ...lines].join('\n');
}

async function savePictures(folder: string, { pictures }: Findings): Promise<void> {
  // The renderer is slow to load.
  const { drawBoard } = await import('../render/picture.js');
  for (const [name, scene] of pictures) await writeFile(join(folder, `${name}.jpg`), drawBoard(scene));
}

export async function playtestCommand(gameName: string, name: string, flags: PlaytestFlags): Promise<void> {
  const game = gameNamed(gameName);
  if (!game.campaigns) throw new CliError(`${game.title} has no missions or campaigns to write.`);
  const { least, most } = game.players;
  const runs = wholeNumber('runs', flags.runs, 0, MOST_RUNS);
  const seed = wholeNumber('seed', flags.seed, 0, Number.MAX_SAFE_INTEGER);
  const players = flags.players === undefined ? undefined : wholeNumber('players', flags.players, least, most);
  const upload = await uploadNamed(game, name);
  if (flags.pictures) {
    await mkdir(flags.pictures, { recursive: true }).catch((error: Error) => {
      throw new CliError(`The pictures cannot be saved: ${error.message}`);
    });
  }
  const eachRun: EachRun = (play) =>
    range(runs).map((index) => {
      const result = play(players ?? least + (index % (most - least + 1)), seed, index);
      showProgress(index + 1, runs);
      return result;
    });
  const findings =
    upload.kind === 'campaign' ? testCampaign(game, upload.file, eachRun) : testMission(game, upload, eachRun);
  const { rulesVersion } = game;
  console.log(flags.json ? JSON.stringify({ rulesVersion, seed, players, ...findings.figures }) : textOf(findings));
  if (flags.pictures) await savePictures(flags.pictures, findings);
}
