import type { Square } from '../../../engine/board/grid.js';
import type { Shortcut } from '../../../engine/game.js';
import { type Order, order } from '../../../engine/verb.js';
import { groupedBy, sortedBy, unique } from '../../../util/lists.js';
import { listOf } from '../../../util/words.js';
import { armingOrders } from '../bots/normal.js';
import { bestStop } from '../bots/team.js';
import { worthFor } from '../bots/worth.js';
import { targetFor } from '../bots/zombies.js';
import { CARDS, isAction } from '../content/cards.js';
import { isGoods } from '../content/items.js';
import { stepsToAim } from '../content/missions/aims.js';
import { missionOf } from '../content/missions/list.js';
import type { Position } from '../events.js';
import { actorOf, hasZombies, namesOf, teamOf } from '../rules/board.js';
import { goodsOf, hasRoom } from '../rules/carrying.js';
import { defendersOf } from '../rules/clash.js';
import { cardsOf } from '../rules/decks.js';
import { waysOf } from '../rules/moving.js';
import { rivalsOf } from '../rules/rivalry.js';
import { awaitedOdd, type OddZombies } from '../rules/shares.js';
import { shotsOf } from '../rules/shots.js';
import { ZOMBIES } from '../rules/sides.js';
import { firstForOdd } from '../rules/standing-orders.js';
import { yetToFinish } from '../rules/turns.js';
import { type Clash, type Go, type Hero, type State } from '../state.js';
import { wordFor } from '../verbs/shoot.js';

const MOST_MOVES = 3;

const HEADINGS = {
  fetch: 'Towards goods',
  deliver: 'Carry on',
  search: 'To search',
  hunt: 'Give chase',
};

function shortcut(label: string, ...orders: Order[]): Shortcut {
  return { label, orders };
}

/** A step or a push needs none, since the panel lists its few directions. */
function clashShortcuts(view: State, { awaits }: Clash): Shortcut[] {
  if (awaits === 'step' || awaits === 'push') return [];
  const names = namesOf(defendersOf(view));
  return [
    shortcut(names.length > 2 ? 'All fight' : 'Both fight', order('defend', ...names)),
    ...names.map((name) => shortcut(`Only ${name} fights`, order('defend', name))),
  ];
}

/** Each hero for one odd zombie, and the healthiest for several. */
function oddShortcuts(view: State, odd: OddZombies): Shortcut[] {
  const picks = odd.zombies.length === 1 ? odd.heroes.map((hero) => [hero]) : [firstForOdd(view, odd)];
  return picks.map(namesOf).map((names) => shortcut(`Send ${listOf(names)}`, order('defend', ...names)));
}

function armAll(view: State, seat: string): Shortcut[] {
  const orders = armingOrders(view, seat);
  return orders.length > 0 ? [shortcut('Arm for the next fights', ...orders)] : [];
}

interface Stop {
  readonly at: Square;
  readonly label: string;
}

/** Where the goods that the hero carries must go, and those that it has room for. */
function errandsOf(view: State, hero: Hero): Stop[] {
  const goods = view.loot
    .filter(({ item }) => isGoods(item) && hasRoom(hero, item))
    .map(({ at, item }) => ({ at, label: `Get ${item} on ${at}` }));
  const depot = view.truck
    ? { at: view.truck, label: 'To the truck' }
    : { at: teamOf(view, hero.seat).home, label: 'Carry it home' };
  return [...(goodsOf(hero).length > 0 ? [depot] : []), ...goods];
}

function attacksOf(view: State, hero: Hero): Stop[] {
  const bySpace = groupedBy(rivalsOf(view, hero.seat), ({ at }) => at);
  return Array.from(bySpace, ([at, rivals]) => ({ at, label: `Attack ${listOf(namesOf(rivals))}` }));
}

/**
 * Spaces within reach: first where the bot would stop, then those that the mission is about, and only then other
 * errands and rivals.
 */
function moveShortcuts(view: State, go: Go): Shortcut[] {
  const hero = actorOf(view);
  const reach = waysOf(view, hero, go.steps);
  const aim = missionOf(view).aim(view, hero);
  const best = bestStop(view, hero, go, worthFor(view, hero, aim));
  const onwards = { at: best, label: hasZombies(view, best) ? `Fight on ${best}` : `${HEADINGS[aim.deed]}: ${best}` };
  const stops = [...errandsOf(view, hero), ...attacksOf(view, hero), onwards].filter(
    ({ at }, index, all) => at !== hero.at && reach.has(at) && all.findIndex((other) => other.at === at) === index,
  );
  return sortedBy(stops, ({ at }) => (at === best ? 0 : aim.squares.includes(at) ? 1 : 2))
    .slice(0, MOST_MOVES)
    .map(({ at, label }) => shortcut(label, order('move', hero.name, at)));
}

/** More steps are of use only to a hero whose errand is out of reach. */
function needsSprint(view: State): boolean {
  if (!view.go) return false;
  const hero = actorOf(view);
  return stepsToAim(view, hero.at, missionOf(view).aim(view, hero)) > view.go.steps;
}

function cardShortcuts(position: Position): Shortcut[] {
  const cards = unique(cardsOf(position.view, position.seat))
    .filter(isAction)
    .filter((card) => card !== 'sprint' || needsSprint(position.view));
  return cards.map((card) => {
    const target = targetFor(position, card);
    return shortcut([CARDS[card].name, ...target].join(' '), order('play', card, ...target));
  });
}

function goShortcuts(view: State, go: Go): Shortcut[] {
  const hero = actorOf(view);
  const [shot] = shotsOf(view, hero);
  const target = shot && wordFor(shot.target);
  const [, next] = yetToFinish(view);
  return [
    ...moveShortcuts(view, go),
    ...(target ? [shortcut(`Shoot ${target}`, order('shoot', hero.name, target))] : []),
    ...(next ? [shortcut(`Done; roll for ${next.name}`, order('done', hero.name), order('activate', next.name))] : []),
  ];
}

export function shortcuts(position: Position): Shortcut[] {
  const { view, seat } = position;
  const odd = awaitedOdd(view);
  if (odd) return oddShortcuts(view, odd);
  if (view.clash) return clashShortcuts(view, view.clash);
  const cards = [...armAll(view, seat), ...cardShortcuts(position)];
  if (seat === ZOMBIES) return [shortcut('All hunt the nearest', order('horde')), ...cards];
  const acts = view.go
    ? goShortcuts(view, view.go)
    : yetToFinish(view).map(({ name }) => shortcut(`Roll for ${name}`, order('activate', name)));
  return [...acts, ...cards];
}
