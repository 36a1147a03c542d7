// Redraws the scenarios in docs/rules/diagrams, or those named as arguments, each to a PNG beside it.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { loadImage } from '@napi-rs/canvas';
import { maySee } from '../src/engine/events.js';
import { viewOf } from '../src/engine/position.js';
import { referee } from '../src/engine/scenarios/referee.js';
import { readScenario } from '../src/engine/scenarios/scenario.js';
import { withMarks } from '../src/engine/scene.js';
import { games } from '../src/games/list.js';
import { shrunk } from '../src/render/encoding.js';
import { paint } from '../src/render/paint.js';

const FOLDER = new URL('../docs/rules/diagrams/', import.meta.url);
/** These are drawn at full size, to files in docs/ for the README. */
const FOR_README = { 'stomp-board': 'board.png', 'apocalypse-board': 'board-large.png' };
/** This one is a map of all the board, where any other large board is shown close up. */
const WHOLE = 'axe-board';
/** Without PNG's row filters, which make these pictures larger. */
const SMALL = { filters: 0x08, compressionLevel: 8 };

/** For a rulebook: smaller, and in the 256 colours that a GIF would choose, which halves its bytes. */
async function thumbnailOf(canvas) {
  const smaller = shrunk(canvas, 0.64);
  smaller.getContext('2d').drawImage(await loadImage(await smaller.encode('gif', 1)), 0, 0);
  return smaller.encode('png', SMALL);
}

async function redraw(name) {
  const scenario = readScenario(games, await readFile(new URL(`${name}.yaml`, FOLDER)));
  const ruling = scenario.ok ? referee(scenario.value) : scenario;
  const problem = ruling.ok ? ruling.value.refused?.reason : ruling.reason;
  if (problem) throw new Error(problem);

  const { game, state, happenings } = ruling.value;
  const seen = happenings.filter((happening) => maySee(null, happening));
  const marks = seen.flatMap(({ event }) => game.narrate(event).marks ?? []);
  const scene = withMarks(game.scene(viewOf(game, state, null), null), marks);
  const forReadme = FOR_README[name];
  const png = forReadme
    ? await paint(scene, 'action').encode('png', SMALL)
    : await thumbnailOf(paint(scene, name === WHOLE ? 'whole' : 'action'));
  await writeFile(new URL(forReadme ? `../../${forReadme}` : `${name}.png`, FOLDER), png);
  console.log(`${name}: ${Math.round(png.length / 1000)} KB`);
}

const named = process.argv.slice(2);
const files = named.length > 0 ? named : (await readdir(FOLDER)).filter((file) => file.endsWith('.yaml'));
for (const name of files.map((file) => basename(file).replace(/\.(yaml|png)$/, ''))) {
  await redraw(name).catch((error) => {
    console.error(`${name}: ${error.message}`);
    process.exitCode = 1;
  });
}
