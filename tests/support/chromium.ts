import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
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

export function launchChromium() {
  if (!executablePath) throw new Error('Put chromium on PATH, or set CHROMIUM to its path.');
  const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];
  return chromium.launch({ executablePath, args });
}

/** `errors` collects uncaught exceptions and breaches of the CSP. */
export async function newPage(browser: Browser, options: BrowserContextOptions) {
  const page = await browser.newPage({ locale: 'en-GB', timezoneId: 'Asia/Tokyo', ...options });
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (line) => line.text().includes('Content Security Policy') && errors.push(line.text()));
  return { page, errors };
}

/** Opens a page, in a browser of its own, for the length of one test. */
export async function openPage(url, viewport = DESKTOP) {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const opened = await newPage(browser, { viewport });
  await opened.page.goto(url);
  return opened;
}
