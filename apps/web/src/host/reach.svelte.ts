import type { HostInfo } from '@roundkeeper/protocol';
import { onDestroy } from 'svelte';
import { isLoopback } from '../app/links.ts';
import { hostApi } from './host-api.ts';

const ASK_EVERY_MS = 1_500;

/** Where others can reach this server. It follows the tunnel while its component is shown. */
export class Reach {
  info = $state.raw<HostInfo>();
  /** Whether the server has been asked yet, even if in vain. */
  asked = $state(false);
  #latest = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    void this.refresh();
    onDestroy(() => this.#supersede());
  }

  get origin(): string {
    // A page that came through a proxy knows a better address than a server that only sees its LAN.
    const knowsBetter = !isLoopback(location.origin) && !this.info?.online;
    return knowsBetter ? location.origin : (this.info?.publicUrl ?? location.origin);
  }

  async refresh(): Promise<void> {
    const turn = this.#supersede();
    const info = await hostApi.info().catch(() => this.info);
    if (turn !== this.#latest) return;

    this.info = info;
    this.asked = true;
    this.#timer = setTimeout(() => this.refresh(), ASK_EVERY_MS);
  }

  #supersede(): number {
    clearTimeout(this.#timer);
    return ++this.#latest;
  }
}
