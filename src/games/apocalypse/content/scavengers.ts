import { blade, type Codex, gun, listing } from './codex.js';

const zipGun = gun('zip-gun', 'pistol', 12, 4);
const nailGun = gun('nail-gun', 'assault', 18, 4, { ap: 6, shots: 2, price: 2 });
const fireBottle = gun('fire-bottle', 'assault', 8, 4, { ap: 5, area: 'blast', rules: ['one-use-only'], price: 2 });
const torch = gun('cutting-torch', 'assault', 12, 8, { ap: 1, rules: ['melta'], price: 8 });
const scrapCannon = gun('scrap-cannon', 'heavy', 30, 6, { ap: 5, shots: 3, price: 12 });
const cleaver = blade('cleaver');
const sawBlade = blade('saw-blade', { strength: 2, ap: 5, rules: ['shred', 'two-handed'], price: 6 });

export const scavengers: Codex = {
  id: 'scavengers',
  title: 'Rust Road Scavengers',
  listings: [
    listing('boss', 55, [5, 3, 4, 5, 3, 4, 4, 9], {
      slot: 'hq',
      save: 4,
      rules: ['independent-character', 'furious-charge', 'fearless'],
      weapons: [zipGun, sawBlade],
      options: [nailGun, torch],
    }),
    listing('dowser', 35, [3, 3, 3, 4, 2, 3, 1, 8], {
      slot: 'hq',
      mastery: 1,
      rules: ['independent-character', 'shrouded'],
      weapons: [cleaver],
    }),
    listing('scrapper', 7, [4, 2, 3, 4, 1, 3, 2, 7], {
      save: 6,
      weapons: [zipGun, cleaver],
      options: [nailGun, fireBottle, sawBlade],
    }),
    listing('tinker', 14, [3, 3, 3, 4, 1, 3, 1, 7], {
      slot: 'elites',
      save: 5,
      rules: ['character', 'repairer'],
      weapons: [nailGun],
      options: [torch, scrapCannon],
    }),
    listing('yard-dog', 7, [4, 0, 4, 3, 1, 4, 2, 6], { type: 'beast', slot: 'fast-attack', rules: ['rending'] }),
    listing('biker', 16, [4, 2, 3, 5, 1, 3, 2, 7], {
      type: 'bike',
      slot: 'fast-attack',
      save: 4,
      weapons: [nailGun, cleaver],
      options: [sawBlade],
    }),
    listing('fan-rider', 21, [3, 3, 3, 4, 1, 4, 1, 7], {
      type: 'jetbike',
      slot: 'fast-attack',
      save: 4,
      weapons: [nailGun],
      options: [torch],
    }),
    listing('skiff', 45, [0, 3, 0, 0, 2, 0, 0, 0], {
      type: 'vehicle',
      slot: 'fast-attack',
      armour: [10, 10, 10],
      capacity: 6,
      rules: ['fast', 'skimmer', 'open-topped'],
      weapons: [nailGun],
      options: [scrapCannon],
    }),
    listing('yard-bull', 75, [4, 2, 6, 6, 4, 2, 4, 8], {
      type: 'monster',
      slot: 'heavy-support',
      save: 4,
      rules: ['lone', 'it-will-not-die', 'rage'],
      options: [scrapCannon, nailGun],
    }),
  ],
  list: {
    name: 'Rust Road Crew',
    warlord: 'boss',
    trait: 'immovable-object',
    elites: ['bs', 'wound'],
    units: [
      {
        name: 'boss',
        models: [{ model: 'boss', upgrades: ['silencer', 'wound', 'armour', 'invulnerable', 'feel-no-pain', 'ws'] }],
      },
      {
        name: 'wreckers',
        models: [{ model: 'scrapper', count: 10, upgrades: ['silencer', 'wound', 'armour', 'armour'] }],
      },
      {
        name: 'pickers',
        models: [{ model: 'scrapper', count: 10, upgrades: ['silencer', 'wound', 'armour', 'armour'] }],
      },
      {
        name: 'tinkers',
        models: [
          {
            model: 'tinker',
            count: 2,
            take: ['scrap-cannon'],
            upgrades: ['silencer', 'armour', 'weapon-strength scrap-cannon'],
          },
        ],
      },
    ],
  },
  reinforcements: [
    { name: 'dogs', models: [{ model: 'yard-dog', count: 5, upgrades: ['wound', 'armour', 'armour'] }] },
    { name: 'bikers', models: [{ model: 'biker', count: 3, upgrades: ['silencer'] }] },
  ],
};
