// Vitest's global setup for the suites that run the built product.
export { build as setup } from './steps.js';
