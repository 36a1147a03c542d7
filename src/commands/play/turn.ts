import { tableById } from '../../tables/storage/loading.js';
import type { Command, Control } from '../command.js';
import { tableHere } from '../here.js';
import { showPanelWithRecap } from '../panel/show.js';

export const turnCommand: Command = {
  name: 'turn',
  description: 'Take your turn: what happened, the board, and your orders as buttons',
  run: async (request) => showPanelWithRecap(request, await tableHere(request)),
};

export const turnControl: Control = {
  name: 'turn',
  run: async (request, [tableId = '']) => showPanelWithRecap(request, await tableById(request.services, tableId)),
};
