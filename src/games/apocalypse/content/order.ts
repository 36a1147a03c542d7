import { blade, type Codex, gun, listing } from './codex.js';

const handGun = gun('hand-gun', 'pistol', 12, 4, { ap: 5 });
const carbine = gun('carbine', 'rapid-fire', 24, 4, { ap: 5 });
const repeater = gun('repeater', 'salvo', 24, 5, { ap: 4, shots: 4, movedShots: 2, price: 10 });
const arcGun = gun('arc-gun', 'rapid-fire', 24, 7, { ap: 2, rules: ['gets-hot'], price: 12 });
const censer = gun('censer', 'assault', 8, 6, { ap: 4, area: 'template', price: 14 });
const rotaryGun = gun('rotary-gun', 'heavy', 24, 6, { ap: 4, shots: 4, rules: ['rending'], price: 20 });
const rocket = gun('rocket', 'ordnance', 48, 8, { ap: 3, area: 'blast', rules: ['one-use-only'] });
const longsword = blade('longsword', { ap: 3, price: 6 });
const maul = blade('maul', { wielder: 2, ap: 2, rules: ['unwieldy', 'two-handed'], price: 12 });

export const order: Codex = {
  id: 'order',
  title: 'Order of the Lantern',
  listings: [
    listing('prior', 75, [6, 5, 4, 4, 3, 5, 3, 10], {
      slot: 'hq',
      save: 3,
      invulnerable: 4,
      rules: ['independent-character', 'fearless', 'assault-grenades'],
      weapons: [handGun, longsword],
      options: [maul, arcGun],
    }),
    listing('lampbearer', 45, [4, 4, 4, 4, 2, 4, 2, 10], {
      slot: 'hq',
      save: 3,
      mastery: 1,
      rules: ['independent-character'],
      weapons: [handGun, blade('staff', { strength: 2, ap: 4 })],
    }),
    listing('warden', 14, [4, 4, 4, 4, 1, 4, 1, 8], {
      save: 3,
      rules: ['assault-grenades'],
      weapons: [carbine, handGun],
      options: [repeater, arcGun, censer, longsword],
    }),
    listing('armourer', 30, [4, 4, 4, 4, 2, 4, 1, 8], {
      slot: 'elites',
      save: 2,
      rules: ['independent-character', 'repairer'],
      weapons: [handGun, maul],
    }),
    listing('ironclad', 34, [4, 4, 4, 4, 1, 4, 2, 9], {
      slot: 'elites',
      save: 2,
      invulnerable: 5,
      rules: ['bulky', 'slow-and-purposeful'],
      weapons: [carbine, maul],
      options: [rotaryGun, censer],
    }),
    listing('swift', 18, [4, 4, 4, 4, 1, 4, 1, 8], {
      type: 'jump',
      slot: 'fast-attack',
      save: 3,
      rules: ['assault-grenades'],
      weapons: [handGun, longsword],
      options: [censer],
    }),
    listing('kestrel', 26, [3, 4, 4, 4, 2, 3, 1, 8], {
      type: 'jet-pack',
      slot: 'fast-attack',
      save: 3,
      weapons: [repeater],
      options: [arcGun],
    }),
    listing('strider', 88, [4, 4, 6, 0, 3, 4, 3, 0], {
      type: 'walker',
      slot: 'heavy-support',
      armour: [12, 12, 10],
      weapons: [rotaryGun, maul],
      options: [censer],
    }),
    listing('reliquary', 70, [0, 4, 0, 0, 3, 0, 0, 0], {
      type: 'vehicle',
      slot: 'heavy-support',
      armour: [12, 12, 11],
      capacity: 8,
      firePoints: 1,
      rules: ['assault-vehicle'],
      weapons: [repeater, rocket],
      options: [rotaryGun],
    }),
  ],
  list: {
    name: 'Last Vigil',
    warlord: 'prior',
    trait: 'inspiring-presence',
    elites: ['wound', 'attack'],
    units: [
      { name: 'prior', models: [{ model: 'prior', upgrades: ['silencer', 'wound', 'feel-no-pain'] }] },
      {
        name: 'wardens',
        models: [{ model: 'warden', count: 6, upgrades: ['silencer', 'wound', 'feel-no-pain-step'] }],
      },
      {
        name: 'keepers',
        models: [{ model: 'warden', count: 6, upgrades: ['silencer', 'wound', 'feel-no-pain-step'] }],
      },
      { name: 'strider', models: [{ model: 'strider', upgrades: ['silencer', 'invulnerable'] }] },
    ],
  },
  reinforcements: [
    { name: 'lampbearer', models: [{ model: 'lampbearer', upgrades: ['silencer', 'feel-no-pain'] }] },
    {
      name: 'ironclad',
      models: [{ model: 'ironclad', upgrades: ['silencer', 'feel-no-pain', 'relentless', 'attack'] }],
    },
  ],
};
