import type { Cell } from '../../../engine/board/cells.js';
import { must } from '../../../util/result.js';
import { has } from '../army/profile.js';
import type { Position } from '../events.js';
import { verb } from '../events.js';
import { landingFor } from '../rules/attack/clear-up.js';
import { cellOf, squareOf } from '../rules/board/cells.js';
import { groundOf, isDifficult } from '../rules/board/terrain.js';
import { cellsUnder, centreOf, figureOf, hullOf, leadKind, named, unitNamed } from '../rules/board/units.js';
import { countedInches, WALK } from '../rules/movement/pace.js';
import { rollForTerrain } from '../rules/movement/travel.js';
import { whyTooLate } from '../rules/readiness.js';
import type { Model, Unit } from '../state.js';
import { onlySurvivors, ownUnit } from './arguments.js';
import { destination } from './destination.js';

function whyCannotGetOut({ view }: Position, unit: Unit): string | undefined {
  if (!unit.aboard) return `${named(unit)} is not aboard anything.`;
  const transport = unitNamed(view, unit.aboard);
  if (countedInches(view, transport) > WALK || transport.did.ran) return `${named(transport)} went too fast this turn.`;
  const hull = hullOf(view, unit);
  const room = landingFor(view, unit, hull, WALK, centreOf(view, unit)).size === unit.models.length;
  return whyTooLate(unit, 'move') ?? (room ? undefined : `There is no room round ${transport.name} to get out.`);
}

export const disembark = verb({
  name: 'disembark',
  summary: 'Get out of a transport, up to 6″ from it',
  rule: 'Transports',
  refuse: onlySurvivors,
})
  .arg('unit', ownUnit('Who gets out?', whyCannotGetOut))
  .arg(
    'to',
    destination('disembark', 'Get out where?', ({ view }, unit) => ({
      inches: WALK,
      manner: { leaving: true },
      from: cellsUnder(view, unit),
    })),
  )
  .does({
    effect(play, { unit, to }) {
      const { state } = play;
      const transport = unitNamed(state, must(unit.aboard));
      const figure = figureOf(state, unit);
      const landing = (inches: number): Map<Model, Cell> =>
        landingFor(state, unit, hullOf(state, transport), inches, cellOf(to));
      const rough = [...landing(WALK).values()].some((cell) => isDifficult(groundOf(state)[cell]));
      const dice = rough ? rollForTerrain(play, unit) : [];
      const inches = rough ? Math.max(...dice) : WALK;
      const places = landing(inches);
      unit.did.step = 'move';
      if (places.size < unit.models.length) return play.emit({ type: 'stuck', unit: figure, dice });

      for (const [model, cell] of places) model.at = cell;
      delete unit.aboard;
      const kind = leadKind(state, transport);
      Object.assign(unit.did, { moved: inches, changedOver: true });
      if (!has(kind, 'assault-vehicle') && !has(kind, 'open-topped'))
        unit.did.noCharge = `it got out of ${transport.name}`;
      if (transport.did.moved) transport.did.changedOver = true;
      play.emit({ type: 'moved', unit: figure, gait: 'got out', to: squareOf(centreOf(state, unit)), inches, dice });
    },
  });
