// The panel's own buttons, as the page's.

import type { Action } from '../commands/control.js';
import { CONFIRMED_BY } from '../commands/panel/actions.js';
import type { Row } from '../commands/reply.js';
import type { Button, Tap } from './protocol.js';

/** Nothing for a control that the board itself stands in for, such as a pad of squares or the Type form. */
function tapOf(action: Action): Tap | undefined {
  switch (action.control) {
    case 'piece':
      return { do: 'focus', focus: { piece: action.piece } };
    case 'step':
      return { do: 'step', start: action.start };
    case 'give':
      return { do: 'shortcut', line: action.line };
    case 'accept':
    case 'confirm':
    case 'agree':
      return { do: 'give', line: action.line, digests: action.digests, asks: CONFIRMED_BY[action.control] };
    case 'plan':
    case 'ask-plan':
      return { do: action.control };
    default:
      return undefined;
  }
}

export function buttonsOf(rows: readonly Row[]): Button[] {
  return rows
    .flatMap((row) => ('items' in row ? [] : row))
    .flatMap((button) => {
      const tap = 'action' in button && tapOf(button.action);
      return tap ? { label: button.label, style: button.style, tap: button.disabled ? undefined : tap } : [];
    });
}
