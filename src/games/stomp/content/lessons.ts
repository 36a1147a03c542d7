import { anySquareIn, type Lesson, type LessonPosition } from '../../../engine/lesson.js';

function forest(ann: string, zombies: readonly string[]): LessonPosition {
  return {
    turn: 'survivor-1',
    pieces: [
      { kind: 'survivor', at: ann },
      ...zombies.map((at) => ({ kind: 'zombie', at })),
      ...['b6', 'c3', 'e3', 'f7', 'g2'].map((at) => ({ kind: 'tree', at })),
    ],
  };
}

export const lessons: readonly Lesson[] = [
  {
    id: 'survivor',
    title: 'The survivor',
    seat: 'survivor-1',
    players: 2,
    steps: [
      {
        title: 'Run',
        text: 'You are Ann, and a helicopter waits beyond the top row. The green pieces are zombies. Each turn you get a few *action points*. A step costs 1, and is never diagonal.',
        task: 'Move Ann up the board, to *d5*.',
        position: forest('d1', ['d7', 'g8']),
        order: 'move d1 d5',
        accepts: [`move d1 ${anySquareIn('a3', 'h8')}`],
        causes: [{ type: 'moved' }],
        result: 'Each step cost a point. You can go on giving orders until your points run out.',
        mistakes: { move: 'That leaves her far from the helicopter. Get her to row 3 or beyond.' },
        otherwise: 'Ann still has all her points, and a clear path. Use them to move.',
      },
      {
        title: 'Shove',
        text: 'A zombie is in your way. You cannot kill it, but for 2 points you can *shove* it two squares straight back.',
        task: 'Shove the zombie on *d3*.',
        position: forest('d2', ['d3', 'g8']),
        order: 'shove d2 d3',
        causes: [{ type: 'shoved', to: 'd5' }],
        result: 'That makes room. You can shove other survivors too, and towards the zombies if you like.',
        mistakes: { move: 'You could go round, but it would be right behind you. Try a shove.' },
        otherwise: 'It would bite her where she stands. Shove it first.',
      },
      {
        title: 'Use the trees',
        text: 'A zombie that you shove into a tree is *stunned*: it cannot move in its next turn.',
        task: 'Shove the zombie that has a tree behind it.',
        position: forest('d2', ['c2', 'e2']),
        order: 'shove d2 e2',
        causes: [{ type: 'shoved', stunned: true }],
        result: 'That one will not follow you. Keep out of its reach, though: it can still bite.',
        mistakes: { shove: 'Nothing is behind that one, so it would walk straight back. The tree is on g2.' },
        otherwise: 'Both zombies would chase her. Stun the one on e2 first.',
      },
      {
        title: 'Their turn',
        text: 'Zombies have action points too, and use them to walk up and *bite*. Ann rolls a die to dodge, and needs a 4 or more.',
        task: 'Press *End turn*, and see what the zombie does.',
        position: forest('d2', ['d5']),
        order: 'end',
        dice: [2],
        replies: ['move d5 d3', 'bite d3 d2', 'end'],
        causes: [{ type: 'bite', bitten: true }],
        result: 'Ouch! She survives this bite, but the third would turn her into a zombie.',
        otherwise: 'That would be wise in a real game. Just this once, stand still and end the turn.',
      },
      {
        title: 'Break free',
        text: 'The zombie that bit Ann now *holds* her. She cannot take a step until she has shoved it off.',
        task: 'Shove the zombie on *d3*.',
        order: 'shove d2 d3',
        causes: [{ type: 'shoved', freed: true }],
        result: 'She is free, and has points left to run with.',
        otherwise: 'It would only bite her again. Shove it off.',
      },
      {
        title: 'The last stretch',
        text: 'The way out is anywhere on *row 8*. Arrive with a point to spare, because leaving costs 1 more.',
        task: 'Move Ann to *e8*.',
        position: forest('e6', ['c7', 'g6']),
        order: 'move e6 e8',
        accepts: [`move e6 ${anySquareIn('b8', 'h8')}`],
        causes: [{ type: 'moved' }],
        result: 'She can hear the rotors.',
        mistakes: {
          'move e6 a8': 'That takes every point, and leaves none to escape with. Pick a nearer square.',
          move: 'That leaves her in the forest, where they can catch her. She can reach row 8 now.',
        },
        otherwise: 'Two zombies are closing in, and the way is clear. Run!',
      },
      {
        title: 'Escape',
        text: 'Standing on row 8 is not enough: Ann must still climb aboard.',
        task: 'Have Ann *escape*.',
        position: forest('e8', ['c7', 'g6']),
        order: 'escape e8',
        causes: [{ type: 'escaped' }],
        result: 'Ann is away! Everyone who escapes wins. If nobody does, the zombies win.',
        otherwise: 'The zombies could still catch her. Escape while you can.',
      },
    ],
    closing:
      'In a real game, new zombies come in from the edges as you run. If you play the zombies, *Horde* sends them all after the survivors in one tap.',
  },
];
