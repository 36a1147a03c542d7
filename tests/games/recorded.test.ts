import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Document, isScalar, parse, visit } from 'yaml';
import { games } from '../../src/games/list.js';
import { mixedPlayer, recordingOf, type Table } from './recording.js';

// Whole games, which must replay word for word. After a deliberate change of rules or wording, `npm run record` plays
// them afresh, and their diff shows what the change did.
const TABLES: Record<string, Table[]> = {
  stomp: [
    { seed: 1, players: 4, options: { stamina: 5 } },
    { seed: 2, players: 2, options: { setup: 'manual' } },
  ],
  axe: [
    { seed: 1, players: 3 },
    { seed: 2, players: 2 },
  ],
  zones: [
    { seed: 1, players: 3, options: { mission: 'getaway', reactions: 'ask' } },
    { seed: 2, players: 1, options: { mission: 'supplies', fog: true } },
    { seed: 3, players: 6, options: { mission: 'nests' } },
  ],
  rivals: [
    { seed: 1, players: 3, options: { mission: 'supply-run', reactions: 'ask' } },
    { seed: 2, players: 2, options: { mission: 'last-truck' } },
    { seed: 3, players: 2, options: { mission: 'hold-out' } },
  ],
  apocalypse: [
    { seed: 1, players: 2 },
    { seed: 2, players: 4 },
  ],
};

/** An order or a piece a line. */
function yamlOf(recording: object) {
  const document = new Document(recording, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, path) {
      const inPosition = path.some((each) => 'key' in each && isScalar(each.key) && each.key.value === 'position');
      node.flow = inPosition && path.length > 5;
    },
  });
  return document.toString({ lineWidth: 0 });
}

describe.each(games)('$title', (game) => {
  test('has a recorded game', () => expect(TABLES, 'Add a table above, and npm run record').toHaveProperty(game.id));

  test.each(TABLES[game.id] ?? [])('replays its recorded game $seed', (table) => {
    const file = new URL(`recorded/${game.id}-${table.seed}.yaml`, import.meta.url);
    if (process.env.MODE === 'record')
      writeFileSync(file, yamlOf(recordingOf(game, table, mixedPlayer(game, table.seed))));
    const recorded = parse(readFileSync(file, 'utf8'));
    const lines = recorded.orders.flatMap(Object.keys);
    expect(recorded.outcome).toHaveProperty('summary');
    expect(recordingOf(game, table, () => lines.shift())).toEqual(recorded);
  });
});
