import { pageDocument, type DocumentAnswer, type DocumentVersions } from '@roundkeeper/protocol';
import { viewOf, type Head } from '@roundkeeper/rules/session';
import type { Audience, PageView, TableView } from '@roundkeeper/rules/table';
import { hash } from 'node:crypto';

const VERSION_LENGTH = 16;

type Items = Record<string, object>;

/*
 * Documents are cut from an audience's finished view, and a version is a hash of what was cut. So
 * neither can show anything that the whole view does not.
 */

/** An audience's view with a version in place of each document. */
export function viewWithoutDocuments(head: Head, audience: Audience): object {
  const view = viewOf(head, audience);
  const table = tables.get(view.table) ?? withoutDocuments(view.table);
  tables.set(view.table, table);
  return { ...view, table };
}

export function readDocument(
  head: Head,
  audience: Audience,
  name: string,
): DocumentAnswer | undefined {
  const { table } = viewOf(head, audience);
  const items = collectionsIn(table).get(name);
  if (items) return { version: versionOfItems(items), content: items };

  const page = Object.values(table.pages).find(({ id }) => pageDocument(id) === name);
  return page && { version: versionOf(page, page.text), content: page.text };
}

const tables = new WeakMap<TableView, object>();
const versions = new WeakMap<object, string>();

/** `notes` and `handouts` only repeat what is among the pages. */
function withoutDocuments(whole: TableView): object {
  const { shelf, notes, handouts, ...table } = whole;
  const documents: DocumentVersions = {};
  for (const [name, items] of collectionsIn(whole)) documents[name] = versionOfItems(items);

  const pages: Record<string, Omit<PageView, 'text'>> = {};

  for (const page of Object.values(table.pages)) {
    const { text, ...rest } = page;
    pages[page.id] = rest;
    documents[pageDocument(page.id)] = versionOf(page, text);
  }

  const scenes = table.scenes?.map(({ text, notes, check, loot, ...outline }) => outline);
  const faces = Object.values(table.people ?? {}).map(({ notes, ...face }) => [face.id, face]);
  const people = table.people && Object.fromEntries(faces);
  return { ...table, pages, scenes, people, documents };
}

/** The documents that hold many things, each under its id. */
function collectionsIn({ shelf, scenes, people }: TableView): Map<string, Items> {
  const collections = new Map<string, Items>();
  if (shelf) collections.set('shelf', shelf);
  if (scenes)
    collections.set('scenes', Object.fromEntries(scenes.map((scene) => [scene.id, scene])));
  if (people) collections.set('people', people);
  return collections;
}

function versionOfItems(items: Items): string {
  return digest(Object.entries(items).map(([id, item]) => [id, versionOf(item, item)]));
}

/** A text cannot be a weak key, so a version is kept by the object that holds the content. */
function versionOf(holder: object, content: unknown): string {
  const version = versions.get(holder) ?? digest(content);
  versions.set(holder, version);
  return version;
}

function digest(value: unknown): string {
  return hash('sha256', JSON.stringify(value), 'base64url').slice(0, VERSION_LENGTH);
}
