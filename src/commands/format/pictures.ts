import type { Scene } from '../../engine/scene.js';
import { drawBoard, type Framing } from '../../render/picture.js';
import { altText, boardText } from '../../render/text.js';
import type { Look } from '../../tables/index.js';
import type { Reply, Upload } from '../reply.js';
import { longText } from './markup.js';

export async function pictureOf(scene: Scene, framing?: Framing): Promise<Upload> {
  return { name: 'board.png', bytes: await drawBoard(scene, framing), alt: altText(scene) };
}

export async function boardReply(heading: string, scene: Scene, look: Look): Promise<Reply> {
  if (look === 'text') return longText(heading, boardText(scene), 'board.txt');
  return { text: heading, files: [await pictureOf(scene, look)] };
}
