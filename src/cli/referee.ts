import { writeFile } from 'node:fs/promises';
import { type Ruling, referee, reportOf } from '../engine/scenarios/referee.js';
import { readScenario, SCENARIO_BYTES } from '../engine/scenarios/scenario.js';
import { type Scene, withMarks } from '../engine/scene.js';
import { games } from '../games/list.js';
import { boardText } from '../render/text.js';
import type { Result } from '../util/result.js';
import { CliError } from './error.js';
import { readUpTo } from './read-file.js';

export interface RefereeFlags {
  readonly json?: boolean;
  readonly picture?: string;
}

async function rulingOn(path: string): Promise<Result<Ruling>> {
  const bytes = await readUpTo(path, SCENARIO_BYTES);
  const scenario = bytes.ok ? readScenario(games, bytes.value) : bytes;
  return scenario.ok ? referee(scenario.value) : scenario;
}

function sceneOf({ game, state, happenings }: Ruling): Scene {
  const marks = happenings.flatMap(({ event }) => game.narrate(event).marks ?? []);
  return withMarks(game.scene(state, null), marks);
}

function textOf(ruling: Ruling): string {
  const { game, state, happenings, refused } = ruling;
  const { awaited, outcome } = game.status(state);
  return [
    ...happenings.map(({ event }) => game.narrate(event).text),
    ...(refused ? [`Order ${refused.index + 1} was refused. ${refused.reason}`] : []),
    '',
    boardText(sceneOf(ruling)),
    outcome
      ? `${outcome.summary} Winners: ${outcome.winners.join(', ') || 'none'}.`
      : `Awaited: ${awaited.map(({ seat }) => seat).join(', ')}.`,
  ].join('\n');
}

export async function refereeCommand(paths: readonly string[], flags: RefereeFlags): Promise<void> {
  if (flags.picture && paths.length > 1) throw new CliError('--picture draws one scenario at a time.');
  for (const path of paths) {
    const ruling = await rulingOn(path);
    if (!ruling.ok) process.exitCode = 1;
    if (flags.json) console.log(JSON.stringify(ruling.ok ? reportOf(ruling.value) : { error: ruling.reason }));
    else if (ruling.ok) console.log(`${paths.length > 1 ? `${path}\n` : ''}${textOf(ruling.value)}`);
    else console.error(`${path}: ${ruling.reason}`);
    if (ruling.ok && flags.picture) {
      // The renderer is slow to load.
      const { paint } = await import('../render/paint.js');
      await writeFile(flags.picture, await paint(sceneOf(ruling.value), 'action').encode('png'));
    }
  }
}
