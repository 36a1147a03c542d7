// The panel as the game stands.

import { type OpenTable, ownSeat, recapFor, waitOf } from '../../tables/index.js';
import type { Request } from '../command.js';
import { plain } from '../format/markup.js';
import { lessonPanel } from '../lesson/screens.js';
import type { Reply } from '../reply.js';
import { workAhead } from './ahead.js';
import { contextOf, type PanelContext } from './context.js';
import type { Selection } from './pieces.js';
import { type Intro, panelOf } from './screen.js';
import { homeScreen } from './screens/home.js';
import { waitingReply } from './screens/waiting.js';

/** The person's controls, with the piece that acted last selected if it has more to do. */
export async function showPanel(
  open: OpenTable,
  user: string,
  intro: Intro = {},
  selection: Selection = {},
): Promise<Reply> {
  const { table } = open;
  const seat = ownSeat(table, user);
  if (table.lesson) return lessonPanel(open, seat, intro.note);
  if (table.phase !== 'running' || seat.bot || !waitOf(table, seat.seat))
    return { ...waitingReply(open, seat, intro), linksTo: table };
  const context = contextOf(open, seat);
  await workAhead(context);
  return panelOf(context, homeScreen(context, selection, intro.unplayed), intro);
}

export async function showPanelWithRecap({ services, actor }: Request, open: OpenTable): Promise<Reply> {
  const story = await recapFor(services, open.table, ownSeat(open.table, actor.userId));
  return showPanel(open, actor.userId, { story });
}

export function showRefusal({ actor }: Request, context: PanelContext, reason: string): Promise<Reply> {
  return showPanel(context, actor.userId, { note: plain(reason) }, { kept: context.stamp.kept });
}
