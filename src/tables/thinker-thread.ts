import { parentPort } from 'node:worker_threads';
import type { BotQuestion } from './club.js';
import { answer } from './thinking.js';

parentPort?.on('message', (question: BotQuestion) => parentPort?.postMessage(answer(question)));
