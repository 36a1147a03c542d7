import { z } from 'zod';
import { commitmentTo, committedValue } from '../../engine/chance/committed-dice.js';
import { maySee } from '../../engine/events.js';
import { ENTRIES_AT_A_TIME } from '../../store/packs.js';
import { inSlices } from '../../store/slices.js';
import { must, ok, type Result, refused } from '../../util/result.js';
import { decline } from '../refusal.js';
import type { Services } from '../services.js';
import { documents } from '../storage/documents.js';
import { hasSharedScenario, isOver, type Table } from '../table.js';
import type { Entry } from './log.js';

/** A game that was never restored keeps the first, which every version of `verify` reads. */
const RECORD_FORMATS = { oneSecret: 1, withRestores: 2 } as const;

const recordSchema = z.object({
  format: z.literal(Object.values(RECORD_FORMATS)),
  commitment: z.string(),
  secret: z.string().optional(),
  /** From each restore on, the dice came from a new secret. */
  restores: z.array(z.object({ fromRoll: z.int(), commitment: z.string(), secret: z.string().optional() })).default([]),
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

/** An order, or even its number, could give away a secret card, so a running game exports only its public sentences. */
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
export async function exportGame(services: Services, table: Table): Promise<string> {
  if (table.lesson) decline('A lesson’s dice are scripted, so it has no record to export or verify.');
  const whole = isOver(table);
  const rows = (await services.store.history.log(table.id)).filter(({ number }) => number <= table.counts.entries);
  const entries: { number: number; at: Date; entry: Entry }[] = [];
  for await (const slice of inSlices(rows, ENTRIES_AT_A_TIME))
    entries.push(...slice.map(({ number, at, document }) => ({ number, at, entry: documents.entry.read(document) })));
  const undone = new Set(whole ? [] : entries.flatMap(({ entry }) => (entry.kind === 'undo' ? entry.back : [])));
  const { scenario, ...settings } = table.settings;
  const sealOf = (index: number): object => {
    const { secret } = table.earlierSecrets[index] ?? table;
    return { commitment: commitmentTo(secret), secret: whole ? secret : undefined };
  };
  const head = {
    format: table.earlierSecrets.length > 0 ? RECORD_FORMATS.withRestores : RECORD_FORMATS.oneSecret,
    game: table.gameId,
    phase: table.phase,
    settings: whole && !hasSharedScenario(table) ? table.settings : settings,
    ...sealOf(0),
    restores: table.earlierSecrets.map(({ untilRoll }, index) => ({ fromRoll: untilRoll, ...sealOf(index + 1) })),
    rollCount: table.counts.rolls,
  };
  const log = entries.flatMap(({ entry, number, at }) =>
    undone.has(number) ? [] : exported(entry, number, at, whole),
  );
  // One entry a line, so that a person can read it and a large game still fits an upload.
  return `${JSON.stringify(head).slice(0, -1)},"log":[\n${log.map((entry) => JSON.stringify(entry)).join(',\n')}\n]}\n`;
}

/** Checks every roll against its secret, and each secret against its hash. It runs no rules. */
export function verifyRecord(data: unknown): Result<{ rolls: number; commitments: string[] }> {
  const parsed = recordSchema.safeParse(data);
  if (!parsed.success) {
    const place = parsed.error.issues[0]?.path.join('.');
    return refused(`This is no file from /game export${place ? `: "${place}" is missing or was changed` : ''}.`);
  }
  const { restores, rollCount, log, ...first } = parsed.data;
  const seals = [{ ...first, fromRoll: 0 }, ...restores];
  for (const { secret, commitment, fromRoll } of seals) {
    if (secret === undefined)
      return refused('This game was still running, so its secret is not in the file. Export it again once it is over.');
    if (commitmentTo(secret) !== commitment)
      return refused(
        `The secret does not match the hash that was posted ${fromRoll === 0 ? 'at the start' : 'after a restore'}.`,
      );
  }
  let next = 0;
  for (const { number, rolls } of log) {
    for (const { counter, sides, value } of rolls) {
      if (counter !== next++) return refused(`Roll ${next - 1} is missing or out of place, in entry ${number}.`);
      const right = committedValue(must(seals.findLast(({ fromRoll }) => fromRoll <= counter)?.secret), counter, sides);
      if (value !== right)
        return refused(`Roll ${counter}, in entry ${number}, shows ${value}, but the secret gives ${right}.`);
    }
  }
  return next === rollCount
    ? ok({ rolls: next, commitments: seals.map(({ commitment }) => commitment) })
    : refused(`The game had ${rollCount} rolls, but the file has ${next}.`);
}
