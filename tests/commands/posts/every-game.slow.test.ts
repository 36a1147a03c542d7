import { describe, expect, test } from 'vitest';
import { recapText, storyText } from '../../../src/commands/format/story.js';
import { games } from '../../../src/games/list.js';
import { recapFor } from '../../../src/tables/index.js';
import { range, without } from '../../../src/util/lists.js';
import { expectGlanceable } from '../../support/phone.js';
import { type PostedTable, postedGame } from '../../support/posted-game.js';

const OPTIONS = {
  stomp: [{}, { setup: 'manual' }],
  axe: [{ rounds: 10 }],
  zones: [{ mission: 'supplies', fog: true }, { mission: 'nests', reactions: 'ask' }, { mission: 'getaway' }],
  rivals: [{ mission: 'supply-run', reactions: 'ask' }, { mission: 'last-truck' }, { mission: 'hold-out' }],
};

/** For every size of table: people who play at random, and bots beside somebody who never comes back. */
function tablesOf({ id, players: { least, most } }): PostedTable[] {
  const options = OPTIONS[id] ?? [{}];
  const all = range(most - least + 1).flatMap((more) => {
    const table = { players: least + more, seed: more + 1, options: options[more % options.length] };
    return [
      { ...table, randomness: 1 },
      { ...table, randomness: 0.2, hands: ['timeout', 'bot', 'player', 'bot', 'bot', 'plan'] },
    ];
  });
  // Its games are long, so the two kinds take turns.
  return id === 'apocalypse' ? all.filter((_, index) => index % 4 === 1 || index % 4 === 2) : all;
}

/** The faces that an order rolled, less the lone digits of all that Why? says of it. */
function diceMissing(told, rolls) {
  const digits = told.flatMap(({ text, detail }) => `${text} ${detail}`.match(/\b[1-6]\b/g) ?? []).map(Number);
  return without(
    rolls.flatMap(({ chance, value }) => (chance === 'roll' ? value : [])),
    digits,
  );
}

describe.each(games)('$title', (game) => {
  test.each(tablesOf(game))(
    'reads at a glance for $players, with randomness $randomness',
    async (setting) => {
      let results = 0;
      for await (const step of postedGame(game, setting)) {
        const { table, services } = step.draft;
        if (step.kind !== 'post') {
          const text = recapText({ table, seat: step.seat }, step.chapters, 2000);
          if (text) expectGlanceable(text, 11);
          if (step.chapters.filter(({ label }) => label).length > 1) expect(text).toMatch(/^\*\*For you:\*\*/);
          if (step.kind === 'order') expect(diceMissing(step.chapters[0].told, step.rolls)).toEqual([]);
          continue;
        }
        const { text, notice } = step;
        expectGlanceable(text);
        if (notice.kind !== 'board') continue;
        // A question to one seat has a line of its own, above the call to the others.
        const rest = text.split('\n');
        const kinds = new Set(notice.awaited.filter(({ hand }) => !hand).map(({ offTurn }) => !offTurn));
        const call = rest.splice(0, Math.max(1, kinds.size)).join();
        for (const user of notice.awaited.flatMap(({ players }) => players)) expect(call).toContain(`<@${user}>`);
        // A secret's gists are the only ones that speak to their reader.
        expect(rest.join('\n')).not.toMatch(/\byou\b/i);
        const gists = notice.chapters.flatMap(({ told }) => told.flatMap((each) => each.gists!));
        if (notice.result) {
          results++;
          for (const seat of table.seats) {
            const whole = await recapFor(services, table, { ...seat, seenUntil: 0 });
            expectGlanceable(storyText(whole, 2000, { table, reader: seat }));
          }
        } else if (gists.some(({ weight }) => weight === 'major')) {
          expect(rest.find((line) => !line.startsWith('Also to play'))).toMatch(/^\*\*[^*]+[.!]\*\*$/);
        }
      }
      expect(results).toBe(1);
    },
    120_000,
  );
});
