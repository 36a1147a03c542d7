import type { Square } from '../../../../engine/board/grid.js';
import { leastBy, sum } from '../../../../util/lists.js';
import { counted } from '../../../../util/words.js';
import { figureOf, type Play } from '../../events.js';
import { heroesOf, teamOf } from '../../rules/board.js';
import { hasRoom } from '../../rules/carrying.js';
import { layoutOf } from '../../rules/layout.js';
import { sideName } from '../../rules/sides.js';
import type { Hero, State, Team } from '../../state.js';
import type { ItemId } from '../items.js';
import { type Aim, PRIZES, robberyAim, squaresWith } from './aims.js';
import { type Mission, type Outcome, zombiesWin } from './mission.js';

/** The steps that a hero can count on in a go, with something to spare for trouble. */
const SURE_PACE = 2.8;
/** A carrier goes this far out of its way for one more crate. */
const DETOUR = 7;

function cratesIn(items: readonly ItemId[]): number {
  return items.filter((item) => item === 'crate').length;
}

function deliver(play: Play, hero: Hero): void {
  const team = teamOf(play.state, hero.seat);
  const crates = cratesIn(hero.items);
  if (hero.at !== team.home || crates === 0) return;
  hero.items = hero.items.filter((item) => item !== 'crate');
  team.crates += crates;
  play.emit({ type: 'delivered', hero: figureOf(hero), crates, total: team.crates });
}

function cratesCounted(state: State): Outcome {
  const { teams, options } = state;
  const tieBreak = ({ seat }: Team): number =>
    options.ties === 'zombies' ? 0 : sum(heroesOf(state, seat).map(({ wounds }) => wounds));
  // Reversed, so that of teams that are level in every way the one that plays later comes first.
  const [best, second] = teams.toReversed().sort((a, b) => b.crates - a.crates || tieBreak(a) - tieBreak(b));
  if (!best || best.crates < options.crates) {
    return zombiesWin('too few crates', `No team carried ${counted(options.crates, 'crate')} home.`);
  }
  const haul = counted(best.crates, 'crate');
  const level = best.crates === second?.crates;
  const woundsLevel = level && tieBreak(best) === tieBreak(second);
  if (woundsLevel && options.ties !== 'teams') {
    return zombiesWin('crates tied', `The teams tied on ${haul}, so none had most.`);
  }
  const how = woundsLevel ? 'by playing later' : 'with fewer wounds';
  const summary = `${sideName(best.seat)} carried ${haul} home${level ? `, and won the tie ${how}` : ''}.`;
  return { winners: [best.seat], ending: 'most crates', summary };
}

/** The count is taken early once the crates still out can change nothing. */
function outcome(state: State): Outcome | null {
  const items = [...state.loot.map(({ item }) => item), ...state.heroes.flatMap((hero) => hero.items)];
  const out = cratesIn(items);
  const [best = 0, second = 0] = state.teams.map(({ crates }) => crates).sort((a, b) => b - a);
  const { crates: fewest } = state.options;
  const settled = out === 0 || best + out < fewest || (best >= fewest && best > second + out);
  return settled ? cratesCounted(state) : null;
}

function aim(state: State, hero: Hero): Aim {
  const layout = layoutOf(state);
  const { home } = teamOf(state, hero.seat);
  const steps = (state.options.rounds - state.round) * SURE_PACE + (state.go?.steps ?? SURE_PACE);
  const trip = (crate: Square): number => layout.walkingSteps(hero.at, crate) + layout.walkingSteps(crate, home);
  const carrying = hero.items.includes('crate');
  const longest = Math.min(steps, carrying ? layout.walkingSteps(hero.at, home) + DETOUR : steps);
  const crates = hasRoom(hero, 'crate') ? squaresWith(state, 'crate').filter((crate) => trip(crate) <= longest) : [];
  // A crate that a team-mate is nearer to counts as further off, so that the two go for different ones.
  const isNearerToMate = (crate: Square): boolean =>
    heroesOf(state, hero.seat).some(
      (mate) => hasRoom(mate, 'crate') && layout.walkingSteps(mate.at, crate) < layout.walkingSteps(hero.at, crate),
    );
  const best = leastBy(crates, (crate) => layout.walkingSteps(hero.at, crate) + (isNearerToMate(crate) ? 3 : 0));
  if (best) return { deed: 'fetch', squares: [best], prize: PRIZES.goods };
  // A hero unloads before it fights, so a load is worth walking into zombies that wait at home.
  const prize = PRIZES.delivery * cratesIn(hero.items);
  return carrying ? { deed: 'deliver', squares: [home], prize } : robberyAim(state, hero);
}

export const supplyRun: Mission = {
  title: 'Supply Run',
  task: 'fetch crates',
  goal({ options: { crates, ties } }, dawn) {
    const fewest = crates > 1 ? `, and at least ${crates},` : '';
    const tieBreak = ties === 'zombies' ? '' : ' (fewer wounds win a tie)';
    return `carry more crates home than any other team${fewest} by ${dawn}${tieBreak}`;
  },
  standings: ({ teams }) => teams.map(({ seat, crates }) => `${sideName(seat)}: ${counted(crates, 'crate')}`),
  scenario: {
    homes: ['a6', 'l7', 'h12'],
    pits: ['e8', 'h8', 'e4', 'h4'],
    pieces: ['a12', 'e12', 'l12', 'e7', 'g7', 'f6', 'h6', 'a1', 'h1', 'l1'].map((at) => ({
      kind: 'item',
      item: 'crate',
      at,
    })),
  },
  checkScenario({ pieces }, problem) {
    const items = pieces.flatMap((piece) => ('items' in piece ? piece.items : 'item' in piece ? piece.item : []));
    if (cratesIn(items) === 0) problem('expected at least one crate', 'pieces');
  },
  showsHomes: true,
  deliver,
  outcome,
  outcomeAtDawn: cratesCounted,
  aim,
  zombiesSpoil: true,
};
