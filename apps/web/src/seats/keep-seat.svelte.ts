import { untrack } from 'svelte';
import { showAddress } from '../app/address.svelte.ts';
import { draftsOf, rememberSeat } from '../app/known-seats.ts';
import { seatPath } from '../app/links.ts';
import { renewCookie } from '../app/recovery.ts';
import type { Table } from '../table/table.svelte.ts';

/** Keeps the token in this browser, and out of the address bar, where it would be shared by mistake. */
export function keepSeat(table: Table): void {
  if (!table.me) return;

  const { id: session, token } = table.api;
  const held = { session, token, seat: table.me.id, game: table.screens.game.id };
  const title = $derived(table.settings.name);
  const name = $derived(table.me?.name ?? '');

  $effect(() => {
    const named = { ...held, title, name };
    untrack(() => rememberSeat(named));
  });

  // A browser has room for few cookies, and a practice table is gone before its storage is.
  const lasts = $derived(!table.settings.trial);
  $effect(() => {
    if (lasts) renewCookie(held);
  });

  const lastPassed = $derived(table.feed.findLast(({ passes }) => passes)?.passes);
  $effect(() => {
    if (!lastPassed) return;
    // If it does not load, the next vote or visit tries again.
    import('../ui/request.svelte.ts').then(
      ({ discardPassed }) => discardPassed(table, draftsOf(held)),
      () => {},
    );
  });
  showAddress(seatPath(session, held.seat, location.search));
}
