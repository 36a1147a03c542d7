// The long work that a worker thread does. Each job takes plain data and gives plain data, and touches nothing else.

import { draftOrders, type Level } from '../engine/bots/bots.js';
import { type GameRecord, type LineUp, simulateGame } from '../engine/bots/simulation.js';
import { botsWin, listingOf, readUpload, type Upload } from '../engine/campaigns/uploads.js';
import type { Seat } from '../engine/events.js';
import type { Game } from '../engine/game.js';
import { positionIn } from '../engine/position.js';
import { readScenario, type Scenario } from '../engine/scenarios/scenario.js';
import type { Order } from '../engine/verb.js';
import { games } from '../games/list.js';
import { must, ok, type Result, refused } from '../util/result.js';
import type { Animation } from './drawing.js';

function gameOf(gameId: string): Game {
  return must(games.find(({ id }) => id === gameId));
}

const jobs = {
  think(question: { gameId: string; view: unknown; seat: Seat; level: Level; seed: number }): Order[] {
    const { gameId, view, seat, level, seed } = question;
    return draftOrders(gameOf(gameId), positionIn(view, seat), level, seed);
  },

  readScenario({ gameId, bytes }: { gameId: string; bytes: Uint8Array }): Result<Scenario['written']> {
    const read = readScenario(games, bytes, gameOf(gameId));
    if (!read.ok) return refused(`That file cannot be played yet.\n${read.reason}`);
    const { game, written } = read.value;
    return game.id === gameId ? ok(written) : refused(`That scenario is for ${game.id}, not for ${gameId}.`);
  },

  /** A mission or a campaign, for whichever game with campaigns takes it. */
  readUpload({ bytes }: { bytes: Uint8Array }): Result<{ gameId: string; title: string; upload: Upload }> {
    const tries = games.flatMap((game) => (game.campaigns ? { game, read: readUpload(game, bytes) } : []));
    const { game, read } = must(tries.find((each) => each.read.ok) ?? tries[0]);
    if (!read.ok) return refused(`That file cannot be played yet.\n${read.reason}`);
    return ok({ gameId: game.id, title: listingOf(game, read.value).title, upload: read.value });
  },

  botsWin(trial: { gameId: string; upload: Upload; players: number; seed: number; index: number }): boolean {
    const { gameId, upload, players, seed, index } = trial;
    return botsWin(gameOf(gameId), upload, players, seed, index);
  },

  readLoadout({ gameId, name, bytes }: { gameId: string; name: string; bytes: Uint8Array }): Result<unknown> {
    return must(gameOf(gameId).extras.loadout).read(name, bytes);
  },

  async animate(input: Animation): Promise<Uint8Array> {
    // The pool runs that file by itself, and the other threads never load the drawing library.
    return (await import('./drawing.js')).default(input);
  },

  simulate({
    gameId,
    lineUp,
    seed,
    index,
  }: {
    gameId: string;
    lineUp: LineUp;
    seed: number;
    index: number;
  }): GameRecord {
    return simulateGame(gameOf(gameId), lineUp, seed, index);
  },
};

export type JobName = keyof typeof jobs;
export type Input<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type Output<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;

export interface Job<Name extends JobName = JobName> {
  readonly name: Name;
  readonly input: Input<Name>;
}

/** Calling it makes a thread load this file. */
export function load(): void {}

/** What piscina calls in a thread. */
export default async function runJob<Name extends JobName>({ name, input }: Job<Name>): Promise<Output<Name>> {
  return (await jobs[name](input as never)) as Output<Name>;
}
