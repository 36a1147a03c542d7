import { el } from '../../browser/dom.js';
import type { Card, Meter, Scene } from '../../engine/scene.js';
import { HUES } from '../../render/drawing/theme.js';

function meterOf(kind: string, meter: Meter | undefined): HTMLElement | undefined {
  if (!meter) return undefined;
  const { name, value, of } = meter;
  return el<'p'>(
    `p.meter.${kind}`,
    {},
    el('progress', { value, max: of, ariaHidden: 'true' }),
    `${value} of ${of} ${name}`,
  );
}

/** The panels that a posted picture has under its board. */
export function cardsOf({ cards, factions }: Scene): HTMLElement[] {
  return cards.map(({ title, faction = '', active, lines = [], harm, energy, track, slots = [] }: Card) => {
    const card = el(
      'article.card',
      {},
      el('h3', {}, title, active && el('small', {}, 'to play')),
      [meterOf('harm', harm), meterOf('energy', energy), meterOf('track', track)],
      lines.map((line) => el('p', {}, line)),
      slots.map(({ name, items }) =>
        el('p.slots', {}, name, ...items.map((item) => el(item ? 'span' : 'span.empty', {}, item?.name ?? 'empty'))),
      ),
    );
    card.style.setProperty('--side', HUES[factions[faction]?.colour ?? 'grey'].bright);
    return card;
  });
}
