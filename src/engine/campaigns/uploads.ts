// What a library needs of a mission or a campaign that somebody wrote.

import { z } from 'zod';
import { recordOf } from '../../util/lists.js';
import { must, ok, type Result, refused } from '../../util/result.js';
import type { ReadonlyOf } from '../../util/schemas.js';
import { playOut } from '../bots/simulation.js';
import { committedValue } from '../chance/committed-dice.js';
import { seededDice } from '../chance/dice.js';
import type { Game, SetUp } from '../game.js';
import { usualPreset } from '../options.js';
import { gameIn, isCampaign, type OpenedFile, openFile, scenarioIn } from '../scenarios/scenario.js';
import type { Scene } from '../scene.js';
import { campaignFileSchema, campaignIn } from './file.js';
import { previewOf, publicViewOf, setUpOf } from './preview.js';
import { afterMission, beginCampaign, missionSetUp, nextIds, type Progress } from './progress.js';
import type { Keys } from './rules.js';

const keys = z.record(z.string(), z.unknown());

/** As it was written, fit to store. It may hold stacked decks, so show only its `listingOf`. */
export const uploadSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('mission'), written: z.object({ options: keys, position: z.unknown() }) }),
  z.object({ kind: z.literal('campaign'), file: keys }),
]);
export type Upload = ReadonlyOf<typeof uploadSchema>;

export interface Listing {
  readonly title: string;
  readonly story: string;
  /** How many the file holds. */
  readonly missions: number;
  /** That of a campaign's first mission. */
  readonly map: Scene;
}

/** Names all of a campaign file's mistakes at once. `games` are those that have campaigns. */
export function campaignFileIn(
  games: readonly Game[],
  { file, keys: { game: _, ...written } }: OpenedFile,
  expected?: Game,
): Result<{ readonly game: Game; readonly file: Keys }> {
  const game = gameIn(file, games) ?? expected;
  if (!game) return file.refusal();
  const checked = file.verdict(file.check(campaignFileSchema(game), written));
  return checked.ok ? ok({ game, file: written }) : checked;
}

/** Reads a mission or a campaign of this game, whichever the file is. It is long work, for a worker thread. */
export function readUpload(game: Game, bytes: Uint8Array): Result<Upload> {
  const opened = openFile(bytes);
  if (!opened.ok) return opened;
  if (game.campaigns && isCampaign(opened.value)) {
    const read = campaignFileIn([game], opened.value, game);
    return read.ok ? ok({ kind: 'campaign', file: read.value.file }) : read;
  }
  const read = scenarioIn([game], opened.value, game);
  if (!read.ok) return read;
  const { written } = read.value;
  if (!game.mission?.(publicViewOf(game, written))) return refused('This scenario has no mission with a goal.');
  return ok({ kind: 'mission', written });
}

export function listingOf(game: Game, upload: Upload): Listing {
  if (upload.kind === 'mission') {
    const { title, story, map } = previewOf(game, upload.written);
    return { title, story, missions: 1, map };
  }
  const { campaign, missions } = campaignIn(upload.file);
  const { map } = previewOf(game, missionSetUp(game, beginCampaign(game, upload), must(missions[0]).id, {}));
  return { title: campaign.title, story: campaign.story ?? '', missions: missions.length, map };
}

function playedByBots(game: Game, setUp: SetUp, seed: number, index: number): ReturnType<typeof playOut> {
  return playOut(game, { setUp, levels: recordOf(setUp.seats, () => 'normal' as const) }, seed, index);
}

/** Run number `index` of a seed, to its end. The bots keep the default choices, and take each branch by chance. */
export function playOutCampaign(game: Game, file: Keys, players: number, seed: number, index: number): Progress {
  const runSeed = committedValue(`${seed} campaign`, index, 2 ** 31);
  const route = seededDice(runSeed);
  let progress = beginCampaign(game, { file });
  let holders = {};
  for (let next = nextIds(progress); next.length > 0; next = nextIds(progress)) {
    const id = route.pick(next);
    const setUp = setUpOf(game, missionSetUp(game, progress, id, holders), players, usualPreset(game));
    holders = recordOf(setUp.seats, (seat) => seat);
    const { state } = playedByBots(game, setUp, runSeed, progress.played.length);
    progress = afterMission(game, progress, id, state, holders);
  }
  return progress;
}

/**
 * Whether bots win run number `index` of a seed, under the rules that a table would get: `original` for a mission, and
 * the usual preset for a campaign. It is long work, for a worker thread.
 */
export function botsWin(game: Game, upload: Upload, players: number, seed: number, index: number): boolean {
  if (upload.kind === 'campaign')
    return must(playOutCampaign(game, upload.file, players, seed, index).played.at(-1)).won;
  return playedByBots(game, setUpOf(game, upload.written, players), seed, index).record.winners.length > 0;
}
