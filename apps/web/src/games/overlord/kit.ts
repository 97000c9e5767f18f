// A module of its own, so that the page fetches the kit only when somebody picks a character.
export { kit } from '@roundkeeper/rules/games/overlord';
