import type { SetUp } from '../../../engine/game.js';
import { groupedBy, sum } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import type { Scenario } from '../scenario.js';
import { ZOMBIES } from '../state.js';
import { type Army, armySchema } from './army.js';

/** Without the units left at home, and without the profiles that no model has. */
export function fielded({ home: _, ...army }: Army): Army {
  const models = new Set(army.units.flatMap((unit) => unit.models.map(({ model }) => model)));
  return { ...army, profiles: army.profiles.filter(({ name }) => models.has(name)) };
}

/** The models that a scenario places for each seat, as lists that the table can look at. */
export function armiesIn({ scenario }: SetUp): Record<string, Army> {
  const { pieces = [], players = {}, profiles = [] } = (scenario ?? {}) as Partial<Scenario>;
  const placed = pieces.flatMap((piece) => {
    if (piece.kind !== 'survivor' && piece.kind !== 'brute') return [];
    const { model, slot, take, sell, upgrades, count } = piece;
    const where =
      piece.kind === 'survivor'
        ? { seat: piece.seat as string, unit: piece.unit ?? model, leads: piece.warlord }
        : { seat: ZOMBIES, unit: 'brutes', leads: false };
    return [{ ...where, count, outfit: { model, slot, take, sell, upgrades } }];
  });
  const armies = [...groupedBy(placed, ({ seat }) => seat)].map(([seat, own]): [string, Army] => {
    const units = [...groupedBy(own, ({ unit }) => unit)].map(([name, members]) => ({
      name,
      extra: 0,
      models: [...groupedBy(members, ({ outfit }) => JSON.stringify(outfit)).values()].map((alike) => ({
        ...must(alike[0]).outfit,
        count: sum(alike.map(({ count }) => count)),
      })),
    }));
    const leader = own.find(({ leads }) => leads);
    const command = players[seat as keyof typeof players];
    const empty = armySchema.parse({ name: 'From the scenario', units: [] });
    const warlord = leader && `${leader.unit}/${leader.outfit.model}`;
    return [seat, fielded({ ...empty, ...command, warlord, units, profiles })];
  });
  return Object.fromEntries(armies);
}
