import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { onTestFinished, test } from 'vitest';

const executablePath =
  process.env.CHROMIUM ||
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/** Skipped where there is no Chromium, except in CI, where that is a failure. */
export const browserTest = test.skipIf(!executablePath && process.env.CI !== 'true');

export const DESKTOP = { width: 1200, height: 850 };
export const PHONE = { width: 390, height: 800 };

/** Opens a page for the length of one test. `errors` collects uncaught exceptions and breaches of the CSP. */
export async function openPage(url, viewport = DESKTOP) {
  if (!executablePath) throw new Error('Put chromium on PATH, or set CHROMIUM to its path.');
  const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];
  const browser = await chromium.launch({ executablePath, args });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport, locale: 'en-GB', timezoneId: 'Asia/Tokyo' });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (line) => line.text().includes('Content Security Policy') && errors.push(line.text()));
  await page.goto(url);
  return { page, errors };
}
