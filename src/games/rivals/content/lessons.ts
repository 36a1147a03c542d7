import type { Lesson, LessonPosition } from '../../../engine/lesson.js';

const crate = (at: string): object => ({ kind: 'item', item: 'crate', at });
const ana = (at: string): object => ({ kind: 'hero', name: 'Ana', at });
const rex = (at: string, ...items: string[]): object => ({ kind: 'hero', name: 'Rex', seat: 'team-2', at, items });
const zombies = (at: string, count = 1): object => ({ kind: 'zombie', at, count });

/** With crates enough that no step settles the mission. */
function street(...pieces: object[]): LessonPosition {
  return {
    mission: 'supply-run',
    map: { columns: 7, rows: 6, buildings: [{ name: 'Shop', from: 'b4', to: 'd6' }], doors: ['c4 south'] },
    turn: 'team-1',
    round: 2,
    homes: ['b2', 'g1'],
    pits: ['g4'],
    pieces: [...pieces, ...['b6', 'd6', 'g6'].map(crate)],
  };
}

export const lessons: readonly Lesson[] = [
  {
    id: 'team',
    title: 'A team',
    seat: 'team-1',
    players: 2,
    steps: [
      {
        title: 'Roll to move',
        text: 'You are the Blue team, racing Orange to carry the most *crates* home by dawn. Your heroes go one at a time, and each begins by rolling a die for steps.',
        task: 'Roll for Ana.',
        position: street(ana('b2'), rex('g1'), crate('c5'), zombies('f5')),
        order: 'activate Ana',
        dice: [6],
        causes: [{ type: 'activated', steps: 6 }],
        result: 'Six steps. She can use them in as many moves as she likes.',
        otherwise: 'Ana has not had her go yet. Roll for her first.',
      },
      {
        title: 'Fetch a crate',
        text: 'Steps may be diagonal, but heroes need a *door* to get through a wall. Stop on a crate, and you pick it up.',
        task: 'Move Ana to the crate on *c5*.',
        order: 'move Ana c5',
        causes: [{ type: 'took' }],
        result: 'She has it, and three steps left.',
        mistakes: {
          'move Ana b6|d6|g6': 'That crate is too far to bring home this turn. Take the one on c5.',
          move: 'There is no crate there. She finds her own way, so just pick c5.',
        },
        otherwise: 'She has six steps, and a crate is three away. Go and get it.',
      },
      {
        title: 'Carry it home',
        text: 'A crate counts only once it is *home*, on the space where your team began.',
        task: 'Move Ana back to *b2*.',
        order: 'move Ana b2',
        causes: [{ type: 'delivered' }],
        result: 'One crate for Blue, and nobody can take it from you now.',
        otherwise: 'While she carries it, she can be robbed. She has just enough steps to reach b2.',
      },
      {
        title: 'Search',
        text: 'Indoors, a hero can *search* instead of moving. That is how you find weapons and cards. Ana has rolled only a 1, so it is a good time.',
        task: 'Have Ana search the Shop.',
        position: { ...street(ana('c4'), rex('g1'), zombies('f5')), dice: [1], orders: ['activate Ana'] },
        order: 'search Ana',
        causes: [{ type: 'found' }],
        result:
          'An item is carried for all to see, and a gun lets you *shoot*. Any other card goes into your secret hand.',
        mistakes: { move: 'One step gains little, and she could not search after it.' },
        otherwise: 'That would waste her go. Search first.',
      },
      {
        title: 'Fight a zombie',
        text: 'A hero who ends her go with a zombie must *fight* it. She rolls two dice to its one, and the highest die wins. Ties go to the zombie, and losing costs a wound.',
        task: 'Finish Ana’s go with *Done*.',
        position: {
          ...street(ana('d2'), rex('g1'), zombies('e2')),
          dice: [1],
          orders: ['activate Ana', 'move Ana e2'],
        },
        order: 'done Ana',
        accepts: ['end'],
        dice: [5, 5, 3],
        causes: [{ type: 'zombie-fight', result: 'hit' }],
        result: 'A win with a *double* kills. Any other win only fends it off, so it is often best to walk round.',
        otherwise: 'She has no steps left, so she must fight.',
      },
      {
        title: 'Rob a rival',
        text: 'Orange’s Rex has a crate. Walk into his space, and you *fight him*, with two dice each. A win with a double wounds, and a wounded hero drops a crate.',
        task: 'Attack Rex, on *d2*.',
        position: { ...street(ana('b2'), rex('d2', 'crate'), zombies('f2', 2)), dice: [3], orders: ['activate Ana'] },
        order: 'move Ana d2',
        dice: [5, 5, 3, 1],
        causes: [{ type: 'hero-fight', winner: 'Ana' }, { type: 'dropped' }],
        result: 'Ana wins, 5 against 3, and the crate is on the ground.',
        otherwise: 'Rex would carry that crate home. Move into his space to stop him.',
      },
      {
        title: 'Push',
        text: 'The winner *pushes* the loser, up to as many spaces as she won by. Ana won by 2, and there are zombies two spaces away.',
        task: 'Push Rex *east*, onto the zombies.',
        order: 'push east',
        causes: [{ type: 'pushed', down: true }],
        result:
          'The crate is yours. Rex is *down*, and must fight them both with a die fewer. Expect him to return the favour.',
        otherwise: 'He would land safely, and come straight back. The zombies are two spaces east.',
      },
    ],
    closing:
      'A real game gives you two heroes and a whole town. Zombies take a step each turn, even through walls, and they win if the teams bring too few crates home.',
  },
];
