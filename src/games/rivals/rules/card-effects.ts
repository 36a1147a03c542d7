import type { Square } from '../../../engine/board/grid.js';
import type { Choice } from '../../../engine/verb.js';
import { leastBy, sortedBy, unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { counted, listOf } from '../../../util/words.js';
import type { ActionId } from '../content/cards.js';
import { figureOf, type Play, type Position } from '../events.js';
import type { Curse, Hero, State } from '../state.js';
import { actorOf, hasHero, hasZombies, heroSquares, namesOf, stepsFrom, zombiesAt } from './board.js';
import { goOf } from './go.js';
import { heal, throwTo } from './harm.js';
import { type Building, squaresIn } from './map.js';
import { friendsOf, rivalsAt, whySpared } from './rivalry.js';
import { remoteness } from './shambling.js';
import { blast, shootRival, whyOutOfReach } from './shots.js';

const SPRINT_STEPS = 3;
export const LURCH_STEPS = 2;
const FIREBOMB = { range: 2, needed: 3 };
const CURSE_ROUNDS = 2;

/** Something that a card can be played on, and what the card then does. */
export interface CardTarget {
  readonly choice: Choice;
  effect(play: Play): void;
}

/** A card that is played at once. It has either `targets`, or `isPlayable` and an `effect` of its own. */
interface Action {
  /** To follow "It needs". */
  readonly needs: string;
  /** Best first. */
  targets?(state: State, seat: string): CardTarget[];
  isPlayable?(state: State): boolean;
  effect?(play: Play): void;
}

function onHeroes(heroes: readonly Hero[], effect: (play: Play, hero: Hero) => void): CardTarget[] {
  return heroes.map((hero) => ({ choice: { value: hero.name, at: hero.at }, effect: (play) => effect(play, hero) }));
}

/** The spaces with zombies that fit, the fullest first. */
function onZombies(
  state: State,
  isFit: (square: Square) => boolean,
  effect: (play: Play, square: Square) => void,
): CardTarget[] {
  const squares = unique(state.zombies.map(({ at }) => at)).filter(isFit);
  return sortedBy(squares, (square) => -zombiesAt(state, square).length).map((square) => ({
    choice: { value: square, detail: counted(zombiesAt(state, square).length, 'zombie') },
    effect: (play) => effect(play, square),
  }));
}

/** The buildings that fit, the nearest to a hero first. */
function onBuildings(
  state: State,
  isFit: (building: Building, squares: Square[]) => boolean,
  effect: (play: Play, building: Building) => void,
): CardTarget[] {
  const heroes = heroSquares(state);
  const fit = state.map.buildings.filter((building) => isFit(building, squaresIn(building)));
  const nearness = (building: Building): number => Math.min(...squaresIn(building).map((at) => remoteness(at, heroes)));
  return sortedBy(fit, nearness).map((building) => ({
    choice: { value: building.name, at: building.from },
    effect: (play) => effect(play, building),
  }));
}

function curse(kind: Curse['kind'], needs: string, isFit: (state: State, squares: Square[]) => boolean): Action {
  return {
    needs,
    targets: (state) =>
      onBuildings(
        state,
        ({ name }, squares) =>
          isFit(state, squares) && !state.curses.some((old) => old.building === name && old.kind === kind),
        (play, { name }) => play.state.curses.push({ building: name, kind, ends: state.round + CURSE_ROUNDS }),
      ),
  };
}

function isEmptyOfHeroes(state: State, squares: Square[]): boolean {
  return !squares.some((square) => hasHero(state, square));
}

/** The space with most zombies that the hero could step to, and that holds no rival. */
function lairBeside(state: State, { at, seat }: Hero): Square | undefined {
  const lairs = stepsFrom(state, at).filter((to) => hasZombies(state, to) && rivalsAt(state, seat, to).length === 0);
  return leastBy(lairs, (to) => -zombiesAt(state, to).length);
}

function drag(play: Play, hero: Hero): void {
  const [before, to] = [figureOf(hero), must(lairBeside(play.state, hero))];
  play.emit({ type: 'dragged', hero: before, to, down: throwTo(play.state, hero, to) }, { affects: [hero.seat] });
}

function rivalsToBurn(state: State, at: Square): Hero[] {
  return rivalsAt(state, state.turn, at).filter((rival) => !whySpared(state, rival));
}

/** A card works on a rival as on a zombie, so this is no shot at -1. */
function throwFirebomb(play: Play, at: Square): void {
  const { state } = play;
  const [hero, dice] = [actorOf(state), zombiesAt(state, at).length];
  if (dice > 0) blast(play, hero, at, { ...FIREBOMB, dice }, 'firebomb');
  for (const rival of rivalsToBurn(state, at)) shootRival(play, hero, rival, FIREBOMB.needed, 'firebomb');
}

/** The spaces in reach with zombies or rivals, the fullest first. */
function firebombTargets(state: State): CardTarget[] {
  const victimsOn = (at: Square): number => zombiesAt(state, at).length + rivalsToBurn(state, at).length;
  const squares = unique([...state.zombies, ...state.heroes].map(({ at }) => at)).filter(
    (at) => victimsOn(at) > 0 && !whyOutOfReach(state, actorOf(state), at, FIREBOMB.range),
  );
  return sortedBy(squares, (at) => -victimsOn(at)).map((at) => {
    const zombies = zombiesAt(state, at).length;
    const victims = [...(zombies > 0 ? [counted(zombies, 'zombie')] : []), ...namesOf(rivalsToBurn(state, at))];
    return { choice: { value: at, detail: listOf(victims) }, effect: (play) => throwFirebomb(play, at) };
  });
}

function lurch({ state }: Play, square: Square): void {
  must(leastBy(zombiesAt(state, square), ({ steps }) => -steps)).steps += LURCH_STEPS;
}

function middleOf(building: Building): Square {
  const squares = squaresIn(building);
  const spread = (square: Square): number => Math.max(...squares.map((other) => remoteness(square, [other])));
  return must(leastBy(squares, spread));
}

function openPit(play: Play, building: Building): void {
  const at = middleOf(building);
  play.state.pits.push(at);
  play.emit({ type: 'pit-opened', at });
}

export const ACTIONS: Readonly<Record<ActionId, Action>> = {
  bandage: {
    needs: 'a wounded hero of yours',
    targets(state, seat) {
      const wounded = friendsOf(state, seat).filter(({ wounds }) => wounds > 0);
      return onHeroes(
        sortedBy(wounded, ({ health, wounds }) => health - wounds),
        heal,
      );
    },
  },
  sprint: {
    needs: 'a hero in its go who may still move',
    isPlayable: ({ go }) => go?.stage === 'begun' || go?.stage === 'moved',
    effect({ state }) {
      goOf(state).steps += SPRINT_STEPS;
    },
  },
  firebomb: {
    needs: `a hero in its go who sees zombies or rivals within ${FIREBOMB.range}`,
    targets: (state) => (state.go ? firebombTargets(state) : []),
  },
  lurch: {
    needs: 'a space with zombies and no hero',
    targets: (state) => onZombies(state, (square) => !hasHero(state, square), lurch),
  },
  surge: {
    needs: 'a zombie that is not with a hero',
    isPlayable: (state) => state.zombies.some(({ at }) => !hasHero(state, at)),
    effect({ state }) {
      for (const zombie of state.zombies) zombie.steps++;
    },
  },
  drag: {
    needs: 'a hero who is a step from zombies, and not yet among any',
    targets: (state) =>
      onHeroes(
        state.heroes.filter((hero) => !hasZombies(state, hero.at) && lairBeside(state, hero)),
        drag,
      ),
  },
  blackout: curse('dark', 'a building that is lit', () => true),
  seize: curse('seized', 'a building with no hero in it, not yet seized', isEmptyOfHeroes),
  sinkhole: {
    needs: 'a building with no hero or pit in it',
    targets: (state) =>
      onBuildings(
        state,
        (_, squares) => isEmptyOfHeroes(state, squares) && !squares.some((at) => state.pits.includes(at)),
        openPit,
      ),
  },
};

export function targetsFor(position: Position, card: ActionId): CardTarget[] {
  return position.remember(`targets ${card}`, () => ACTIONS[card].targets?.(position.view, position.seat) ?? []);
}

export function isPlayable(position: Position, card: ActionId): boolean {
  return ACTIONS[card].isPlayable?.(position.view) ?? targetsFor(position, card).length > 0;
}
