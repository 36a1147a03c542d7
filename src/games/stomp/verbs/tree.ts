import { square } from '../../../engine/orders/arguments.js';
import { sortedBy } from '../../../util/lists.js';
import { verb } from '../events.js';
import { rowOf, SQUARES } from '../rules/board.js';
import { layTree, whyNoTree } from '../set-up.js';
import { whyNotSettingUp } from './arguments.js';

const MIDDLE_ROW = 4.5;

export const tree = verb({
  name: 'tree',
  summary: 'Lay a tree, in a manual set-up',
  rule: 'Set-up',
  refuse: (position) => whyNotSettingUp(position, 'trees', 'Trees'),
})
  .arg(
    'square',
    square({
      prompt: 'Lay a tree where?',
      candidates: () => sortedBy(SQUARES, (each) => Math.abs(rowOf(each) - MIDDLE_ROW)),
      refuse: ({ view }, wanted) => whyNoTree(view, wanted),
    }),
  )
  .does({ effect: (play, args) => layTree(play, args.square) });
