import { number } from '../../../engine/orders/arguments.js';
import { sortedBy } from '../../../util/lists.js';
import { listOf } from '../../../util/words.js';
import { verb } from '../events.js';
import { zombiesAt } from '../rules/board.js';
import { carryOutPush } from '../rules/clash.js';
import { clashOf, openPushes, shortened } from '../rules/pushes.js';
import { directionChoice, landing, readDirection, whyNotAwaited } from './arguments.js';
export const push = verb({
  name: 'push',
  summary: 'Send the loser of a fight away in a straight line',
  rule: 'Pushes',
  refuse: whyNotAwaited('push', 'You can push only a rival whom you have just beaten.'),
})
  .arg('direction', {
    form: 'direction',
    option: 'target',
    prompt: 'Push which way?',
    candidates: ({ view }) =>
      sortedBy(openPushes(view), ({ to, way }) => -zombiesAt(view, to).length * 100 - way.length).map((open) =>
        directionChoice(view, open),
      ),
    read: ({ view }, word) => readDirection(openPushes(view), word, 'A wall, a hero or the edge'),
  })
  .optional(
    'spaces',
    number({
      option: 'with',
      prompt: 'How far?',
      candidates: ({ view }, { direction: { way } }) =>
        way
          .map((to, spaces) => ({ value: String(spaces), at: to, detail: landing(view, to) }))
          .slice(1)
          .reverse(),
      refuse({ view }, spaces) {
        const { distance } = clashOf(view);
        if (spaces >= 1 && spaces <= distance) return undefined;
        return `This push is of ${distance > 1 ? `1 to ${distance} spaces` : '1 space'}.`;
      },
    }),
  )
  .does({
    preview({ view }, { direction: fullPush, spaces }) {
      const { way, to } = shortened(fullPush, spaces);
      return {
        text: `Pushes ${listOf(clashOf(view).losers)} ${landing(view, to)}.`,
        marks: [{ kind: 'way', squares: way, style: 'planned' }],
      };
    },
    effect: (play, { direction: fullPush, spaces }) => carryOutPush(play, shortened(fullPush, spaces), false),
  });
