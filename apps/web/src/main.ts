import './app/no-eval.ts';
import { mount } from 'svelte';
import { unlockChimeOnGestures } from './alerts/chime.ts';
import App from './app/App.svelte';
import { readLink } from './app/links.ts';
import { serviceWorker } from './app/service-worker.ts';
import './ui/fields.ts';
import './ui/styles/index.css';

/** The service worker fetches the home page's files, which must not get in a table's way. */
const TABLE_HEAD_START_MS = 5_000;

const link = readLink(location.href);

// The server marks the overlay's page too, but the copy that opens offline is the home page's.
document.documentElement.toggleAttribute('data-overlay', link?.overlay === true);

unlockChimeOnGestures();
mount(App, { target: document.body });

// Without one, the page only cannot open offline.
addEventListener('load', () => {
  setTimeout(() => serviceWorker().catch(() => {}), link ? TABLE_HEAD_START_MS : 0);
});
