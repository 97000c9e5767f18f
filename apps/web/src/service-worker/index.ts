// A scope has one service worker, so this one has both jobs.
import './notifications.ts';
import './offline.ts';
