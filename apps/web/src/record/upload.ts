import { Api, ApiError } from '@roundkeeper/client';
import type { CreatedSession } from '@roundkeeper/protocol';
import { server } from '../app/server.ts';
import type { JobControl } from './job.svelte.ts';

const SAMPLE_BYTES = 256_000;
const SAMPLED_FROM_BYTES = 4_000_000;

/** Sends an export to be opened as a new session. A cancelled import leaves no session behind. */
export async function uploadExport(
  file: Blob,
  key: string,
  control: JobControl,
): Promise<CreatedSession> {
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => {
      throw new Error('This file has been moved or changed. Choose it again.');
    });

  const uploader = new Api(server.url, (url, request) => send(url, request, control));
  const created = (await trySample(file, key)) ?? (await uploader.import(file, key));
  if (control.signal.aborted) await server.session(created.id, created.token).delete();
  return created;
}

/**
 * A browser reads no answer until it has sent the whole file, which can take minutes. So the start
 * of a large one goes first, and any refusal of it but for being cut short is the answer for all.
 */
async function trySample(file: Blob, key: string): Promise<CreatedSession | undefined> {
  if (file.size < SAMPLED_FROM_BYTES) return undefined;
  try {
    return await server.import(file.slice(0, SAMPLE_BYTES), key);
  } catch (error) {
    if (error instanceof ApiError && error.problem.reason === 'export_cut_short') return undefined;
    throw error;
  }
}

/** Stands in for `fetch`, which tells nothing of an upload's progress. */
function send(url: URL, request: RequestInit, { signal, report }: JobControl): Promise<Response> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const xhr = new XMLHttpRequest();
    const abort = (): void => xhr.abort();
    signal.addEventListener('abort', abort);

    xhr.upload.onprogress = ({ loaded, total }) =>
      report({ text: 'Sending the file…', share: loaded / total, bytes: loaded });
    xhr.upload.onload = () => {
      // It is too late to stop the server, and only its answer has the key to delete the session.
      signal.removeEventListener('abort', abort);
      report({ text: 'The file is sent. The server is checking it…' });
    };
    xhr.onerror = xhr.onabort = () => reject(new Error('The upload broke off.'));
    xhr.onload = () => {
      const headers = { 'content-type': xhr.getResponseHeader('content-type') ?? '' };
      resolve(new Response(xhr.responseText, { status: xhr.status, headers }));
    };

    xhr.open('POST', url);
    new Headers(request.headers).forEach((value, name) => xhr.setRequestHeader(name, value));
    xhr.send(request.body instanceof Blob ? request.body : null);
  });
}
