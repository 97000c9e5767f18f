export * from './audience.ts';
export * from './clocks.ts';
export { TABLE_COMMANDS, type TableCommand } from './commands.ts';
export { isTableEvent, type TableEvent } from './events.ts';
export * from './moves.ts';
export { isAnonymous } from './pause.ts';
export { holdsKeys } from './state.ts';
export type { Pause, Seat, Settings, Table } from './state.ts';
export type { HandoutView, SeatView, SeedView, SessionView, TableView, VoteView } from './view.ts';
