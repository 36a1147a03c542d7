import { z } from 'zod';
import { progressSchema } from '../../engine/campaigns/progress.js';
import { uploadSchema } from '../../engine/campaigns/uploads.js';
import type { Game } from '../../engine/game.js';
import { sceneSchema } from '../../engine/scene.js';
import { storedStateSchema } from '../../engine/stored-state.js';
import { must } from '../../util/result.js';
import { currentVersion, type Migration, readStored, unchanging } from '../../util/schemas.js';
import { hallSchema } from '../club/hall/hall.js';
import { resultSchema } from '../club/result.js';
import { seasonSchema } from '../club/season/season.js';
import { entrySchema, turnRecordSchema } from '../history/log.js';
import { summarySchema } from '../library/entry.js';
import { liveSchema } from '../outbox/live.js';
import { noticeSchema, pingingNoticeSchema } from '../outbox/notices.js';
import { profileSchema } from '../players/profile.js';
import { inboxSchema } from '../round-ups/round-up.js';
import { tableSchema } from '../table.js';
import { tableMigrations } from './table-migrations.js';

/** One kind of JSON document in the database. */
export interface DocumentKind<T> {
  /** Checks the value too, so that nothing is saved that could not be read again. */
  write(value: T): string;
  read(text: string): T;
}

/** Each document carries the version of its own kind's shape. */
const envelope = z.object({ format: z.int().min(1), value: z.unknown() });

function documentKind<T>(schema: z.ZodType<T>, migrations: readonly Migration[] = []): DocumentKind<T> {
  const kind = { schema, migrations };
  return {
    write: (value) => JSON.stringify({ format: currentVersion(kind), value: schema.parse(value) }),
    read(text) {
      const { format, value } = envelope.parse(JSON.parse(text));
      return readStored(kind, format, value);
    },
  };
}

/** A change of shape that old documents do not fit adds a migration to its kind, and to each kind that contains it. */
export const documents = {
  table: documentKind(tableSchema, tableMigrations),
  entry: documentKind(unchanging(entrySchema)),
  turn: documentKind(unchanging(turnRecordSchema)),
  scene: documentKind(unchanging(sceneSchema)),
  state: documentKind(storedStateSchema),
  notice: documentKind(unchanging(z.object({ notice: noticeSchema, at: z.number() }))),
  held: documentKind(unchanging(z.object({ notice: pingingNoticeSchema, at: z.number() }))),
  inbox: documentKind(unchanging(inboxSchema)),
  live: documentKind(unchanging(liveSchema)),
  result: documentKind(unchanging(resultSchema)),
  season: documentKind(seasonSchema),
  campaignFile: documentKind(unchanging(progressSchema.shape.file)),
  upload: documentKind(unchanging(uploadSchema)),
  summary: documentKind(summarySchema),
  hall: documentKind(hallSchema),
  profile: documentKind(unchanging(profileSchema)),
  loadout: ({ extras }: Game) => documentKind(must(extras.loadout).schema),
};
