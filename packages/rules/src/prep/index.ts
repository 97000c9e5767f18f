export * from './changes.ts';
export * from './import-plan.ts';
export { readCharacterFile, readShelfFile } from './files/read.ts';
export type { Problem, Reading } from './files/reading.ts';
export { writeCsv } from './files/write-csv.ts';
export { writeCharacterFile, writeJson } from './files/json.ts';
export * from './forecast/simulation.ts';
export * from './forecast/tally.ts';
export * from './shelf.ts';
