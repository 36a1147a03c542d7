import { loadTable } from '../../tables/index.js';
import type { Command } from '../command.js';
import { control, word } from '../control.js';
import { tableHere } from '../here.js';
import { showPanelWithRecap } from '../panel/show.js';

export const turnCommand: Command = {
  name: 'turn',
  description: 'Take your turn: what happened, the board, and your orders as buttons',
  run: async (request) => showPanelWithRecap(request, await tableHere(request)),
};

export const turnControl = control('turn', { tableId: word }).runs(async (request, { tableId }) =>
  showPanelWithRecap(request, await loadTable(request.services, tableId)),
);
