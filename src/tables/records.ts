import { z } from 'zod';
import { commitmentTo, committedValue } from '../engine/committed-dice.js';
import { maySee } from '../engine/events.js';
import { ok, type Result, refused } from '../engine/result.js';
import type { Club } from './club.js';
import { documents } from './documents.js';
import type { Entry } from './history.js';
import { isOver, type Table } from './table.js';

const RECORD_FORMAT = 1;

const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  commitment: z.string(),
  secret: z.string().optional(),
  rollCount: z.int(),
  log: z.array(
    z.object({
      number: z.int().optional(),
      rolls: z
        .array(
          z.object({
            counter: z.int(),
            sides: z
              .int()
              .min(1)
              .max(2 ** 32),
            value: z.int(),
          }),
        )
        .default([]),
    }),
  ),
});

/** While a game runs, an order or even its place in the log could give a hand away, so only what was told is kept. */
function exported(entry: Entry, number: number, at: Date, whole: boolean): object[] {
  const { kind, seat, order, hand, back, rulesVersion, happenings = [], rolls: all = [] } = entry;
  const told = happenings.filter((happening) => whole || maySee(null, happening)).map(({ text }) => text);
  const rolls = all
    .filter(({ chance }) => whole || chance !== 'draw')
    .map(({ counter, sides, value }) => ({ counter, sides, value }));
  if (whole) return [{ number, at, kind, seat, order, hand, back, rulesVersion, rolls, told }];
  return told.length > 0 || rolls.length > 0 || kind === 'rewind' ? [{ kind, seat, back, rolls, told }] : [];
}

/** The game's history as JSON. It names no person. */
export async function exportGame(club: Club, table: Table): Promise<string> {
  const whole = isOver(table);
  const rows = (await club.store.history.log(table.id)).filter(({ number }) => number <= table.counts.entries);
  const entries = rows.map(({ number, at, document }) => ({ number, at, entry: documents.entry.read(document) }));
  const undone = new Set(whole ? [] : entries.flatMap(({ entry }) => (entry.kind === 'undo' ? entry.back : [])));
  const { scenario, ...settings } = table.settings;
  const head = {
    format: RECORD_FORMAT,
    game: table.gameId,
    phase: table.phase,
    settings: whole ? table.settings : settings,
    commitment: commitmentTo(table.secret),
    secret: whole ? table.secret : undefined,
    rollCount: table.counts.rolls,
  };
  const log = entries.flatMap(({ entry, number, at }) =>
    undone.has(number) ? [] : exported(entry, number, at, whole),
  );
  // One entry a line, so that a person can read it and a large game still fits an upload.
  return `${JSON.stringify(head).slice(0, -1)},"log":[\n${log.map((entry) => JSON.stringify(entry)).join(',\n')}\n]}\n`;
}

/** Checks every roll against the secret, and the secret against its hash. It runs no rules. */
export function verifyRecord(data: unknown): Result<{ rolls: number; commitment: string }> {
  const parsed = recordSchema.safeParse(data);
  if (!parsed.success)
    return refused(`This is no file from /game export. ${z.prettifyError(parsed.error).split('\n', 2).join('')}`);
  const { secret, commitment, rollCount, log } = parsed.data;
  if (secret === undefined)
    return refused('This game was still running, so its secret is not in the file. Export it again once it is over.');
  if (commitmentTo(secret) !== commitment)
    return refused('The secret does not match the hash that was posted at the start.');
  let next = 0;
  for (const { number, rolls } of log) {
    for (const { counter, sides, value } of rolls) {
      if (counter !== next++) return refused(`Roll ${next - 1} is missing or out of place, in entry ${number}.`);
      const right = committedValue(secret, counter, sides);
      if (value !== right)
        return refused(`Roll ${counter}, in entry ${number}, shows ${value}, but the secret gives ${right}.`);
    }
  }
  return next === rollCount
    ? ok({ rolls: next, commitment })
    : refused(`The game had ${rollCount} rolls, but the file has ${next}.`);
}
