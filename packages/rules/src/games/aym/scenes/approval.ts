import type { Approver } from '../../../encounter/seen.ts';
import { isSame } from '../../../game/edit.ts';
import { memoize } from '../../../game/memoize.ts';
import { READY_MADE } from '../cast/ready-made.ts';
import type { Rules } from '../house-rules.ts';
import { hasExtras } from '../sheet/abilities.ts';
import type { Sheet } from '../sheet/sheet.ts';

export function approver(sheet: Sheet, { mode, approveSheets }: Rules): Approver {
  if (approveSheets) return 'gm';
  return mode === 'chat' ? approversOf(sheet).inChat : approversOf(sheet).inCampaign;
}

/** A view asks again at each change to a fighter, and comparing sheets is dear. */
const approversOf = memoize((sheet: Sheet): Record<'inChat' | 'inCampaign', Approver> => ({
  inChat: isUnchanged(sheet) ? 'nobody' : 'opponents',
  inCampaign: hasExtras(sheet) && !isReadyMade(sheet) ? 'gm' : 'nobody',
}));

/** It is a ready-made sheet, under whatever name and looks. */
function isUnchanged(sheet: Sheet): boolean {
  const { name, portrait, profile } = sheet;
  return READY_MADE.some((ready) => isSame({ ...ready.sheet, name, portrait, profile }, sheet));
}

/** It has the powers of a ready-made character, which are known to be fair, and no more items. */
function isReadyMade({ abilities, inventory }: Sheet): boolean {
  return READY_MADE.some(
    ({ sheet }) =>
      isSame(abilities, sheet.abilities) &&
      inventory.every(
        ({ name, kind, amount, count }) =>
          kind === 'gear' ||
          sheet.inventory.some(
            (own) =>
              own.name === name && own.kind === kind && own.amount === amount && own.count >= count,
          ),
      ),
  );
}
