interface Address {
  href: string;
  path: string;
}

const read = (): Address => ({ href: location.href, path: location.pathname });

let current = $state.raw(read());
addEventListener('popstate', () => (current = read()));

/** Where the page was last sent. It is a new object each time, even for the same place. */
export function address(): Address {
  return current;
}

export function go(path: string): void {
  history.pushState(null, '', path);
  current = read();
  scrollTo(0, 0);
}

/** Changes what the address bar says and what a reload would open, and nothing on the page. */
export function showAddress(path: string): void {
  history.replaceState(null, '', path);
}

/** Whether the address asks for something, as `?invite` does. A reload will not ask again. */
export function takeFlag(name: string): boolean {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- read once and thrown away
  const url = new URL(location.href);
  const asked = url.searchParams.has(name);
  url.searchParams.delete(name);
  showAddress(url.href);
  return asked;
}
