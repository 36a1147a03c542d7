import { BOT_PLAYERS, entryWithMap, type LibraryEntry, libraryOf, mayRemove } from '../../tables/index.js';
import { counted } from '../../util/words.js';
import type { Request } from '../command.js';
import { bold, lines, mention, paragraphs, plain, small, timestamp } from '../format/markup.js';
import { pictureOf } from '../format/pictures.js';
import { type Button, inGroupsOf, inRows, type Reply } from '../reply.js';

/** In place of a lobby's id, where the library was not opened from one. */
export const NO_LOBBY = 'none';
const PAGE_SIZE = 8;

export function kindOf({ kind, missions }: LibraryEntry): string {
  return kind === 'mission' ? 'A mission' : `A campaign of ${counted(missions, 'mission')}`;
}

function figuresOf({ bots, tables }: LibraryEntry): string {
  const rate = bots.played > 0 ? `Bots win ${Math.round((100 * bots.won) / bots.played)}%` : 'Bots could not finish it';
  const fared = tables.played > 0 ? `tables have won ${tables.won} of ${tables.played}` : 'no table has finished it';
  return `${bots.isPlaying ? 'Bots are still trying it' : rate}, and ${fared}.`;
}

function entryLines(entry: LibraryEntry): string {
  return lines(`${bold(entry.title)} by ${mention(entry.author)}`, small(`${kindOf(entry)}. ${figuresOf(entry)}`));
}

export async function libraryScreen({ services, venue }: Request, lobby: string, wanted = 0): Promise<Reply> {
  const pages = inGroupsOf(PAGE_SIZE, await libraryOf(services, venue));
  const page = Math.max(0, Math.min(wanted, pages.length - 1));
  const entries = pages[page];
  if (!entries) return { text: 'This server’s library is empty. `/library add` takes a mission or a campaign file.' };
  const turn = (label: string, to: number): Button => ({
    label,
    action: { control: 'library', lobby, page: to },
    disabled: !pages[to],
  });
  const items = entries.map((entry) => ({ label: entry.title, value: entry.id, detail: entry.story || kindOf(entry) }));
  return {
    text: lines(
      `### The library${pages.length > 1 ? `, ${page + 1} of ${pages.length}` : ''}`,
      ...entries.map(entryLines),
    ),
    rows: [
      { prompt: 'Pick one, to see its map', action: { control: 'library-entry', lobby }, items },
      pages.length > 1 ? [turn('Newer', page - 1), turn('Older', page + 1)] : [],
    ],
  };
}

export async function entryScreen({ services, venue, actor }: Request, lobby: string, id: string): Promise<Reply> {
  const [entry, map] = await entryWithMap(services, venue, id);
  const { title, story, author, addedAt, bots, kind } = entry;
  const method = `Bots played it ${bots.played} times, with ${BOT_PLAYERS} seats.`;
  const removal: Button = { label: 'Remove', action: { control: 'library-remove', id, step: 'ask' } };
  return {
    text: paragraphs(
      lines(`### ${plain(title)}`, `${kindOf(entry)} by ${mention(author)}, added ${timestamp(addedAt, 'R')}.`),
      plain(story),
      lines(figuresOf(entry), !bots.isPlaying && bots.played > 0 && small(method)),
      kind === 'campaign' && small('The map is that of its first mission.'),
    ),
    files: [{ ...pictureOf(map, 'whole'), name: 'map.jpg' }],
    rows: inRows<Button>([
      {
        label: lobby === NO_LOBBY ? 'Open a lobby' : 'Play this',
        action: { control: 'library-play', lobby, id, drawnBy: actor.requestId },
        style: 'primary',
      },
      { label: 'Library', action: { control: 'library', lobby, page: 0 } },
      ...(mayRemove(entry, actor) ? [removal] : []),
    ]),
  };
}
