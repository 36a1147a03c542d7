import { loadTable } from '../../tables/index.js';
import type { Command } from '../command.js';
import { control, word } from '../control.js';
import { lines, small } from '../format/markup.js';
import { linkTo } from '../format/tables.js';
import { tableHere } from '../here.js';
import { showPanelWithRecap } from '../panel/show.js';

export const turnCommand: Command = {
  name: 'turn',
  description: 'Take your turn: what happened, the board, and your orders as buttons',
  run: async (request) => showPanelWithRecap(request, await tableHere(request)),
};

/** A round-up or a list can open it in another game's channel, where typed commands would mean that game. */
export const turnControl = control('turn', { tableId: word }).runs(async (request, { tableId }) => {
  const open = await loadTable(request.services, tableId);
  const panel = await showPanelWithRecap(request, open);
  if (open.table.channelId === request.venue.channelId) return panel;
  const heading = small(`This is ${linkTo(open.table)}. Its buttons work here, and slash commands there.`);
  return { ...panel, text: lines(heading, panel.text) };
});
