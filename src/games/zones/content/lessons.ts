import type { Lesson, LessonPosition } from '../../../engine/lesson.js';

const mara = (at: string): object => ({ kind: 'survivor', name: 'Mara', at, hands: ['axe'] });
const raj = (at: string): object => ({ kind: 'survivor', name: 'Raj', at, hands: ['pistol'] });
const walker = (at: string): object => ({ kind: 'walker', at });
const radio = { kind: 'objective', at: 'b2' };

function street(door: 'open' | 'shut', ...pieces: object[]): LessonPosition {
  return {
    mission: { title: 'The Radio', goal: { objectives: true, exit: 'a1' } },
    map: { rows: ['#AA#', '....'], doors: [{ between: ['b1', 'b2'], open: door === 'open' }] },
    pieces,
    searchDeck: ['shotgun'],
    spawnDeck: [{}, { walker: 1 }],
  };
}

export const lessons: readonly Lesson[] = [
  {
    id: 'survivors',
    title: 'The survivors',
    seat: 'player-1',
    players: 1,
    steps: [
      {
        title: 'Three actions',
        text: 'Everyone is on one side here, against zombies that run themselves. Your mission: fetch the radio (the flag) from the shop, and get out. Each survivor has *3 actions* a turn, and moving one zone takes 1.',
        task: 'Move Mara to *b1*, outside the shop.',
        position: street('shut', mara('a1'), walker('b1'), walker('d1'), radio),
        order: 'move Mara b1',
        accepts: ['move Mara c1|d1'],
        causes: [{ type: 'moved' }],
        result: 'She shares the zone with a *walker*, the commonest zombie. It does nothing until its own turn.',
        otherwise: 'The shop’s door is on b1. Go there first.',
      },
      {
        title: 'Fight',
        text: '*Melee* attacks the zombies in your own zone, for 1 action. Mara’s axe rolls one die, and kills on a 4 or more.',
        task: 'Attack the walker with the axe.',
        order: 'melee Mara axe',
        accepts: ['melee'],
        dice: [5],
        causes: [{ type: 'fought', hits: 1 }],
        result: 'One swing, one walker. Kills earn *experience*, which brings new skills, and bigger hordes.',
        mistakes: { move: 'Leaving a zombie costs an extra action, and it would follow. Fight it.' },
        otherwise: 'A zombie that is left in her zone will wound her. Deal with it first.',
      },
      {
        title: 'Break in',
        text: 'A door needs a tool, such as this axe. Be ready: when a building is first opened, zombies may turn up in *each of its rooms*.',
        task: 'Open the door to *b2*.',
        order: 'open Mara b2',
        causes: [{ type: 'door', open: true }],
        result:
          'A walker was waiting in the back room. The axe made *noise*, too, which draws zombies that cannot see you.',
        otherwise: 'The radio is behind that door, and Mara has one action left.',
      },
      {
        title: 'Their turn',
        text: 'When everyone has ended their turn, the zombies act. One in your zone *wounds* you, with no roll, and a second wound kills. The rest take a step, as the red arrows show.',
        task: 'Press *End turn*.',
        order: 'end',
        causes: [{ type: 'marched' }],
        result: 'Both came closer, but Mara’s zone was clear, so she is unhurt. Try to end every turn like that.',
        otherwise: 'Mara has used her three actions. End the turn.',
      },
      {
        title: 'Shoot with care',
        text: 'Raj’s pistol reaches the next zone. But shots hit *your friends first*, if any are in the zone that you fire at.',
        task: 'Have Raj shoot the walker on *d1*.',
        position: street('open', raj('c1'), mara('b1'), walker('b1'), walker('d1'), radio),
        order: 'shoot Raj pistol d1',
        dice: [2, 6],
        causes: [{ type: 'fought', hits: 1 }],
        result: 'Got it. The other walker is best left to Mara’s axe, since melee never hurts a friend.',
        mistakes: {
          shoot: 'Mara is on b1, and would take the bullet. Fire the other way.',
          melee: 'That is the right way to deal with that one. But first try Raj’s gun.',
        },
        otherwise: 'Raj has a clear shot at d1 from where he stands.',
      },
      {
        title: 'Search',
        text: 'In a room with no zombies, a survivor can *search* once a turn, for a weapon or other gear.',
        task: 'Have Mara search the shop.',
        position: street('open', mara('b2'), raj('a1'), walker('d1'), radio),
        order: 'search Mara',
        causes: [{ type: 'searched' }],
        result: 'A shotgun! She can hold two things in her hands, and three more in reserve.',
        mistakes: { take: 'The radio is next. First see what else is here.' },
        otherwise: 'The room is clear, so this is the moment to search.',
      },
      {
        title: 'The objective',
        text: 'The radio is your *objective*. Taking it costs 1 action.',
        task: 'Have Mara *take* it.',
        order: 'take Mara',
        causes: [{ type: 'took' }],
        result: 'That is what you came for. Now to get out.',
        otherwise: 'You cannot win without the radio, and she is standing by it.',
      },
      {
        title: 'Get out',
        text: 'You win together, once *everyone* is at the exit and no zombie is. Raj is there already.',
        task: 'Move Mara to the exit, on *a1*.',
        position: { ...street('open', mara('b2'), raj('a1'), walker('d1'), radio), orders: ['take Mara'] },
        order: 'move Mara a1',
        causes: [{ type: 'moved' }],
        result: 'Mission complete!',
        otherwise: 'Mara has two actions, and the exit is two zones away. Go!',
      },
    ],
    closing:
      'A real game has four survivors, and new zombies come every round, so keep moving. Your first mission, The Corner Shop, is much like this one.',
  },
];
