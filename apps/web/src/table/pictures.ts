import type { SessionApi } from '@roundkeeper/client';
import type { Id } from '@roundkeeper/protocol';
import { SvelteMap } from 'svelte/reactivity';

/** Pictures are served only to a token, which an `<img>` cannot send: so each is fetched once, and held. */
export class Pictures {
  static readonly #held = new WeakMap<object, Pictures>();

  /** A replay shares the pictures of the table that it was opened from. */
  static of(api: Pick<SessionApi, 'picture'>): Pictures {
    const pictures = this.#held.get(api) ?? new Pictures(api);
    this.#held.set(api, pictures);
    return pictures;
  }

  readonly #api: Pick<SessionApi, 'picture'>;
  readonly #asked = new Set<Id>();
  readonly #urls = new SvelteMap<Id, string>();

  private constructor(api: Pick<SessionApi, 'picture'>) {
    this.#api = api;
  }

  url(id: Id): string | undefined {
    if (!this.#asked.has(id)) {
      this.#asked.add(id);
      this.#api.picture(id).then(
        (picture) => this.#urls.set(id, URL.createObjectURL(picture)),
        () => this.#asked.delete(id),
      );
    }
    return this.#urls.get(id);
  }
}
