import type { Id } from '@roundkeeper/protocol';
import { passagesIn, stringsIn } from '@roundkeeper/rules';
import { maySee, pageSaved, type Audience } from '@roundkeeper/rules/table';

/** What the page reads as after an import, so that its writer knows where its words are. */
const LEFT_BEHIND = {
  title: 'A private page',
  text: 'The host could not read this page, so it was not exported. It is still in your journal at the table that this one came from.',
};

/** Keeps other people's private pages out of a full export, whose maker may be a player. */
export class PrivatePages {
  readonly #texts = new Map<string, string>();
  readonly #used = new Set<Id>();

  constructor(
    private readonly exporter: Audience,
    private readonly pictures: ReadonlySet<Id>,
  ) {}

  /** The event as it is exported. It has to pass here before its content is asked about. */
  redact(event: { type: string }): { type: string } {
    if (!pageSaved.is(event) || maySee(this.exporter, event.page.readers)) return event;

    const { picture, ...page } = event.page;
    for (const field of ['title', 'text'] as const) {
      for (const { id } of passagesIn(page[field])) this.#texts.set(id, LEFT_BEHIND[field]);
    }
    return pageSaved.of({ page });
  }

  /** What takes the place of this content, if it is private. */
  placeholderFor(content: string): string | undefined {
    return this.#texts.get(content);
  }

  notePicturesIn(exported: object): void {
    if (this.exporter === 'gm' || this.#used.size === this.pictures.size) return;
    for (const text of stringsIn(exported)) if (this.pictures.has(text)) this.#used.add(text);
  }

  /** One that no exported row uses is on a private page, or may be about to be. */
  mayExport(picture: Id): boolean {
    return this.exporter === 'gm' || this.#used.has(picture);
  }
}
