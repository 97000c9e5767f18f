import type { FeedEntry } from '@roundkeeper/protocol';
import type { Command } from '@roundkeeper/rules/ld50';
import type { Draft } from '../../../ui/draft.svelte.ts';
import { useLd50 } from '../table.ts';

/** Words that go with a ruling. The answer may be no, so they are kept until they are in the story. */
export class Proposal {
  readonly #table = useLd50();
  readonly #draft: Draft<{ text: string; askedAt?: number }>;

  constructor(name: string) {
    this.#draft = this.#table.draft(name, { text: '' });

    $effect(() => {
      const { text, askedAt } = this.#draft.value;
      if (askedAt === undefined) return;
      const since = this.#table.feed.filter(({ at }) => at >= askedAt);
      if (since.some((entry) => tells(entry, text.trim()))) this.#draft.clear();
    });
  }

  /** A muted player's words are put by, so that they can ask without them. */
  get text(): string {
    return this.#table.me?.muted ? '' : this.#draft.value.text;
  }

  set text(text: string) {
    this.#draft.value = { text };
  }

  async send(command: Command): Promise<boolean> {
    const { asking } = this.#table;
    if (!(await this.#table.send(command))) return false;

    const isAsked = this.#table.asking.some((vote) => !asking.includes(vote));
    if (isAsked) this.#draft.value.askedAt = this.#table.feed.at(-1)?.at ?? 0;
    else if (this.text) this.#draft.clear();
    return true;
  }
}

function tells({ kind, text }: FeedEntry, words: string): boolean {
  return kind === 'story' ? text === words : kind === 'move' && text.includes(`“${words}”`);
}
