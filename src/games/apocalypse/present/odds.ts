import type { Tool } from '../../../engine/tool.js';
import { ok } from '../../../util/result.js';
import { NONE, weaponSchema } from '../army/profile.js';
import type { Position } from '../events.js';
import { killsInFight } from '../rules/assault/strikes.js';
import { injuryChances } from '../rules/attack/chances.js';
import type { Deaths } from '../rules/attack/toll.js';
import { GRUNT, NO_ONE } from '../rules/board/kinds.js';
import { called, named, nearestEnemy, unitsOf } from '../rules/board/units.js';
import { killsOfFire, noiseOfFire } from '../rules/shooting/forecast.js';
import { bestTarget } from '../rules/shooting/targets.js';
import { type State, type Unit, ZOMBIES } from '../state.js';

function precisely(chance: number): string {
  return `${(100 * chance).toFixed(1)}%`;
}

export const oddsTool: Tool = {
  name: 'odds',
  summary: 'The exact chances of one shot at an unhurt grunt in Zombie Apocalypse',
  parameters: [
    {
      name: 'bs',
      description: 'The Ballistic Skill of the shooter',
      type: 'integer',
      least: 1,
      most: 10,
      required: true,
    },
    {
      name: 'strength',
      description: 'The Strength of the weapon',
      type: 'integer',
      least: 1,
      most: 10,
      required: true,
    },
    { name: 'ap', description: 'The AP of the weapon, if it has any', type: 'integer', least: 1, most: 6 },
    {
      name: 'cover',
      description: 'The save of the terrain before the fog, such as 5 for 5+',
      type: 'integer',
      least: 2,
      most: 6,
    },
    { name: 'snap', description: 'It is a snap shot', type: 'flag' },
    { name: 'reroll', description: 'A miss is rolled again', type: 'flag' },
    { name: 'headshots', description: 'A wound kills, as under the balanced rules', type: 'flag' },
  ],
  run({ bs, strength, ap, cover, snap, reroll, headshots }) {
    const { death, wound } = injuryChances({
      mode: 'shot',
      by: { ...NO_ONE, nature: 'survivor', bs: Number(bs) },
      weapon: weaponSchema.parse({ name: 'gun', type: 'assault', strength, ap, rules: reroll ? ['twin-linked'] : [] }),
      target: GRUNT,
      unit: { ws: GRUNT.ws, toughness: GRUNT.t, hasGrunts: true },
      cover: Number(cover ?? NONE),
      snap: Boolean(snap),
      options: { headshots: Boolean(headshots) },
    });
    const lines = [
      `Slain: ${precisely(death)}, or 1 shot in ${(1 / death).toFixed(1)}.`,
      `Wounded but alive: ${precisely(wound)}.`,
    ];
    return ok({ lines, json: { slain: death, wounded: wound } });
  },
};

/** To a tenth, but never rounded up to all that could die, which would read as a promise. */
export function deathsText({ mean, most }: Deaths): string {
  return Math.min(mean, most - 0.1).toFixed(1);
}

/** Both figures are means for units at their present strength, so a fight can go much better or worse. */
export function fightTrade(view: State, unit: Unit, enemy: Unit): string {
  const [kills, losses] = [killsInFight(view, unit, enemy), killsInFight(view, enemy, unit)];
  return `${deathsText(kills)} kills and ${deathsText(losses)} losses on average, if every model strikes`;
}

/** A line at a time, since a large army's take long. */
export function* odds(position: Position): Generator<string> {
  const { view, seat } = position;
  for (const unit of unitsOf(view, seat)) {
    const [mark, enemy] = [seat === ZOMBIES ? undefined : bestTarget(position, unit), nearestEnemy(view, unit)];
    if (mark)
      yield `${named(unit)} firing at ${called(mark)}: about ${deathsText(killsOfFire(position, unit, mark))} kills, and ${noiseOfFire(position, unit, mark).toFixed(1)} grunts drawn.`;
    if (enemy && !unit.aboard)
      yield `${named(unit)} in a fight with ${called(enemy)}: ${fightTrade(view, unit, enemy)}.`;
  }
}
