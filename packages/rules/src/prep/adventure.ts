import type { Id } from '@roundkeeper/protocol';
import { fieldsOf } from '../game/fields.ts';
import type { Game } from '../game/game.ts';
import { ERASED } from '../game/passages.ts';
import { adventureOf, type Adventure } from '../table/adventure.ts';
import type { TableView } from '../table/view.ts';

export interface AdventureChoice {
  /** The table's name, unless given. */
  title?: string | undefined;
  /** All of them, unless given. */
  scenes?: Id[] | undefined;
  /** Besides the handouts of those scenes. */
  pages?: Id[] | undefined;
}

/**
 * The chosen scenes with all that they name, and the people who are in no scene. It is cut from a
 * view, and so holds nothing that is secret from whoever saves it.
 */
export function adventureIn(table: TableView, choice: AdventureChoice): Adventure {
  const all = table.scenes ?? [];
  const chosen = all.filter(({ id }) => choice.scenes?.includes(id) ?? true);

  const cast = new Set(chosen.flatMap(({ people }) => people));
  const wholeCast = new Set(all.flatMap(({ people }) => people));
  const pages = new Set([...chosen.flatMap(({ handouts }) => handouts), ...(choice.pages ?? [])]);
  const fought = new Set(chosen.map(({ encounter }) => encounter));

  return {
    title: choice.title ?? table.name,
    // What a scene names may have been deleted since.
    scenes: chosen.map(({ id, handouts, encounter, ...scene }) => ({
      ...scene,
      handouts: handouts.filter((page) => table.pages[page]?.kind === 'handout'),
      ...(encounter && table.shelf?.[encounter] && { encounter }),
    })),
    people: Object.values(table.people ?? {}).filter(
      ({ id }) => cast.has(id) || !wholeCast.has(id),
    ),
    pages: Object.values(table.pages)
      .filter(({ id }) => pages.has(id))
      .map(({ id, title, text, picture, kind }) => ({
        id,
        title: title || ERASED,
        text,
        ...(picture && { picture }),
        ...(kind === 'handout' && { kind }),
      })),
    shelf: Object.entries(table.shelf ?? {})
      .filter(([id]) => fought.has(id))
      .map(([id, item]) => ({ id, item })),
  };
}

/** Gives each of its pictures the id that `ids` has for it, and leaves out those that have none. */
export function withPictures(game: Game, adventure: Adventure, ids: Map<Id, Id>): Adventure {
  const { pictures } = fieldsOf(game);
  const changed = pictures.map(adventureOf(game), adventure, (id) => ids.get(String(id)));
  // A field that is undefined is no JSON, and a command has to be.
  return adventureOf(game).parse(JSON.parse(JSON.stringify(changed)));
}
