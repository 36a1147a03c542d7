// Searches that a position's choices, previews and advice share. Each is made once for the position.

import { Flood } from '../../../engine/board/flood.js';
import { sortedBy } from '../../../util/lists.js';
import type { Position } from '../events.js';
import type { Piece } from '../rules/board.js';
import { Forecast } from '../rules/forecast.js';
import { walksOf } from '../rules/moving.js';
import type { Shot } from '../rules/shots.js';
import { shotsAlong } from '../rules/shots.js';
import { livingIn, worldAt } from '../rules/world.js';

/** Steps from the nearest Campbell or madman. */
export function fromPrey(position: Position): Flood {
  return position.remember('prey', () => {
    const world = worldAt(position);
    const prey = livingIn(world).map(({ cell }) => cell);
    return world.board.walls.flood(prey);
  });
}

/** A Campbell's ways, those that are too long for this turn included. */
export function walksAt(position: Position, campbell: Piece): Flood {
  return position.remember(`walks ${campbell.cell}`, () => walksOf(worldAt(position), campbell));
}

/** What a Campbell could shoot this turn: the most killed first, and then the nearest. */
export function shotsAt(position: Position, campbell: Piece): readonly Shot[] {
  return position.remember(`shots ${campbell.cell}`, () => {
    const world = worldAt(position);
    const shots = campbell.acted ? [] : shotsAlong(world, campbell, walksOf(world, campbell, world.steps));
    return sortedBy(shots, ({ killed }) => -killed.length);
  });
}

export function forecastAt(position: Position): Forecast {
  return position.remember('forecast', () => new Forecast(worldAt(position)));
}
