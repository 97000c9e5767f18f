// A module of its own, so that the foe generator and the spreadsheet columns load only when used.
export { kit } from '@roundkeeper/rules/games/aym';
