import type { Square } from '../../../engine/board/grid.js';
import { heroNamed, whyOffBoard } from '../board.js';
import { verb } from '../events.js';
import { squaresIn } from '../map.js';
import { nextStep, shambleAll } from '../shambling.js';
import { type State, ZOMBIES } from '../state.js';

function isNamed(state: State, place: string): boolean {
  return [...state.heroes, ...state.map.buildings].some(({ name }) => name === place);
}

function goalsOf(state: State, place: string | undefined): Square[] {
  if (!place) return state.heroes.map(({ at }) => at);
  const building = state.map.buildings.find(({ name }) => name === place);
  return building ? squaresIn(building) : [heroNamed(state, place)?.at ?? place];
}

export const horde = verb<{ place?: string }>({
  name: 'horde',
  summary: 'Move every zombie that can towards a hero, a building or a square, or the nearest hero',
  rule: 'The zombies’ turn',
  refuse: ({ seat }) => (seat === ZOMBIES ? undefined : 'Only the zombies’ seat has a horde.'),
  args: {
    place: {
      form: 'place',
      option: 'target',
      prompt: 'Towards what?',
      optional: true,
      candidates: ({ view }) => [
        ...view.heroes.map(({ name, at }) => ({ value: name, at })),
        ...view.map.buildings.map(({ name }) => name),
      ],
      refuse: ({ view }, { place = '' }) => (isNamed(view, place) ? undefined : whyOffBoard(view, place)),
    },
  },
  refuseWhole({ view }, { place }) {
    const goals = goalsOf(view, place);
    return view.zombies.some((zombie) => nextStep(view, zombie, goals)) ? undefined : 'No zombie can get any closer.';
  },
  effect: (play, { place }) => shambleAll(play, goalsOf(play.state, place)),
});
