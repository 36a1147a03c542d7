import { parentPort } from 'node:worker_threads';
import type { BotQuestion } from '../services.js';
import { answer } from './answer.js';

parentPort?.on('message', (question: BotQuestion) => parentPort?.postMessage(answer(question)));
