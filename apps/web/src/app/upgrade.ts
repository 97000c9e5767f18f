const RELOADED_AT = 'roundkeeper.reloaded-at';
/** Processes of two releases may take turns to answer, in the middle of an upgrade. */
const LEAST_GAP_MS = 60_000;

/**
 * Reloads a page that its server has outgrown: one that stayed open through an upgrade, or that
 * opened offline. Drafts and the outbox come through a reload.
 */
export async function reloadIfOutdated(): Promise<void> {
  try {
    const answer = await fetch('/', { cache: 'no-cache' });
    const served = scriptOf(new DOMParser().parseFromString(await answer.text(), 'text/html'));
    if (!answer.ok || !served || served === scriptOf(document)) return;
    if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < LEAST_GAP_MS) return;

    sessionStorage.setItem(RELOADED_AT, String(Date.now()));
    location.reload();
  } catch {
    // The line has dropped again. The next connection asks anew.
  }
}

/** Its name holds a hash of the whole build. */
function scriptOf(page: Document): string | null | undefined {
  return page.querySelector('script[type="module"][src^="/assets/"]')?.getAttribute('src');
}
