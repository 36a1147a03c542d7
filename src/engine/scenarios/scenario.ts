import { z } from 'zod';
import { ok, type Result, refused } from '../../util/result.js';
import type { Game, SetUp } from '../game.js';
import type { OptionValues } from '../options.js';
import { listUpTo } from './mistakes.js';
import { WrittenFile } from './written-file.js';

export const SCENARIO_BYTES = 256 * 1024;
const SCENARIO_TOO_LARGE = `A scenario can be ${SCENARIO_BYTES / 1024} KB at most.`;
const MOST_DICE = 50_000;
const MOST_ORDER_LINES = 10_000;
const ORDERS_LENGTH = 200_000;

export interface Scenario {
  readonly game: Game;
  /** The options and the game's own keys as they were written, fit to store. */
  readonly written: { readonly options: OptionValues; readonly position: unknown };
  /** With every seat that cannot be left out. */
  readonly setUp: SetUp;
  readonly dice: readonly number[];
  readonly orders: string;
}

const face = z.int('expected a face of a die, 1 to 6').min(1).max(6);

const keysSchema = z.record(z.string(), z.unknown(), 'expected keys such as "game: stomp"');
export const scriptSchema = z.object({
  dice: listUpTo(MOST_DICE, face).nullish(),
  orders: z
    .union(
      [z.string().max(ORDERS_LENGTH), listUpTo(MOST_ORDER_LINES, z.string().max(ORDERS_LENGTH))],
      'expected orders as text',
    )
    .nullish(),
});

export function gameIn(file: WrittenFile, games: readonly Game[]): Game | undefined {
  const ids = games.map(({ id }) => id);
  const expected = `expected one of ${ids.join(', ')}`;
  const named = file.check(z.object({ game: z.string(expected).trim().toLowerCase().pipe(z.enum(ids, expected)) }));
  return games.find(({ id }) => id === named?.game);
}

/** Those that are at fault keep their defaults, so that the rest of the file can still be checked. */
function optionsIn(file: WrittenFile, game: Game, written: unknown): { chosen: OptionValues; options: unknown } {
  file.check(z.object({ options: game.options }), { options: written });
  const chosen = Object.fromEntries(
    Object.entries(keysSchema.safeParse(written).data ?? {}).filter(
      ([name, value]) => game.options.safeParse({ [name]: value }).success,
    ),
  );
  return { chosen, options: game.options.parse(chosen) };
}

export interface OpenedFile {
  readonly file: WrittenFile;
  readonly keys: Record<string, unknown>;
}

export function openFile(bytes: Uint8Array): Result<OpenedFile> {
  if (bytes.length > SCENARIO_BYTES) return refused(SCENARIO_TOO_LARGE);
  const read = WrittenFile.read(bytes);
  if (!read.ok) return read;
  const keys = read.value.check(keysSchema);
  return keys ? ok({ file: read.value, keys }) : read.value.refusal();
}

export function isCampaign({ keys }: OpenedFile): boolean {
  return 'campaign' in keys || 'missions' in keys;
}

/** Names all of a file's mistakes at once. One that names no game is checked as a file for the `expected` one. */
export function readScenario(games: readonly Game[], bytes: Uint8Array, expected?: Game): Result<Scenario> {
  const opened = openFile(bytes);
  if (!opened.ok) return opened;
  if (isCampaign(opened.value)) return refused('This file is a campaign, and a single scenario is wanted here.');
  return scenarioIn(games, opened.value, expected);
}

export function scenarioIn(games: readonly Game[], { file, keys }: OpenedFile, expected?: Game): Result<Scenario> {
  const { game: id, options: written, dice, orders, ...position } = keys;
  const script = file.check(scriptSchema);
  const game = gameIn(file, games) ?? expected;
  if (!game) return file.refusal();
  const { chosen, options } = optionsIn(file, game, written ?? {});
  const isRuling = !expected && !!orders;
  const schema = (!isRuling && game.scenario.winnable) || game.scenario.schema(options);
  const scenario = file.verdict(file.check(schema, position));
  if (!scenario.ok) return scenario;

  const table = { options, scenario: scenario.value };
  const seats = game.seats(table).flatMap(({ seat, ifEmpty }) => (ifEmpty === 'left-out' ? [] : [seat]));
  return ok({
    game,
    written: { options: chosen, position },
    setUp: { ...table, seats },
    dice: script?.dice ?? [],
    orders: [script?.orders ?? []].flat().join('\n'),
  });
}
