import { ok, refused } from '../../../util/result.js';
import { verb } from '../events.js';
import type { Party } from '../rules/attachments.js';
import { partiesOf, separate } from '../rules/attachments.js';
import { figureOf, named } from '../rules/board/units.js';
import { whyTooLate } from '../rules/readiness.js';
import { onlySurvivors } from './arguments.js';

export const detach = verb({
  name: 'detach',
  aside: true,
  summary: 'Make attached models a unit of their own again',
  rule: 'Working together',
  refuse: (position) =>
    onlySurvivors(position) ??
    (partiesOf(position.view, position.seat).length > 0 ? undefined : 'None of your units is attached.'),
})
  .arg('party', {
    form: 'name',
    option: 'target',
    prompt: 'Who leaves?',
    candidates: ({ view, seat }) =>
      partiesOf(view, seat).map(({ name, host }) => ({ value: name, detail: `with ${host.name}` })),
    read({ view, seat }, word) {
      const party = partiesOf(view, seat).find(({ name }) => name === word);
      return party ? ok(party) : refused(`You have no attached unit named ${word}.`);
    },
    refuse({ seat }, { host }: Party) {
      if (host.aboard) return `${named(host)} is aboard ${host.aboard}: disembark first.`;
      if (host.fleeingTo) return `${named(host)} is falling back.`;
      return host.seat === seat ? whyTooLate(host, 'move') : undefined;
    },
  })
  .does({
    effect(play, { party }, seat) {
      const { state } = play;
      const host = figureOf(state, party.host);
      play.emit({ type: 'joined', unit: figureOf(state, separate(state, seat, party)), host, how: 'detached' });
    },
  });
