import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import type { Game } from '../../src/engine/game.js';
import { positionOf } from '../../src/engine/position.js';
import { referee, reportOf } from '../../src/engine/scenarios/referee.js';
import { readScenario } from '../../src/engine/scenarios/scenario.js';
import type { Result } from '../../src/util/result.js';

export function valueOf<T>(result: Result<T>) {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

export function reasonOf(result: Result<unknown>) {
  if (result.ok) throw new Error('Expected a refusal');
  return result.reason;
}

export function scenarioOf(game: Game, scenario: object) {
  return readScenario([game], Buffer.from(JSON.stringify({ game: game.id, ...scenario })));
}

/** Referees a scenario, and gives the report with the state and what was told. */
export function refereed<S>(game: Game<S>, scenario: object) {
  const ruling = valueOf(referee(valueOf(scenarioOf(game, scenario))));
  const state = ruling.state as S;
  return {
    ...reportOf(ruling),
    state,
    happenings: ruling.happenings,
    told: ruling.happenings.map(({ event }) => game.narrate(event).text),
    position: (seat: string) => positionOf(game, state, seat),
  };
}

/** One test for each `{name, scenario, expect}` in a YAML list. Only the keys and piece fields given are compared. */
export function testCases(game: Game, file: URL) {
  for (const { name, scenario, expect: wanted } of parse(readFileSync(file, 'utf8'))) {
    test(name, () => {
      const { pieces, ...rest } = wanted;
      const got = refereed(game, scenario);
      expect({ ...got, refused: got.refused?.index ?? null, winners: got.winners?.toSorted() ?? null }).toMatchObject(
        rest,
      );
      if (!pieces) return;
      expect(got.pieces).toHaveLength(pieces.length);
      for (const piece of pieces) expect(got.pieces).toContainEqual(expect.objectContaining(piece));
    });
  }
}
