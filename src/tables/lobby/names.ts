import type { Game } from '../../engine/game.js';
import { decline } from '../refusal.js';
import { gameNamed, type Services } from '../services.js';
import type { Table } from '../table.js';

export const LONGEST_NAME = 50;

type Named = Pick<Table, 'name' | 'gameId'>;

/** What any table is called. A person may have written it, so it is no markup. */
export function tableName({ name, gameId }: Named): string {
  return name ?? gameNamed(gameId).title;
}

/** A typed name of a table or a season, on one line. Nothing if it would show as nothing. */
export function nameFrom(typed = ''): string | undefined {
  const name = typed.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim();
  if (name.length > LONGEST_NAME) decline(`A name has ${LONGEST_NAME} characters at most.`);
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name) ? name : undefined;
}

/** "Zombie Stomp 3" for a server's third table of that game. */
export async function defaultName({ store }: Services, guildId: string, { id, title }: Game): Promise<string> {
  return `${title} ${(await store.tables.countOn(guildId, id)) + 1}`;
}

/** A default name says little, so its thread also names whoever opened it. A table stores nobody's name. */
export function threadName(table: Named, opener: string | undefined): string {
  const name = tableName(table);
  const isDefault = name.replace(/ \d+$/, '') === gameNamed(table.gameId).title;
  return isDefault && opener ? `${name} · ${opener}` : name;
}

/** "Friday forest · rematch", and then "Friday forest · rematch 2". It still matches the thread that it is played in. */
export function rematchName({ name }: Named): string | undefined {
  const [, first, count = 1] = /^(.*) · rematch(?: (\d{1,6}))?$/.exec(name ?? '') ?? [];
  return first ? `${first} · rematch ${Number(count) + 1}` : name && `${name} · rematch`;
}
