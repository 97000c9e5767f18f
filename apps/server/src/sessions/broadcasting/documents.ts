import { handoutDocument, type DocumentAnswer, type DocumentVersions } from '@roundkeeper/protocol';
import { viewOf, type Head } from '@roundkeeper/rules/session';
import type { Audience, TableView } from '@roundkeeper/rules/table';
import { hash } from 'node:crypto';

const VERSION_LENGTH = 16;

/*
 * Documents are cut from an audience's finished view, and a version is a hash of what was cut. So
 * neither can show anything that the whole view does not.
 */

/** An audience's view with a version in place of each document. */
export function viewWithoutDocuments(head: Head, audience: Audience): object {
  const view = viewOf(head, audience);
  const table = tables.get(view.table) ?? withoutDocuments(head, view.table);
  tables.set(view.table, table);
  return { ...view, table };
}

export function readDocument(
  head: Head,
  audience: Audience,
  name: string,
): DocumentAnswer | undefined {
  const content = documentsIn(viewOf(head, audience).table).get(name);
  return content === undefined ? undefined : { version: versionOf(head, content), content };
}

const tables = new WeakMap<TableView, object>();
const objectVersions = new WeakMap<object, string>();
/** A text cannot be a weak key, so its version is kept for as long as the handouts stay the same. */
const textVersions = new WeakMap<object, Map<string, string>>();

function documentsIn({
  shelf,
  notes,
  handouts,
}: TableView): Map<string, DocumentAnswer['content']> {
  const documents = new Map<string, DocumentAnswer['content']>();
  if (shelf !== undefined) documents.set('shelf', shelf);
  if (notes !== undefined) documents.set('notes', notes);
  for (const { id, text } of Object.values(handouts)) documents.set(handoutDocument(id), text);
  return documents;
}

function withoutDocuments(head: Head, whole: TableView): object {
  const { shelf, notes, ...table } = whole;
  const handouts = Object.values(table.handouts).map(({ text, ...rest }) => [rest.id, rest]);

  const documents: DocumentVersions = {};
  for (const [name, content] of documentsIn(whole)) documents[name] = versionOf(head, content);
  return { ...table, handouts: Object.fromEntries(handouts), documents };
}

function versionOf({ session, gm }: Head, content: DocumentAnswer['content']): string {
  if (typeof content !== 'string') {
    return digest(Object.entries(content).map(([id, item]) => [id, versionOfItem(item)]));
  }
  if (content === gm.table.notes) return digest(content);

  const known = textVersions.get(session.table.handouts) ?? new Map<string, string>();
  const version = known.get(content) ?? digest(content);
  textVersions.set(session.table.handouts, known.set(content, version));
  return version;
}

function versionOfItem(item: object): string {
  const version = objectVersions.get(item) ?? digest(item);
  objectVersions.set(item, version);
  return version;
}

function digest(value: unknown): string {
  return hash('sha256', JSON.stringify(value), 'base64url').slice(0, VERSION_LENGTH);
}
