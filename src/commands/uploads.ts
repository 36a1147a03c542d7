import type { Game } from '../engine/game.js';
import { SCENARIO_BYTES, type Scenario } from '../engine/scenarios/scenario.js';
import { askWorker, decline, orDecline, type Playable } from '../tables/index.js';
import { must } from '../util/result.js';
import type { Request, SentFile } from './command.js';

const READING = 'Reading the file';

async function bytesOf(file: SentFile, mostBytes: number): Promise<Uint8Array> {
  return file.size <= mostBytes
    ? file.download()
    : decline(`That file is too large: the limit is ${Math.round(mostBytes / 1024)} KB.`);
}

export function readScenario(request: Request, game: Game, file: SentFile): Promise<Scenario['written']> {
  return request.slowly(READING, async () => {
    const input = { gameId: game.id, bytes: await bytesOf(file, SCENARIO_BYTES) };
    return orDecline(await askWorker(request.services, request.venue, { name: 'readScenario', input }));
  });
}

export function readPlayable(request: Request, file: SentFile): Promise<Playable> {
  return request.slowly(READING, async () => {
    const input = { bytes: await bytesOf(file, SCENARIO_BYTES) };
    return orDecline(await askWorker(request.services, request.venue, { name: 'readUpload', input }));
  });
}

export function readLoadout(request: Request, game: Game, file: SentFile): Promise<unknown> {
  return request.slowly(READING, async () => {
    const input = { gameId: game.id, name: file.name, bytes: await bytesOf(file, must(game.extras.loadout).fileBytes) };
    return orDecline(await askWorker(request.services, request.venue, { name: 'readLoadout', input }));
  });
}
