import type { Game, SetUp } from '../../engine/game.js';
import { CliError } from '../error.js';
import { readLoadout } from '../read-file.js';
import { LOADOUT_NAMES, type SimulateFlags } from './flags.js';

/** Reads the files of `--army SEAT=FILE`, by seat. */
export async function loadoutsOf(game: Game, flags: SimulateFlags): Promise<SetUp['loadouts']> {
  const name = LOADOUT_NAMES.find((each) => flags[each]);
  if (!name) return undefined;
  const rules = game.extras.loadout;
  if (rules?.name !== name) throw new CliError(`${game.title} has no ${name} to bring.`);
  const entries = (flags[name] as readonly string[]).map(async (typed) => {
    const [seat, path] = typed.split(/=(.*)/);
    if (!seat || !path) throw new CliError(`--${name} takes a seat and a file, as in SEAT=${name}.yaml.`);
    return [seat.trim().toLowerCase(), await readLoadout(rules, path)] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}
