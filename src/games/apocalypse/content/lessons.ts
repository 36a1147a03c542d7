import { anySquareIn, type Lesson, type LessonPosition } from '../../../engine/lesson.js';

const captain = (at: string): object => ({ kind: 'survivor', model: 'captain', unit: 'captain', warlord: true, at });
const dockers = (at: string): object => ({ kind: 'survivor', model: 'volunteer', unit: 'dockers', count: 8, at });
const horde = (at: string, count: number): object => ({ kind: 'grunt', horde: 'A', at, count });
const marksmen = {
  kind: 'survivor',
  model: 'marksman',
  unit: 'marksmen',
  count: 3,
  upgrades: ['silencer'],
  at: 'aa28',
};

/** Enough for a charge and its fight, in which nobody is lucky and the living win. */
const MIDDLING = Array<number>(150).fill(3);

function field(...pieces: object[]): LessonPosition {
  return { spawning: false, pieces };
}

export const lessons: readonly Lesson[] = [
  {
    id: 'army',
    title: 'An army',
    seat: 'player-1',
    players: 1,
    steps: [
      {
        title: 'Your warlord',
        text: 'You lead a small army, and the one with the crown is your *warlord*. You win if he is alive, and in the marked *extraction zone*, after six rounds. A unit moves up to 6 squares a turn.',
        task: 'Move the captain into the zone, to *x20*.',
        position: field(captain('x17'), dockers('x24')),
        order: 'move captain x20',
        accepts: [`move captain ${anySquareIn('s19', 'ad30')}`],
        dice: [6, 3],
        causes: [{ type: 'moved' }],
        result: 'He is in. The zone is rough ground, so dice decide how far a unit gets there.',
        mistakes: {
          'move captain': 'That is outside the zone, which begins at row 19.',
          'move|run dockers': 'The dockers are well placed. It is the captain who must be in the zone.',
        },
        otherwise: 'A plain *Move* will get the captain there.',
      },
      {
        title: 'Shoot',
        text: 'Zombies are called *grunts*, and come in *hordes*, each with a letter. After moving, a unit may shoot at one horde. All the dice are rolled for you.',
        task: 'Have the dockers shoot horde *A*.',
        position: field(dockers('x28'), captain('x24'), horde('x36', 8)),
        order: 'shoot dockers A',
        accepts: ['shoot dockers', 'volley'],
        causes: [{ type: 'shot' }],
        result: 'One wounding shot kills a grunt. But see what the *noise* drew: those grunts arrive next turn.',
        mistakes: { shoot: 'One pistol will do little. The dockers have eight rifles.' },
        otherwise: 'The horde is in range, and coming. Shoot while you can.',
      },
      {
        title: 'Keep it quiet',
        text: 'Every gun that fires draws more grunts, so a shot can cost more than it kills. *Silenced* guns, such as the marksmen’s, draw only a quarter as many.',
        task: 'Shoot this straggler with the *marksmen*.',
        position: field(marksmen, dockers('v28'), captain('x24'), horde('y36', 1)),
        order: 'shoot marksmen A',
        dice: [4, 5, 1, 1, 1, 1, 1, 1, 1, 1],
        causes: [{ type: 'lost', how: 'wiped out' }],
        result: 'Hardly a sound. Before any shot, the panel tells you the kills and the noise to expect.',
        mistakes: { 'shoot|volley': 'Loud guns would draw a crowd, all to kill one grunt. Leave it to the marksmen.' },
        otherwise: 'The marksmen can deal with it from where they are.',
      },
      {
        title: 'Build',
        text: 'In place of shooting, ordinary troops can build, which is silent. Each rolls a die, and a 6 puts up a *barricade*. Hordes must go round it, or tear it down.',
        task: 'Have the dockers build a barricade.',
        position: field(dockers('x28'), captain('x24'), horde('x45', 10)),
        order: 'barricade dockers',
        dice: [3, 6, 1, 4, 2, 6, 5, 2],
        causes: [{ type: 'built' }],
        result: 'Two sixes, two barricades, and you can shoot over them. Build early, while the hordes are far off.',
        mistakes: { 'shoot|volley': 'At this range you would draw more than you kill. Use the quiet turn to build.' },
        otherwise: 'The horde is still far off, so there is time to build.',
      },
      {
        title: 'Their turn',
        text: 'Hordes go for the *nearest* unit, and charge it. So keep your troops between them and your warlord. A unit that is charged fires back by itself, and that is noisy too.',
        task: 'Press *End turn*, and see whom they go for.',
        position: field(dockers('x28'), captain('x23'), horde('x35', 6)),
        order: 'end',
        dice: MIDDLING,
        causes: [{ type: 'charged', reached: true }, { type: 'fought' }],
        result: 'The dockers took the charge, and the captain was not touched. Troops are there to buy him time.',
        otherwise: 'Your troops are in the right place. Just this once, let the horde come.',
      },
      {
        title: 'Break away',
        text: 'Once one grunt touches a unit, the *whole horde* attacks it. But you can always walk out of a fight, if there is room, and still shoot afterwards.',
        task: 'Move the captain clear, to *x23*.',
        position: field(captain('x27'), dockers('u22'), horde('x28', 1), horde('x30', 8)),
        order: 'move captain x23',
        accepts: [`move captain ${anySquareIn('s19', 'ad30')}`],
        dice: [6, 5],
        causes: [{ type: 'moved', gait: 'disengaged' }],
        result:
          'He is clear. Never leave your warlord in a fight: a lucky bite gets through any armour, and if he falls, you have lost.',
        mistakes: { 'move captain': 'That gets him away, but out of the zone. Fall back towards its middle.' },
        otherwise: 'The whole horde would strike the captain as your turn ends. Get him out first.',
      },
      {
        title: 'Hold on',
        text: 'It is *round 6*, the last. You need not kill every zombie. Your warlord only has to be here when it ends.',
        task: 'Press *End turn*.',
        position: { ...field(captain('x20'), dockers('x24'), horde('x44', 12)), round: 6 },
        order: 'end',
        causes: [{ type: 'extracted' }],
        result: 'The captain is lifted out, and you have won.',
        otherwise: 'The horde cannot reach him in time. Just end the turn.',
      },
    ],
    closing:
      'In a real game, new hordes come from every edge each round. You get a ready-made army, and can build your own later.',
  },
];
