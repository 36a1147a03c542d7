import type { Square } from '../../engine/board/grid.js';
import type { Choice } from '../../engine/verb.js';
import { leastBy, sortedBy, unique } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { counted } from '../../util/words.js';
import { actorOf, friendsOf, hasZombies, heroNamed, rivalsAt, stepsFrom, zombiesAt } from './board.js';
import type { ActionId } from './content/cards.js';
import { figureOf, type Play } from './events.js';
import { heal, throwTo } from './harm.js';
import { type Building, squaresIn } from './map.js';
import { hasHero, remoteness } from './shambling.js';
import { blast, whyOutOfReach } from './shots.js';
import type { Curse, Hero, State } from './state.js';

const SPRINT_STEPS = 3;
export const LURCH_STEPS = 2;
const FIREBOMB = { range: 2, needed: 3 };
const CURSE_ROUNDS = 2;

/** What a card does when it is played. */
interface Action {
  /** To follow "It needs". */
  readonly needs: string;
  /** For a card without a target. */
  isPlayable?(state: State): boolean;
  /** Best first. */
  targets?(state: State, seat: string): Choice[];
  effect(play: Play, target: string): void;
}

function heroChoice({ name, at }: Hero): Choice {
  return { value: name, at };
}

function hordeChoices(state: State, isFit: (square: Square) => boolean): Choice[] {
  const squares = unique(state.zombies.map(({ at }) => at)).filter(isFit);
  return sortedBy(squares, (square) => -zombiesAt(state, square).length).map((value) => ({
    value,
    detail: counted(zombiesAt(state, value).length, 'zombie'),
  }));
}

function middleOf(building: Building): Square {
  const squares = squaresIn(building);
  const spread = (square: Square): number => Math.max(...squares.map((other) => remoteness(square, [other])));
  return must(leastBy(squares, spread));
}

/** Those nearest to a hero first. */
function buildingChoices(state: State, isFit: (building: Building, squares: Square[]) => boolean): Choice[] {
  const heroes = state.heroes.map(({ at }) => at);
  const fit = state.map.buildings.filter((building) => isFit(building, squaresIn(building)));
  const nearness = (building: Building): number => Math.min(...squaresIn(building).map((at) => remoteness(at, heroes)));
  return sortedBy(fit, nearness).map(({ name, from }) => ({ value: name, at: from }));
}

function curse(kind: Curse['kind'], needs: string, isFit: (state: State, squares: Square[]) => boolean): Action {
  return {
    needs,
    targets: (state) =>
      buildingChoices(
        state,
        ({ name }, squares) =>
          isFit(state, squares) && !state.curses.some((old) => old.building === name && old.kind === kind),
      ),
    effect: ({ state }, building) => state.curses.push({ building, kind, ends: state.round + CURSE_ROUNDS }),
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

export const ACTIONS: Readonly<Record<ActionId, Action>> = {
  bandage: {
    needs: 'a wounded hero of yours',
    targets: (state, seat) =>
      sortedBy(friendsOf(state, seat), ({ health, wounds }) => health - wounds)
        .filter(({ wounds }) => wounds > 0)
        .map(heroChoice),
    effect: (play, name) => heal(play, must(heroNamed(play.state, name))),
  },
  sprint: {
    needs: 'a hero in its go who may still move',
    isPlayable: ({ go }) => go?.stage === 'begun' || go?.stage === 'moved',
    effect({ state }) {
      must(state.go).steps += SPRINT_STEPS;
    },
  },
  firebomb: {
    needs: `a hero in its go who sees zombies within ${FIREBOMB.range}`,
    targets: (state) =>
      state.go ? hordeChoices(state, (square) => !whyOutOfReach(state, actorOf(state), square, FIREBOMB.range)) : [],
    effect: (play, at) =>
      blast(play, actorOf(play.state), at, { ...FIREBOMB, dice: zombiesAt(play.state, at).length }, 'firebomb'),
  },
  lurch: {
    needs: 'a space with zombies and no hero',
    targets: (state) => hordeChoices(state, (square) => !hasHero(state, square)),
    effect({ state }, square) {
      must(leastBy(zombiesAt(state, square), ({ steps }) => -steps)).steps += LURCH_STEPS;
    },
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
      state.heroes.filter((hero) => !hasZombies(state, hero.at) && lairBeside(state, hero)).map(heroChoice),
    effect(play, name) {
      const hero = must(heroNamed(play.state, name));
      const [before, to] = [figureOf(hero), must(lairBeside(play.state, hero))];
      play.emit({ type: 'dragged', hero: before, to, down: throwTo(play.state, hero, to) }, { affects: [hero.seat] });
    },
  },
  blackout: curse('dark', 'a building that is lit', () => true),
  seize: curse('seized', 'a building with no hero in it, not yet seized', isEmptyOfHeroes),
  sinkhole: {
    needs: 'a building with no hero or pit in it',
    targets: (state) =>
      buildingChoices(
        state,
        (_, squares) => isEmptyOfHeroes(state, squares) && !squares.some((at) => state.pits.includes(at)),
      ),
    effect(play, building) {
      const at = middleOf(must(play.state.map.buildings.find(({ name }) => name === building)));
      play.state.pits.push(at);
      play.emit({ type: 'pit-opened', at });
    },
  },
};
