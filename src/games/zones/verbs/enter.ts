import { sit, whyCannotEnter } from '../rules/cars.js';
import { freePlace, ownSurvivor, verb } from './arguments.js';

export const enter = verb({
  name: 'enter',
  summary: "Get into a car, in the driver's seat if it is free",
  rule: 'Cars',
})
  .arg(
    'name',
    ownSurvivor('Who gets in?', ({ view }, survivor) => whyCannotEnter(view, survivor)),
  )
  .optional('place', freePlace)
  .does({ effect: (play, { name: survivor, place }) => sit(play, survivor, place) });
