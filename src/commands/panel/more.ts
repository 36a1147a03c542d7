import {
  type AnsweredOrder,
  loadTable,
  type OpenTable,
  ownSeat,
  seatStandingOrders,
  setSeatStandingOrder,
} from '../../tables/index.js';
import type { Request } from '../command.js';
import { control, type MenuAction, picked, word } from '../control.js';
import { lines, paragraphs, plain, small } from '../format/markup.js';
import { type Button, inGroupsOf, MENU_SIZE, type Menu, MOST_ROWS, type Reply } from '../reply.js';
import { contextOf } from './context.js';
import { briefingText } from './screens/home.js';

export function standingText(orders: readonly AnsweredOrder[]): string {
  return lines(
    ...orders.map(
      ({ question, answers, answer }) =>
        `${plain(question)} **${plain(answers.find(({ value }) => value === answer)?.label ?? '')}**`,
    ),
  );
}

/** Menus that offer each answer to a standing order other than the present one. */
export function standingMenus(orders: readonly AnsweredOrder[], action: MenuAction): Menu[] {
  const items = orders.flatMap(({ key, question, answers, answer }) =>
    answers
      .filter(({ value }) => value !== answer)
      .map(({ value, label }) => ({ label, value: `${key} ${value}`, detail: question })),
  );
  return inGroupsOf(MENU_SIZE, items)
    .slice(0, MOST_ROWS - 2)
    .map((group, index) => ({ prompt: 'Change a standing order', action: { ...action, copy: index }, items: group }));
}

async function showMore({ services, actor }: Request, open: OpenTable): Promise<Reply> {
  const { table, game, seat, position } = contextOf(open, ownSeat(open.table, actor.userId));
  const standing = await seatStandingOrders(services, game, seat);
  const odds: Button[] = game.advice.odds ? [{ label: 'Odds', action: { control: 'odds', tableId: table.id } }] : [];
  return {
    text: paragraphs(
      briefingText(game.advice.briefing(position)),
      standing.length > 0 &&
        lines(
          '**Standing orders at this table**',
          standingText(standing),
          small('`/my standing` sets them for all your tables.'),
        ),
    ),
    rows: [
      ...standingMenus(standing, { control: 'standing', tableId: table.id }),
      [
        { label: 'Why?', action: { control: 'why', tableId: table.id } },
        { label: 'Board', action: { control: 'board', tableId: table.id } },
        { label: 'Rules', action: { control: 'table-rules', tableId: table.id } },
        ...odds,
      ],
      [
        {
          label: table.lesson ? 'Back to lesson' : 'Back to my turn',
          action: { control: 'turn', tableId: table.id },
          style: 'primary',
        },
      ],
    ],
  };
}

export const moreControl = control('more', { tableId: word }).runs(async (request, { tableId }) =>
  showMore(request, await loadTable(request.services, tableId)),
);

export const standingControl = control('standing', { tableId: word, key: picked(word), value: picked(word) }).runs(
  async (request, { tableId, key, value }) =>
    showMore(request, await setSeatStandingOrder(request.services, tableId, request.actor, key, value)),
);
