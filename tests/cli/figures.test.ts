import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { balancePages, figuresOf } from '../../scripts/balance-pages.mjs';
import { lineUpFor } from '../../src/engine/bots/simulation.js';
import { games } from '../../src/games/list.js';
import { valueOf } from '../support/rules.js';

const measured = games.filter(({ balance }) => balance.trials.length > 0);

test.each(measured)('the figures of $id come from its trials, with today’s presets and defaults', (game) => {
  const { results } = figuresOf(game);
  expect(results).toMatchObject(game.balance.trials);
  // An option that is newer than the figures need not have changed them.
  const optionsToday = game.balance.trials.map((trial) => valueOf(lineUpFor(game, trial)).setUp.options);
  expect(optionsToday).toMatchObject(results.map(({ allOptions }) => allOptions));
});

test.each(balancePages())('the page of $id is as npm run balance writes it', ({ url, text }) => {
  expect(readFileSync(url, 'utf8')).toBe(text);
});
