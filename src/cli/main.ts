#!/usr/bin/env node
import { refereeCommand } from './referee.js';

await refereeCommand(process.argv.slice(3));
