import type { Tool } from '../../engine/tool.js';
import { ok } from '../../util/result.js';
import { NONE, weaponSchema } from './army/profile.js';
import { injuryChances } from './attack/chances.js';
import { GRUNT, NO_ONE } from './table/kinds.js';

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
  ],
  run({ bs, strength, ap, cover, snap, reroll }) {
    const { death, wound } = injuryChances({
      mode: 'shot',
      by: { ...NO_ONE, nature: 'survivor', bs: Number(bs) },
      weapon: weaponSchema.parse({ name: 'gun', type: 'assault', strength, ap, rules: reroll ? ['twin-linked'] : [] }),
      target: GRUNT,
      unit: { ws: GRUNT.ws, toughness: GRUNT.t, hasGrunts: true },
      cover: Number(cover ?? NONE),
      snap: Boolean(snap),
    });
    const lines = [
      `Slain: ${precisely(death)}, or 1 shot in ${(1 / death).toFixed(1)}.`,
      `Wounded but alive: ${precisely(wound)}.`,
    ];
    return ok({ lines, json: { slain: death, wounded: wound } });
  },
};
