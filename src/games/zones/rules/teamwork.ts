import type { Teamwork } from '../../../engine/teamwork.js';
import { ok, refused } from '../../../util/result.js';
import type { Event } from '../events.js';
import type { State } from '../state.js';
import { survivorsOf } from './board.js';
import { closeRequest, requestBy } from './trading.js';

export const teamwork: Teamwork<State, Event> = {
  reopening({ view, seat }) {
    if (view.question) return refused('The zombies are acting, and wait for a choice.');
    if (requestBy(view, seat)) return ok('Stop asking');
    if (view.options.order === 'strict') return refused('At this table the seats act strictly in line.');
    return survivorsOf(view, seat).length > 0 ? ok('Reopen my turn') : refused('You have no survivor in this round.');
  },
  reopen(play, seat) {
    const request = requestBy(play.state, seat);
    if (request) closeRequest(play, request, 'withdrawn');
    else for (const survivor of survivorsOf(play.state, seat)) survivor.done = false;
  },
};
