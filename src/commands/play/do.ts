import type { Command } from '../command.js';
import { idHere } from '../here.js';
import { give, orCurrentPanel } from '../panel/show.js';

export const doCommand: Command = {
  name: 'do',
  description: 'Give several orders in one line',
  options: [{ name: 'orders', description: 'Such as: move d1 d4; shove d4 d5; end', type: 'text', required: true }],
  async run(request, options) {
    const id = await idHere(request);
    return orCurrentPanel(request, id, () => give(request, id, options.text('orders') ?? '', { asks: 'always' }));
  },
};
