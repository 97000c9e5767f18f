import { requireSupportedNode } from './node-version.js';

requireSupportedNode();

const { install } = await import('./steps.js');
await install();
