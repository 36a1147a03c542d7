import type { Model, State, Unit } from '../state.js';
import { middleOf, squareOf } from '../table/cells.js';
import { kindOf, placeOf, woundsLeft } from '../table/units.js';

function pieceOf(state: State, unit: Unit, model: Model): object {
  const { nature, outfit, seat, warlord = false, rows } = kindOf(state, model);
  const at = squareOf(unit.aboard ? middleOf(placeOf(state, unit, model)) : model.at);
  if (nature === 'barricade')
    return { kind: nature, at, upright: rows > 1, hullPoints: woundsLeft(state, model), seat: unit.builder };
  const body = { kind: nature, ...outfit, at, count: 1, lost: model.lost ?? 0 };
  return nature === 'survivor'
    ? { ...body, seat, unit: unit.name, warlord, aboard: unit.aboard }
    : { ...body, horde: unit.name };
}

export function piecesIn(state: State): object[] {
  return [
    ...state.units.flatMap((unit) => unit.models.map((model) => pieceOf(state, unit, model))),
    ...state.terrain.map(({ kind, from, to }) => ({ kind, at: squareOf(from), to: squareOf(to) })),
  ];
}
