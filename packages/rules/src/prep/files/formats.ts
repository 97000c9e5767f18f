/* What each kind of file calls itself, in its `format` field. */

export const ADVENTURE = 'roundkeeper-adventure';
export const BESTIARY = 'roundkeeper-bestiary';
export const CHARACTER = 'roundkeeper-character';
export const SESSION = 'roundkeeper-session';
