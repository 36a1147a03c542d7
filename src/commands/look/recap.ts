import { withMarks } from '../../engine/scene.js';
import {
  type Chapter,
  chaptersBetween,
  loadTable,
  recapFor,
  type Services,
  seatOf,
  type Table,
  type TableSeat,
} from '../../tables/index.js';
import { unique } from '../../util/lists.js';
import type { Command } from '../command.js';
import { control, type IdArgument, integer, optional, word } from '../control.js';
import { longText } from '../format/markup.js';
import { pictureOf } from '../format/pictures.js';
import { marksOf, storyText } from '../format/story.js';
import { tableHere } from '../here.js';
import { LONGEST_TEXT, MENU_SIZE } from '../reply.js';
import { backToPanel } from './back.js';
import { sceneFor } from './board.js';

export const recapCommand: Command = {
  name: 'recap',
  description: 'What happened since your last turn',
  async run(request) {
    const open = await tableHere(request);
    const { table } = open;
    const scene = sceneFor(open, request.actor.userId);
    const seat = seatOf(table, request.actor.userId);
    const chapters = await recapFor(request.services, table, seat);
    const turn = backToPanel(table, request.actor.userId).map((button) => ({ ...button, style: 'primary' as const }));
    return {
      text: storyText(chapters, LONGEST_TEXT, { table, reader: seat }) || 'Nothing has happened since your last turn.',
      files: [pictureOf(withMarks(scene, marksOf(chapters)))],
      rows: [[...turn, { label: 'Why?', action: { control: 'why', tableId: table.id } }]],
    };
  },
};

const turnRange: IdArgument<{ readonly first: number; readonly last: number }> = {
  read: (words) => ({ first: integer.read(words), last: integer.read(words) }),
  write: ({ first, last }) => [first, last].map(String),
};

/** The recap, and at least the last turn. */
export function chaptersToExplain(services: Services, table: Table, seat: TableSeat | undefined): Promise<Chapter[]> {
  return recapFor(services, table, seat && { ...seat, seenUntil: Math.min(seat.seenUntil, table.turn - 1) });
}

export function citedLines(chapters: readonly Chapter[]): string[] {
  return chapters
    .flatMap((chapter) => chapter.told)
    .flatMap(({ text, detail, rule, by }, index, told) => [
      ...(by && by !== told[index - 1]?.by ? [`${by}:`] : []),
      [text, detail, `(Rule: ${rule})`].filter(Boolean).join(' '),
    ]);
}

/** Every event of a post or of one's recap, with all its dice and the rule behind it. */
export const whyControl = control('why', { tableId: word, turns: optional(turnRange) }).runs(
  async ({ services, actor }, { tableId, turns }) => {
    const { table } = await loadTable(services, tableId);
    const seat = seatOf(table, actor.userId);
    const chapters = turns
      ? await chaptersBetween(services, table, turns.first, turns.last, seat?.seat ?? null)
      : await chaptersToExplain(services, table, seat);
    const told = chapters.flatMap((chapter) => chapter.told);
    const items = unique(told.map(({ rule }) => rule))
      .slice(0, MENU_SIZE)
      .map((rule) => ({ label: rule, value: rule }));
    return {
      ...longText('**Why?**', citedLines(chapters).join('\n') || 'Nothing happened that needs a rule.', 'events.txt'),
      rows: [
        items.length > 0 ? { prompt: 'Read a rule', action: { control: 'table-rules', tableId }, items } : [],
        backToPanel(table, actor.userId),
      ],
    };
  },
);
