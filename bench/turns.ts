import { marksOf } from '../src/commands/format/story.js';
import { type Scene, withMarks } from '../src/engine/scene.js';
import { games } from '../src/games/list.js';
import { Sprites } from '../src/render/drawing/sprites.js';
import { paint } from '../src/render/paint.js';
import { replayStep } from '../src/tables/history/recap.js';
import { tableIn } from '../src/tables/storage/loading.js';
import { report, reportRatio, timed } from './figures.js';
import { withRig } from './rig.js';
import { endlessTurns, playTurn } from './tables.js';

const WARM_UP = 15;
const TURNS = 60;

/** The baseline: a picture drawn with an empty cache, which drops nothing, and encoded with the default settings. */
function drawAfresh(scene: Scene): Promise<Buffer> {
  return paint(scene, 'action', new Sprites(Number.MAX_SAFE_INTEGER)).encode('png');
}

/** Each turn, and straight after it the same picture drawn afresh as a default PNG. */
export async function measureTurns(): Promise<void> {
  await withRig(async (rig) => {
    for (const game of games) {
      const samples: { ms: number; bytes: number; afresh: number }[] = [];
      for await (const turn of endlessTurns(rig, game)) {
        const { table } = await tableIn(rig.services, turn.channel);
        const played = await playTurn(rig, turn);
        const { scene, chapter } = await replayStep(rig.services, table, table.turn + 1);
        const afresh = await timed(() => drawAfresh(withMarks(scene, marksOf([chapter]))));
        if (samples.push({ ...played, afresh }) === WARM_UP + TURNS) break;
      }
      const warm = samples.slice(WARM_UP);
      reportRatio(
        `${game.id}: a turn against a plain drawing`,
        warm.map(({ ms }) => ms),
        warm.map(({ afresh }) => afresh),
        0.75,
      );
      report(`${game.id}: largest picture`, Math.max(...samples.map(({ bytes }) => bytes)) / 1000, 'KB', 600);
    }
  });
}
