import type { Briefing } from '../../engine/game.js';
import { digestOf, foresee } from '../../engine/orders/foresight.js';
import { positionOf } from '../../engine/position.js';
import { type Mark, type Scene, squaresMarked, withMarks } from '../../engine/scene.js';
import { lineOf, type Order, type Position } from '../../engine/verb.js';
import { type Chapter, type LoadedTable, type OpenTable, seatToAct, type TableSeat } from '../../tables/index.js';
import type { Action } from '../control.js';
import { fitted, lines, paragraphs, plain } from '../format/markup.js';
import { pictureOf } from '../format/pictures.js';
import { marksOf, storyText } from '../format/story.js';
import { LONGEST_TEXT, type Reply, type Row } from '../reply.js';

/** A larger board is framed on the choices, and they are numbered, since its squares are too small to name. */
const LARGEST_SMALL_BOARD = 14;
const ROOM_FOR_STORY = 300;

/** What each of a panel's buttons carries. The counter is the seat's own, so another seat's order does not outdate it. */
export interface Stamp {
  readonly tableId: string;
  readonly counter: number;
}

/** What a seat's panel is made from. */
export interface PanelContext extends OpenTable {
  readonly seat: TableSeat;
  readonly position: Position;
  readonly stamp: Stamp;
}

/** The context of a seat that may act now, with the table as it was loaded, on which its order will be played. */
export interface ActingContext extends PanelContext {
  readonly loaded: LoadedTable;
}

/** What a panel says before its screen's own text: what has happened, and a note on the last request. */
export interface Intro {
  readonly story?: readonly Chapter[];
  /** Markup. */
  readonly note?: string;
}

/** One screen of the panel: its text, the marks on its picture, and its controls. */
export interface Screen {
  readonly text: string;
  readonly marks: readonly Mark[];
  readonly rows: readonly Row[];
  /** Show all of a large board, instead of zooming to the marks. */
  readonly whole?: boolean;
}

export function contextOf({ table, game, state }: OpenTable, seat: TableSeat): PanelContext {
  const stamp = { tableId: table.id, counter: seat.counter };
  return { table, game, state, seat, position: positionOf(game, state, seat.seat), stamp };
}

export function contextToAct(loaded: LoadedTable, user: string): ActingContext {
  return { ...contextOf(loaded, seatToAct(loaded.table, user)), loaded };
}

/** Goes on from the start of an order, or gives it if it is whole. */
export function stepAction({ stamp }: PanelContext, start: Order): Action {
  return { control: 'step', ...stamp, start };
}

/** Gives orders as long as they would still do what they would now. `confirm` also answers the first one's warning. */
export function previewedAction(
  context: PanelContext,
  control: 'accept' | 'confirm',
  orders: readonly Order[],
  digests: readonly string[] = foresee(context.game, context.position, orders).map(digestOf),
): Action {
  return { control, ...context.stamp, digests, line: lineOf(orders) };
}

export function briefingText({ goal, rules }: Briefing): string {
  return lines(`**Your goal:** ${plain(goal)}`, ...rules.map((rule) => `- ${plain(rule)}`));
}

function sceneOf({ game, position }: PanelContext): Scene {
  return position.remember('scene', () => game.scene(position.view, position.seat));
}

export function hasLargeBoard(context: PanelContext): boolean {
  const { columns, rows } = sceneOf(context);
  return Math.max(columns, rows) > LARGEST_SMALL_BOARD;
}

export async function panelOf(context: PanelContext, screen: Screen, { story = [], note }: Intro = {}): Promise<Reply> {
  const own = fitted(paragraphs(note, screen.text), LONGEST_TEXT - (story.length > 0 ? ROOM_FOR_STORY : 0));
  const text = paragraphs(story.length > 0 && storyText(story, LONGEST_TEXT - own.length - 2), own);
  const scene = withMarks(sceneOf(context), [...marksOf(story), ...screen.marks]);
  const around = screen.marks.flatMap(squaresMarked);
  const picture = await pictureOf(
    scene,
    screen.whole ? 'whole' : around.length > 0 && hasLargeBoard(context) ? { around } : 'action',
  );
  return { text, files: [picture], rows: screen.rows };
}
