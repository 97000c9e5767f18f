import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** Chromium sends this name to loopback, and treats it as it would any address on a LAN. */
export const MADE_UP_HOST = 'table.test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome'];

function findChromium() {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const candidates = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its path.');
  return found;
}

export function launchChromium() {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      `--host-resolver-rules=MAP ${MADE_UP_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      '--no-proxy-server',
      '--disable-gpu',
    ],
  });
}
