import { freePlaces, sit, whyNotRiding } from '../rules/cars.js';
import { freePlace, ownSurvivor, verb } from './arguments.js';

export const seat = verb({
  name: 'seat',
  summary: "Change between the driver's seat and a passenger's",
  rule: 'Cars',
})
  .arg(
    'name',
    ownSurvivor(
      'Who changes seats?',
      ({ view }, survivor) =>
        whyNotRiding(view, survivor) ??
        (freePlaces(view, survivor).length > 0 ? undefined : `No other seat is free for ${survivor.name}.`),
    ),
  )
  .optional('place', freePlace)
  .does({ effect: (play, { name: survivor, place }) => sit(play, survivor, place) });
