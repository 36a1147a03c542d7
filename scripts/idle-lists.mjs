// Searches Zombie Apocalypse's codices for the list that wins most often, alone at a table, by only ending its turns.
// It breeds lists: the best so far are played again and varied, and the last few are measured on a fresh seed.
import { parseArgs } from 'node:util';
import { lineUpFor, simulateGame } from '../src/engine/bots/simulation.js';
import { seededDice } from '../src/engine/chance/dice.js';
import { optionsWith } from '../src/engine/options.js';
import { armySchema, budgetFor, ELITE_TRAITS, TRAITS } from '../src/games/apocalypse/army/army.js';
import { muster } from '../src/games/apocalypse/army/muster.js';
import { SLOTS } from '../src/games/apocalypse/army/profile.js';
import { CODICES } from '../src/games/apocalypse/content/codices.js';
import { apocalypse } from '../src/games/apocalypse/game.js';
import { range, sortedBy, sum } from '../src/util/lists.js';
import { must } from '../src/util/result.js';

const KEPT = 5;
const BRED = 10;
const GAMES_A_TRIAL = 4;
const FINALISTS = 3;
const FINAL_GAMES = 100;
const UPGRADES = [
  ...['wound', 'armour', 'feel-no-pain-step', 'ws', 'invulnerable', 'toughness', 'leadership', 'attack'],
  ...['strength', 'bs', 'silencer', 'twin-linked', 'hull-point', 'armour-value'],
];
/** Plans share out their points with no eye to firepower, so more lists are searched than are legal. */
const UNLIMITED = { firepower: 0 };
/** Round the edge of the zone. */
const PICKETS = ['x30', 'ad24', 'y19', 's25', 'ac29', 't20', 'ac20', 't29'];

const { values: flags } = parseArgs({
  options: {
    preset: { type: 'string', default: 'balanced' },
    seed: { type: 'string', default: '1' },
    generations: { type: 'string', default: '15' },
  },
});
const seed = Number(flags.seed);
/** The warlord is one of the units that a table allows, and no army has more than 40. */
const MOST_GUARDS = (must(optionsWith(apocalypse, {}, flags.preset, 1).value, 'a preset').units || 40) - 1;
const dice = seededDice(seed);
const sometimes = () => dice.d6() <= 2;

function newOutfit({ listings }) {
  const { profile, options } = dice.pick(listings);
  return {
    model: profile.name,
    slot: sometimes() ? dice.pick(SLOTS) : undefined,
    sell: profile.weapons.filter(sometimes).map(({ name }) => name),
    take: options.length > 0 && sometimes() ? [dice.pick(options).name] : [],
    upgrades: range(dice.d6() - 1).map(() => dice.pick(UPGRADES.slice(0, 4))),
  };
}

function variedOutfit(codex, outfit) {
  const { upgrades, model } = outfit;
  const dropped = dice.pick(range(upgrades.length + 1));
  const rearmed = () => ({
    ...newOutfit({ listings: codex.listings.filter(({ profile }) => profile.name === model) }),
    upgrades,
  });
  return dice.pick([
    () => ({ ...outfit, upgrades: [...upgrades, dice.pick(UPGRADES)] }),
    () => ({ ...outfit, upgrades: [...upgrades, dice.pick(UPGRADES.slice(0, 4))] }),
    () => ({ ...outfit, upgrades: upgrades.toSpliced(dropped, 1) }),
    rearmed,
    () => newOutfit(codex),
  ])();
}

/** A plan is a warlord, and so many units of two sorts of guard that share the rest of the points. */
const CHOICES = {
  warlord: ({ codex, warlord }) => variedOutfit(codex, warlord),
  inner: ({ codex, inner }) => variedOutfit(codex, inner),
  outer: ({ codex, outer }) => variedOutfit(codex, outer),
  units: () => dice.pick([0, 1, 2, 3, 4, MOST_GUARDS]),
  innerUnits: () => dice.pick([0, 1, 1, 3, MOST_GUARDS]),
  joined: sometimes,
  pickets: sometimes,
  trait: () => dice.pick(TRAITS),
  elites: () => [dice.pick(ELITE_TRAITS), dice.pick(ELITE_TRAITS)],
};

const changed = (plan, keys) => keys.reduce((each, key) => ({ ...each, [key]: CHOICES[key](each) }), plan);
/** Each model of a codex as the only sort of guard, lightly and heavily armoured, and as one huge warlord. */
function firstPlans(codex) {
  const [leader] = codex.listings;
  const outfit = ({ profile }, ...upgrades) => ({ model: profile.name, sell: [], take: [], upgrades });
  const plain = {
    codex,
    warlord: outfit(leader, 'wound'),
    innerUnits: 0,
    trait: 'inspiring-presence',
    elites: ['wound', 'attack'],
  };
  return codex.listings.flatMap((listing) => {
    const tough = listing.profile.armour ? ['armour-value', 'invulnerable'] : ['wound', 'armour'];
    const [light, heavy] = [outfit(listing, ...tough), outfit(listing, ...tough, tough[0], 'ws')];
    return [
      { ...plain, inner: light, outer: light, units: MOST_GUARDS },
      { ...plain, inner: heavy, outer: heavy, units: MOST_GUARDS },
      { ...plain, inner: heavy, outer: heavy, units: 1, joined: true, trait: 'immovable-object' },
      { ...plain, inner: light, outer: light, units: 0, warlord: { ...heavy, slot: 'hq' } },
    ];
  });
}

const variedPlan = (plan) =>
  changed(
    plan,
    range(dice.pick([1, 2, 3])).map(() =>
      dice.pick([...Object.keys(CHOICES), 'warlord', 'inner', 'outer', 'outer', 'outer']),
    ),
  );

/** Adds a model to each unit in turn, for as long as the points last. */
function listOf({ codex, warlord, inner, outer, units, innerUnits, joined, pickets, trait, elites }) {
  const guards = range(units).map((index) => ({
    name: `guard-${index + 1}`,
    models: [index < innerUnits ? inner : outer],
    at: pickets && index >= innerUnits ? PICKETS[index % PICKETS.length] : undefined,
  }));
  const leader = { name: 'leader', models: [warlord], with: joined && units > 0 ? 'guard-1' : undefined };
  const list = armySchema.parse({
    name: 'Idle',
    codex: codex.id,
    warlord: 'leader',
    elites,
    units: [leader, ...guards],
  });
  const [first, ...rest] = muster(list).groups;
  if (first.profile.slot === 'hq') list.trait = trait;
  let left = budgetFor(1) - muster(list).points;
  while (rest.some(({ cost }) => cost <= left)) {
    for (const { group, cost } of rest) {
      if (cost > left) continue;
      group.count++;
      left -= cost;
    }
  }
  return list;
}

/** Nothing, if the list is not legal. */
function entrantFor(plan) {
  const list = listOf(plan);
  const table = { players: 1, preset: flags.preset, options: UNLIMITED, loadouts: { 'player-1': list } };
  const lineUp = armySchema.safeParse(list).success && lineUpFor(apocalypse, table, 'idle');
  return lineUp?.ok ? [{ plan, list, lineUp: lineUp.value, records: [] }] : [];
}

function offspringOf(parents) {
  const bred = [];
  while (bred.length < BRED) bred.push(...entrantFor(variedPlan(dice.pick(parents).plan)));
  return bred;
}

const play = ({ lineUp }, games, from, first = 0) =>
  range(games).map((index) => simulateGame(apocalypse, lineUp, from, first + index));
const winsIn = (records) => records.filter(({ winners }) => winners.length > 0).length;
/** Wins are rare at first, so lasting counts too. A list with few games is doubted, as if it had lost two more early. */
const scoreOf = ({ records }) =>
  (sum(records.map(({ rounds }) => rounds)) + 4 * winsIn(records) + 2 * 5) / (records.length + 2);

function bestFrom(codex) {
  let kept = [];
  for (const generation of range(Number(flags.generations))) {
    const bred = generation === 0 ? firstPlans(codex).flatMap(entrantFor) : offspringOf(kept);
    for (const each of [...kept, ...bred])
      each.records.push(...play(each, GAMES_A_TRIAL, seed, generation * GAMES_A_TRIAL));
    kept = sortedBy([...kept, ...bred], (each) => -scoreOf(each)).slice(0, KEPT);
  }
  const finalists = kept
    .slice(0, FINALISTS)
    .map((each) => ({ ...each, wins: winsIn(play(each, FINAL_GAMES, seed + 1)) }));
  return sortedBy(finalists, ({ wins }) => -wins)[0];
}

for (const codex of CODICES) {
  const { list, wins } = bestFrom(codex);
  console.log(
    `---\n# It won ${wins} of ${FINAL_GAMES} games of seed ${seed + 1}.\n${apocalypse.extras.loadout.write(list)}`,
  );
}
