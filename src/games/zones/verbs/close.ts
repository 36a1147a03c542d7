import { listOf } from '../../../util/words.js';
import { SKILL_NAMES, SKILLS } from '../content/skills.js';
import { figureOf } from '../events.js';
import { pay, whyCannotPay } from '../rules/actions.js';
import { canCloseDoors } from '../rules/doors.js';
import { setDoor } from '../rules/map.js';
import { beyondDoor, ownSurvivor, verb } from './arguments.js';

const CLOSING_SKILLS = SKILL_NAMES.filter((skill) => SKILLS[skill].closesDoors);
const SKILL = `the ${listOf(CLOSING_SKILLS, 'or')} skill`;

export const close = verb({
  name: 'close',
  summary: `Close an open door, with ${SKILL}`,
  rule: 'Doors',
})
  .arg(
    'name',
    ownSurvivor('Who closes a door?', (_, survivor) =>
      canCloseDoors(survivor) ? whyCannotPay(survivor) : `${survivor.name} lacks ${SKILL}.`,
    ),
  )
  .arg(
    'zone',
    beyondDoor('Close the door to where?', (_, door) =>
      door.state === 'open' ? undefined : 'That door is already closed.',
    ),
  )
  .does({
    effect(play, { name: survivor, zone }) {
      pay(play, survivor);
      setDoor(play.state, survivor.at, zone, 'closed');
      play.emit({ type: 'door', who: figureOf(survivor), to: zone, open: false, loud: false });
    },
  });
