// Files as heavy as the limits allow, and some far past them.
import { strToU8, zipSync } from 'fflate';
import { squareAt } from '../src/engine/board/grid.js';
import type { Upload } from '../src/practice/stand-in/files.js';
import { range } from '../src/util/lists.js';

function scenarioFile(data: object): Upload {
  return { name: 'scenario.yaml', bytes: strToU8(JSON.stringify(data)) };
}

/** So many squares, in rows of `columns`, with a step between them. */
function squares(count: number, columns: number, [left, bottom] = [0, 0], [across, up] = [1, 1]): string[] {
  return range(count).map((index) =>
    squareAt(left + (index % columns) * across, bottom + Math.floor(index / columns) * up),
  );
}

/** A different word for each number. */
function word(start: string, index: number): string {
  return start + [...String(index)].map((digit) => 'bcdfghjklm'[Number(digit)]).join('');
}

function buildings(count: number): object[] {
  return range(count).map((index) => {
    const [x, y] = [(index % 8) * 3 + 1, (Math.floor(index / 8) % 8) * 3 + 1];
    return { name: word('House', index), from: squareAt(x, y), to: squareAt(x + 1, y + 1) };
  });
}

const STOMP = {
  pieces: [
    ...squares(2, 2).map((at, index) => ({ kind: 'survivor', at, seat: `survivor-${index + 1}` })),
    ...squares(48, 8, [0, 2]).map((at) => ({ kind: 'zombie', at })),
  ],
};

const AXE = {
  pieces: squares(300, 20, [10, 12]).map((at, index) => ({
    kind: index % 75 === 40 ? 'campbell' : index % 100 === 7 ? 'madman' : 'zombie',
    at,
  })),
};

const ZONES = {
  map: { rows: range(16).map(() => '.'.repeat(16)), spawns: squares(8, 8, [0, 15], [2, 1]) },
  pieces: [
    ...squares(6, 6, [0, 0], [3, 1]).map((at, index) => ({ kind: 'survivor', at, name: word('Ann', index) })),
    ...squares(64, 16, [0, 4], [1, 3]).map((at, index) => ({
      kind: index < 40 ? 'walker' : index < 56 ? 'runner' : 'fat',
      at,
    })),
    ...squares(130, 16, [0, 5]).map((at) => ({ kind: 'noise', at })),
  ],
};

const RIVALS = {
  map: { columns: 26, rows: 26, buildings: buildings(60) },
  pieces: [
    ...squares(12, 12, [0, 0], [2, 1]).map((at, index) => ({
      ...{ kind: 'hero', at, name: word('Ann', index) },
      seat: `team-${(index % 2) + 1}`,
    })),
    ...squares(188, 26, [0, 2], [1, 3]).map((at) => ({ kind: 'zombie', at, count: 30 })),
  ],
};

const APOCALYPSE = {
  pieces: [
    ...squares(3, 3, [0, 0], [16, 1]).map((at, index) => ({
      ...{
        kind: 'survivor',
        at,
        model: 'captain',
        warlord: true,
        unit: word('boss', index),
        seat: `player-${index + 1}`,
      },
    })),
    ...squares(351, 48, [0, 1]).map((at, index) => ({
      ...{ kind: 'survivor', at, model: 'volunteer', unit: word('squad', Math.floor(index / 3)) },
      seat: `player-${(Math.floor(index / 3) % 3) + 1}`,
    })),
    ...squares(1140, 48, [0, 11]).map((at, index) => ({ kind: 'grunt', at, horde: word('', Math.floor(index / 12)) })),
    ...squares(100, 9, [2, 36], [5, 1]).map((at) => ({ kind: 'barricade', at })),
    ...squares(200, 24, [0, 10], [2, 3]).map((at) => ({ kind: 'wood', at })),
  ],
};

/** For each game, a scenario with the most pieces that it takes, on the largest map. */
export const LARGEST_SCENARIOS: Readonly<Record<string, Upload>> = Object.fromEntries(
  Object.entries({ stomp: STOMP, axe: AXE, zones: ZONES, rivals: RIVALS, apocalypse: APOCALYPSE }).map(
    ([game, data]) => [game, scenarioFile({ game, ...data })],
  ),
);

export const SCENARIOS_PAST_LIMITS: Readonly<Record<string, Upload>> = {
  rivals: scenarioFile({ game: 'rivals', homes: ['a1'], map: { columns: 26, rows: 26, buildings: buildings(5000) } }),
  apocalypse: scenarioFile({
    game: 'apocalypse',
    pieces: squares(900, 48).map((at, index) => ({ kind: 'survivor', model: 'volunteer', unit: word('u', index), at })),
  }),
};

/** It unpacks to 20 MB. */
export function swellingZip(): Upload {
  const roster = `{"roster":{"forces":[${'{},'.repeat(7_000_000)}{}]}}`;
  return { name: 'list.zip', bytes: zipSync({ 'list.json': strToU8(roster) }) };
}

/** A list of 100 units, each of 100 models. */
export function largestArmy(): Upload {
  const units = range(100).map((index) => ({
    name: word('squad', index),
    models: [{ model: 'volunteer', count: 100 }],
  }));
  return { name: 'army.yaml', bytes: strToU8(JSON.stringify({ codex: 'militia', units })) };
}
