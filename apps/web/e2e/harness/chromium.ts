import { chromium } from 'playwright-core';
import { findProgram } from './programs.ts';

/** Chromium sends this name to loopback, and treats it as it would any address on a LAN. */
export const MADE_UP_HOST = 'table.test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome'];

export function launchChromium() {
  return chromium.launch({
    executablePath: findProgram('CHROMIUM', COMMANDS),
    args: [
      `--host-resolver-rules=MAP ${MADE_UP_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      '--no-proxy-server',
      '--disable-gpu',
    ],
  });
}
