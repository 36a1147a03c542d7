import { maySee } from '../../engine/events.js';
import { splitOrders } from '../../engine/orders/notation.js';
import {
  isOver,
  lessonNamed,
  type OpenTable,
  type OrdersGiven,
  type Progress,
  progressOf,
  type TableSeat,
} from '../../tables/index.js';
import type { Action } from '../control.js';
import { lines, paragraphs, plain } from '../format/markup.js';
import { contextOf, type PanelContext } from '../panel/context.js';
import { panelOf } from '../panel/screen.js';
import { confirmScreen } from '../panel/screens/confirm.js';
import { homeScreen } from '../panel/screens/home.js';
import { type Button, inRows, type Reply } from '../reply.js';
import { lessonText, pieceWanted, wantedIn } from './guide.js';

const REAL_GAME = lines(
  '**Play the bots** starts a real game now, with no clock. In any game, **Suggest** shows what the bot would do.',
  'To play with friends, give `/game new` in a channel that you share. They press **Join**.',
);

/** Why an order was not played, or that only the first of a line was. */
export function lessonNote({ game, refused }: OrdersGiven, typed: string): string | undefined {
  if (refused) return refused.reason && `✋ ${lessonText(refused.reason)}`;
  return splitOrders(game.verbs, typed).length > 1
    ? 'A step takes one order, so only the first was played.'
    : undefined;
}

/** What came of a step's order. */
function resultPanel(context: PanelContext, progress: Progress, note: string | undefined): Reply {
  const { table, game, seat, position, stamp } = context;
  // A lesson's sides have so few pieces that losing the last is no news.
  const told = table.story.filter((each) => maySee(seat.seat, each) && !each.out);
  const buttons: Button[] = [
    { label: 'Try again', action: { control: 'lesson-step', ...stamp, to: 'again' } },
    { label: 'Next', action: { control: 'lesson-step', ...stamp, to: 'next' }, style: 'primary' },
  ];
  const own = game.threats.ownSquares(position);
  const screen = {
    aim: { others: own.map((at) => ({ at })) },
    // A win shows the winners, wherever the last thing happened.
    overview: own.length > 0 && game.status(position.view).outcome !== null,
    prompt: `✅ ${lessonText(progress.step.result)}`,
    rows: [buttons],
  };
  return panelOf(context, screen, { story: [{ told }], note });
}

/** For a lesson that is finished, was left, or has changed since it was begun. */
function endReply(open: OpenTable): Reply {
  const { table, game } = open;
  const lesson = lessonNamed(game, table.lesson?.id);
  const progress = progressOf(open);
  const isFinished = table.phase === 'finished';
  const resume = isFinished ? undefined : progress;
  const start = (lessonId: string, from?: number): Action => ({
    control: 'lesson',
    gameId: game.id,
    lessonId,
    after: table.id,
    from,
  });
  const buttons: Button[] = [
    { label: 'Play the bots', action: { control: 'play-bots', tableId: table.id }, style: 'primary' },
    ...(resume ? [{ label: 'Carry on', action: start(resume.lesson.id, resume.index + Number(resume.done)) }] : []),
    ...(lesson && !resume ? [{ label: 'Start again', action: start(lesson.id) }] : []),
    ...game.lessons.filter((other) => other !== lesson).map(({ id, title }) => ({ label: title, action: start(id) })),
  ];
  const news = isFinished
    ? lines(`### You are ready for ${plain(game.title)}`, lesson && lessonText(lesson.closing))
    : isOver(table)
      ? '### The lesson is put away'
      : '### This lesson has changed since you began it';
  return { text: paragraphs(news, REAL_GAME), rows: inRows(buttons) };
}

/** The panel of a lesson's table, as it stands. */
export function lessonPanel(open: OpenTable, seat: TableSeat, note: string | undefined): Reply {
  const progress = progressOf(open);
  if (!progress || isOver(open.table)) return endReply(open);
  const context = contextOf(open, seat);
  if (progress.done) return resultPanel(context, progress, note);
  return panelOf(context, homeScreen(context, { piece: pieceWanted(context, progress), picked: true }), { note });
}

/** Suggest gives the step's own order. */
export async function lessonSuggestion(context: PanelContext): Promise<Reply> {
  const progress = progressOf(context);
  const wanted = progress && !progress.done && wantedIn(context, progress);
  return wanted
    ? panelOf(context, await confirmScreen(context, [wanted.order], [wanted]))
    : lessonPanel(context, context.seat, undefined);
}
