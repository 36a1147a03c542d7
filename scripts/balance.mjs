// Rewrites the table of figures in each page of docs/balance, from the file that `shamble simulate --figures` wrote.
import { writeFileSync } from 'node:fs';
import { balancePages } from './balance-pages.mjs';

for (const { url, text } of balancePages()) writeFileSync(url, text);
