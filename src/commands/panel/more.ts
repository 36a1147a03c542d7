import { type AnsweredOrder, seatStandingOrders, setSeatStandingOrder } from '../../tables/play/standing.js';
import { ownSeat } from '../../tables/seats/queries.js';
import { tableById } from '../../tables/storage/loading.js';
import type { Control, Request } from '../command.js';
import { lines, paragraphs, plain, small } from '../format/markup.js';
import { type Action, type Button, inGroupsOf, MENU_SIZE, type Menu, MOST_ROWS, type Reply } from '../reply.js';
import { briefingText, contextOf } from './context.js';

export function standingText(orders: readonly AnsweredOrder[]): string {
  return lines(
    ...orders.map(
      ({ question, answers, answer }) =>
        `${plain(question)} **${plain(answers.find(({ value }) => value === answer)?.label ?? '')}**`,
    ),
  );
}

/** Each item is an answer that is not the present one. */
export function standingMenus(orders: readonly AnsweredOrder[], action: Action): Menu[] {
  const items = orders.flatMap(({ key, question, answers, answer }) =>
    answers
      .filter(({ value }) => value !== answer)
      .map(({ value, label }) => ({ label, value: `${key} ${value}`, detail: question })),
  );
  return inGroupsOf(MENU_SIZE, items)
    .slice(0, MOST_ROWS - 1)
    .map((group, index) => ({ prompt: 'Change a standing order', action: [...action, `#${index}`], items: group }));
}

async function showMore({ services, actor }: Request, tableId: string): Promise<Reply> {
  const open = await tableById(services, tableId);
  const { table, game, seat, position } = contextOf(open, ownSeat(open.table, actor.userId));
  const standing = await seatStandingOrders(services, game, seat);
  const odds: Button[] = game.advice.odds ? [{ label: 'Odds', action: ['odds', table.id] }] : [];
  return {
    text: paragraphs(
      briefingText(game.advice.briefing(position)),
      standing.length > 0 &&
        lines(
          '**Standing orders at this table**',
          standingText(standing),
          small('/me standing sets them for all your tables.'),
        ),
    ),
    rows: [
      ...standingMenus(standing, ['standing', table.id]),
      [
        { label: 'Back to my turn', action: ['turn', table.id], style: 'primary' },
        { label: 'Why?', action: ['why', table.id] },
        { label: 'Board', action: ['board', table.id] },
        { label: 'Rules', action: ['rules', game.id] },
        ...odds,
      ],
    ],
  };
}

export const moreControls: readonly Control[] = [
  { name: 'more', run: (request, [tableId = '']) => showMore(request, tableId) },
  {
    name: 'standing',
    async run(request, [tableId = '', key = '', value = '']) {
      await setSeatStandingOrder(request.services, tableId, request.actor, key, value);
      return showMore(request, tableId);
    },
  },
];
