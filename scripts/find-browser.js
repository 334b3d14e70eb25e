import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/opt/google/chrome/chrome',
  '/snap/bin/chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((root) =>
    join(process.env[root] ?? '', 'Google/Chrome/Application/chrome.exe'),
  ),
];

const onPath = (names) =>
  (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

const firstOf = (paths) => paths.find((path) => path && existsSync(path));

/** The path of Chromium or Chrome, or undefined where there is none. */
export const findBrowser = () => firstOf([process.env.CHROME_BIN, ...onPath(NAMES), ...USUAL_PLACES]);

export const findFirefox = () => firstOf([process.env.FIREFOX_BIN, ...onPath(['firefox-esr', 'firefox'])]);

/** Software WebGL, and none of the browser's own traffic. */
export const BROWSER_ARGS = [
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-quic',
];
