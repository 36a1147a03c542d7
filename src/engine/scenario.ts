import { z } from 'zod';
import { WrittenFile } from './documents.js';
import type { Game, SetUp } from './game.js';
import type { OptionValues } from './options.js';
import { must, ok, type Result, refused } from './result.js';

export const SCENARIO_BYTES = 256 * 1024;
const SCENARIO_TOO_LARGE = `A scenario can be ${SCENARIO_BYTES / 1024} KB at most.`;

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

export function readScenario(games: readonly Game[], bytes: Uint8Array): Result<Scenario> {
  if (bytes.length > SCENARIO_BYTES) return refused(SCENARIO_TOO_LARGE);
  const read = WrittenFile.read(bytes);
  if (!read.ok) return read;
  const file = read.value;

  const ids = games.map(({ id }) => id);
  const shared = file.check(
    z.looseObject(
      {
        game: z
          .string(`expected one of ${ids.join(', ')}`)
          .trim()
          .toLowerCase()
          .pipe(z.enum(ids)),
        options: z.record(z.string(), z.unknown()).nullish(),
        dice: z.array(face).nullish(),
        orders: z.union([z.string(), z.array(z.string())], 'expected orders as text').nullish(),
      },
      'expected keys such as "game: stomp"',
    ),
  );
  if (!shared.ok) return shared;
  const { game: id, options: chosen, dice, orders, ...position } = shared.value;
  const game = must(games.find((known) => known.id === id));

  const checked = file.check(z.object({ options: game.options }), { options: chosen ?? {} });
  if (!checked.ok) return checked;
  const { options } = checked.value;
  const scenario = file.check(game.scenario(options), position);
  if (!scenario.ok) return scenario;

  const table = { options, scenario: scenario.value };
  const seats = game.seats(table).flatMap(({ seat, ifEmpty }) => (ifEmpty === 'left-out' ? [] : [seat]));
  return ok({
    game,
    written: { options: chosen ?? {}, position },
    setUp: { ...table, seats },
    dice: dice ?? [],
    orders: [orders ?? []].flat().join('\n'),
  });
}
