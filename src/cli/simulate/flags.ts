import { type Command, Option } from 'commander';
import { ORIGINAL } from '../../engine/options.js';
import { games } from '../../games/list.js';
import { unique } from '../../util/lists.js';
import { listOf } from '../../util/words.js';
import { fileName } from '../file-name.js';

/** By the name of a game's loadout: `--army SEAT=FILE`. */
type LoadoutFlags = Readonly<Record<string, unknown>>;

export const LOADOUT_NAMES = unique(games.flatMap(({ extras }) => extras.loadout?.name ?? []));

/** As typed. Most can be checked only once the game is known, which `requestOf` does. */
export interface SimulateFlags extends LoadoutFlags {
  readonly games: string;
  readonly seed: string;
  readonly preset: string;
  readonly players?: string;
  readonly options?: readonly string[];
  readonly level?: readonly string[];
  readonly sweep?: string;
  readonly compare?: string;
  readonly chart?: string;
  readonly json?: boolean;
  readonly figures?: string;
}

function repeatable(typed: string, earlier: readonly string[] = []): string[] {
  return [...earlier, typed];
}

export function withSimulateFlags(command: Command): Command {
  const ids = games.map(({ id }) => id);
  command
    .argument('<GAME>', listOf(ids, 'or'))
    .option('--games <N>', 'How many games, for each value of a sweep or comparison', '200')
    .option('--seed <S>', 'A whole number from 0', '1')
    .option('--players <N>', "How many players, if not the game's fewest")
    .option('--preset <NAME>', "One of the game's presets", ORIGINAL)
    .option('--options <TEXT>', 'Options over the preset\'s, in quotes: "a: 1, b: 2"', repeatable)
    .option('--level <[SEAT=]LEVEL>', 'The level of every seat, or of one, if not normal; may be repeated', repeatable)
    .addOption(new Option('--compare <SEAT=A,B>', 'Play once for each level in that seat').conflicts('sweep'))
    .option('--sweep <OPTION=A,B>', 'Play once for each value')
    .option('--chart <OUT.png>', "Draw each seat's wins in a sweep", fileName)
    .option('--json', 'Print one line of JSON');
  for (const name of LOADOUT_NAMES)
    command.option(`--${name} <SEAT=FILE>`, `The ${name} that a seat brings; may be repeated`, repeatable);
  const figures = new Option('--figures <OUT.json>', "Measure all that the game's lobby shows, and write it to a file");
  const allOthers = command.options.map((option) => option.attributeName());
  return command.addOption(figures.argParser(fileName).conflicts(allOthers));
}
