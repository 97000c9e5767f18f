import type { SessionApi } from '@roundkeeper/client';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { foesOf, gather, type Board } from '../contenders/skirmish.ts';
import type { Screens } from './screens.ts';
import { slowLineTo } from './slow-line.ts';
import { SLOWDOWN, STOPWATCH } from './tap.ts';

const NEWCOMER = readFileSync(new URL('newcomer.js', import.meta.url), 'utf8');
const LOOK_EVERY_MS = 30;

/** Milliseconds since the link was followed. */
export interface FirstMove {
  formAt: number;
  movedAt: number;
}

/** From an invite, on a slow phone and line with nothing cached, to the painted result of an attack. */
export async function timeFirstMove(screens: Screens, url: string): Promise<FirstMove> {
  const { gm, invites } = await gather<Board>(url, 'overlord', 0);
  await gm.send({ type: 'foes.add', foes: foesOf(3) });
  const line = await slowLineTo(url);
  const page = await screens.blankPhone();

  try {
    await page.addInitScript(`${STOPWATCH};${NEWCOMER}`);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await page.goto(`${line.url}/s/${gm.id}#${invites.player}`, { waitUntil: 'commit' });

    const [times] = await Promise.all([page.evaluate<FirstMove>('firstMove'), startOnArrival(gm)]);
    return times;
  } finally {
    await page.context().close();
    line.close();
  }
}

/** The GM starts as soon as the newcomer has a character, and skips the foes' turns. */
async function startOnArrival(gm: SessionApi<Board>): Promise<void> {
  for (;;) {
    const { fight, characters } = (await gm.view()).view.game;
    const active = characters[fight?.active ?? ''];

    if (active?.owner) return;
    if (fight && active)
      await gm.send({ type: 'turn.skip', character: active.id, round: fight.round });
    else if (Object.values(characters).some(({ owner }) => owner))
      await gm.send({ type: 'fight.start' });
    else await sleep(LOOK_EVERY_MS);
  }
}
