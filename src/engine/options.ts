import { z } from 'zod';
import { ok, type Result, refused } from '../util/result.js';
import { didYouMean, listOf, quoted, unpunctuated, yesOrNo } from '../util/words.js';
import type { Game } from './game.js';
import { parseWritten } from './scenarios/mistakes.js';

export type OptionValues = Readonly<Record<string, unknown>>;

export const ORIGINAL = 'original';
/** The preset of a new lobby, where its game has it. */
export const BALANCED = 'balanced';

export interface OptionHelp {
  readonly name: string;
  readonly description: string;
  readonly standard: string;
  /** Its values, where they are few enough to list. */
  readonly values: readonly string[];
}

export function optionHelp(game: Game): OptionHelp[] {
  return Object.entries(game.options.shape).map(([name, schema]) => {
    const { description = '', default: standard, type, enum: values } = z.toJSONSchema(schema as z.ZodType);
    const listed = values ?? (type === 'boolean' ? [true, false] : []);
    return { name, description, standard: String(standard), values: listed.map(String) };
  });
}

export function presetsOf(game: Game): string[] {
  return [ORIGINAL, ...Object.keys(game.balance.presets)];
}

export function usualPreset(game: Game): string {
  return BALANCED in game.balance.presets ? BALANCED : ORIGINAL;
}

/** Reads options as people type them: `bites: 2, setup=manual`. */
export function readOptions(game: Game, text: string): Result<OptionValues> {
  const names = Object.keys(game.options.shape);
  const words = unpunctuated(text)
    .split(/[\s,;:={}"'“”‘’]+/)
    .filter((word) => word !== '' && word !== 'and');
  const values: Record<string, unknown> = {};
  for (let index = 0; index < words.length; index += 2) {
    const [typed = '', value] = words.slice(index);
    const name = names.find((known) => known.toLowerCase() === typed);
    if (!name) {
      return refused(
        `${quoted(typed)} is no option.${didYouMean(typed, names)} ${game.title} has ${listOf(names) || 'none'}.`,
      );
    }
    if (value === undefined) return refused(`The option ${name} needs a value, as in "${name}: …".`);
    const readings = [value, Number(value), yesOrNo(value) ?? value];
    const schema = game.options.shape[name] as z.ZodType;
    values[name] = readings.find((reading) => schema.safeParse(reading).success) ?? (Number(value) || value);
  }
  const checked = optionsWith(game, values);
  return checked.ok ? ok(values) : checked;
}

/** Every option's value: the chosen ones over the preset's, over the defaults. */
export function optionsWith(game: Game, chosen: OptionValues, preset = ORIGINAL, players = 0): Result<unknown> {
  const presets = presetsOf(game);
  if (!presets.includes(preset)) {
    return refused(`${quoted(preset)} is no preset. ${game.title} has ${listOf(presets)}.`);
  }
  const parsed = parseWritten(game.options, { ...game.balance.presets[preset]?.options(players), ...chosen });
  if (parsed.success) return ok(parsed.data);
  return refused(parsed.error.issues.map(({ path, message }) => `Option ${path.join('.')}: ${message}.`).join(' '));
}
