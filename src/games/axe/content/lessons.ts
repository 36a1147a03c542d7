import type { Lesson } from '../../../engine/lesson.js';
import { campbells } from './lessons/campbells.js';
import { madmen } from './lessons/madmen.js';
import { zombies } from './lessons/zombies.js';

export const lessons: readonly Lesson[] = [campbells, zombies, madmen];
