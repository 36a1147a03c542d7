import { describe, expect, it } from 'vitest';
import { viewOf } from '../../src/engine/position.js';
import { withMarks } from '../../src/engine/scene.js';
import { games } from '../../src/games/list.js';
import { isIcon } from '../../src/render/icons.js';
import { drawBoard } from '../../src/render/picture.js';
import { altText } from '../../src/render/text.js';
import { randomPlay } from '../support/random-play.js';

const ORDERS = 60;

describe.each(games)('$title', (game) => {
  it('is drawn at full size, with real icons and alt text', async () => {
    const scenes = [];
    for (const { state, happenings } of randomPlay(game, 1, game.players.most)) {
      const marks = happenings.flatMap(({ event }) => game.narrate(event).marks ?? []);
      if (scenes.push(withMarks(game.scene(viewOf(game, state, null), null), marks)) === ORDERS) break;
    }
    const icons = [...JSON.stringify(scenes).matchAll(/"icon":"([^"]*)"/g)].map(([, icon]) => icon!);
    expect(icons.filter((icon) => !isIcon(icon))).toEqual([]);
    for (const scene of scenes.filter((_, index) => index % 20 === 0)) {
      expect((await drawBoard(scene)).readUInt32BE(16)).toBe(1000);
      expect(altText(scene)).toContain(scene.status);
    }
  });
});
