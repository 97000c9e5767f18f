/** Runs in the page: an invited player who takes each step in the first frame that offers it. */
globalThis.firstMove = (async () => {
  const PATIENCE_MS = 30_000;
  const frame = () => new Promise(requestAnimationFrame);
  async function shown(selector, fits = () => true) {
    for (; performance.now() < PATIENCE_MS; await frame()) {
      const found = [...document.querySelectorAll(selector)].find(
        (element) => !element.disabled && fits(element.textContent) && element.checkVisibility(),
      );
      if (found) return found;
    }
    throw new Error(`No ${selector} came up. The page says: ${document.body.innerText}`);
  }

  const { control: name } = await shown('label', (text) => text.includes('Your name'));
  const formAt = performance.now();
  name.value = 'Newcomer';
  name.dispatchEvent(new Event('input', { bubbles: true }));
  (await shown('button', (text) => text.includes('Join the table'))).click();
  (await shown('[aria-label="Ready-made characters"] button')).click();

  const isAttack = (text) => /^\s*(Strike|Spell)/.test(text) && !/acts later|Needs/.test(text);
  (await shown('.dock .choices button', isAttack)).click();
  const target = await shown('[aria-label="Targets"] button');
  globalThis.timeNextTap();
  target.click();

  await globalThis.tapTime;
  return { formAt, movedAt: performance.now() };
})();
