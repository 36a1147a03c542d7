import { blade, type Codex, gun, listing } from './codex.js';

const sidearm = gun('sidearm', 'pistol', 12, 3);
const rifle = gun('rifle', 'rapid-fire', 24, 3);
const shotgun = gun('shotgun', 'assault', 12, 4, { shots: 2, price: 2 });
const burner = gun('burner', 'assault', 8, 4, { ap: 5, area: 'template', price: 5 });
const longRifle = gun('long-rifle', 'heavy', 36, 4, { ap: 6, rules: ['sniper'], price: 4 });
const machineGun = gun('machine-gun', 'heavy', 36, 5, { ap: 4, shots: 3, price: 10 });
const mortar = gun('mortar', 'heavy', 48, 4, { ap: 6, area: 'blast', price: 8 });
const fieldGun = gun('field-gun', 'ordnance', 48, 8, { ap: 3, area: 'large-blast' });
const sabre = blade('sabre', { strength: 1, ap: 4, price: 4 });
const townSword = blade('town-sword', { strength: 3, ap: 3, price: 15, perArmy: 1 });

export const militia: Codex = {
  id: 'militia',
  title: 'Harbour Militia',
  listings: [
    listing('captain', 40, [4, 4, 3, 3, 3, 3, 3, 9], {
      slot: 'hq',
      save: 4,
      invulnerable: 5,
      rules: ['independent-character'],
      weapons: [sidearm, sabre],
      options: [shotgun, townSword],
    }),
    listing('mayor-okoro', 65, [4, 4, 3, 4, 3, 3, 3, 10], {
      slot: 'hq',
      save: 4,
      invulnerable: 4,
      rules: ['independent-character', 'unique', 'fearless'],
      weapons: [shotgun, sabre],
    }),
    listing('volunteer', 6, [3, 3, 3, 3, 1, 3, 1, 7], { save: 5, weapons: [rifle], options: [shotgun, burner] }),
    listing('sergeant', 11, [3, 3, 3, 3, 1, 3, 2, 8], {
      save: 5,
      rules: ['character'],
      weapons: [sidearm, rifle],
      options: [shotgun, sabre],
    }),
    listing('sapper', 12, [3, 3, 3, 3, 1, 3, 1, 8], {
      slot: 'elites',
      save: 4,
      rules: ['repairer'],
      weapons: [shotgun],
      options: [burner],
    }),
    listing('marksman', 13, [3, 4, 3, 3, 1, 3, 1, 8], {
      slot: 'elites',
      save: 5,
      rules: ['stealth'],
      weapons: [longRifle],
    }),
    listing('outrider', 12, [3, 3, 3, 3, 1, 3, 2, 7], {
      type: 'cavalry',
      slot: 'fast-attack',
      save: 5,
      weapons: [sidearm, sabre],
    }),
    listing('gun-crew', 22, [3, 3, 3, 3, 2, 3, 2, 7], {
      slot: 'heavy-support',
      save: 5,
      rules: ['bulky'],
      weapons: [machineGun],
      options: [mortar],
    }),
    listing('lorry', 45, [0, 3, 0, 0, 3, 0, 0, 0], {
      type: 'vehicle',
      armour: [11, 10, 10],
      capacity: 12,
      firePoints: 2,
      weapons: [machineGun],
      options: [burner],
    }),
    listing('gun-carrier', 110, [0, 3, 0, 0, 3, 0, 0, 0], {
      type: 'vehicle',
      slot: 'heavy-support',
      armour: [13, 12, 10],
      weapons: [fieldGun],
      options: [machineGun],
    }),
  ],
  list: {
    name: 'Harbour Watch',
    warlord: 'captain',
    trait: 'master-of-defence',
    elites: ['bs', 'reroll-wounds'],
    units: [
      { name: 'captain', models: [{ model: 'captain', upgrades: ['silencer', 'wound', 'ws', 'feel-no-pain'] }] },
      {
        name: 'dockers',
        models: [
          { model: 'sergeant', upgrades: ['silencer', 'ws'] },
          { model: 'volunteer', count: 11, upgrades: ['silencer', 'wound', 'armour'] },
        ],
      },
      {
        name: 'fishers',
        models: [
          { model: 'sergeant', upgrades: ['silencer', 'ws'] },
          { model: 'volunteer', count: 11, upgrades: ['silencer', 'wound', 'armour'] },
        ],
      },
      { name: 'gunners', models: [{ model: 'gun-crew', count: 3, upgrades: ['silencer', 'bs'] }] },
    ],
  },
  reinforcements: [
    { name: 'marksmen', models: [{ model: 'marksman', count: 3, upgrades: ['silencer', 'wound'] }] },
    { name: 'lorry', models: [{ model: 'lorry', upgrades: ['silencer', 'hull-point'] }] },
  ],
};
