import type { Command } from '../command.js';
import { refHere } from '../here.js';
import { give, orCurrentPanel } from '../panel/give.js';

export const doCommand: Command = {
  name: 'do',
  description: 'Give several orders in one line',
  options: [{ name: 'orders', description: 'Such as: move d1 d4; shove d4 d5; end', type: 'text', required: true }],
  async run(request, options) {
    const ref = await refHere(request);
    return orCurrentPanel(request, ref, () => give(request, ref, options.text('orders') ?? '', { asks: 'always' }));
  },
};
