import type { SessionApi } from '@roundkeeper/client';
import { LIMITS, type FeedEntry, type Id } from '@roundkeeper/protocol';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { button } from '../../../web/e2e/harness/steps.ts';
import { openSkirmish, type Board } from '../contenders/skirmish.ts';
import { playUntil } from '../contenders/long-skirmish.ts';
import type { Screens } from './screens.ts';
import { timeAttack } from './tap.ts';

const SCROLL_MS = 100;

interface Setting {
  combatants: number;
  /** How much of the feed the page holds. Without it, the fight is the session's first. */
  entries?: number;
}

/** An Overlord fight on a player's phone, in which the GM skips everybody else's turn. */
export class PhoneFight {
  private constructor(
    private readonly gm: SessionApi<Board>,
    private readonly seat: Id | null,
    private readonly page: Page,
  ) {}

  static async open(screens: Screens, url: string, setting: Setting): Promise<PhoneFight> {
    const skirmish = await openSkirmish(url, 1, setting.combatants);
    const { gm, seats } = skirmish;
    const [, player] = seats;
    if (!player) throw new Error('The skirmish has no player');

    if (setting.entries) await playUntil(skirmish, setting.entries);
    await startWithSeat(gm, player.seat);

    const api = gm.server.session(gm.id, player.token);
    const page = await screens.open('phone', api);
    if (setting.entries) await holdFeed(page, api, setting.entries);
    return new PhoneFight(gm, player.seat, page);
  }

  /** Milliseconds from tap to painted result. */
  async attack(): Promise<number> {
    for (;;) {
      const { fight, characters } = (await this.gm.view()).view.game;
      const active = characters[fight?.active ?? ''];

      if (!fight || !active || fight.outcome) await startWithSeat(this.gm, this.seat);
      else if (active.owner === this.seat) return timeAttack(this.page);
      else await this.gm.send({ type: 'turn.skip', character: active.id, round: fight.round });
    }
  }
}

/** Starts a new fight, in which the seat plays as many of the party as it may, one after another. */
async function startWithSeat(gm: SessionApi<Board>, seat: Id | null): Promise<void> {
  const { fight, characters } = (await gm.view()).view.game;
  const everybody = Object.keys(characters);
  const party = everybody.filter((id) => characters[id]?.side === 'Party');
  const own = party.slice(0, LIMITS.charactersPerSeat);

  // Healed first, or the fallen foes would leave with the fight.
  await gm.send({ type: 'health.heal', characters: everybody, amount: 1_000 });
  if (fight) await gm.send({ type: 'fight.end' });
  for (const character of own.filter((id) => characters[id]?.owner !== seat)) {
    await gm.send({ type: 'character.assign', character, seat });
    await gm.send({ type: 'order.stand', character, order: 'never' });
  }

  await gm.send({ type: 'fight.start' });
  const first = (await gm.view()).view.game.fight?.active;
  await gm.send({ type: 'turn.reorder', order: [...new Set([first, ...own, ...everybody])] });
}

/** Leaves the page holding a long feed, as an evening would, by handing it many pages as one. */
async function holdFeed(page: Page, api: SessionApi, count: number): Promise<void> {
  let isHandedOver = false;
  await page.route('**/feed?*', async (route) => {
    let before = new URL(route.request().url()).searchParams.get('before') ?? undefined;
    const entries: FeedEntry[] = [];

    for (let more = true; more && entries.length < count; before = entries[0]?.id) {
      const older = await api.feed({ before, limit: LIMITS.feedPage });
      entries.unshift(...older.entries);
      more = older.more;
    }
    await route.fulfill({ json: { entries, more: true } });
    isHandedOver = true;
  });

  await button(page, 'Feed and chat').click();
  while (!isHandedOver) {
    await page.evaluate(`document.querySelector('[role="log"]').scrollTo(0, 0)`);
    await sleep(SCROLL_MS);
  }
  await button(page, 'Latest').click();
  await button(page, 'Back to the game').click();
}
