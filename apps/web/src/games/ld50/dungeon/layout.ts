import { wayInto, type Dungeon } from '@roundkeeper/rules/games/ld50';

export interface Place {
  column: number;
  row: number;
  /** The place that its passage comes from. */
  from?: Place;
}

/** Each room lies a column beyond the one that it opens off. Rooms not yet found trail behind. */
export function layOut({ rooms, size }: Dungeon): Place[] {
  const places: Place[] = [];

  for (let index = 0; index < size; index++) {
    const from = places[wayInto(rooms, index) ?? -1];
    const column = from ? from.column + 1 : 0;
    const taken = places.filter((place) => place.column === column).map(({ row }) => row);
    places.push({ column, row: nearestFreeRow(from?.row ?? 0, taken), from });
  }
  return places;
}

function nearestFreeRow(wanted: number, taken: number[]): number {
  for (let distance = 0; ; distance++) {
    const row = [wanted - distance, wanted + distance].find(
      (near) => near >= 0 && !taken.includes(near),
    );
    if (row !== undefined) return row;
  }
}
